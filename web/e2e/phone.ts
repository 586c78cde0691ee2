// With $BIGLAB_PHONE set, a test runs in a phone's window and at a quarter of the speed, and prints its peak memory.
// It needs Linux.

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";

/** Runs in the page or its worker. A wasm memory never shrinks, so its size is its peak. */
async function wasmBytes(script: string): Promise<number> {
  return (await (await import(script)).default()).memory.buffer.byteLength;
}

/** Gives the function that ends the measuring. */
export async function asPhone(page: Page): Promise<() => Promise<void>> {
  await page.setViewportSize({ width: 390, height: 844 });
  const [browser, tab] = [await page.context().browser()!.newBrowserCDPSession(), await page.context().newCDPSession(page)];
  const peaks: Record<string, number> = {};
  const note = (name: string, bytes: number) => (peaks[name] = Math.max(peaks[name] ?? 0, Math.round(bytes / 1e6)));
  let [isOver, renderers] = [false, [] as number[]];

  const sample = async () => {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    for (const id of renderers) {
      const status = readFileSync(`/proc/${id}/status`, "utf8");
      for (const [, name, size] of status.matchAll(/^(RssAnon|VmHWM):\s*(\d+)/gm)) note(`process's ${name}`, 1024 * Number(size));
    }
    note("page's JS heap", (await tab.send("Runtime.getHeapUsage")).totalSize);
    const engine = page.workers().at(-1)!;
    note("engine's wasm", await engine.evaluate(wasmBytes, engine.url().replace("/engine.", "/biglab-worker.")));
    note("page's wasm", await page.evaluate(wasmBytes, engine.url().replace("/engine.", "/biglab-page.")));
  };
  const signal = (name: string) => {
    for (const id of renderers) {
      try {
        process.kill(id, name);
      } catch {
        // It has ended.
      }
    }
  };
  const repeat = async (step: () => Promise<unknown>) => {
    while (!isOver) await step();
  };
  const loops = [
    // A sample fails while the page is loading.
    repeat(() => Promise.allSettled([sample(), setTimeout(1000)])),
    // Chromium's own throttle leaves workers out, so the tab's whole process is paused for three quarters of the time.
    repeat(async () => {
      signal("SIGSTOP");
      await setTimeout(30);
      signal("SIGCONT");
      await setTimeout(10);
    }),
  ];
  return async () => {
    isOver = true;
    await Promise.all(loops);
    console.log("Peak memory in MB:", peaks);
  };
}
