// How the table behaves: what it hides, how long it waits, and what a second click does.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { hand, playDeal } from "./support/play.js";
import { FOUR, POSITIONS, sitAt, THREE } from "./support/positions.js";
import { action, card, hurryPauses, moves, untilAwaiting } from "./support/table.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);

/** Runs in the page. Notes each card that the document gives away, with the moves made when it first did. */
function watchCards(game) {
  const ranks = { three: 3, two: 2, ace: "A", king: "K", knight: "Q", knave: "J", seven: 7, six: 6, five: 5, four: 4 };
  const suits = { coins: "d", cups: "c", swords: "s", clubs: "b" };
  window.watcher?.disconnect();
  window.firstSeen = {};
  const look = () => {
    if (document.querySelector(".result")) return;
    const html = document.documentElement.outerHTML;
    const named = [...html.matchAll(/(\w+) of (coins|cups|swords|clubs)/g)].map(([, rank, suit]) => ranks[rank] + suits[suit]);
    const coded = html.match(/(?<=["/ ])[2-7AKQJ][dcsb](?=[". ])/g) ?? [];
    const made = JSON.parse(localStorage.getItem(`tressette.game.${game}`)).record.actions;
    for (const name of [...named, ...coded]) window.firstSeen[name] ??= made;
  };
  window.watcher = new MutationObserver(look);
  window.watcher.observe(document.documentElement, { subtree: true, childList: true, attributes: true, characterData: true });
  look();
}

const defending = { ...THREE, dealer: 0 };
const drawn = (made) => POSITIONS.stock.first.stock.slice(0, made.length - (made.length % 2));

/** A deal of each game, with the cards that seat 0 may see besides its own and those played. */
const DEALS = [
  [POSITIONS.lead, () => ["3b", "2b", "Ab"]],
  [{ game: "calabrasella", first: defending, actions: ["play", "discard 7d 6c", "take 4d 4c", "Qd", "5d"] }, () => THREE.widow],
  [{ game: "terziglio", first: defending, actions: ["solo", "pass", "pass", "discard 7d 6c 4c 5s", "Qd", "5d"] }, () => []],
  [POSITIONS.stock, (made) => ["3b", "2b", "Ab", ...drawn(made)]],
  [POSITIONS.avoidThree, () => []],
];

test("no hidden card is ever in the document during a deal", async (t) => {
  const { page } = await open(t, { init: hurryPauses, reducedMotion: "reduce" });
  for (const [position, shown] of DEALS) {
    await sitAt(page, position, { pace: "normal" });
    await page.evaluate(watchCards, position.game);
    await playDeal(page);
    const firstSeen = Object.entries(await page.evaluate(() => window.firstSeen));
    const played = (made) => made.map((move) => move.replace(/^(busso|volo|striscio) /, ""));
    const early = firstSeen.filter(([name, made]) => ![...position.first.hands[0], ...played(made), ...shown(made)].includes(name));
    assert.deepEqual(early, [], position.game);
    assert.ok(firstSeen.length >= 36, `${position.game}: only ${firstSeen.length} cards were noticed`);
    await page.evaluate(() => window.watcher.disconnect());
  }
});

