// Start-up and saving with an empty history and with 20,000 deals, by turns in one run.
//   node tests/browser/bench/history.js [ROUNDS]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions, SIZES } from "../support/chromium.js";
import { awaiting, newGame, playDeal, start } from "../support/play.js";
import { serve } from "../support/server.js";
import { pastGames, plantGames, untilRecorded } from "../support/stored.js";
import { untilInPage } from "../support/wait.js";

const ROUNDS = Number(process.argv[2] ?? 15);
const DEALS = 20_000;

// Runs in the page.
function instrument() {
  const times = (window.times = { startUp: [], move: [], deal: [] });
  new MutationObserver((changes, observer) => {
    if (!document.querySelector("[data-zone=hand] button")) return;
    times.startUp.push(performance.now());
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });

  let clicked;
  addEventListener("click", () => (clicked = performance.now()), true);
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (clicked) times.move.push(performance.now() - clicked);
    clicked = undefined;
  };

  const open = IDBFactory.prototype.open;
  const put = IDBObjectStore.prototype.put;
  let opened;
  IDBFactory.prototype.open = function (...parameters) {
    opened = performance.now();
    return open.apply(this, parameters);
  };
  IDBObjectStore.prototype.put = function (...parameters) {
    this.transaction.addEventListener("complete", () => times.deal.push(performance.now() - opened));
    return put.apply(this, parameters);
  };
}

const site = await serve();
const folder = mkdtempSync(join(tmpdir(), "tressette-"));
const profiles = [];
try {
  for (const name of ["empty", "full"]) {
    // A profile on disk, as a player has; the tests' profiles live in memory.
    const context = await chromium.launchPersistentContext(join(folder, name), { ...launchOptions(), viewport: SIZES.phone });
    const page = await context.newPage();
    profiles.push({ context, page, times: { startUp: [], move: [], deal: [] } });
    await page.goto(site.url + newGame("tressette"));
    await playDeal(page);
    await untilRecorded(page, "tressette");
    if (name === "full") await plantGames(page, pastGames(DEALS));
    await context.addInitScript(instrument);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, times } of round % 2 ? profiles : profiles.toReversed()) {
      await start(page, "tressette", { seed: round });
      await page.reload();
      await awaiting(page);
      await playDeal(page);
      await untilInPage(page, () => window.times.deal.length > 0);
      for (const [measure, values] of Object.entries(await page.evaluate(() => window.times))) times[measure].push(...values);
    }
  }
} finally {
  for (const { context } of profiles) await context.close();
  await site.stop();
  rmSync(folder, { recursive: true });
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const summary = (values) => `${quantile(values, 0.5).toFixed(1)} (${quantile(values, 0.25).toFixed(1)}-${quantile(values, 0.75).toFixed(1)})`;
const MEASURES = { startUp: "reload to cards", move: "click to saved move", deal: "deal to history" };
console.log("Milliseconds: median (quartiles)");
console.table(
  Object.entries(MEASURES).map(([key, measure]) => {
    const [empty, full] = profiles.map(({ times }) => times[key]);
    const ratio = Number((quantile(full, 0.5) / quantile(empty, 0.5)).toFixed(2));
    return { measure, samples: full.length, empty: summary(empty), [`${DEALS} deals`]: summary(full), ratio };
  }),
);
