// Four profiles at one table, through real relays on loopback.
//   node tests/browser/bench/friends.js delay [DEALS]      how long a card takes to reach the other tables, at instant pace
//   node tests/browser/bench/friends.js rates [MINUTES]    how many events each device sends each relay, at normal pace
import { once } from "node:events";
import { WebSocket } from "ws";
import { launch, SIZES } from "../support/chromium.js";
import { hostLink, press, sitDown, untilShown } from "../support/friends.js";
import { play } from "../support/play.js";
import { eventsSent, startProxy, startRelay } from "../support/relays.js";
import { serve } from "../support/server.js";

const [measure = "delay", amount = 3] = process.argv.slice(2);
const endings = [];
const run = { after: (ending) => endings.push(ending) };
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const summary = (values) => ({ samples: values.length, median: quantile(values, 0.5), "9 in 10 within": quantile(values, 0.9) });

// Runs in the page. Notes when each card is touched in the hand, and when it first lies on the table.
function instrument() {
  Object.assign(window, { touched: {}, shown: {} });
  addEventListener("click", ({ target }) => (window.touched[target.dataset.card] = Date.now()), true);
  new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll("main [data-card]:not([data-zone=hand] *)")) window.shown[dataset.card] ??= Date.now();
  }).observe(document, { childList: true, subtree: true });
}

async function table(relays, people, options) {
  const [browser, site] = [await launch(), await serve()];
  endings.push(() => browser.close(), site.stop);
  const devices = [];
  while (devices.length < people) devices.push({ site, page: await browser.newPage({ viewport: SIZES.phone, serviceWorkers: "block" }) });
  await sitDown(devices, hostLink("tressette", relays, { rules: "target=51", ...options }));
  return devices.map(({ page }) => page);
}

/** The baseline: a relay's round trip, with no page in it. */
async function roundTrips(relay) {
  const socket = new WebSocket(relay.url);
  await once(socket, "open");
  const times = [];
  while (times.length < 100) {
    const began = performance.now();
    socket.send('["REQ","x",{"kinds":[27340]}]');
    await once(socket, "message");
    times.push(Number((performance.now() - began).toFixed(2)));
  }
  socket.close();
  return times;
}

async function delay() {
  const relays = await Promise.all([1, 2, 3].map(() => startRelay(run)));
  const pages = await table(relays, 4);
  const delays = { "host's card": [], "guest's card": [] };
  for (let deal = 0; deal < amount; deal += 1) {
    await Promise.all(pages.map((page) => untilShown(page, '[data-zone="hand"] [data-card]').then(() => page.evaluate(instrument))));
    await Promise.all(pages.map((page) => play(page, { stopAt: ["continue"] })));
    const notes = await Promise.all(pages.map((page) => page.evaluate(() => ({ touched: window.touched, shown: window.shown }))));
    for (const [at, { touched }] of notes.entries()) {
      for (const [card, time] of Object.entries(touched)) {
        const others = notes.filter(({ shown }, other) => other !== at && shown[card] >= time);
        delays[at ? "guest's card" : "host's card"].push(...others.map(({ shown }) => shown[card] - time));
      }
    }
    await Promise.all(pages.map((page) => press(page, "continue")));
  }
  const rows = { ...delays, "any card": Object.values(delays).flat(), "bare round trip": await roundTrips(relays[0]) };
  console.log("Milliseconds from a touch to the card on another table");
  console.table(Object.fromEntries(Object.entries(rows).map(([name, values]) => [name, summary(values)])));
}

async function rates(people) {
  const relay = await startRelay(run);
  const relays = await Promise.all(Array.from({ length: 6 }, () => startProxy(run, relay)));
  const pages = await table(relays, people, { pace: "normal" });
  const began = Date.now();
  // Nobody thinks: every card is played as soon as the table allows.
  while (Date.now() < began + amount * 60_000) await Promise.all(pages.map((page) => play(page, { stopAt: ["continue"] })));
  const hours = (Date.now() - began) / 3_600_000;
  const worst = new Map();
  for (const events of relays.map(eventsSent)) {
    for (const key of new Set(events.map(({ pubkey }) => pubkey))) {
      const times = events.filter(({ pubkey }) => pubkey === key).map(({ time }) => time);
      const minute = Math.max(...times.map((from) => times.filter((time) => time >= from && time < from + 60_000).length));
      const hour = Math.round(times.filter((time) => time >= began).length / hours);
      worst.set(key, { minute: Math.max(minute, worst.get(key)?.minute ?? 0), hour: Math.max(hour, worst.get(key)?.hour ?? 0) });
    }
  }
  console.log(`${people} people: the most events to any of six relays, the host first. The limits are 60 and 720`);
  console.table([...worst.values()]);
}

try {
  await (measure === "rates" ? Promise.all([4, 2].map(rates)) : delay());
} finally {
  for (const ending of endings.toReversed()) await ending();
}
