declare function importScripts(url: string): void;
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module | Response }): Promise<unknown>;
