// A plain static host, as strict as the strictest real one: a sub-path, no fallback page, no special headers.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = process.env.DIST ?? join(ROOT, "dist");
const PREFIX = "/some/prefix/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** The paths of a site's files, without the hidden ones. */
export const siteFiles = (folder = DIST) =>
  readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile() && !/(^|\/)\./.test(path));

export const buildId = (folder = DIST) =>
  readFileSync(join(folder, "index.html"), "utf8").match(/name="build" content="([0-9a-f]{16})"/)[1];

async function readFirst([folder, ...others], path) {
  return folder && readFile(join(folder, path)).catch(() => readFirst(others, path));
}

/**
 * Serves a folder on a free loopback port. On the result:
 * `url`; `folder` (assign it to deploy another build, or several to try in turn); `requests` and `missing` (paths asked for, and not found);
 * `tamper` (assign `async (path, bytes) => bytes`, with undefined for a 404 and a generator for a slow file); `stop()`.
 */
export async function serve(folder = DIST) {
  const site = { folder, requests: [], missing: [], tamper: (path, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const inside = pathname.startsWith(PREFIX);
    const path = inside ? normalize(pathname.slice(PREFIX.length) || "index.html") : pathname;
    site.requests.push(path);
    const stored = inside ? await readFirst([site.folder].flat(), path) : undefined;
    if (!stored) site.missing.push(path);
    const bytes = stored && (await site.tamper(path, stored));
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    Readable.from(bytes).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  site.stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return site;
}
