// Completes a site that Trunk has built: smaller scripts and styles, the course as packs.zip, and the build's stamp.
// `biglab pack site` writes packs.zip too, but building that command first would double the time of a build.

import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { zipSync } from "fflate";
import { stamp } from "./stamp.js";

const site = process.argv[2];
const packs = fileURLToPath(new URL("../../lessons/packs", import.meta.url));
// Without the time of day, an unchanged course stays in the browsers' caches.
const mtime = new Date(1980, 0, 2);

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
  return paths.filter((path) => statSync(join(folder, path)).isFile() && !/(^|\/)\./.test(path)).sort();
}

for (const path of filesIn(site).filter((path) => /^(biglab-.*|engine)\.js$|\.html$/.test(path))) {
  const text = readFileSync(join(site, path), "utf8");
  const style = (/** @type {string} */ css) => transformSync(css, { loader: "css", minify: true }).code;
  const small = path.endsWith(".js") ? transformSync(text, { minify: true }).code : text.replace(/(?<=<style[^>]*>)[^]*?(?=<\/style>)/g, style);
  writeFileSync(join(site, path), small);
}

/** @type {import("fflate").Zippable} */
const shelf = {};
for (const id of readdirSync(packs).filter((name) => statSync(join(packs, name)).isDirectory())) {
  if (existsSync(join(packs, id, "private"))) throw new Error(`the built-in pack ${id} would publish its private part`);
  const files = filesIn(join(packs, id)).map((path) => [path, readFileSync(join(packs, id, path))]);
  // Left for the outer zip to compress, which then finds what the files have in common.
  shelf[`course/${id}.zip`] = zipSync(Object.fromEntries(files), { level: 0, mtime });
}
writeFileSync(join(site, "packs.zip"), zipSync(shelf, { level: 9, mtime }));
stamp(site);
