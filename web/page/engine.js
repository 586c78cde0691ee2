// The worker's first script. A browser tells the page nothing of a promise that fails in a worker, so this does.

addEventListener("unhandledrejection", (event) => reportError(event.reason));

/** No pack's file is larger. */
const MAX_BYTES = 72 << 20;
/** How long a server may stay silent, in milliseconds. */
const PATIENCE = 20_000;

/**
 * Fetches a file, with no cookies for another site and no referrer. Only the worker does this, so the page's content
 * security policy can name no other host. It throws the status, or one of the words that `download.rs` explains.
 * @param {string} address
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchFile(address) {
  const url = URL.canParse(address, location.href) ? new URL(address, location.href) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username) throw "address";
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), PATIENCE);
  let timer = watch();
  try {
    const response = await fetch(url, { cache: "no-cache", referrerPolicy: "no-referrer", signal: stop.signal });
    if (!response.ok) throw response.status;
    const reader = response.body?.getReader();
    /** @type {BlobPart[]} */
    const pieces = [];
    for (let size = 0, piece; (piece = (await reader?.read())?.value); pieces.push(piece)) {
      if ((size += piece.length) > MAX_BYTES) throw "large";
      clearTimeout(timer);
      timer = watch();
    }
    return await new Blob(pieces).arrayBuffer();
  } catch (error) {
    stop.abort();
    if (typeof error !== "object" || url.origin === location.origin || !navigator.onLine) throw error;
    throw url.protocol === "http:" && location.protocol === "https:" ? "insecure" : "foreign";
  } finally {
    clearTimeout(timer);
  }
}

// The site's packs travel beside the engine, so that the first lab waits for nothing.
const early = [fetchFile("packs.zip")];
early[0].catch(() => {});
Object.assign(self, {
  download: (/** @type {string} */ address) => (address === "packs.zip" && early.pop()) || fetchFile(address),
});

// A browser is slow to open a site's storage, above all the first time. This has it begin, and changes nothing there.
try {
  const request = indexedDB.open("biglab");
  request.onupgradeneeded = () => request.transaction?.abort();
  request.onsuccess = () => request.result.close();
  request.onerror = (event) => event.preventDefault();
} catch {
  // The engine meets the same refusal, and tells of it.
}

// The page's first message is the compiled engine.
const compiled = new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data), { once: true }));
import(new URL("biglab-worker.js", import.meta.url).href)
  .then((engine) => compiled.then((module_or_path) => engine.default({ module_or_path })))
  .catch(() => postMessage("failed"));

export {};
