// What each release stored, exported and linked to, as capture.js recorded it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { PHONE } from "./support/coach.js";
import { awaiting, hand } from "./support/play.js";
import { fixture, notices, plantGames, savedGame } from "./support/stored.js";
import { visit } from "./support/table.js";
import { importFile } from "./support/transfer.js";

const open = useChromium(after);

const position = async (page) => ({ awaiting: await awaiting(page), hand: await hand(page) });
const links = (page, selector) => page.$$eval(selector, (all) => all.map((link) => link.hash));

/** These tests reach storage through one of the site's pictures, which has no icon of its own. */
async function openAt(t, time, options) {
  const opened = await open(t, { ...PHONE, route: null, timezoneId: "UTC", allow: /favicon/, ...options });
  await opened.context.clock.install({ time });
  return opened;
}

async function assertWhole(page, profile) {
  await visit(page, "#/history", ".deals a");
  assert.deepEqual(await links(page, ".deals a"), profile.reviews);
  for (const sheet of profile.sheets ?? []) await page.waitForSelector(`a[href="${sheet}"]`);
  await visit(page, "#/daily", ".quote");
  assert.equal(await page.textContent(".figures b"), "1");
  for (const [route, expected] of Object.entries(profile.tables)) {
    await visit(page, "#/", ".home");
    await visit(page, route, "main.table");
    assert.deepEqual(await position(page), expected, route);
  }
  const { games, stake } = JSON.parse(profile.local["tressette.game.tressette-due"]).series;
  const { series } = await savedGame(page, "tressette-due");
  assert.deepEqual([series.games.slice(0, 2), series.stake], [games.slice(0, 2), stake]);
  if ("tressette.document.later-rules" in profile.local) {
    await visit(page, "#/options/tressette", ".dock");
    assert.ok(await page.isChecked('[name="claims"][value="by-hand"]'));
    assert.ok(await page.isChecked('[name="ours"][value="Bar Sport"]'));
  }
  assert.deepEqual(await notices(page), []);
}

for (const release of ["release-1", "release-2"]) {
  const [profile, { hands }] = ["profile", "links"].map((name) => JSON.parse(fixture(`${release}/${name}.json`)));
  const { extra_pack: pack = "neapolitan" } = JSON.parse(profile.local["tressette.document.settings"]).data;

  test(`the profile of ${release} opens whole`, async (t) => {
    const { page, site } = await openAt(t, profile.now, { stored: profile.local });
    await page.goto(`${site.url}icons/icon.svg`);
    await plantGames(page, profile.history.map((text) => JSON.parse(text)));
    await page.goto(site.url);
    await assertWhole(page, profile);
    assert.equal(await page.getAttribute("html", "data-pack"), pack);
  });

  test(`the export of ${release} opens whole`, async (t) => {
    const { page, site } = await openAt(t, profile.now);
    await page.goto(site.url);
    assert.equal((await importFile(page, fixture(`${release}/export.json`)))[0], "done");
    await assertWhole(page, profile);
    assert.equal(await page.getAttribute("html", "data-pack"), pack);
  });

  test(`the links of ${release} deal the same cards`, async (t) => {
    const { page, site } = await openAt(t, profile.now);
    for (const [link, expected] of Object.entries(hands)) {
      await page.goto(`${site.url}icons/icon.svg`);
      await page.evaluate((stored) => void Object.assign((localStorage.clear(), localStorage), stored), PHONE.stored);
      await page.goto(site.url + link);
      await page.waitForSelector('[data-zone="hand"] button');
      assert.deepEqual(await hand(page), expected.hand, link);
      const game = link.match(/^#\/new\/([a-z-]+)/)?.[1];
      const { options } = game ? (await savedGame(page, game)).record : {};
      if (game) assert.deepEqual({ ...options, ...expected.options }, options, link);
    }
  });
}
