// With $BIGLAB_PHONE set, a test runs in a phone's window and at a quarter of the speed, and prints its peak memory.
// It needs Linux.

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { type Page, expect } from "@playwright/test";

/** All but mapped files, such as the browser's program, which tabs share and the system can drop and read again. */
const OWN = "the tab's own";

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
    note("page's JS heap", (await tab.send("Runtime.getHeapUsage")).totalSize);
    const engine = page.workers().at(-1)!;
    note("engine's wasm", await engine.evaluate(wasmBytes, engine.url().replace("/engine.", "/biglab-worker.")));
    note("page's wasm", await page.evaluate(wasmBytes, engine.url().replace("/engine.", "/biglab-page.")));
  };
  const eachRenderer = (act: (id: number) => void) => {
    for (const id of renderers) {
      try {
        act(id);
      } catch {
        // It has ended.
      }
    }
  };
  const weigh = (id: number) => {
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    const bytes = (name: string) => 1024 * Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1] ?? 0);
    note(OWN, bytes("RssAnon") + bytes("RssShmem") + bytes("VmSwap"));
    note("mapped files", bytes("RssFile"));
  };
  const repeat = async (step: () => Promise<unknown>) => {
    while (!isOver) await step();
  };
  const loops = [
    // A sample fails while the page is loading.
    repeat(() => Promise.allSettled([sample(), setTimeout(1000)])),
    // Chromium's own throttle leaves workers out, so the tab's whole process is paused for three quarters of the time.
    repeat(async () => {
      eachRenderer((id) => process.kill(id, "SIGSTOP"));
      await setTimeout(30);
      eachRenderer(weigh);
      eachRenderer((id) => process.kill(id, "SIGCONT"));
      await setTimeout(10);
    }),
  ];
  return async () => {
    isOver = true;
    await Promise.all(loops);
    console.log("Peak memory in MB:", peaks);
    expect(peaks[OWN]).toBeLessThan(300);
  };
}
