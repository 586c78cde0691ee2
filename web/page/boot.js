// Starts the engine before the page has loaded, so that both download and compile side by side.

import { checkForUpdate, stayCurrent } from "./updates.js";

/** @type {Worker} The latest, since an engine that fails is replaced. */
let worker;

/**
 * Resolves once the worker listens, which it says with its first message.
 * @returns {Promise<Worker>}
 */
function startEngine() {
  worker = new Worker("engine.js", { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data, target }) => (data === "ready" ? resolve(/** @type {Worker} */ (target)) : reject(data));
    worker.onerror = reject;
  });
}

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

const engines = [startEngine()];
const first = engines[0];
const page = await import(new URL("biglab-page.js", import.meta.url).href);
await page.default();
page.mount(() => engines.pop() ?? startEngine().catch(explain), loadEditor);
first.then(() => stayCurrent(), checkForUpdate);
