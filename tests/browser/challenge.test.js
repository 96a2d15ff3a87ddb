// A challenge between two browser profiles.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { awaiting, hand, play, playDeal, playGame } from "./support/play.js";
import { assertFits, SMALL } from "./support/small.js";
import { action, card, PLAYABLE, untilAwaiting, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";

const open = useChromium(after);

const resultLink = async (page) => new URL(await page.getAttribute("[data-result-link]", "data-result-link")).hash;
const scores = (page) => page.$$eval(".comparison tbody tr", (rows) => rows.map((row) => [...row.querySelectorAll("td")].map((it) => it.textContent)));

/** The link with `change` made to it, under a good check. */
function resealed(link, change) {
  const body = change(link.slice("#/rival/".length, link.indexOf("&check=")));
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(body)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `#/rival/${body}&check=${hash.toString(16).padStart(16, "0")}`;
}

test("two profiles complete a challenge and see the same comparison", async (t) => {
  const { page: anna } = await open(t, { ...SMALL, route: "#/challenge/tressette?seed=7&deals=4&pace=instant" });
  await awaiting(anna);
  const cards = await hand(anna);
  assert.equal(await anna.locator(`${action("hint")}, ${action("undo")}`).count(), 0);
  await playDeal(anna);
  await play(anna, { decisions: 3 });
  const position = await hand(anna);
  await anna.reload();
  await visit(anna, "#/", ".resume");
  await anna.click('[data-action="resume"]');
  await awaiting(anna);
  assert.deepEqual(await hand(anna), position);
  assert.equal((await playGame(anna)).wanted, "game-over");
  await resultLink(anna);
  await assertFits(anna);
  await anna.click(action("finish"));
  await anna.fill('input[name="name"]', "Anna <b>");
  const sent = await resultLink(anna);
  assert.ok(sent.length < 500, sent);

  const { page: bruno } = await open(t, { ...SMALL, route: sent, locale: "hr" });
  await awaiting(bruno);
  assert.deepEqual(await hand(bruno), cards);
  assert.match(await bruno.textContent('[data-notice="challenge"]'), /^Anna <b> te izaziva! .*4 dijeljenja/);
  await assertFits(bruno);
  let trick = 1;
  for (; (await bruno.locator(PLAYABLE).count()) === 1; trick++) await play(bruno, { decisions: 1 });
  await bruno.evaluate((playable) => [...document.querySelectorAll(playable)].at(-1).click(), PLAYABLE);
  await playDeal(bruno);
  assert.equal(await bruno.locator("[data-notice]").count(), 0);
  assert.equal((await scores(bruno)).length, 2, "only the deal that is over, and the total");
  await playGame(bruno);
  await bruno.click(action("finish"));
  await bruno.waitForSelector('[data-audit="passed"]');
  assert.match(await bruno.textContent(".forks li"), new RegExp(`Ruka ${trick}: prva razlika\\. Ti: .*Anna <b>: `));
  await assertFits(bruno);

  await visit(anna, await resultLink(bruno), '[data-audit="passed"]');
  const hers = await scores(anna);
  assert.equal(hers.length, 5);
  assert.deepEqual(hers, (await scores(bruno)).map((pair) => pair.toReversed()));
  assert.match(await anna.textContent(".forks"), new RegExp(`Deal 1 Trick ${trick} is where you parted.*Deal 2 You both played it the same way`));
  assert.equal(await anna.locator("[data-bots]").count(), 0);
  const verdict = await anna.textContent(".outcome");
  await visit(anna, "#/history", ".past");
  assert.ok((await anna.textContent(".past")).includes(`You:\u00a0${hers[4][0]} · Friend:\u00a0${hers[4][1]} · ${verdict}`));
  await anna.goBack();
  await anna.reload();
  await untilAwaiting(anna, "game-over");
  assert.deepEqual(await scores(anna), hers);
  await anna.click('a[href^="#/review/"][href$="/2"]');
  await anna.waitForSelector("[data-review]");

  const { page: tablet } = await open(t, { ...SMALL, locale: "it" });
  assert.equal((await importFile(tablet, await exported(anna)))[0], "done");
  await visit(tablet, "#/history", '[data-action="open"]');
  await tablet.click('[data-action="open"]');
  await untilAwaiting(tablet, "game-over");
  assert.deepEqual(await scores(tablet), hers);
  await assertFits(tablet);
});

test("a changed or cut-off link is refused, and an attempt against other bots is not compared", async (t) => {
  const { page } = await open(t, { ...SMALL, route: "#/challenge/calabrasella?seed=3&deals=3&level=beginner&pace=instant" });
  await playGame(page, { bids: [] });
  const link = await resultLink(page);
  await assertFits(page);
  for (const bad of [link.slice(0, -1), link.slice(0, 40), link.replace("seed=3", "seed=4")]) {
    await visit(page, "#/", ".home");
    await visit(page, bad, '.leaf [role="alert"]');
    assert.match(await page.textContent('.leaf [role="alert"]'), /changed or cut off/);
  }
  await visit(page, link, ".comparison");
  assert.equal(await page.locator("[data-comparison]").count(), 0, "one's own link is no rival");
  await visit(page, resealed(link, (body) => body.replace(/bots=\w+&mark=\d+/, "bots=0dd&mark=1")), '[data-bots="different"]');
  assert.equal(await page.locator(".outcome, .forks").count(), 0);
  assert.deepEqual((await scores(page)).map((row) => row.length), [1, 1, 1, 1], "only the player's own scores");

  const forged = resealed(link, (body) => body.replace("beginner", "expert"));
  await visit(page, forged, "main[data-awaiting]:not([data-awaiting='game-over'])");
  await playGame(page);
  await page.click(action("finish"));
  await page.waitForSelector('[data-audit="failed"]');
});

test("the friends' form offers a challenge, and a second tab follows it", async (t) => {
  const { page, context } = await open(t, { ...SMALL, route: "#/host/tressette-due" });
  await page.click('a[href="#/challenge/tressette-due"]');
  await page.check('input[name="deals"][value="2"]');
  await page.check('input[name="level"][value="beginner"]');
  await assertFits(page);
  await page.click(action("start"));
  await untilAwaiting(page, "card");
  assert.match(await page.textContent(".glance"), /1 of 2/);
  const second = await context.newPage();
  await second.goto(page.url());
  await awaiting(second);
  const before = await hand(second);
  await play(page, { decisions: 1 });
  const now = await hand(page);
  await second.waitForSelector(card(before.find((it) => !now.includes(it))), { state: "detached" });
});
