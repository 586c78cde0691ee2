#!/usr/bin/env node
// Does a little work in the built page, and writes all of its IndexedDB as the sample of that database version.

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Biglab, serve, withBrowser } from "./site.js";

/** Runs in the page. Bytes become `{ bytes }`, a string with a character for each. */
async function dump() {
  /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  /** @type {(value: unknown) => unknown} */
  const plain = (value) =>
    value instanceof Uint8Array ? { bytes: Array.from(value, (byte) => String.fromCharCode(byte)).join("") } : value;
  const database = await result(indexedDB.open("biglab"));
  /** @type {Record<string, unknown[][]>} */
  const stores = {};
  for (const name of Array.from(database.objectStoreNames)) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    stores[name] = keys.map((key, index) => [key, plain(values[index])]);
  }
  return { version: database.version, stores };
}

await withBrowser(async (page) => {
  const [biglab, site] = [new Biglab(page), await serve(0)];
  await biglab.open(`${site}#/lab/orders`);
  await biglab.run("create 'orders', 'order_info'");
  await page.getByRole("button", { name: "Next step" }).click();
  await biglab.run("put 'orders', '1', 'order_info:price', '35'");
  await page.goto("about:blank");
  await biglab.open(`${site}#/sandbox`);
  await biglab.run("town=Oslo; echo kept > note; hdfs dfs -put note", "rm note", "code essay.txt");
  await page.getByRole("textbox", { name: "Text of the file" }).fill("an unsaved draft");
  await page.getByRole("tab", { name: "essay.txt (unsaved)" }).waitFor();
  await biglab.saved();
  await page.getByRole("button", { name: "My work" }).click();
  await page.getByLabel("Whose work is this?").fill("Ada");
  await page.keyboard.press("Enter");
  await page.getByText("Ada’s work").waitFor();
  const sample = await page.evaluate(dump);
  const file = new URL(`../e2e/samples/database-${sample.version}.json.gz`, import.meta.url);
  writeFileSync(file, gzipSync(JSON.stringify(sample)), { flag: "wx" });
});
process.exit();