test("every full trick stays its time, the last one too", async (t) => {
  const { page } = await open(t, { init: hurryPauses, reducedMotion: "reduce" });
  await sitAt(page, POSITIONS.lead, { pace: "fast" });
  await page.evaluate(() => {
    window.stays = [];
    let since = null;
    new MutationObserver(() => {
      const full = document.querySelectorAll(".table:not(.gathering) .trick .card").length === 4 && !document.querySelector(".result");
      if (!full && since !== null) window.stays.push(window.tableTime - since);
      since = full ? (since ?? window.tableTime) : null;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await playDeal(page);
  const stays = await page.evaluate(() => window.stays);
  assert.equal(stays.length, 10);
  assert.ok(Math.min(...stays) >= 750, `full tricks stayed ${stays} ms`);
});

const TWICE = {
  "a double click": (page, selector) => page.dblclick(selector),
  "two clicks at once": (page, selector) => page.locator(selector).evaluate((button) => [button.click(), button.click()]),
};

for (const [way, twice] of Object.entries(TWICE)) {
  test(`${way} acts once`, async (t) => {
    const { page } = await open(t);
    // Nobody but humans, so that only these clicks make moves.
    const check = async (position, selector, expected, then) => {
      await sitAt(page, position, { players: position.first.hands.map(() => ({ human: "" })) });
      await twice(page, action("reveal"));
      await twice(page, selector);
      await untilAwaiting(page, then);
      assert.deepEqual((await moves(page, position.game)).slice(position.actions?.length), expected);
    };
    const winsAndLeads = { game: "tressette", first: FOUR, actions: ["4b", "3b", "Jb", "6b", "Ks", "7s", "4s"] };
    await check(winsAndLeads, card("3s"), ["3s"], "card");
    await check(POSITIONS.auction, action("solissimo"), ["solissimo"], "bid");
    await check(POSITIONS.auction, action("pass"), ["pass"], "curtain");
    await check(POSITIONS.blindDiscard, action("confirm"), ["discard"], "take");
    await check(POSITIONS.monte, action("monte"), ["monte", "next"], "curtain");

    await sitAt(page, { ...POSITIONS.sweep, options: { sweeps: false, target: 51 } });
    await twice(page, card("4d"));
    await twice(page, action("continue"));
    await untilAwaiting(page, "card");
    assert.equal((await hand(page)).length, 10);
    assert.equal((await moves(page, "tressette")).filter((move) => move === "next").length, 1);

    await sitAt(page, POSITIONS.sweep);
    await twice(page, card("4d"));
    await twice(page, action("rematch"));
    await untilAwaiting(page, "card");
    assert.equal((await hand(page)).length, 10);
    await twice(page, action("score-sheet"));
    assert.deepEqual(await page.locator("dialog .leaf:last-child td").allTextContents(), ["6", "0"]);
  });
}

test("while a tap is being answered, further clicks play no other card and deal no other deal", async (t) => {
  const { page } = await open(t, { init: hurryPauses });
  const clickAll = (selectors) => selectors.map((selector) => document.querySelector(selector)).forEach((button) => button.click());
  await sitAt(page, POSITIONS.lead, { pace: "fast", players: FOUR.hands.map(() => ({ human: "" })) });
  await page.click(action("reveal"));
  await untilAwaiting(page, "card");
  await page.evaluate(clickAll, [card("4b"), action("busso"), card("3d"), card("4b")]);
  await untilAwaiting(page, "curtain");
  assert.deepEqual(await moves(page, "tressette"), ["4b"]);

  await sitAt(page, { ...POSITIONS.sweep, options: { sweeps: false, target: 51 } }, { pace: "fast" });
  await playDeal(page);
  await page.evaluate(clickAll, [action("continue"), action("continue")]);
  await untilAwaiting(page, "card");
  assert.equal((await moves(page, "tressette")).filter((move) => move === "next").length, 1);
  await untilInPage(page, () => document.activeElement.matches(".held"));
});

test("a double click sets a switch, a word or a discard once", async (t) => {
  const { page } = await open(t);
  for (const [position, selector, state] of [
    [POSITIONS.auction, action("skip-dull"), '[aria-checked="false"]'],
    [POSITIONS.lead, action("busso"), '[aria-pressed="true"]'],
    [POSITIONS.discard, card("4d"), '[aria-pressed="true"]'],
  ]) {
    await sitAt(page, position);
    await page.dblclick(selector);
    await page.waitForSelector(selector + state);
  }
});

test("an illegal card is marked, says why, and changes nothing; a word goes with the lead", async (t) => {
  const { page } = await open(t);
  await sitAt(page, POSITIONS.follow);
  await page.click(`${card("Kb")}[aria-disabled="true"]`, { force: true });
  await page.waitForSelector('[role="alert"]:has-text("You hold cups, so you must follow suit.")');
  assert.deepEqual(await moves(page, "tressette"), POSITIONS.follow.actions);

  await sitAt(page, POSITIONS.lead);
  await page.click(action("striscio"));
  await page.click(card("4b"));
  await page.waitForSelector('.seat.south .tag:has-text("Striscio")');
  assert.equal((await moves(page, "tressette"))[0], "striscio 4b");
});

test("a curtain hides the hand between humans, also after a reload, and names stay text", async (t) => {
  const { page } = await open(t);
  const players = [{ human: "<b>Anna</b>" }, { human: "Bruno" }, { bot: "beginner" }, { bot: "beginner" }];
  const passTo = async (name, seat, played = 0) => {
    await untilAwaiting(page, "curtain");
    assert.deepEqual(await hand(page), []);
    assert.equal(await page.textContent(action("reveal")), `I am ${name}: show my cards`);
    await page.click(action("reveal"));
    await untilAwaiting(page, "card");
    assert.deepEqual((await hand(page)).sort(), FOUR.hands[seat].slice(played).sort());
  };
  await sitAt(page, POSITIONS.lead, { players });
  await passTo("<b>Anna</b>", 0);
  await page.click(card("3d"));
  await passTo("Bruno", 1);
  await page.reload();
  await passTo("Bruno", 1);
});

test("a sweep has its moment, then the arithmetic, the series, the stake and every hand", async (t) => {
  const { page } = await open(t, { init: hurryPauses });
  await sitAt(page, POSITIONS.sweep, { pace: "normal", stake: "a coffee" });
  await page.evaluate(() => {
    const look = () => (window.sweep ??= document.querySelector("[data-sweep]")?.dataset.sweep);
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  });
  await page.click(card("4d"));
  await untilAwaiting(page, "game-over");
  assert.equal(await page.evaluate(() => window.sweep), "cappottone");
  await page.waitForSelector(".felt[inert]");
  const ours = await page.locator(".result .ledger").first().locator("td:first-of-type").allTextContents();
  assert.deepEqual(ours, ["4", "6⅔", "1", "11", "6", "17", "17"]);
  const takings = await page.locator(".takings figcaption").allTextContents();
  assert.deepEqual(takings, ["Us 4 aces, 20 figures, the last trick", "Them nothing that counts"]);
  assert.equal(await page.textContent(".debt"), "Ciro and Peppe owe 6: a coffee");
  await page.click('[data-action="all-hands"]');
  assert.equal(await page.locator(".dealt .card:visible").count(), 40);
  await untilInPage(page, () => {
    const { x, y } = document.querySelector(".dealt .card").getBoundingClientRect();
    return document.elementFromPoint(x + 5, y + 5)?.closest(".dealt");
  });
  assert.equal(await page.evaluate(() => document.activeElement.dataset.action), "all-hands");
  assert.match(await page.textContent("[data-seed]"), /^Code \d+/);
});

test("the cards set aside keep that name when the deal is over", async (t) => {
  const { page } = await open(t, { reducedMotion: "reduce" });
  await sitAt(page, DEALS[1][0]);
  await playDeal(page);
  assert.equal(await page.textContent(".talon"), "4 Set aside");
});
