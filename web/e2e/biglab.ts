// The fixtures of every browser test. The site is served under a sub-path, and a test fails if the page throws or
// asks another host for anything.

import { test as base, expect } from "@playwright/test";
import { Biglab, serve } from "../scripts/site.js";
import { asPhone } from "./phone.js";

export { Biglab, expect };

export const test = base.extend<{ biglab: Biglab }, { site: string }>({
  site: [async ({}, use) => use(await serve(0, "/a/course/")), { scope: "worker" }],

  baseURL: async ({ site }, use) => use(site),

  biglab: async ({ page, context, site }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!request.url().startsWith(site) && /^https?:/.test(request.url())) faults.push(request.url());
    });
    const endPhone = process.env.BIGLAB_PHONE ? await asPhone(page) : undefined;
    await use(new Biglab(page));
    await endPhone?.();
    expect(faults).toEqual([]);
  },
});
