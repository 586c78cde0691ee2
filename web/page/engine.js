// The worker's first script. A browser tells the page nothing of a promise that fails in a worker, so this does.

addEventListener("unhandledrejection", (event) => reportError(event.reason));

import(new URL("biglab-worker.js", import.meta.url).href)
  .then((engine) => engine.default())
  .catch(() => postMessage("failed"));

export {};
