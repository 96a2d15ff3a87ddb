// Names that the build writes above sw.js and worker.js.

declare const BUILD: string;
declare const FILES: Record<string, string>;
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
