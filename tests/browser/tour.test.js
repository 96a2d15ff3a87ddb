// The tour: a match from its page to its record, a town's pack, and two devices' records merged.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { assertUsable, LOCALES, PHONE } from "./support/coach.js";
import { awaiting, hand, play, playGame, start } from "./support/play.js";
import { action, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";

const open = useChromium(after);

/** Options for `open`, with a win in each of `towns`. */
function having(towns, options) {
  const data = Object.fromEntries(towns.map((town, at) => [`000000000001-00000000000${at}`, { town, won: true }]));
  const stored = { ...PHONE.stored, "tressette.document.tour": JSON.stringify({ version: 1, data }) };
  return { ...PHONE, route: "#/tour", stored, ...options };
}

async function towns(page) {
  await visit(page, "#/tour", "[data-town]");
  return page.$$eval("[data-town]", (all) => all.map(({ dataset }) => [dataset.state, Number(dataset.won), Number(dataset.lost)]));
}

test("a match spares the game in progress, survives a reload, and joins another device's record once", async (t) => {
  const { page } = await open(t, PHONE);
  await start(page, "tressette");
  const own = await hand(page);
  assert.deepEqual(await towns(page), [["open", 0, 0], ...Array(11).fill(["closed", 0, 0])]);
  await page.click(action("next-match"));
  await play(page, { decisions: 2 });
  assert.match(await page.textContent(".felt"), /Alfonso.*Titti|Titti.*Alfonso/);
  const left = await hand(page);
  await page.reload();
  await awaiting(page);
  await page.goBack();
  await page.click(`${action("next-match")}:has-text("Continue in Salerno")`);
  await awaiting(page);
  assert.deepEqual(await hand(page), left);
  await playGame(page);
  const won = await page.locator(".result.won").count();
  await page.click(action("finish"));
  assert.deepEqual((await towns(page))[0], [won ? "won" : "open", won, 1 - won]);
  await visit(page, "#/play/tressette", "main.table");
  await awaiting(page);
  assert.deepEqual(await hand(page), own);

  const file = await exported(page);
  const { page: other } = await open(t, having(["salerno", "bari"]));
  for (let time = 0; time < 2; time++) assert.equal((await importFile(other, file))[0], "done");
  assert.deepEqual((await towns(other)).slice(0, 4), [["won", 1 + won, 1 - won], ["won", 1, 0], ["open", 0, 0], ["closed", 0, 0]]);
});

test("a town lends its pack for the match, and another town asks before it takes the table", async (t) => {
  const { page } = await open(t, having(["salerno", "bari", "cosenza"]));
  await page.click(action("next-match"));
  await page.waitForSelector('html[data-pack="piacentine"] main[data-seats="3"]');
  await page.goBack();
  await page.waitForSelector('html[data-pack="neapolitan"] [data-town]');
  await page.click('[data-town="bari"] summary');
  await page.click(`[data-town="bari"] ${action("play-town")}`);
  await page.click(action("replace"));
  await page.waitForSelector("[data-trumps]");
});

test("the tour fits a small phone in every language", async (t) => {
  for (const locale of LOCALES) {
    const { page } = await open(t, having(["salerno"], { locale }));
    await page.waitForSelector("[data-town]");
    await page.$$eval("details", (all) => all.forEach((it) => (it.open = true)));
    await assertUsable(page, `the tour in ${locale}`);
  }
});
