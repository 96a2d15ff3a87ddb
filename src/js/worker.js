
// Starts the bots' worker. The build appends this to wasm-bindgen's glue and stamps in the build id.
/* global wasm_bindgen */

Object.assign(self, { TRESSETTE_BUILD: "UNSEALED" });

// The page hears of uncaught errors but not of rejected promises, and restarts the worker when it does.
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  throw event.reason;
});

// The page restarts a silent worker, so one that is only waiting on a slow connection keeps saying so.
const plainFetch = self.fetch;
self.fetch = async (...request) => {
  const response = await plainFetch(...request);
  const reader = response.clone().body?.getReader();
  const report = async () => {
    while (reader && !(await reader.read()).done) postMessage('{"downloading":true}');
  };
  report().catch(() => {});
  return response;
};

wasm_bindgen({ module_or_path: self.location.pathname.replace(/\.js$/, ".wasm") });
