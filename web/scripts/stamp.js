// Puts the build into the name of each script, style and program of a site, and writes the service worker that knows them.
// No cache and no open tab can then mix two builds, with or without a service worker: a file is the right one, or is gone.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";

const SOURCE = fileURLToPath(new URL("../offline/service-worker.ts", import.meta.url));
const WORKER = "service-worker.js";
/** `biglab pack site` changes packs.zip without a new build. */
const NOT_BUILT = ["files.txt", "packs.zip", WORKER];
const STAMP = /\.[\da-f]{8}(?=\.\w+$)/;

/**
 * A site that has been stamped gets a new stamp.
 * @param {string} site
 */
export function stamp(site) {
  const names = readdirSync(site).filter((name) => !name.startsWith(".") && !NOT_BUILT.includes(name)).sort();
  const source = readFileSync(SOURCE, "utf8");
  const hash = names.reduce((hash, name) => hash.update(readFileSync(join(site, name))), createHash("sha256").update(source));
  const build = hash.digest("hex").slice(0, 8);

  const isCode = (/** @type {string} */ name) => /\.(js|css|wasm)$/.test(name);
  // The engine finds its later parts by the names that `web/split` gave them, which hold a hash already.
  const isPart = (/** @type {string} */ name) => /-[\da-f]{8}\.wasm$/.test(name);
  const stamped = (/** @type {string} */ name) =>
    names.includes(name) && isCode(name) && !isPart(name) ? name.replace(STAMP, "").replace(".", `.${build}.`) : name;
  for (const name of names) {
    const path = join(site, name);
    if (/\.(js|html)$/.test(name)) writeFileSync(path, readFileSync(path, "utf8").replace(/(?<=["'`/])[\w.-]+(?=["'`?])/g, stamped));
    renameSync(path, join(site, stamped(name)));
  }

  const [code, others] = [names.filter(isCode).map(stamped), [...names.filter((name) => !isCode(name)), ...NOT_BUILT]];
  const define = { BUILD: JSON.stringify(build), CODE: JSON.stringify(code), OTHERS: JSON.stringify(others) };
  writeFileSync(join(site, WORKER), transformSync(source, { loader: "ts", format: "iife", minify: true, define }).code);
  writeFileSync(join(site, "files.txt"), [...code, ...others].sort().join("\n") + "\n");
}
