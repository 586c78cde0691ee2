// Starts the engine's workers. The page compiles the engine for them, so its download waits for no worker's scripts, and
// all of them share its code.

let compiled: Promise<WebAssembly.Module> | undefined;

/** Only a file that its host gives the right type can be compiled as it arrives. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch("biglab-worker_bg.wasm");
  const isTyped = response.headers.get("content-type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** Resolves once the worker listens, which it says with its first message. */
export async function startEngine(): Promise<Worker> {
  const worker = new Worker("engine.js", { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data === "ready" ? resolve(worker) : reject(data));
      worker.onerror = reject;
      (compiled ??= compile()).then((module) => worker.postMessage(module)).catch(reject);
    });
  } catch (error) {
    compiled = undefined;
    worker.terminate();
    throw error;
  }
}
