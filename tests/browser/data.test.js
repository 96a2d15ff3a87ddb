// Export and import, through their screen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertAccessible, SIZES, useChromium } from "./support/chromium.js";
import { awaiting, hand, newGame, play, playDeal, start } from "./support/play.js";
import { fixture, gameKey, historyTexts, localTexts, savedGame, untilRecorded } from "./support/stored.js";

const open = useChromium(after);
const EXPORT = fixture("export-1.json");

const everything = async (page) => ({ local: await localTexts(page), history: await historyTexts(page) });

async function goToData(page) {
  await page.evaluate(() => (location.hash = "#/data"));
  await page.waitForSelector('[data-action="export"]');
}

async function exported(page) {
  await goToData(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click('[data-action="export"]')]);
  assert.match(download.suggestedFilename(), /^tressette-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), "utf8");
}

/** Imports a file, and returns "done" or "failed" with the message. */
async function importFile(page, contents) {
  await goToData(page);
  await page.evaluate(() => document.querySelector("[data-outcome]").removeAttribute("data-outcome"));
  await page.setInputFiles('input[type="file"]', { name: "games.json", mimeType: "application/json", buffer: Buffer.from(contents) });
  const report = page.locator('[data-outcome="done"], [data-outcome="failed"]');
  return [await report.getAttribute("data-outcome"), await report.innerText()];
}

test("an export carries games, history and settings to a clean profile, and importing it again adds nothing", async (t) => {
  const { page } = await open(t, { route: newGame("traversone") });
  await playDeal(page);
  await untilRecorded(page, "traversone");
  await start(page, "tressette");
  await play(page, { decisions: 2 });
  await awaiting(page);
  const cards = await hand(page);
  await page.evaluate(() => (location.hash = "#/settings"));
  await page.locator('label:has([name="language"][value="it"])').click();
  const file = await exported(page);

  const { page: clean, site } = await open(t, { viewport: SIZES.small });
  assert.equal((await importFile(clean, file))[0], "done");
  await clean.waitForSelector('html[lang="it"]');
  await assertAccessible(clean);
  const parsed = async (page) => Object.entries(await localTexts(page)).sort().map(([key, text]) => [key, JSON.parse(text)]);
  assert.deepEqual(await parsed(clean), await parsed(page));
  const once = await everything(clean);
  assert.equal(once.history.length, 2);
  assert.equal((await importFile(clean, file))[0], "done");
  assert.deepEqual(await everything(clean), once);

  await clean.goto(`${site.url}#/play/tressette`);
  assert.deepEqual([await awaiting(clean), await hand(clean)], ["card", cards]);
});

test("format 1 imports alike however it was saved, and exports again whole", async (t) => {
  const { page } = await open(t);
  assert.match((await importFile(page, EXPORT))[1], /\b6 games\b/);
  const expected = await everything(page);
  assert.deepEqual(JSON.parse(await exported(page)).history.slice(0, 5), JSON.parse(EXPORT).history);
  assert.deepEqual(JSON.parse(await exported(page)).set_aside, JSON.parse(EXPORT).set_aside);

  const fromNotepad = `\ufeff${JSON.stringify(JSON.parse(EXPORT), null, 4)}`.replaceAll("\n", "\r\n").replaceAll('"Ad"', '"AD"');
  const other = (await open(t)).page;
  await importFile(other, Buffer.from(fromNotepad, "utf16le"));
  assert.deepEqual(await everything(other), expected);
});

test("an import never sets a game back, nor replaces another that is unfinished", async (t) => {
  const { page } = await open(t, { route: newGame("tressette") });
  await play(page, { decisions: 1 });
  await awaiting(page);
  const older = await exported(page);
  await page.goBack();
  await play(page, { decisions: 3 });
  await awaiting(page);
  const playing = await savedGame(page, "tressette");
  for (const file of [older, EXPORT]) {
    assert.equal((await importFile(page, file))[0], "done");
    assert.deepEqual(await savedGame(page, "tressette"), playing);
  }
  const theirs = JSON.parse(EXPORT).current[0];
  assert.deepEqual((await historyTexts(page)).map((text) => JSON.parse(text)).filter(({ id }) => id === theirs.id), [theirs]);
});

