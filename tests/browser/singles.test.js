// Daily and shared deals: across midnight, in two tabs, and in the history.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { PHONE } from "./support/coach.js";
import { awaiting, hand, play, playDeal } from "./support/play.js";
import { fixture, untilFiled } from "./support/stored.js";
import { action, untilAwaiting, visit } from "./support/table.js";
import { until } from "./support/wait.js";

const open = useChromium(after);
const SHARED = Object.keys(JSON.parse(fixture("release-1/links.json")).hands).find((link) => link.startsWith("#/deal/"));

async function openAt(t, time, route) {
  const { page, site } = await open(t, { ...PHONE, route: null, timezoneId: "Europe/Rome" });
  await page.clock.install({ time });
  await page.goto(site.url + route);
  return page;
}

const figures = async (page) => {
  await visit(page, "#/statistics", ".figures");
  return page.locator(".figures b").allTextContents();
};

test("a daily deal begun before midnight goes on after it, and counts for its day", async (t) => {
  const page = await openAt(t, "2030-03-01T23:57:00+01:00", "#/daily/traversone");
  await play(page, { decisions: 3 });
  const position = [await awaiting(page), await hand(page)];
  await page.clock.fastForward("04:00");
  await page.click(action("menu"));
  await page.check('input[name="pack"][value="french"]');
  assert.deepEqual([await awaiting(page), await hand(page)], position, "after a change of setting");
  await page.reload();
  assert.deepEqual([await awaiting(page), await hand(page)], position, "after a reload");
  await playDeal(page);
  await page.click(action("finish"));
  await page.waitForSelector("text=02/03/2030");
  assert.equal(await page.textContent(".figures b"), "1");

  await page.click('a[href^="#/daily/traversone"]');
  await untilAwaiting(page, "card");
  await playDeal(page);
  await page.click(action("finish"));
  assert.equal(await page.textContent(".figures b"), "2");
});

test("a daily deal that is opened, and played two days later, leaves its day missed", async (t) => {
  const page = await openAt(t, "2030-03-01T12:00:00+01:00", "#/daily/traversone");
  await awaiting(page);
  await visit(page, "#/daily", ".figures");
  await page.clock.fastForward(48 * 3_600_000);
  await page.waitForSelector("text=no longer count for your streak");
  await page.click('[data-action="resume"]');
  await playDeal(page);
  await page.click(action("finish"));
  await page.waitForSelector("text=03/03/2030");
  assert.deepEqual(await page.locator(".figures b").allTextContents(), ["0", "0"]);
});

test("the Daily page shows the new day when it is left open overnight", async (t) => {
  const page = await openAt(t, "2030-03-01T23:57:00+01:00", "#/daily");
  await page.waitForSelector("text=01/03/2030");
  await page.clock.fastForward("08:00:00");
  await page.waitForSelector("text=02/03/2030");
});

test("a second tab follows a daily deal to its one result", async (t) => {
  const { page, context } = await open(t, { ...PHONE, route: "#/daily/tressette-due" });
  await awaiting(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await awaiting(second);
  await playDeal(page);
  await untilAwaiting(second, "continue");
  assert.deepEqual(await hand(second), []);
  await untilFiled(second, 1);
  await visit(second, "#/daily", ".quote");
  const [, made] = (await second.textContent(".quote")).match(/for two: scored (\d+)/);
  await visit(second, "#/history", ".deals a");
  const [added] = (await second.textContent(".deals a")).replace("Deal 1", "").match(/\d+/g);
  assert.equal(added, made);
});

test("a daily deal is labelled, and is a deal but not a game", async (t) => {
  const page = await openAt(t, "2030-03-01T12:00:00Z", "#/daily/tressette");
  await playDeal(page);
  await visit(page, "#/history", ".deals a");
  assert.match(await page.textContent(".past small"), /^Daily deal, 01\/03\/2030 · \w+$/);
  assert.equal(await page.locator('[data-action="resume"]').count(), 0);
  assert.deepEqual((await figures(page)).slice(0, 3), ["0 of 0", "0 of 0", "1"]);
});

test("a shared deal is kept and labelled, shows no seed, and survives Replay and Back", async (t) => {
  const { page } = await open(t, { ...PHONE, route: SHARED });
  await awaiting(page);
  const dealt = await hand(page);
  await playDeal(page);
  await page.click('[data-action="all-hands"]');
  await page.waitForSelector(action("copy-deal"));
  assert.doesNotMatch(await page.textContent("main"), /Code \d/);
  const [first] = await untilFiled(page, 1);

  await page.click(action("replay"));
  await until(async () => `${await hand(page)}` === `${dealt}`);
  await page.goBack();
  await page.goForward();
  await visit(page, "#/history", ".deals a");
  assert.deepEqual(await untilFiled(page, 1), [first]);
  for (const facts of await page.locator(".past > .titled small").allTextContents()) assert.match(facts, /^Single deal · (?!.*Code)/);
  assert.equal(await page.locator('[data-action="resume"]').count(), 1);
  assert.deepEqual((await figures(page)).slice(0, 3), ["0 of 0", "0 of 0", "1"]);
});
