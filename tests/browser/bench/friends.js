// Profiles at one table, through a real relay on loopback that is 150 ms away from each, beside another build of the site.
//   BASELINE_DIST=... node tests/browser/bench/friends.js delay [DEALS]    from a touch to the card on the other tables
//   BASELINE_DIST=... node tests/browser/bench/friends.js deal [DEALS]     from "deal" to cards, with the CPU slowed four times
//   BASELINE_DIST=... node tests/browser/bench/friends.js pass [DEALS]     from Calabrasella's last pass to the next hand
//   node tests/browser/bench/friends.js rates [MINUTES]                    the events that each device sends each relay
import { setTimeout as sleep } from "node:timers/promises";
import { launch, SIZES } from "../support/chromium.js";
import { hostLink, join, NAMES, openTable, press, untilSeated, untilShown } from "../support/friends.js";
import { play } from "../support/play.js";
import { eventsSent, startProxy, startRelay } from "../support/relays.js";
import { DIST, serve } from "../support/server.js";
import { untilInPage } from "../support/wait.js";

const [measure = "delay", amount = 3] = process.argv.slice(2);
const DELAY = 150;
const HAND = '[data-zone="hand"] [data-card]';
const endings = [];
const run = { after: (ending) => endings.push(ending) };
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const summary = (values) => ({
  samples: values.length,
  mean: Math.round(values.reduce((sum, it) => sum + it) / values.length),
  median: quantile(values, 0.5),
  "99 in 100 within": quantile(values, 0.99),
});

// Runs in the page. Notes the last tap, when each card is touched and first lies on the table, and when each hand comes.
function instrument() {
  Object.assign(window, { touched: {}, shown: {}, hands: [] });
  addEventListener("click", ({ target }) => (window.tapped = window.touched[target.dataset.card] = Date.now()), true);
  let held = [];
  new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll(".slot [data-card]")) window.shown[dataset.card] ??= Date.now();
    const hand = [...document.querySelectorAll('[data-zone="hand"] [data-card]')].map(({ dataset }) => dataset.card);
    if (hand.filter((card) => !held.includes(card)).length > 2) window.hands.push(Date.now());
    held = hand;
  }).observe(document, { childList: true, subtree: true });
}

async function lobby(folder, people, game, options, { slowdown = 1, relayCount = 3 } = {}) {
  const [browser, site, relay] = [await launch(), await serve(folder), await startRelay(run)];
  endings.push(() => browser.close(), site.stop);
  const relays = await Promise.all(Array.from({ length: relayCount }, () => startProxy(run, relay, { delay: DELAY })));
  const pages = [];
  while (pages.length < people) pages.push(await browser.newPage({ viewport: SIZES.phone, serviceWorkers: "block", reducedMotion: "reduce" }));
  const invitation = await openTable({ page: pages[0], site }, hostLink(game, relays, options));
  for (const [at, page] of pages.entries()) {
    if (at > 0) await join({ page, site }, invitation, NAMES[at]).then(() => untilSeated({ page }));
  }
  for (const page of pages) {
    await page.evaluate(instrument);
    if (slowdown > 1) await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  }
  return { pages, relays };
}

const noted = (pages, name) => Promise.all(pages.map((page) => page.evaluate((name) => window[name], name)));

/** How long after the last tap each page had its hand number `count`. */
async function waitsForHand(pages, count) {
  await Promise.all(pages.map((page) => untilInPage(page, (count) => window.hands.length >= count, count)));
  const tapped = Math.max(...(await noted(pages, "tapped")).map((time) => time ?? 0));
  return (await noted(pages, "hands")).map((times) => times[count - 1] - tapped);
}

async function delay(folder) {
  const { pages } = await lobby(folder, 4, "tressette", { rules: "target=51&sweeps=off" });
  const [each, last] = [[], []];
  await press(pages[0], "start");
  for (let deal = 0; deal < amount; deal += 1) {
    await Promise.all(pages.map((page) => untilShown(page, HAND).then(() => page.evaluate(() => Object.assign(window, { touched: {}, shown: {} }) && null))));
    await Promise.all(pages.map((page) => play(page, { stopAt: ["continue"] })));
    const shown = await noted(pages, "shown");
    for (const [at, touched] of (await noted(pages, "touched")).entries()) {
      for (const [card, time] of Object.entries(touched)) {
        const delays = shown.filter((times, other) => other !== at && times[card] >= time).map((times) => times[card] - time);
        each.push(...delays);
        if (delays.length === pages.length - 1) last.push(Math.max(...delays));
      }
    }
    await Promise.all(pages.map((page) => press(page, "continue")));
  }
  return { "a card to one other phone": each, "a card to all the others": last };
}

// At instant pace the devices would give up on each other's letters sooner than these relays can bring them.
async function deal(folder) {
  const { pages } = await lobby(folder, 4, "tressette", { rules: "target=51&sweeps=off", pace: "fast" }, { slowdown: 4 });
  await press(pages[0], "start");
  const waits = { "first deal, at once after the last has joined": await waitsForHand(pages, 1), "later deals": [] };
  for (let deal = 2; deal <= amount; deal += 1) {
    await Promise.all(pages.map((page) => play(page, { stopAt: ["continue"] })));
    // People read the result.
    await sleep(2000);
    await Promise.all(pages.map((page) => press(page, "continue")));
    waits["later deals"].push(...(await waitsForHand(pages, deal)));
  }
  return waits;
}

async function pass(folder) {
  const { pages } = await lobby(folder, 3, "calabrasella", { rules: "length=12", pace: "normal" });
  await press(pages[0], "start");
  await waitsForHand(pages, 1);
  const waits = [];
  for (let deal = 2; deal <= Number(amount) + 1; deal += 1) {
    await Promise.all(pages.map((page) => play(page, { decisions: 1, leaves: true, bids: [] })));
    waits.push(...(await waitsForHand(pages, deal)));
  }
  return { "thrown in": waits };
}

async function rates(people) {
  const { pages, relays } = await lobby(DIST, people, "tressette", { rules: "target=51", pace: "normal" }, { relayCount: 6 });
  await press(pages[0], "start");
  const began = Date.now();
  // Nobody thinks: every card is played as soon as the table allows.
  while (Date.now() < began + amount * 60_000) await Promise.all(pages.map((page) => play(page, { stopAt: ["continue"] })));
  const events = relays.map(eventsSent);
  const busiest = (key) =>
    events.map((sent) => sent.filter(({ pubkey }) => pubkey === key).map(({ time }) => time))
      .flatMap((times) => times.map((from) => times.filter((time) => time >= from && time < from + 60_000).length));
  const keys = [...new Set(events.flat().map(({ pubkey }) => pubkey))];
  const longest = Math.max(...events.flat().map((event) => JSON.stringify(event).length));
  console.log(`${people} people: at most ${Math.max(...keys.flatMap(busiest))} events to one of six relays in a minute, of up to ${longest} bytes`);
}

async function end() {
  for (const ending of endings.splice(0).toReversed()) await ending();
}

try {
  const rows = {};
  if (measure === "rates") await Promise.all([4, 2].map(rates));
  for (const [name, folder] of Object.entries(measure === "rates" ? {} : { this: DIST, baseline: process.env.BASELINE_DIST })) {
    const found = folder ? await { delay, deal, pass }[measure](folder) : {};
    for (const [what, values] of Object.entries(found)) rows[`${what}, ms: ${name}`] = summary(values);
    await end();
  }
  console.table(rows);
} finally {
  await end();
}
