// Times a first visit over a slow connection, beside another build of the site.
//   BASELINE_DIST=... node tests/browser/bench/first-visit.js [RUNS]     after scripts/test build browser, on an idle machine
// The server itself is slow, because the browser's own throttle leaves workers out. It gzips, as static hosts do.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch, SIZES } from "../support/chromium.js";
import { newGame } from "../support/play.js";
import { DIST, serve } from "../support/server.js";

const BYTES_A_SECOND = 400_000 / 8;
const LATENCY = 400;
const PACKET = 2000;
const SEED = 2026;
const runs = Number(process.argv[2] ?? 1);

/** Passes `site` on through one shared line. */
async function slowCopy(site) {
  let lineFreeAt = 0;
  const server = createServer(async (request, response) => {
    const [original] = await Promise.all([fetch(new URL(request.url, site.url)), sleep(LATENCY)]);
    const bytes = gzipSync(await original.arrayBuffer());
    response.writeHead(original.status, { "Content-Type": original.headers.get("Content-Type") ?? "", "Content-Encoding": "gzip" });
    for (let at = 0; at < bytes.length && !response.destroyed; at += PACKET) {
      const packet = bytes.subarray(at, at + PACKET);
      lineFreeAt = Math.max(lineFreeAt, performance.now() - 5) + (1000 * packet.length) / BYTES_A_SECOND;
      await sleep(lineFreeAt - performance.now());
      response.write(packet);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}${new URL(site.url).pathname}`, stop: () => server.close().closeAllConnections() };
}

async function visit(browser, folder, level) {
  const site = await serve(folder);
  const [slow, context] = [await slowCopy(site), await browser.newContext({ viewport: SIZES.phone })];
  const page = await context.newPage();
  // With this seed three bots play before the first turn.
  await page.goto(slow.url + newGame("tressette", { seed: SEED, level, pace: "normal" }), { waitUntil: "commit" });
  await page.waitForSelector('main[data-awaiting="card"]', { timeout: 180_000 });
  const seen = await page.evaluate(() => ({
    "first content": Math.round(performance.getEntriesByName("first-contentful-paint")[0].startTime / 100) / 10,
    "first turn": Math.round(performance.now() / 100) / 10,
    "cards played": document.querySelectorAll(".trick .card").length,
    "pictures in hand": [...document.querySelectorAll(".held")].filter((held) => held.querySelector("img")?.naturalWidth).length,
  }));
  await context.close();
  slow.stop();
  await site.stop();
  return seen;
}

const browser = await launch();
const rows = [];
for (let run = 0; run < runs; run += 1) {
  for (const level of ["club", "expert"]) {
    const builds = Object.entries({ now: DIST, baseline: process.env.BASELINE_DIST });
    rows.push(...(await Promise.all(builds.map(async ([build, folder]) => ({ build, level, ...(await visit(browser, folder, level)) })))));
  }
}
await browser.close();
console.log("Seconds from the start of a first visit");
console.table(rows);
