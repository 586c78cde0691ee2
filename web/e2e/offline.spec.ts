// The site with its service worker: without a connection, and while its host moves on to another build.

import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync, zipSync } from "fflate";
import { DIST, host } from "../scripts/site.js";
import { stamp } from "../scripts/stamp.js";
import { Biglab, expect, test } from "./biglab.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const builds = (page: Page) => page.evaluate(async () => (await caches.keys()).filter((key) => key.includes(" build ")).length);

/** Needs the engine's later part, and the editor. */
async function useEverything(biglab: Biglab) {
  await biglab.run('hive -e "select $(cat note) + 1" > sum', "nano sum");
  await expect(biglab.page.getByRole("textbox", { name: "Text of the file" })).toContainText("42001");
}

test("after one visit it all works without its host, with the latest packs", async ({ page }, { outputDir }) => {
  cpSync(DIST, outputDir, { recursive: true });
  const { address, close } = await host(0, "/a/course/", outputDir);
  const biglab = new Biglab(page);
  await biglab.open(`${address}#/sandbox`);
  await biglab.run("echo $((6 * 7000)) > note");
  await isKept(page);
  const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);

  const shelf = unzipSync(readFileSync(join(outputDir, "packs.zip")));
  const sample = new URL("../../lessons/authoring/tests/authoring/samples/locked.zip", import.meta.url);
  writeFileSync(join(outputDir, "packs.zip"), zipSync({ ...shelf, "packs/library.zip": readFileSync(sample) }));
  await page.goto(`${address}teach.html`);
  await expect.poll(() => page.evaluate(async () => !!(await caches.match("teach.html")))).toBe(true);

  close();
  await page.reload();
  await expect(page.getByRole("button", { name: "New pack" })).toBeVisible();
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("button", { name: "Enter the code" })).toBeVisible();
  await biglab.open(`${address}index.html?any#/sandbox`);
  await useEverything(biglab);
});

test("an open tab keeps to its build, and every new visit gets the new one", async ({ page, context }, { outputDir }) => {
  cpSync(DIST, outputDir, { recursive: true });
  const { address, close } = await host(0, "/", outputDir);
  const script = (page: Page) => page.locator("script").getAttribute("src");
  const old = new Biglab(page);
  await old.open(`${address}#/sandbox`);
  await old.run("echo $((6 * 7000)) > note");
  await isKept(page);

  appendFileSync(join(outputDir, "index.html"), "\n");
  stamp(outputDir);
  const other = await context.newPage();
  await other.goto(`${address}#/course`);
  const newScript = await script(other);
  expect(newScript).not.toBe(await script(page));
  await expect.poll(() => other.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await other.close();

  await page.workers()[0].evaluate(() => postMessage([{ Failed: "The engine has a fault: a test's." }]));
  await expect(page.getByRole("alert")).toContainText("The engine was restarted");
  await useEverything(old);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("biglab has a new version.")).toBeVisible();
  close();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  expect(await script(page)).toBe(newScript);
  await old.saved();
  await useEverything(old);

  // With no tab left on the old service worker, its build is deleted.
  await expect(async () => {
    await page.goto("about:blank");
    await page.goto(`${address}icon.svg`);
    expect(await builds(page)).toBe(1);
  }).toPass();
});
