// Starts the wasm module, or shows why it cannot start. It keeps to ES2015, so
// that an old browser gets as far as the message.

/* global wasm_bindgen */

{
  const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

  // Of all that the app cannot do without, color-mix came last to every engine.
  const isBrowserFit = () => "WebAssembly" in self && CSS.supports("color", "color-mix(in srgb, red, blue)");

  /** @returns {Promise<string>} The `data-cause` of a message in index.html. */
  const diagnose = () => {
    if (!isBrowserFit()) return Promise.resolve("browser");
    if (location.protocol === "file:") return Promise.resolve("file");
    return WebAssembly.instantiate(EMPTY_MODULE).then(
      () => (self.origin === "null" ? "sandbox" : "network"),
      () => "policy"
    );
  };

  /** @param {string} cause */
  const explain = (cause) => {
    const loading = document.getElementById("loading");
    const failed = document.getElementById("failed");
    const message = document.querySelector(`[data-cause="${cause}"]`);
    // The app removes #loading as it starts, and reports its own faults from then on.
    if (!loading || !failed || !message) return;
    loading.remove();
    message.removeAttribute("hidden");
    failed.hidden = false;
    failed.setAttribute("role", "alert");
  };

  let areStylesLost = false;

  /** @param {Event} event */
  const noteLostStyles = ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet") areStylesLost = true;
  };

  /**
   * Counts a copy of the download, so that the module itself still compiles as it arrives.
   * @param {Response} response
   */
  const showProgress = (response) => {
    const bar = document.getElementById("downloaded");
    const copy = response.clone().body;
    if (!(copy && bar instanceof HTMLProgressElement)) return response;
    const reader = copy.getReader();
    /** @returns {Promise<void>} */
    const count = () =>
      reader.read().then(({ value }) => {
        if (!value) return;
        bar.value += value.length;
        return count();
      });
    // The module's own reader reports a failure.
    count().catch(() => {});
    return response;
  };

  const start = () => {
    const bindings = document.getElementById("bindings");
    if (!isBrowserFit()) throw new Error("The browser lacks WebAssembly or color-mix");
    if (areStylesLost || !bindings) throw new Error("Part of the page did not arrive");
    return wasm_bindgen({ module_or_path: fetch(String(bindings.dataset.module)).then(showProgress) });
  };

  /** @param {unknown} error */
  const fail = (error) => {
    console.error(error);
    return diagnose().then(explain);
  };

  // Only once the app runs, so as not to slow a first visit. Plain http has no service workers.
  const keepForOffline = () => {
    if ("serviceWorker" in navigator) navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  };

  addEventListener("error", noteLostStyles, true);
  new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(start).then(keepForOffline, fail);
}