const lastMove = EXPORT.lastIndexOf('"next"');
const BAD_FILES = [
  ["", /empty/],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not text/],
  ["name;score\nAnna;21", /not an export/],
  [`{"a":${"[".repeat(100_000)}`, /nested/],
  [EXPORT.slice(0, -200), /damaged.*EOF/],
  [EXPORT.replace('"version":1', '"version":2'), /newer/],
  [`${EXPORT.slice(0, lastMove)}"<img src=x>"${EXPORT.slice(lastMove + 6)}`, /game 5 .*move \d+.*src=x>/],
];

test("a bad file is refused with its cause, and nothing changes", async (t) => {
  const { page } = await open(t, { route: newGame("traversone") });
  await playDeal(page);
  await untilRecorded(page, "traversone");
  const before = await everything(page);
  for (const [file, cause] of BAD_FILES) {
    const [outcome, message] = await importFile(page, file);
    assert.equal(outcome, "failed", message);
    assert.match(message, cause);
  }
  assert.deepEqual(await everything(page), before);
});

test("a file past the limit is refused without being read", async (t) => {
  const init = () => {
    Object.defineProperty(Blob.prototype, "size", { get: () => 100_000_001 });
    Blob.prototype.arrayBuffer = () => console.error("the file was read");
  };
  const { page } = await open(t, { init });
  assert.match((await importFile(page, EXPORT))[1], /larger than 100 MB/);
});

const REFUSALS = {
  "the history refuses a game midway": () => {
    const put = IDBObjectStore.prototype.put;
    let puts = 0;
    IDBObjectStore.prototype.put = function (...parameters) {
      if (++puts === 4) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, parameters);
    };
  },
  "the settings do not fit": () => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes("document")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  },
  "the history fails at the last moment": () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (text, key) {
      const request = put.call(this, text, key);
      if (key.startsWith("~")) request.onsuccess = () => this.transaction.abort();
      return request;
    };
  },
};
for (const [refusal, init] of Object.entries(REFUSALS)) {
  test(`nothing is imported when ${refusal}`, async (t) => {
    const { page } = await open(t, { init });
    assert.equal((await importFile(page, EXPORT))[0], "failed");
    assert.deepEqual(await everything(page), { local: {}, history: [] });
  });
}

test("a copied deal imports elsewhere once, and is not added where it was played", async (t) => {
  const { page } = await open(t, { route: newGame("tressette"), permissions: ["clipboard-read", "clipboard-write"] });
  await playDeal(page);
  const [{ record }] = await untilRecorded(page, "tressette");
  await page.click('[data-action="all-hands"]');
  await page.click('[data-action="copy-deal"]');
  await page.getByText("Copied").waitFor();
  const deal = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual([JSON.parse(deal).actions, JSON.parse(deal).hands.flat().length], [record.actions, 40]);

  for (const profile of [page, (await open(t)).page]) {
    await importFile(profile, deal);
    assert.equal((await importFile(profile, `${deal}\r\n`))[0], "done");
    assert.deepEqual((await historyTexts(profile)).map((text) => JSON.parse(text).record.actions), [record.actions]);
  }
});

test("names and the stake stay text on every screen", async (t) => {
  const [name, stake] = ["<img src=x id=planted>{ $name }", "</p><b id=planted>&amp;"];
  const saved = JSON.parse(fixture("saved-1.json"));
  Object.assign(saved, { players: saved.players.with(0, { human: name }).with(1, { human: name }), series: { ...saved.series, stake } });
  const { page, site } = await open(t, { stored: { [gameKey("tressette")]: JSON.stringify(saved) } });
  const shows = async (text) => {
    await page.getByText(text).first().waitFor();
    assert.equal(await page.locator("#planted").count(), 0);
  };
  await shows(name);
  await page.goto(`${site.url}#/play/tressette?pace=instant`);
  await playDeal(page, { stopAt: ["card"] });
  await shows(name);
  await page.click('[data-action="score-sheet"]');
  await shows(stake);
});
