// The history: what it lists, and finding one's place in it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { assertUsable, openReview, PHONE, THROWN_AWAY, untilReviewed } from "./support/coach.js";
import { awaiting, newGame, playDeal } from "./support/play.js";
import { POSITIONS, sitAt } from "./support/positions.js";
import { pastGames, plantGames, savedActions, untilRecorded } from "./support/stored.js";
import { action, untilAwaiting, visit } from "./support/table.js";
import { exported } from "./support/transfer.js";
import { until, untilInPage } from "./support/wait.js";

const open = useChromium(after);
const DAY = 24 * 60 * 60 * 1000;

const untilListed = (page, count) => untilInPage(page, (count) => document.querySelectorAll(".past").length === count, count);

test("the history, the statistics and exports follow an undo into a finished deal", async (t) => {
  const { page } = await open(t, { ...PHONE, route: newGame("tressette") });
  await playDeal(page);
  await untilRecorded(page, "tressette");
  await page.click(action("undo"));
  await untilAwaiting(page, "card");
  const actions = await savedActions(page, "tressette");
  const [entry] = await untilRecorded(page, "tressette");
  assert.deepEqual([actions.length < 40, entry.assisted], [true, true]);

  await visit(page, "#/history", ".past");
  assert.equal(await page.locator('a[href^="#/review/"]').count(), 0);
  await visit(page, "#/statistics", "text=No deals of this kind yet.");
  const { current, history } = JSON.parse(await exported(page));
  assert.deepEqual([...current, ...history].map(({ record, assisted }) => [record.actions, assisted]), [[actions, true]]);
});

test("a game's figures add up to its score, declarations included", async (t) => {
  const { page } = await open(t, PHONE);
  await sitAt(page, POSITIONS.lead);
  await awaiting(page);
  await playDeal(page);
  await playDeal(page);
  await visit(page, "#/history", ".deals a");
  const figures = (await page.locator(".deals a b").allTextContents()).map(Number);
  assert.match(await page.textContent(".deals a"), /\d declared/);
  assert.equal(figures.length, 2);
  assert.match(await page.textContent(".past > p"), new RegExp(`^Us\\D+${figures[0] + figures[1]}\\b`));
});

test("Back from a review returns to the same place in a long history, which can be filtered and entered by month", async (t) => {
  const { page } = await open(t, { ...PHONE, timezoneId: "UTC" });
  const games = pastGames(400, 2 * DAY);
  await plantGames(page, games);
  await visit(page, "#/history", ".past");
  await page.click(action("more"));
  await untilListed(page, 30);
  const deal = page.locator(".past").nth(25).locator(".deals a").first();
  await deal.scrollIntoViewIfNeeded();
  const place = await deal.boundingBox();
  await deal.click();
  await page.waitForSelector("[data-review]");
  await page.goBack();
  await untilListed(page, 30);
  await until(async () => Math.abs((await deal.boundingBox())?.y - place.y) < 1);

  const started = ({ id }) => new Date(parseInt(id.slice(0, 12), 16)).toISOString();
  const wanted = games.filter((game) => game.record.game === "traversone" && started(game) < "2024-01");
  await page.selectOption('select[name="game"]', "traversone");
  await page.selectOption('select[name="month"]', "2023-12");
  for (const arrive of [() => {}, () => page.reload()]) {
    await arrive();
    await untilListed(page, wanted.length);
    assert.match(await page.getAttribute(".deals a", "href"), new RegExp(wanted.at(-1).id));
  }
  await assertUsable(page, "a filtered history");
});

test("Back returns to a place that was left before its scroll was reported", async (t) => {
  const { page } = await open(t, PHONE);
  await plantGames(page, pastGames(400, 2 * DAY));
  await visit(page, "#/history", ".past");
  await untilListed(page, 15);
  const place = await page.evaluate(() => {
    scrollTo(0, 500);
    const place = scrollY;
    document.querySelector(".past .deals a").click();
    return place;
  });
  assert.equal(place, 500);
  await page.waitForSelector("[data-review]");
  await page.goBack();
  await untilInPage(page, (place) => scrollY === place, place);
});

test("Back from a retry returns to its decision in the review", async (t) => {
  const { page } = await open(t, PHONE);
  await openReview(page, THROWN_AWAY);
  await untilReviewed(page);
  await page.press(".plot input", "End");
  await page.click(action("previous"));
  await page.click(`.judgement ${action("retry")}`);
  await untilAwaiting(page, "card");
  await page.goBack();
  await page.waitForSelector('.stepper:has-text("Trick 9")');
  await page.goBack();
  await untilAwaiting(page, "continue");
});
