// The club from week to week: Swiss rounds, the roster, a knockout and the season's table.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIZES, useChromium } from "./support/chromium.js";
import { assertSound, choose, saved, texts, untilTexts } from "./support/real-cards.js";
import { action, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";

const open = useChromium(after);
const PAIRS = ["Anna & Bruno", "Carla & Dino", "Niccolò & Šime", "Pierfrancesco & Mariagrazia"];

/** Draws a round that the first side of each table wins 21 to 10, and gives the winners and the losers. */
async function play(page, number) {
  await page.click(action("draw"));
  await page.waitForSelector(`[data-round="${number}"]`);
  for (const table of await page.locator("[data-table]").all()) {
    await table.locator('[name="points0"]').fill("21");
    await table.locator('[name="points1"]').fill("10");
  }
  const sides = await texts(page, "[data-table] label span");
  return [0, 1].map((side) => sides.filter((_, at) => at % 2 === side));
}

const rows = (page) => page.$$eval(".standings tbody tr", (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

test("a Swiss evening and a knockout from the roster make a season, which another device imports", async (t) => {
  const { page } = await open(t, { route: "#/evening", viewport: SIZES.small });
  await choose(page, "pairing", "swiss");
  await choose(page, "format", "pairs");
  await page.fill('textarea[name="names"]', PAIRS.join("\n"));
  await page.fill('[name="season"]', "<b>Città");
  await page.click(action("start"));
  const rounds = [await play(page, 1), await play(page, 2)];
  assert.deepEqual([rounds[1][0][0], rounds[1][1][0]].sort(), rounds[0][0].toSorted(), "winners meet winners");
  await page.click(action("standings"));
  await page.click(action("finish"));

  await visit(page, "#/evening", ".roster");
  assert.equal(await page.inputValue('[name="season"]'), "<b>Città");
  await choose(page, "pairing", "knockout");
  await page.click(action("as-last-time"));
  for (const name of ["Carla", "Dino"]) await page.click(`${action("regular")}:has-text("${name}")`);
  await untilTexts(page, ".entrants li", PAIRS.toSpliced(1, 1).map((pair) => pair.replace("&", "and")));
  await assertSound(page, "roster");
  await page.click(action("start"));
  rounds.push(await play(page, 1));
  const bye = (await page.textContent(".resting")).replace("Straight through: ", "");
  rounds.push(await play(page, 2));
  await page.reload();
  const [[winners], [runnersUp]] = rounds[3];
  await untilTexts(page, ".round h2, .outcome", ["Final", `${winners} win the evening!`]);
  await untilTexts(page, ".podium p", [winners, runnersUp, rounds[2][1][0]]);
  assert.equal(await page.locator(action("draw")).count(), 0);
  await assertSound(page, "final");

  await page.click(action("standings"));
  await page.click("a.season");
  await page.waitForSelector('h1:text-is("<b>Città")');
  await assertSound(page, "season");
  const table = await rows(page);
  assert.equal(table.length, 8);
  for (const [, name, evenings, played, won, score] of table) {
    const [wins, losses] = [0, 1].map((side) => rounds.flatMap((round) => round[side]).filter((pair) => pair.includes(name)).length);
    const expected = [/Carla|Dino/.test(name) ? 1 : 2, wins + losses, wins, 2 * wins + bye.includes(name)];
    assert.deepEqual([evenings, played, won, score].map(Number), expected, name);
  }
  assert.match(new TextDecoder("utf-16le").decode(await saved(page, "csv")), /\t"Niccolò"\t/);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible(".podium"), await page.isVisible(".tasks")], [true, false]);
  await page.emulateMedia({ media: "screen" });

  const { page: other } = await open(t);
  await importFile(other, await exported(page));
  await visit(other, "#/real-cards", "a.season");
  await other.click("a.season");
  await other.waitForSelector(".standings");
  assert.deepEqual(await rows(other), table);

  await other.click(".tasks a >> nth=0");
  await other.click(action("standings"));
  await other.click(action("change-season"));
  await other.fill('[name="season"]', "");
  await other.click(action("save-season"));
  await other.waitForSelector("a.season", { state: "detached" });
  await visit(other, "#/real-cards", "a.season");
  await other.click("a.season");
  await untilTexts(other, ".leaf h2", ["After 1 evening"]);
});
