// The longest task and the memory of an import and an export, beside the idle page in the same run.
//   node tests/browser/bench/transfer.js [DEALS...]
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions, SIZES } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { pastGames } from "../support/stored.js";

const SIZES_IN_DEALS = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [20_000, 280_000];

// Runs in the page.
function instrument() {
  const instantiate = WebAssembly.instantiateStreaming;
  let memory;
  WebAssembly.instantiateStreaming = async (...parameters) => {
    const made = await instantiate(...parameters);
    memory = made.instance.exports.memory;
    return made;
  };
  window.peak = { task: 0, bytes: 0 };
  let last = performance.now();
  // The gap between two ticks bounds every task that ran in it.
  setInterval(() => {
    window.peak.task = Math.max(window.peak.task, performance.now() - last);
    window.peak.bytes = Math.max(window.peak.bytes, (memory?.buffer.byteLength ?? 0) + performance.memory.usedJSHeapSize);
    last = performance.now();
  }, 4);
}

const site = await serve();
const folder = mkdtempSync(join(tmpdir(), "tressette-"));
const rows = [];
try {
  for (const deals of SIZES_IN_DEALS) {
    const file = join(folder, "export.json");
    writeFileSync(file, JSON.stringify({ format: "tressette-export", version: 1, history: pastGames(deals) }));
    const options = launchOptions();
    options.args.push("--enable-precise-memory-info");
    const context = await chromium.launchPersistentContext(join(folder, `${deals}`), { ...options, viewport: SIZES.phone });
    await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await context.addInitScript(instrument);
    const page = await context.newPage();
    const done = () => page.waitForSelector('[data-outcome="done"]', { timeout: 0 });
    const steps = {
      idle: () => page.waitForTimeout(2000),
      import: () => page.setInputFiles('input[type="file"]', file).then(done),
      export: () => page.click('[data-action="export"]').then(done),
    };
    await page.goto(`${site.url}#/data`);
    for (const [step, run] of Object.entries(steps)) {
      await page.reload();
      await page.waitForTimeout(2000);
      await page.evaluate(() => Object.assign(window.peak, { task: 0, bytes: 0 }));
      const began = performance.now();
      await run();
      const { task, bytes } = await page.evaluate(() => window.peak);
      const tenths = (value) => Number(value.toFixed(1));
      const seconds = tenths((performance.now() - began) / 1000);
      rows.push({ deals, "file, MB": tenths(statSync(file).size / 1e6), step, seconds, "longest task, ms": tenths(task), "memory, MB": tenths(bytes / 1e6) });
    }
    await context.close();
  }
} finally {
  await site.stop();
  rmSync(folder, { recursive: true });
}
console.table(rows);
