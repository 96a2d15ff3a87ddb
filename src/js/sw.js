// The service worker: serves one whole build from a cache, and switches builds only when told to.
// scripts/lib/seal-site.sh puts BUILD (the build id) and FILES (each path's SHA-256) above this line.
/* global BUILD, FILES */

const sw = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = sw.registration.scope;
// Caches are shared by the whole origin, where other apps and other copies of this one may live.
const CACHE_PREFIX = `tressette ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD;
// Few, so that a game begun meanwhile gets its share of a slow connection.
const LANES = 2;
const LONGEST_DOWNLOAD = 3 * 60 * 1000;

/** @param {string} hex */
function integrityOf(hex) {
  return `sha256-${btoa(hex.replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))))}`;
}

/**
 * Fetches one of this build's files, and fails if the host has another version of it.
 * @param {string} path
 */
async function download(path) {
  // Some hosts rewrite HTML and recompress images, so those have no fixed digest.
  const integrity = /\.(html|png)$/.test(path) ? "" : integrityOf(FILES[path]);
  const response = await fetch(SCOPE + path, { cache: "no-cache", integrity, signal: AbortSignal.timeout(LONGEST_DOWNLOAD) });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  if (path !== "index.html") return response;
  const html = await response.text();
  if (!html.includes(BUILD)) throw new Error("index.html is from another build");
  // Some hosts redirect index.html, and a redirected response may not answer a navigation.
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * The pack that a file is fetched only for, if any.
 * @param {string} path
 */
const extraPackOf = (path) => path.match(/^packs\/(sicilian|piacentine|triestine)\//)?.[1];

/**
 * Keeps the files that are wanted. After a failure, the next try keeps what this one fetched.
 * @param {(pack: string | undefined) => boolean} isWanted
 */
async function keep(isWanted) {
  const cache = await caches.open(CACHE);
  const paths = Object.keys(FILES).filter((path) => isWanted(extraPackOf(path))).values();
  const lane = async () => {
    for (const path of paths) if (!(await cache.match(SCOPE + path))) await cache.put(SCOPE + path, await download(path));
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** Any failure fails the install, and leaves the installed build as it was. A pack that was kept before is kept again. */
async function install() {
  const wanted = new Set([/** @type {string | undefined} */ (undefined)]);
  for (const pack of new Set(Object.keys(FILES).map(extraPackOf))) {
    if (await caches.match(`${SCOPE}packs/${pack}/back.svg`)) wanted.add(pack);
  }
  await keep((pack) => wanted.has(pack));
}

async function activate() {
  await sw.clients.claim();
  // While another build is on its way in, its cache cannot be told from an old one: it will clear them.
  const { installing, waiting } = sw.registration;
  if (!installing && !waiting) {
    const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
    await Promise.all(stale.map((name) => caches.delete(name)));
  }
}

/**
 * @param {string} path
 * @param {FetchEvent} event
 */
async function serve(path, event) {
  const cached = await caches.match(SCOPE + path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  // Another app on this origin may have cleared the caches, and a worker is installed only once.
  if (!cached && event.request.mode === "navigate") event.waitUntil(install().catch(() => {}));
  return cached ?? fetch(event.request);
}

sw.addEventListener("install", (event) => event.waitUntil(install()));
sw.addEventListener("activate", (event) => event.waitUntil(activate()));
sw.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(sw.skipWaiting());
  if (event.data.pack) {
    const kept = keep((pack) => pack === event.data.pack).then(() => true, () => false);
    event.waitUntil(kept.then((isKept) => event.ports[0].postMessage(isKept)));
  }
});
sw.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  if (Object.hasOwn(FILES, path)) event.respondWith(serve(path, event));
});
