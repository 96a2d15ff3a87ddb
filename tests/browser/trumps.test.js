// The games with trumps, a secret partner or five seats, on the smallest phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { assertFits, assertUsable, decide, PHONE, untilReviewed } from "./support/coach.js";
import { awaiting, hand, MORE_GAMES, newGame, play, playDeal, playGame } from "./support/play.js";
import { FIVE, KNAVE_OF_COINS_CALLED, MORE_POSITIONS, sitAt } from "./support/positions.js";
import { untilTexts } from "./support/real-cards.js";
import { notices, untilRecorded } from "./support/stored.js";
import { action, settled, untilAwaiting, visit } from "./support/table.js";

const open = useChromium(after);

for (const [game, rules] of [
  ["marafone", "target=31"],
  ["tressette-a-chiamare", "length=5"],
  ["traversone", "players=5&limit=21"],
  ["briscola", "target=1"],
  ["briscola", "players=3&target=1"],
  ["briscola", "players=4&signals=on&target=1"],
  ["briscola-chiamata", "length=5&first_trick=blind"],
]) {
  test(`a whole game of ${game} with ${rules} survives a reload, and has hints and a review`, async (t) => {
    const { page } = await open(t, { ...PHONE, route: `${newGame(game, { seed: 3, level: "club" })}&${rules}` });
    await play(page, { decisions: 3 });
    const before = [await awaiting(page), await hand(page)];
    await page.reload();
    assert.deepEqual([await awaiting(page), await hand(page)], before);
    await page.click(action("hint"));
    await page.waitForSelector("[data-hint]");
    await assertFits(page, "a hint");
    assert.equal((await playGame(page)).wanted, "game-over");
    assert.equal((await untilRecorded(page, game)).length, 1);
    await assertUsable(page, "the result");
    await page.click('[data-action="review"]');
    await untilReviewed(page);
    await assertFits(page, "the review");
    assert.deepEqual(await notices(page), []);
  });
}

test("games are listed by how many are playing, and each has a daily deal and its rules", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/games" });
  await page.check('[name="playing"][value="5"]');
  await page.waitForSelector('[data-game="briscola-chiamata"]');
  const listed = await page.$$eval("[data-game]", (games) => games.map((game) => game.dataset.game));
  assert.deepEqual(listed, ["tressette", "calabrasella", "traversone", "tressette-a-chiamare", "briscola-chiamata"]);
  await assertFits(page, "the games");
  await page.check('[name="playing"][value="3"]');
  await page.click(`[data-game="briscola"] ${action("start")}`);
  await awaiting(page);
  assert.equal(await page.evaluate(() => JSON.parse(localStorage.getItem("tressette.game.briscola")).players.length), 3);
  for (const game of MORE_GAMES) {
    await visit(page, `#/rules/${game}`, "main.page:not(.home)");
    await assertFits(page, `the rules of ${game}`);
    await visit(page, `#/daily/${game}`, "main[data-awaiting]");
    await awaiting(page);
    await visit(page, "#/", ".home");
  }
});

/** The document at the player's turn in `position`, without what differs from one load to the next. */
async function documentAt(t, position) {
  const { page } = await open(t, { ...PHONE, reducedMotion: "reduce" });
  await sitAt(page, position);
  await untilAwaiting(page, "card");
  await settled(page);
  await page.waitForFunction(() => !document.querySelector("main .card img:not([src])"));
  return (await page.innerHTML("#app")).replaceAll(/blob:[^"]*/g, "");
}

const swapped = (deal, a, b) => JSON.parse(JSON.stringify(deal).replaceAll(new RegExp(`${a}|${b}`, "g"), (card) => (card === a ? b : a)));

test("the document is the same whoever the secret partner is, until the called card is played", async (t) => {
  const hidden = { game: "briscola-chiamata", first: FIVE, actions: [...KNAVE_OF_COINS_CALLED, "Ac", "6c", "5c", "7c", "4c"] };
  const one = await documentAt(t, hidden);
  assert.equal(await documentAt(t, { ...hidden, first: swapped(FIVE, "Jd", "Qs") }), one);
  assert.doesNotMatch(one, /Ally/);
  assert.match(await documentAt(t, MORE_POSITIONS.revealed), /Ally/);
});

test("the document is the same whatever another seat drew", async (t) => {
  const { first } = MORE_POSITIONS.briscolaTwo;
  const drawn = { game: "briscola", first: { ...first, dealer: 1 }, actions: ["Ad", "6d"] };
  const [own, theirs, later] = [0, 1, 9].map((at) => first.stock[at]);
  const one = await documentAt(t, drawn);
  assert.equal(await documentAt(t, { ...drawn, first: swapped(drawn.first, theirs, later) }), one);
  assert.notEqual(await documentAt(t, { ...drawn, first: swapped(drawn.first, own, later) }), one);
});

test("a person bids a rank, names trumps, and sees them to the end of the deal", async (t) => {
  const { page } = await open(t, PHONE);
  await sitAt(page, { ...MORE_POSITIONS.bidRank, actions: KNAVE_OF_COINS_CALLED.slice(0, -1) });
  await assertUsable(page, "naming trumps");
  await decide(page, "trumps d");
  await play(page, { decisions: 6 });
  assert.equal(await page.locator('[data-trumps="d"]').isVisible(), true);
  assert.equal((await playDeal(page)).wanted, "continue");
});

test("the pad scores a deal of Briscola chiamata", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/pad/briscola-chiamata" });
  await page.click(action("start"));
  await page.selectOption('select[name="soloist"]', "3");
  await page.selectOption('select[name="partner"]', "1");
  await page.click('[data-tens="6"]');
  await page.click('[data-points="61"]');
  await assertUsable(page, "the pad");
  await page.click(action("add-deal"));
  await untilTexts(page, "[data-total]", [-1, 1, -1, 2, -1]);
});
