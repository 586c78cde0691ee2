// Starts the engine before the page has loaded, so that both download and compile side by side.

/**
 * Resolves once the worker listens, which it says with its first message.
 * @returns {Promise<Worker>}
 */
function startEngine() {
  const worker = new Worker("engine.js", { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data === "ready" ? resolve(worker) : reject(data));
    worker.onerror = reject;
  });
}

const engines = [startEngine()];
const page = await import(new URL("biglab-page.js", import.meta.url).href);
await page.default();
page.mount(() => engines.pop() ?? startEngine());

export {};
