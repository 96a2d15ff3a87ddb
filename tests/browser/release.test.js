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
