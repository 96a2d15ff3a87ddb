// What the build wrote, checked as files.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildId, DIST, siteFiles } from "./support/server.js";

const read = (path) => readFileSync(join(DIST, path));
const files = siteFiles();
const html = String(read("index.html"));
const gzipped = (paths) => paths.reduce((sum, path) => sum + gzipSync(read(path), { level: 9 }).length, 0);

test("the service worker lists every file, with its digest", () => {
  const listed = [...String(read("sw.js")).matchAll(/^ {2}"(.+)": "([0-9a-f]{64})",$/gm)].map((match) => match.slice(1));
  const actual = files
    .filter((path) => path !== "sw.js")
    .map((path) => [path, createHash("sha256").update(read(path)).digest("hex")]);
  assert.deepEqual(Object.fromEntries(listed), Object.fromEntries(actual));
});

test("every integrity digest in the page is right", () => {
  const tags = html.match(/<[^>]+ integrity=[^>]+>/g);
  assert.ok(tags.length >= 2, "the scripts have digests");
  for (const tag of tags) {
    const path = tag.match(/ (?:href|src)="([^"]+)"/)[1];
    const [, algorithm, digest] = tag.match(/integrity="(\w+)-([^"]+)"/);
    assert.equal(digest, createHash(algorithm).update(read(path)).digest("base64"), path);
  }
});

test("the page, both workers and the service worker carry one build id", () => {
  const build = buildId();
  for (const path of ["sw.js", `worker-simd-${build}.js`, `worker-plain-${build}.js`]) {
    assert.ok(read(path).includes(`"${build}"`), path);
  }
});

test("the Content-Security-Policy comes first and opens to other origins only for sockets", () => {
  const [tag, policy] = html.match(/<meta http-equiv="Content-Security-Policy" content="([^"]+)"/);
  assert.ok(html.indexOf(tag) < html.search(/<(link|script)/));
  const directives = Object.fromEntries(policy.split("; ").map((text) => [text.split(" ")[0], text.split(" ").slice(1)]));
  assert.deepEqual(directives["default-src"], ["'self'"]);
  assert.deepEqual(directives["script-src"], ["'self'", "'wasm-unsafe-eval'"]);
  // The page's own bitmaps of cards are blobs.
  const { "img-src": images, "connect-src": connections, ...others } = directives;
  assert.deepEqual(images, ["'self'", "blob:"]);
  // An invitation may name any relay.
  assert.deepEqual(connections, ["'self'", "ws:", "wss:"]);
  for (const source of Object.values(others).flat()) assert.match(source, /^'[a-z-]+'$/);
});

test("the manifest is relative, and its icons are the size it says", () => {
  const manifest = JSON.parse(read("manifest.webmanifest"));
  assert.deepEqual([manifest.start_url, manifest.scope, manifest.display], ["./", "./", "standalone"]);
  const bitmaps = manifest.icons.filter(({ type }) => type === "image/png");
  for (const { src, sizes } of bitmaps) {
    assert.equal(`${read(src).readUInt32BE(16)}x${read(src).readUInt32BE(20)}`, sizes, src);
  }
  const kinds = bitmaps.map(({ purpose = "any", sizes }) => `${purpose} ${sizes}`).sort();
  assert.deepEqual(kinds, ["any 192x192", "any 512x512", "maskable 192x192", "maskable 512x512"]);
});

test("the code that the page loads is at most 650 KB gzipped, and the site at most 6 MB", (t) => {
  // The bots' workers and the second file of screens are fetched apart from it; start.test.js shows that play needs no second file.
  const code = gzipped(files.filter((path) => /\.(wasm|js|css|html)$/.test(path) && !/^worker-(simd|plain)-|\.later\.wasm$/.test(path)));
  const language = Math.max(...files.filter((path) => path.endsWith(".ftl")).map((path) => gzipped([path])));
  const site = gzipped(files);
  t.diagnostic(`gzipped bytes: code ${code}, largest language ${language}, site ${site}`);
  assert.ok(code <= 650_000, `the page's code is ${code} bytes`);
  assert.ok(site <= 6_000_000, `the site is ${site} bytes`);
});
