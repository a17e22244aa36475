// Starts the page's own wasm module in a worker. The first message brings the
// module; later ones are requests, which wait here until it listens for them.

/* global importScripts, wasm_bindgen */

/** @param {MessageEvent<[string, WebAssembly.Module]>} first */
self.onmessage = async (first) => {
  /** @type {unknown[]} */
  const waiting = [];
  self.onmessage = (event) => waiting.push(event.data);
  try {
    const [bindings, module] = first.data;
    importScripts(bindings);
    await wasm_bindgen({ module_or_path: module });
  } catch {
    // The page takes any message that it cannot read as the worker's failure.
    self.postMessage(null);
  }
  self.onmessage = null;
  for (const data of waiting) {
    self.dispatchEvent(new MessageEvent("message", { data }));
  }
};
