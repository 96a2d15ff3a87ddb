
// Starts the bots' worker. The build appends this to wasm-bindgen's glue and stamps in the build id.
/* global wasm_bindgen */

Object.assign(self, { TRESSETTE_BUILD: "UNSEALED" });

// The page hears of uncaught errors but not of rejected promises, and restarts the worker when it does.
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  throw event.reason;
});

/** A download that brings nothing for this long is given up, so that the next job begins it again. */
const STALLED = 30000;
let lastProgress = 0;
let hasStalled = false;
// For src/worker/download.rs.
Object.assign(self, { downloadSilence: () => Date.now() - lastProgress });

// The page restarts a silent worker, so one that is only waiting on a slow connection keeps saying so.
const plainFetch = self.fetch;
self.fetch = async (address) => {
  const fetching = new AbortController();
  const giveUp = () => ((hasStalled = true), fetching.abort());
  let timer = setTimeout(giveUp, STALLED);
  // A second try is not waited for until it has brought something.
  if (!hasStalled) lastProgress = Date.now();
  const response = await plainFetch(address, { signal: fetching.signal });
  const reader = response.clone().body?.getReader();
  const report = async () => {
    while (reader && !(await reader.read()).done) {
      lastProgress = Date.now();
      hasStalled = false;
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALLED);
      postMessage('{"downloading":true}');
    }
  };
  report()
    .catch(() => {})
    .finally(() => clearTimeout(timer));
  return response;
};

wasm_bindgen({ module_or_path: self.location.pathname.replace(/\.js$/, ".wasm") });
