
// Starts the bots' worker. The build appends this to wasm-bindgen's glue and stamps in the build id.
/* global wasm_bindgen */

Object.assign(self, { TRESSETTE_BUILD: "UNSEALED" });

// The page hears of uncaught errors but not of rejected promises, and restarts the worker when it does.
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  throw event.reason;
});

wasm_bindgen({ module_or_path: self.location.pathname.replace(/\.js$/, ".wasm") });
