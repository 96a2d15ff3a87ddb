// The rating, its habits, and a hint's two lines.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { assertUsable, decide, LOCALES, PHONE, THROWN_AWAY } from "./support/coach.js";
import { hand, playDeal } from "./support/play.js";
import { POSITIONS, sitAt } from "./support/positions.js";
import { action, hurryPauses, layoutFaults, settled, untilAwaiting, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);
const graded = (page) => page.evaluate(() => Object.keys(JSON.parse(localStorage.getItem("tressette.document.grades"))?.data ?? {}).length);
const statistics = (page) => visit(page, "#/statistics", '[data-grading="false"]');

/** An export of one graded game, with seven more like it. */
function eightTimes(text) {
  const file = JSON.parse(text);
  const [game] = file.current;
  const grades = file.documents.grades.data;
  const [[key, grade]] = Object.entries(grades);
  for (let copy = 2; copy <= 8; copy++) {
    const id = `00000000000${copy}-000000000000`;
    file.history.push({ ...game, id });
    grades[key.replace(game.id, id)] = grade;
  }
  return JSON.stringify(file);
}

test("a deal is graded at the table with no review, and one played with a hint is not", async (t) => {
  const { page } = await open(t, { init: hurryPauses, reducedMotion: "reduce" });
  await sitAt(page, POSITIONS.avoidFour, { pace: "fast" });
  await playDeal(page);
  await untilInPage(page, () => localStorage.getItem("tressette.document.grades"));
  await sitAt(page, POSITIONS.follow);
  await page.click(action("hint"));
  await page.waitForSelector("[data-hint]");
  await playDeal(page);
  await statistics(page);
  assert.deepEqual([await graded(page), await page.locator("text=8 more deals").count()], [1, 1]);
  await page.check('[name="game"][value="traversone"]');
  await page.waitForSelector("text=7 more deals");
});

test("Practise shows no other hand, Back keeps the choices, and a later hint takes the game's grades away", async (t) => {
  const { page } = await open(t, PHONE);
  await sitAt(page, THROWN_AWAY);
  await statistics(page);
  await page.check('[name="level"][value="master"]');
  await page.evaluate(() => {
    const look = () => (window.wasFaceUp ||= Boolean(document.querySelector(".diagram")));
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  await page.click('[data-habit] a[href$="?retry=35"]');
  await decide(page, "3d");
  await page.waitForSelector(action("answer"));
  assert.equal(await page.evaluate(() => window.wasFaceUp), false);
  await page.click(action("answer"));
  await page.waitForSelector(".judgement .answer");
  await page.goBack();
  await page.waitForSelector('[name="level"][value="master"]:checked');
  await page.check('[name="game"][value="terziglio"]');
  await page.click('.tabs a[href="#/history"]');
  await page.waitForSelector(".deals");
  await page.goBack();
  await page.waitForSelector('[name="game"][value="terziglio"]:checked');

  await visit(page, "#/play/tressette");
  await page.click(action("continue"));
  await untilAwaiting(page, "card");
  await page.click(action("hint"));
  await page.waitForSelector("[data-hint]");
  await statistics(page);
  assert.deepEqual([await graded(page), await page.locator("[data-rating], [data-habit]").count()], [0, 0]);
});

for (const locale of LOCALES) {
  test(`Statistics catches up, and a habit leads to its example and its practice (${locale})`, async (t) => {
    const { page } = await open(t, { ...PHONE, locale });
    await sitAt(page, THROWN_AWAY);
    await statistics(page);
    assert.equal(await page.locator("[data-rating]").count(), 0, "one deal gives no number");
    await page.click('[data-habit] a[href$="?at=35"]');
    await page.waitForSelector('.judgement [data-verdict="blunder"]');
    await page.goBack();
    await page.click('[data-habit] a[href$="?retry=35"]');
    await untilAwaiting(page, "card");
    assert.deepEqual(await hand(page), ["3d", "4c"]);

    const other = await open(t);
    await importFile(other.page, eightTimes(await exported(page)));
    assert.equal(await graded(other.page), 8);
    await statistics(other.page);
    const rating = await other.page.getAttribute("[data-rating]", "data-rating");
    assert.ok(rating < 1500, rating);
    assert.equal(await other.page.locator(".scale li").count(), 4);
    await assertUsable(other.page, "the rating");
  });

  test(`a hint fits the table, and its two lines use imagined cards (${locale})`, async (t) => {
    const { page } = await open(t, { ...PHONE, locale });
    const lines = [];
    const { first } = POSITIONS.lead;
    const [own, , partner, last] = first.hands;
    for (const hands of [first.hands, [own, first.hands[1], last, partner]]) {
      await sitAt(page, { ...POSITIONS.lead, first: { ...first, hands } });
      await page.click(action("hint"));
      await page.waitForSelector(action("show-me"));
      await settled(page);
      assert.deepEqual(await page.evaluate(layoutFaults), []);
      await page.click(action("show-me"));
      await page.click(action("line-on"));
      lines.push(await page.$$eval(".lines [data-card]", (all) => all.map((it) => it.dataset.card)));
      await assertUsable(page, "two lines");
    }
    assert.deepEqual([lines[0].length, lines[0]], [8, lines[1]]);
  });
}
