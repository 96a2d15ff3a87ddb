// Export and import, through their screen.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, SIZES, useChromium } from "./support/chromium.js";
import { PHONE } from "./support/coach.js";
import { awaiting, hand, newGame, play, playDeal, start } from "./support/play.js";
import { fixture, gameKey, historyTexts, localTexts, pastGames, savedGame, untilFiled, untilRecorded } from "./support/stored.js";
import { visit } from "./support/table.js";
import { everything, exported, importFile } from "./support/transfer.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);
const EXPORT = fixture("export-1.json");

/** The house rules that version 1 lacks, at their defaults. */
const LATER_RULES = { tressette: { claims: "automatic", opening: "lot" }, "tressette-due": { fourth_card: "new-set" } };

/** A whole game of version 1, as it is written now. */
const inNewestVersion = (game) => ({
  ...game,
  version: 3,
  kind: "game",
  record: { ...game.record, version: 5, options: { ...LATER_RULES[game.record.game], ...game.record.options } },
  series: { ...game.series, games: game.series.games.slice(0, game.players.length) },
});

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
  assert.deepEqual(JSON.parse(await exported(page)).history.slice(0, 5), JSON.parse(EXPORT).history.map(inNewestVersion));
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
  assert.deepEqual((await historyTexts(page)).map((text) => JSON.parse(text)).filter(({ id }) => id === theirs.id), [inNewestVersion(theirs)]);
});

const lastMove = EXPORT.lastIndexOf('"next"');
const withDocuments = (documents) => JSON.stringify({ ...JSON.parse(EXPORT), documents });
const BAD_FILES = [
  ["", /empty/],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not text/],
  ["name;score\nAnna;21", /not an export/],
  [`{"a":${"[".repeat(100_000)}`, /nested/],
  [EXPORT.slice(0, -200), /damaged: it is cut short/],
  [EXPORT.replace('"version":1', '"version":2'), /newer/],
  [withDocuments({ progress: { version: 1, data: { "lesson pack": "x" } } }), /"progress": "lesson pack" cannot be the text "x"/],
  [fixture("saved-1.json").replace('"next"', `${'"skip",'.repeat(20_001)}"next"`), /^(?!.*50,?000).*20,?000/],
  [`${EXPORT.slice(0, lastMove)}"<img src=x>"${EXPORT.slice(lastMove + 6)}`, /game 5 .*move \d+.*src=x>/],
];

test("a bad file is refused with its cause, and nothing changes", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/daily/traversone" });
  await playDeal(page);
  await untilFiled(page, 1);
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

test("a game that was imported beside another can be resumed, and so can that one", async (t) => {
  const { page } = await open(t, { ...PHONE, route: newGame("tressette") });
  await play(page, { decisions: 3 });
  const theirs = [await awaiting(page), await hand(page)];
  const { page: other } = await open(t, { ...PHONE, route: newGame("tressette", { seed: 2 }) });
  await awaiting(other);
  const file = await exported(page);
  await play(other, { decisions: 1 });
  const ours = [await awaiting(other), await hand(other)];
  await importFile(other, file);

  const { page: dealt } = await open(t, { ...PHONE, route: newGame("tressette", { seed: 2 }) });
  await awaiting(dealt);
  await importFile(dealt, file);
  await visit(dealt, "#/", ".resume");
  await dealt.click('[data-action="resume"]');
  assert.deepEqual([await awaiting(dealt), await hand(dealt)], theirs, "a game that was only dealt gives way");

  for (const [place, position] of [[1, theirs], [0, ours]]) {
    await visit(other, "#/history", ".past");
    assert.equal(await other.locator('[data-action="resume"]').count(), 2);
    await other.locator('[data-action="resume"]').nth(place).click();
    assert.deepEqual([await awaiting(other), await hand(other)], position);
  }
});

test("an import gives a device that has touched a daily deal what it gives a new one", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/daily/traversone" });
  await awaiting(page);
  await page.click('[data-action="hint"]');
  await page.waitForSelector("[data-hint]");
  await playDeal(page);
  await visit(page, "#/daily", ".tasks");
  await visit(page, "#/daily/tressette", "main.table");
  await play(page, { decisions: 3 });
  await awaiting(page);
  const file = await exported(page);

  async function seen(page) {
    await visit(page, "#/daily", ".tasks");
    const daily = (await page.locator("main h2, .tasks").allTextContents()).join();
    await visit(page, "#/statistics", ".luck");
    const fairness = await page.textContent(".luck");
    await visit(page, "#/daily/tressette", "main.table");
    return [daily, fairness, await awaiting(page), await hand(page)];
  }
  const expected = await seen(page);
  assert.match(expected[0], /with help/i);
  for (const touched of [null, "tressette", "tressette-due"]) {
    const { page: other } = await open(t, { ...PHONE, route: touched ? `#/daily/${touched}` : "" });
    if (touched) await play(other, { decisions: 1 });
    assert.equal((await importFile(other, file))[0], "done");
    assert.deepEqual(await seen(other), expected, `after touching ${touched}`);
  }
});

test("whole numbers may end in .0, and cards may be named as they are printed", async (t) => {
  const printed = EXPORT.replace(/"([AKQJ])([dcsb])"/g, (_, rank, suit) => `"${{ A: 1, K: "R", Q: "C", J: "F" }[rank]}${suit}"`);
  const stored = [];
  for (const file of [EXPORT, printed, EXPORT.replace(/(?<=[^\\]":\d+)(?=[,}])/g, ".0")]) {
    assert.equal(file === EXPORT, stored.length === 0);
    const { page } = await open(t);
    assert.equal((await importFile(page, file))[0], "done");
    stored.push(await everything(page));
    assert.deepEqual(stored.at(-1), stored[0]);
  }
});

test("a long import and export show their progress, and never hold the whole file at once", async (t) => {
  const init = () => {
    const [seen, read] = [(window.seen = { steps: new Set(), largest: 0 }), Blob.prototype.arrayBuffer];
    Blob.prototype.arrayBuffer = function () {
      seen.largest = Math.max(seen.largest, this.size);
      return read.call(this);
    };
    const note = () => seen.steps.add(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document, { subtree: true, attributes: true });
  };
  const { page } = await open(t, { init });
  const history = pastGames(1500);
  const file = JSON.stringify({ format: "tressette-export", version: 1, history });
  const steps = () => page.evaluate(() => [window.seen.steps.size, window.seen.steps.clear()][0]);
  assert.equal((await importFile(page, file))[0], "done");
  assert.ok((await steps()) > 10, "the import's bar moves");
  assert.ok((await page.evaluate(() => window.seen.largest)) < file.length / 10);
  assert.deepEqual(JSON.parse(await exported(page)).history, history.map(inNewestVersion));
  assert.ok((await steps()) > 10, "the export's bar moves");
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

test("an installed iOS app shares its export, and reports it only once it has gone", async (t) => {
  const init = () => {
    window.shared = [];
    Object.assign(Navigator.prototype, { standalone: true, canShare: () => true });
    navigator.share = async ({ files }) => {
      if (window.shared.push(await files[0].text()) === 1) throw new DOMException("Closed", "AbortError");
    };
  };
  const { page } = await open(t, { init, route: "#/data" });
  await page.click('[data-action="export"]');
  await page.click('[data-action="share-export"]');
  await untilInPage(page, () => window.shared.length === 1);
  assert.match(await page.innerText('[data-outcome="to-share"]'), /not saved yet/);
  await page.click('[data-action="share-export"]');
  await page.waitForSelector('[data-outcome="done"]');
  assert.equal(JSON.parse(await page.evaluate(() => window.shared[1])).format, "tressette-export");
});
