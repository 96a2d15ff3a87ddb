// What the first release stored, exported and linked to, and a tab that is still running it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { PHONE } from "./support/coach.js";
import { awaiting, hand, newGame, play, playDeal, start } from "./support/play.js";
import { DIST } from "./support/server.js";
import { fixture, historyTexts, localTexts, notices, plantGames, savedGame, untilFiled } from "./support/stored.js";
import { visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";
import { until } from "./support/wait.js";

const open = useChromium(after);
const [PROFILE, LINKS] = ["profile", "links"].map((name) => JSON.parse(fixture(`release-1/${name}.json`)));

const position = async (page) => ({ awaiting: await awaiting(page), hand: await hand(page) });

/** These tests reach storage through one of the site's pictures, which has no icon of its own. */
async function openThen(t, options) {
  const opened = await open(t, { ...PHONE, route: null, timezoneId: "UTC", allow: /favicon/, ...options });
  await opened.context.clock.install({ time: PROFILE.now });
  return opened;
}

async function assertWhole(page) {
  await visit(page, "#/history", ".deals a");
  assert.deepEqual(await page.$$eval(".deals a", (all) => all.map((link) => link.hash)), PROFILE.reviews);
  await visit(page, "#/daily", ".quote");
  assert.equal(await page.textContent(".figures b"), "1");
  for (const [route, expected] of Object.entries(PROFILE.tables)) {
    await visit(page, "#/", ".home");
    await visit(page, route, "main.table");
    assert.deepEqual(await position(page), expected, route);
  }
  const key = "tressette.game.tressette-due";
  assert.deepEqual((await savedGame(page, "tressette-due")).series, JSON.parse(PROFILE.local[key]).series);
  assert.deepEqual(await notices(page), []);
}

test("the first release's profile opens whole", async (t) => {
  const { page, site } = await openThen(t, { stored: PROFILE.local });
  await page.goto(`${site.url}icons/icon.svg`);
  await plantGames(page, PROFILE.history.map((text) => JSON.parse(text)));
  await page.goto(site.url);
  await assertWhole(page);
});

test("the first release's export opens whole", async (t) => {
  const { page, site } = await openThen(t);
  await page.goto(site.url);
  assert.equal((await importFile(page, fixture("release-1/export.json")))[0], "done");
  await assertWhole(page);
});

test("the first release's links deal the same cards", async (t) => {
  const { page, site } = await openThen(t);
  for (const [link, expected] of Object.entries(LINKS.hands)) {
    await page.goto(`${site.url}icons/icon.svg`);
    await page.evaluate((stored) => void Object.assign((localStorage.clear(), localStorage), stored), PHONE.stored);
    await page.goto(site.url + link);
    await page.waitForSelector('[data-zone="hand"] button');
    assert.deepEqual(await hand(page), expected.hand, link);
    const game = link.match(/^#\/new\/([a-z-]+)/)?.[1];
    if (game) assert.deepEqual((await savedGame(page, game)).record.options, expected.options, link);
  }
});

/** A tab of the first release at `route`, and then one of this build, in one profile. */
async function openBoth(t, route) {
  assert.ok(process.env.RELEASED_DIST, "RELEASED_DIST must name the first release's site, as scripts/test does");
  const { page: old, context, site } = await open(t, { ...PHONE, route, folder: process.env.RELEASED_DIST });
  await play(old, { decisions: 2 });
  await awaiting(old);
  // As its service worker would, the server goes on giving the old tab its own files.
  site.folder = [DIST, process.env.RELEASED_DIST];
  const page = await context.newPage();
  await page.goto(old.url());
  await awaiting(page);
  return { old, page };
}

test("a tab of the first release and a new one play one game by turns", async (t) => {
  const { old, page } = await openBoth(t, newGame("tressette"));
  for (const tab of [page, old, page, old]) {
    await play(tab, { decisions: 1 });
    await until(async () => JSON.stringify(await position(old)) === JSON.stringify(await position(page)));
  }
  await playDeal(page);
  const [{ record }] = await untilFiled(page, 1);
  assert.deepEqual([record.actions.length, await notices(old), await notices(page)], [40, [], []]);
});

test("a daily deal that is finished in a tab of the first release counts once", async (t) => {
  const { old, page } = await openBoth(t, "#/daily/traversone");
  assert.deepEqual(await position(page), await position(old));
  await playDeal(old);
  await until(async () => (await awaiting(page)) === "continue");
  await untilFiled(page, 1);
  await visit(page, "#/history", ".deals a");
  assert.deepEqual([await page.locator(".past").count(), await notices(old), await notices(page)], [1, [], []]);
});

test("a tab of the first release knows a game with a later house rule for newer, and reads the options still", async (t) => {
  const { old, page } = await openBoth(t, newGame("tressette-due"));
  await visit(old, "#/", ".home");
  await visit(page, "#/options/traversone", ".dock");
  await page.check('input[name="limit"][value="51"]');
  await page.click('[data-action="start"]');
  await awaiting(page);
  await visit(old, "#/options/traversone", ".dock");
  await visit(old, "#/", ".home");
  await until(async () => (await notices(old)).length > 0);
  assert.deepEqual(await notices(old), ["newer-save"]);
  assert.equal((await savedGame(page, "traversone")).record.options.limit, 51);
  assert.match((await importFile(old, await exported(page)))[1], /newer/);
});

test("whatever a tab of the first release does, it destroys nothing that this one stored", async (t) => {
  const { old, page } = await openBoth(t, newGame("tressette"));
  await visit(page, "#/daily/tressette-due", "main.table");
  await playDeal(page);
  await visit(page, "#/", ".home");
  await visit(page, "#/daily/traversone", "main.table");
  await play(page, { decisions: 2 });
  await awaiting(page);
  const gamesOf = (file) => [...JSON.parse(file).current, ...JSON.parse(file).history];
  const before = gamesOf(await exported(page));
  assert.equal(before.length, 3);

  for (const [route, drawn] of [["#/history", ".tabs"], ["#/statistics", 'input[name="level"]'], ["#/daily", ".tasks"]]) await visit(old, route, drawn);
  await visit(old, "#/daily/tressette", "main.table");
  await playDeal(old);
  await start(old, "tressette", { seed: 2 });
  await importFile(old, await exported(old));
  await until(async () => (await historyTexts(page)).length >= 3);

  const after = gamesOf(await exported(page));
  for (const game of before) assert.deepEqual(after.find(({ id }) => id === game.id), game);
  assert.equal(after.length, 5);
  assert.deepEqual(Object.keys(await localTexts(page)).filter((key) => key.includes("aside")), []);
});
