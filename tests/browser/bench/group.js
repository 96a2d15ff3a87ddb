// How long a group takes to open from what is stored, and what opening it then fetches.
//   node tests/browser/bench/group.js [GAMES...]     500 and 5000 by default
import { createHash } from "node:crypto";
import { schnorr } from "@noble/curves/secp256k1.js";
import { launch, SIZES } from "../support/chromium.js";
import { untilShown } from "../support/friends.js";
import { createGroup } from "../support/groups.js";
import { eventsSent, startProxy, startRelay } from "../support/relays.js";
import { serve } from "../support/server.js";
import { plantHistory } from "../support/stored.js";
import { until } from "../support/wait.js";

const RUNS = 9;
const DAY = 24 * 3_600_000;
const endings = [];
const run = { after: (ending) => endings.push(ending) };
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);
const stamp = (...numbers) => numbers.map((number) => number.toString(16).padStart(12, "0")).join("-");

/** The stored pages of so many games, a day apart, as docs/groups.md describes them. */
function pages({ identity, summary }, group, count) {
  const secret = Buffer.from(identity, "hex");
  const author = Buffer.from(schnorr.getPublicKey(secret));
  const pages = {};
  for (let game = 0; game < count; game += 1) {
    const time = Date.now() - (count - game) * DAY;
    const seats = [summary.standing.member, null, null, null].map((id, at) => [[id, `Socio ${at}`], 21, (at + game) % 2 === 0]);
    const fact = JSON.stringify({ result: { id: stamp(time, game), game: "tressette", seats, worth: 1, is_sweep: false, stake: "un caffè" } });
    const numbers = Buffer.from(new BigUint64Array([group, time, 0].map(BigInt)).buffer);
    const digest = createHash("sha256").update(numbers).update(author).update(fact).digest();
    const id = digest.readUIntLE(0, 6);
    const sig = Buffer.from(schnorr.sign(digest, secret)).toString("base64");
    (pages[`group.${stamp(time - (time % 2 ** 32) + (id % 4), group)}`] ??= {})[stamp(time, id)] = { group, author: author.toString("hex"), time, before: 0, fact, sig };
  }
  return Object.fromEntries(Object.entries(pages).map(([name, data]) => [name, JSON.stringify({ version: 1, data })]));
}

// Runs in the page, on Home.
async function timeOpening(games) {
  const began = performance.now();
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done));
    return performance.now() - began;
  };
  document.querySelector('a[href^="#/groups/"]').click();
  await shown(`[data-member][data-games="${games}"]`);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return [performance.now() - began, await shown('[name="period"]')];
}

async function measure(browser, site, games) {
  const proxy = await startProxy(run, await startRelay(run));
  const page = await browser.newPage({ viewport: SIZES.phone, serviceWorkers: "block" });
  await createGroup({ page, site }, proxy);
  const address = page.url();
  const group = Number(address.split("/").at(-1));
  await page.waitForFunction((key) => JSON.parse(localStorage.getItem(key)).data.unfiled.length === 0, `tressette.group.${group}`);
  await page.goto(`${site.url}icons/icon.svg`);
  const { data } = JSON.parse(await page.evaluate((key) => localStorage.getItem(key), `tressette.group.${group}`));
  await plantHistory(page, pages(data, group, games), "sheets");
  // The log is put on the relay with no wait for its allowance, which a reload renews. An hour then passes.
  const lacksNothing = (key) => Object.values(JSON.parse(localStorage.getItem(key)).data.bookmarks).some((it) => it.read_at && it.lacks.length === 0);
  await page.goto(address);
  await untilShown(page, `[data-games="${games}"]`);
  await until(async () => {
    const before = eventsSent(proxy).length;
    await page.waitForTimeout(1500);
    if (await page.evaluate(lacksNothing, `tressette.group.${group}`)) return true;
    if (eventsSent(proxy).length === before) await page.reload();
  });
  await page.addInitScript(() => (Date.now = ((now) => () => now() + 3_600_000)(Date.now)));
  const times = [];
  let fetched;
  for (let opening = 0; opening <= RUNS; opening += 1) {
    await page.goto("about:blank");
    await page.goto(site.url);
    await untilShown(page, 'a[href^="#/groups/"]');
    const before = proxy.frames.length;
    times.push(await page.evaluate(timeOpening, games));
    await page.waitForTimeout(opening === 0 ? 4000 : 400);
    fetched = proxy.frames.slice(before).filter(({ from, text }) => from === "relay" && text.startsWith('["EVENT"')).length;
  }
  await page.close();
  const [opens, whole] = [0, 1].map((at) => median(times.slice(1).map((pair) => pair[at])));
  return { games, "opens, ms": opens, "every figure, ms": whole, "events on the relay": eventsSent(proxy).length, "fetched on opening": fetched };
}

try {
  const [browser, site] = [await launch(), await serve()];
  endings.push(() => browser.close(), site.stop);
  const rows = [];
  for (const games of process.argv.length > 2 ? process.argv.slice(2) : [500, 5000]) rows.push(await measure(browser, site, Number(games)));
  console.table(rows);
} finally {
  for (const ending of endings.toReversed()) await ending();
}
