// Memory over many deals in one page, each time measured at a deal's result after collecting garbage.
//   node tests/browser/bench/memory.js [DEALS] [LEVEL]
/* global wasm_bindgen */
import { launch, SIZES } from "../support/chromium.js";
import { newGame, playDeal } from "../support/play.js";
import { serve } from "../support/server.js";

const DEALS = Number(process.argv[2] ?? 200);
const level = process.argv[3] ?? "expert";
const site = await serve();
const browser = await launch();
const rows = [];
try {
  const page = await browser.newPage({ viewport: SIZES.phone });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(site.url + newGame("tressette", { level }));
  const kilobytes = (bytes) => Math.round(bytes / 1000);

  for (let deal = 1; deal <= DEALS; deal++) {
    const { wanted } = await playDeal(page);
    if (deal % Math.ceil(DEALS / 8) === 0) {
      await devtools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      // Once started, wasm-bindgen's entry point hands back the running instance.
      const pageWasm = await page.evaluate(async () => {
        const app = await import(new URL(document.querySelector("meta[name=app]").dataset.js, location.href));
        return (await app.default()).memory.buffer.byteLength;
      });
      const bots = page.workers().find((worker) => /worker-(simd|plain)-/.test(worker.url()));
      const workerWasm = await bots.evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength);
      rows.push({
        deal,
        "JS heap KB": kilobytes((await devtools.send("Runtime.getHeapUsage")).usedSize),
        "page wasm KB": kilobytes(pageWasm),
        "worker wasm KB": kilobytes(workerWasm),
        nodes,
        listeners: jsEventListeners,
      });
    }
    if (wanted === "game-over") {
      await page.evaluate(() => document.querySelector('[data-action="rematch"]').click());
    }
  }
} finally {
  await browser.close();
  await site.stop();
}
console.table(rows);
