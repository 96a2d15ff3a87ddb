// The rating, its habits, and a hint's two lines.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { assertUsable, LOCALES, PHONE, THROWN_AWAY } from "./support/coach.js";
import { hand, playDeal } from "./support/play.js";
import { POSITIONS, sitAt } from "./support/positions.js";
import { action, hurryPauses, layoutFaults, settled, untilAwaiting, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);
const graded = (page) => page.evaluate(() => Object.keys(JSON.parse(localStorage.getItem("tressette.document.grades"))?.data ?? {}).length);
const statistics = (page) => visit(page, "#/statistics", '[data-grading="false"]');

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
  assert.deepEqual([await graded(page), await page.locator("[data-rating]").count()], [1, 0]);
  await page.check('[name="game"][value="traversone"]');
  await page.waitForSelector("[data-rating]");
});

for (const locale of LOCALES) {
  test(`Statistics catches up, and a habit leads to its example and its practice (${locale})`, async (t) => {
    const { page } = await open(t, { ...PHONE, locale });
    await sitAt(page, THROWN_AWAY);
    await statistics(page);
    const rating = await page.getAttribute("[data-rating]", "data-rating");
    assert.ok(rating < 1500, rating);
    assert.equal(await page.locator(".scale li").count(), 4);
    await assertUsable(page, "the rating");
    await page.click('[data-habit] a[href$="?at=35"]');
    await page.waitForSelector('.judgement [data-verdict="blunder"]');
    await page.goBack();
    await page.click('[data-habit] a[href$="?retry=35"]');
    await untilAwaiting(page, "card");
    assert.deepEqual(await hand(page), ["3d", "4c"]);

    const other = await open(t);
    await importFile(other.page, await exported(page));
    assert.equal(await graded(other.page), 1);
    await statistics(other.page);
    assert.equal(await other.page.getAttribute("[data-rating]", "data-rating"), rating);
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
