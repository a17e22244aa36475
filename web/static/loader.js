// Starts the wasm module, or shows why it cannot start or has stopped. It keeps
// to ES2015, so that an old browser gets as far as the message.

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

  /** @param {string} id A message in index.html. */
  const show = (id) => {
    const [loading, message] = [document.getElementById("loading"), document.getElementById(id)];
    if (loading) loading.remove();
    if (!message) return;
    message.hidden = false;
    message.setAttribute("role", "alert");
  };

  /** @param {string} cause */
  const explain = (cause) => {
    const message = document.querySelector(`[data-cause="${cause}"]`);
    if (message) message.removeAttribute("hidden");
    show("failed");
  };

  /**
   * A panic, another trap, a full stack, or an exception from the browser: whatever is thrown
   * through the module leaves it unable to go on. Other scripts' errors are not the app's.
   * @param {unknown} error
   */
  const isCrash = (error) =>
    isBrowserFit() &&
    error instanceof Error &&
    (error instanceof WebAssembly.RuntimeError || String(error.stack).includes("wasm-function"));

  /** @param {unknown} error */
  const noteCrash = (error) => {
    if (isCrash(error)) show("crashed");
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

  const download = () => {
    const bindings = document.getElementById("bindings");
    if (!isBrowserFit()) throw new Error("The browser lacks WebAssembly or color-mix");
    if (!bindings) throw new Error("The page does not name its module");
    return fetch(String(bindings.dataset.module));
  };

  /** @param {Response} module */
  const start = (module) => {
    if (areStylesLost) throw new Error("The styles did not arrive");
    return wasm_bindgen({ module_or_path: showProgress(module) });
  };

  /** @param {unknown} error */
  const fail = (error) => {
    console.error(error);
    return isCrash(error) ? show("crashed") : diagnose().then(explain);
  };

  // Only once the app runs, so as not to slow a first visit. Plain http has no service workers.
  const keepForOffline = () => {
    if ("serviceWorker" in navigator) navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  };

  addEventListener("error", noteLostStyles, true);
  addEventListener("error", ({ error }) => noteCrash(error));
  addEventListener("unhandledrejection", ({ reason }) => noteCrash(reason));

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  Promise.all([Promise.resolve().then(download), parsed])
    .then(([module]) => start(module))
    .then(keepForOffline, (error) => parsed.then(() => fail(error)));
}
