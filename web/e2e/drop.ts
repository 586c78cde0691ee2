// A drop from the desktop. Only the browser itself can make one that holds folders.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Locator, test } from "@playwright/test";

/** Writes files into a folder of the test's own, and gives its path. */
export function folder(name: string, files: Record<string, string | Uint8Array>): string {
  const root = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export async function drop(target: Locator, ...files: string[]): Promise<void> {
  const [{ x, y }, page] = [(await target.boundingBox())!, target.page()];
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data: { items: [], files, dragOperationsMask: 1 } });
  }
}
