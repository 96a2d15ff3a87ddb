// Storage that is denied, full, damaged, from the future, or shared with another tab.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { awaiting, GAMES, hand, newGame, play, playDeal, start } from "./support/play.js";
import { untilTexts } from "./support/real-cards.js";
import {
  fixture, gameKey, historyTexts, localTexts, notices, plantHistory, savedActions, savedGame, sheetTexts, untilNotice,
  untilRecorded,
} from "./support/stored.js";
import { action, visit } from "./support/table.js";
import { exported } from "./support/transfer.js";
import { until, untilInPage } from "./support/wait.js";

const open = useChromium(after);
const KEY = gameKey("tressette");
const TABLE = "#/play/tressette?pace=instant";

test("every action is saved, and each game keeps its own", async (t) => {
  const { page, site } = await open(t);
  const hands = [];
  for (const game of GAMES) {
    await start(page, game);
    await play(page, { decisions: 3 });
    hands.push([await awaiting(page), await hand(page)]);
  }
  for (const [index, game] of GAMES.entries()) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#/play/${game}`);
    assert.deepEqual([await awaiting(page), await hand(page)], hands[index], game);
  }
});

test("a save in format 1 resumes", async (t) => {
  const { page } = await open(t, { stored: { [KEY]: fixture("saved-1.json") }, route: TABLE });
  const { id, record } = JSON.parse(fixture("saved-1.json"));
  await playDeal(page);
  const saved = await savedGame(page, "tressette");
  assert.deepEqual([saved.id, saved.record.actions.slice(0, record.actions.length)], [id, record.actions]);
  assert.equal(saved.record.actions.length, 81);
});

test("where all storage is denied, play goes on with a notice", async (t) => {
  const init = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  };
  const { page } = await open(t, { init, route: newGame("tressette") });
  await play(page, { decisions: 3 });
  const before = [await awaiting(page), await hand(page)];
  await page.evaluate(() => (location.hash = "#/"));
  await page.waitForSelector("main:not([data-awaiting])");
  await page.goBack();
  assert.deepEqual([await awaiting(page), await hand(page)], before, "the tab keeps the game");
  await playDeal(page);
  await untilNotice(page, "no-history");
  assert.deepEqual(await notices(page), ["not-saving", "no-history"]);
});

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 23, filled = 0; size > 0; size >>= 1) {
      try {
        localStorage.setItem("ballast", "x".repeat(filled + size));
        filled += size;
      } catch {
        // Too much: try half.
      }
    }
  });

async function makeRoom(page) {
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await until(async () => (await notices(page)).length === 0);
}

test("on full storage play goes on, the save stays whole, and the moves are written once there is room", async (t) => {
  const { page } = await open(t, { route: newGame("tressette") });
  await play(page, { decisions: 2 });
  await awaiting(page);
  const stored = await savedGame(page, "tressette");
  await fillStorage(page);
  await play(page, { decisions: 2 });
  await untilTexts(page, '[data-notice="not-saving"] p', [
    "Storage is full, so the latest changes are not saved. Keep this page open and free some space on the device: they will be saved at once.",
  ]);
  assert.deepEqual(await savedGame(page, "tressette"), stored);

  const position = [await awaiting(page), await hand(page)];
  await makeRoom(page);
  await page.reload();
  assert.deepEqual([await awaiting(page), await hand(page)], position);
});

test("pads move from localStorage to the database, and no entry is lost to a reload or to full storage", async (t) => {
  const { documents } = JSON.parse(fixture("sheets-1.json"));
  const stored = Object.fromEntries(Object.entries(documents).map(([name, it]) => [`tressette.document.${name}`, JSON.stringify(it)]));
  const { page } = await open(t, { stored });
  const untilMoved = () => until(async () => !/document|journal/.test(Object.keys(await localTexts(page))));
  await page.click('[data-action="resume"]');
  await untilMoved();
  assert.deepEqual((await sheetTexts(page)).length, 3);
  assert.deepEqual(JSON.parse(await exported(page)).documents, documents);

  await visit(page, "#/pad/tressette?target=51", action("start"));
  await page.click(action("start"));
  const deal = async (points, totals) => {
    await page.click(`[data-points="${points}"]`);
    await page.click(action("add-deal"));
    await untilTexts(page, "[data-total]", totals);
  };
  const refuseDatabase = () =>
    page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
  // As if the page closed before the database had the entry.
  await refuseDatabase();
  await deal(7, [7, 4]);
  await page.reload();
  await untilMoved();
  await fillStorage(page);
  await deal(1, [8, 14]);
  await until(async () => (await sheetTexts(page)).some((text) => text.includes("[1,10]")));
  assert.deepEqual(await notices(page), [], "the database had room");
  await refuseDatabase();
  await deal(5, [13, 20]);
  await untilNotice(page, "not-saving");
  await makeRoom(page);
  await page.reload();
  await untilTexts(page, "[data-total]", [13, 20]);
});

