// Starts the engine before the page has loaded, so that both download and compile side by side.

import { startEngine } from "./start.js";
import { checkForUpdate, stayCurrent } from "./updates.js";

/** @type {Worker} The latest, since an engine that fails is replaced. */
let worker;
const start = async () => (worker = await startEngine());

/**
 * A file may be missing because the host has gone on to another build.
 * @param {unknown} error
 * @returns {never}
 */
function explain(error) {
  checkForUpdate();
  throw error;
}

let attempts = 0;

/**
 * Fetches the editor, which most visits never need. A browser remembers a failed import, so each try has its own address.
 * @type {(...args: unknown[]) => Promise<unknown>}
 */
async function loadEditor(...args) {
  const { TextArea } = await import(new URL(attempts++ ? `editor.js?${attempts}` : "editor.js", import.meta.url).href).catch(explain);
  return new TextArea(() => worker, ...args);
}

const engines = [start()];
const first = engines[0];
// It may fail before the page is there to tell of it.
first.catch(() => {});
const page = await import(new URL("biglab-page.js", import.meta.url).href);
await page.default();
page.mount(() => engines.pop() ?? start().catch(explain), loadEditor);
first.then(() => stayCurrent(), checkForUpdate);