test("a deal that the history refused is recorded at the next start", async (t) => {
  const { page } = await open(t, { route: newGame("tressette") });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await playDeal(page);
  await untilNotice(page, "no-history");
  assert.deepEqual(await historyTexts(page), []);
  await page.reload();
  assert.equal((await untilRecorded(page, "tressette")).length, 1);
});

const UNREADABLE = {
  "cut short": [fixture("saved-1.json").slice(0, 300), "damaged-save"],
  "with an illegal move": [fixture("saved-1.json").replace('"next"', '"next","next"'), "damaged-save"],
  "nested without end": ["[".repeat(100_000), "damaged-save"],
  "from a newer release": [fixture("saved-1.json").replace('"version":1', '"version":99'), "newer-save"],
};
for (const [fault, [text, notice]] of Object.entries(UNREADABLE)) {
  test(`a save ${fault} is reported, set aside and never overwritten`, async (t) => {
    const { page } = await open(t, { stored: { [KEY]: text }, route: TABLE });
    await untilNotice(page, notice);
    assert.equal((await localTexts(page))[KEY], text);
    await start(page, "tressette");
    await play(page, { decisions: 2 });
    const aside = Object.entries(await localTexts(page)).filter(([key]) => key.startsWith("tressette.aside."));
    assert.deepEqual(aside.map(([, kept]) => kept), [text]);
  });
}

test("an unreadable entry in the history is set aside before its game is recorded again", async (t) => {
  const { page } = await open(t, { route: newGame("tressette") });
  await awaiting(page);
  await plantHistory(page, { [(await savedGame(page, "tressette")).id]: '{"version":99}' });
  await playDeal(page);
  assert.deepEqual((await untilRecorded(page, "tressette")).map(({ version }) => version), [3, 99]);
});

test("a game that is replaced unfinished goes to the history", async (t) => {
  const { page } = await open(t, { route: newGame("tressette") });
  await play(page, { decisions: 2 });
  await awaiting(page);
  const abandoned = await savedGame(page, "tressette");
  await start(page, "tressette", { seed: 2 });
  const [entry] = await until(async () => (await historyTexts(page)).length > 0 && historyTexts(page));
  assert.deepEqual(JSON.parse(entry), abandoned);
});

test("persistent storage is asked for once there is a deal to keep", async (t) => {
  const init = () => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked;
  };
  const { page } = await open(t, { init, route: newGame("tressette") });
  await awaiting(page);
  assert.equal(await page.evaluate(() => window.asked), 0);
  await playDeal(page);
  assert.equal(await page.evaluate(() => window.asked), 1);
});

test("a game played by turns in two tabs is the same game, and its result counts once", async (t) => {
  const route = newGame("tressette-due");
  const alone = (await open(t, { route })).page;
  await play(alone);
  const expected = await savedGame(alone, "tressette-due");

  const { page, context } = await open(t, { route });
  await awaiting(page);
  const tabs = [page, await context.newPage()];
  await tabs[1].goto(page.url());
  const position = async (tab) => JSON.stringify([await awaiting(tab), await hand(tab), await savedActions(tab, "tressette-due")]);
  const untilLevel = () => until(async () => (await position(tabs[0])) === (await position(tabs[1])));
  for (let turn = 0; (await awaiting(page)) !== "game-over"; turn++) {
    await untilLevel();
    await play(tabs[turn % 2], { decisions: 3 });
  }
  await untilLevel();
  const entries = await untilRecorded(page, "tressette-due");
  assert.deepEqual(entries.map(({ record, series }) => [record, series]), [[expected.record, expected.series]]);
});

test("moves that a lagging tab writes over are put back", async (t) => {
  const { page, context, site } = await open(t, { route: newGame("tressette") });
  await awaiting(page);
  const early = await savedGame(page, "tressette");
  await play(page, { decisions: 2 });
  await awaiting(page);
  const [cards, actions] = [await hand(page), await savedActions(page, "tressette")];
  const lagging = await context.newPage();
  await lagging.goto(site.url);
  await lagging.evaluate(([key, saved]) => localStorage.setItem(key, JSON.stringify(saved)), [KEY, early]);
  await until(async () => (await savedActions(lagging, "tressette")).length === actions.length);
  assert.deepEqual([await hand(page), await savedActions(page, "tressette")], [cards, actions]);
});

test("a tab that missed another's moves cannot undo them", async (t) => {
  const { page, context } = await open(t, { route: newGame("tressette") });
  await awaiting(page);
  const asleep = await context.newPage();
  await asleep.addInitScript(() => window.addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await asleep.goto(page.url());
  await awaiting(asleep);

  await play(page, { decisions: 4 });
  await awaiting(page);
  const [ahead, cards] = [await savedGame(page, "tressette"), await hand(page)];
  await untilInPage(asleep, ([key, count]) => JSON.parse(localStorage[key]).record.actions.length === count, [KEY, ahead.record.actions.length]);
  assert.equal((await hand(asleep)).length, 10);
  await play(asleep, { decisions: 1 });
  await until(async () => `${await hand(asleep)}` === `${cards}`);
  assert.deepEqual(await savedGame(asleep, "tressette"), ahead);
});
