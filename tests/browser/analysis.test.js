// Last night's deal: writing it down, and all that can be done with it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { awaiting, hand } from "./support/play.js";
import { assertFits, SMALL } from "./support/small.js";
import { action, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";

const open = useChromium(after);
const FIELD = 'textarea[name="deal"]';
const DEAL = `Venerdì al bar

Anna: 3d 2d 1d Rc 7c 4c Fs 5s 6b 4b
Bruno - denari R 7, coppe 3 A 5, spade 3 C 4, bastoni R 5
Šime\t9d 6d 4d 2c 8c as 7s 3b ab 11b`;

const cardsOf = (page, seat) => page.$$eval(`[data-hand="${seat}"] [data-card]`, (cards) => cards.map((it) => it.dataset.card).sort());
const dealLink = async (page) => new URL(await page.getAttribute("[data-deal-link]", "data-deal-link")).hash;
const tryCard = (page, card) => page.click(`${action("try")}:has([data-card="${card}"])`);

async function analyse(page, text) {
  await page.fill(FIELD, text);
  await page.click(action("analyse"));
}

test("a pasted deal is solved, added to, kept, shared, reviewed and played on", async (t) => {
  const { page } = await open(t, { ...SMALL, route: "#/analyse" });
  await analyse(page, `${DEAL}\nGiocate: 3d 7d 4d 5d`);
  await page.waitForSelector('[data-open-play="done"]');
  await page.waitForSelector('[data-advice="done"]');
  assert.deepEqual(await cardsOf(page, 3), "Jd 5d Qc 6c 2s Ks 6s 2b Qb 7b".split(" ").sort());
  const best = await page.textContent(".key .best");
  assert.match(await page.textContent("[data-open-play]"), new RegExp(`Anna and Šime:\\s${best} .*This is exact`));
  await page.click('[data-action="best-line"]');
  assert.equal(await page.locator(".best-line [data-card]").count(), 40);
  await assertFits(page);

  await page.click(action("last"));
  await tryCard(page, "2d");
  await page.waitForSelector('[data-advised="Kd"]');
  await page.reload();
  await page.click(action("keep-line"));
  await page.waitForSelector(action("keep-line"), { state: "detached" });
  const link = await dealLink(page);
  assert.match(link, /Play:\+3d\+7d\+4d\+5d%3B\+2d&/);

  await page.click(action("review"));
  await page.waitForSelector("[data-review]");
  assert.equal(await page.$eval("[data-review]", ({ dataset }) => Number(dataset.graded) + Number(dataset.pending)), 2, "Anna played two cards");
  await page.goBack();
  await page.check('input[name="level"][value="beginner"]');
  await page.click(action("play-on"));
  assert.equal(await awaiting(page), "card");
  assert.deepEqual((await hand(page)).sort(), "Kd 3c Ac 5c 3s Qs 4s Kb 5b".split(" ").sort());

  const { page: friend } = await open(t, { ...SMALL, route: link, locale: "hr" });
  await friend.waitForSelector('[data-open-play="done"]');
  assert.equal(await friend.textContent(".key .best"), best);
  await assertFits(friend);

  const { page: tablet } = await open(t, { ...SMALL, locale: "it" });
  assert.equal((await importFile(tablet, await exported(page)))[0], "done");
  await visit(tablet, "#/", ".resume");
  await tablet.click('[data-action="resume"][href^="#/analysis/"]');
  await tablet.click(action("edit"));
  assert.match(await tablet.inputValue(FIELD), /^Titolo: Venerdì al bar\nAnna: .*\nGiocate: 3d 7d 4d 5d; 2d$/s);
});

test("a fault is named, and the text stays as it was typed", async (t) => {
  const { page } = await open(t, { ...SMALL, route: "#/analyse" });
  for (const [text, named] of [
    [DEAL.replace("9d", "3d"), /twice: three of coins \(3d\)\. Anna and Šime both/],
    [`${DEAL}\nDino: Jd 5d Qc 6c 2s Ks 6s 2b Qb`, /missing: seven of clubs/],
    ["x".repeat(10_001), /10000 characters/],
    [`${DEAL}\nPlay: 3d 3c`, /Bruno is on turn.*three of cups/],
  ]) {
    await analyse(page, text);
    assert.match(await page.textContent("#deal-trouble"), named);
    assert.equal(await page.inputValue(FIELD), text);
  }
  await assertFits(page);
  await page.reload();
  assert.equal(await page.inputValue(FIELD), `${DEAL}\nPlay: 3d 3c`);
});

test("a note is shown as it was read, and what is tapped in is kept once, under its title", async (t) => {
  const { page } = await open(t, { ...SMALL, route: "#/analyse", locale: "it", hasTouch: true });
  const check = async (name) => {
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/analysis-${name}.png`, fullPage: true });
    await assertFits(page);
  };
  const long = DEAL.replace("Anna", "Pierfrancesco").replace("Bruno", "Maria Concetta Esposito").replace("Šime", "W".repeat(40));
  await page.fill(FIELD, long.replace("Venerdì al bar", "Traversone? Magari"));
  await page.locator(FIELD).pressSequentially("\nHa dato le carte Massimiliano\nChe mano!");
  assert.equal(await page.textContent(".reading .opening"), "Dà le carte Massimiliano, è di mano Pierfrancesco.");
  assert.deepEqual(await page.locator("[data-unread]").allTextContents(), ["Che mano!"]);
  await page.tap(action("analyse"));
  assert.match(await page.textContent("#deal-trouble"), /Hai scelto Tressette, ma .* Traversone/);
  await check("question");
  await page.click(action("as-tressette"));
  await page.waitForSelector("[data-unread] >> nth=0");
  for (const card of "3d 7d 4d 5d 2d Kd 6d Jd".split(" ")) await page.locator(`${action("try")}:has([data-card="${card}"])`).press("Enter");
  const address = page.url();
  await check("tapped");

  await visit(page, "#/", ".resume");
  await check("home");
  await page.click('.resume:has-text("Traversone? Magari · Pierfrancesco")');
  await page.waitForSelector('.steps:has-text("8/8")');
  await page.click(action("keep-line"));
  await page.waitForSelector(action("keep-line"), { state: "detached" });
  await page.click('[data-action="best-line"]');
  await page.click(action("follow-line"));
  await page.waitForSelector('.steps:has-text("8/40")');
  await page.click(action("review"));
  await page.waitForSelector('[data-review="done"][data-graded="2"]');
  await check("review");

  await visit(page, "#/analyse", FIELD);
  await page.click(action("analyse"));
  await page.click(action("as-tressette"));
  await page.waitForSelector('.steps:has-text("0/8")');
  assert.equal(page.url(), address);
  await visit(page, "#/history", ".past");
  assert.deepEqual([await page.locator(".past").count(), await page.locator(".past .deals").count()], [1, 0]);
  await check("history");
});

test("one tapped hand is told what to bid, and three make a deal whose auction can be tapped", async (t) => {
  const { page } = await open(t, { ...SMALL, route: "#/analyse", locale: "it", colorScheme: "dark" });
  const tap = async (cards) => {
    for (const card of cards.split(" ")) await page.click(`${action("pick")}:has([data-card="${card}"])`);
  };
  await page.selectOption('select[name="game"]', "calabrasella");
  await page.click(action("tap-cards"));
  await tap("3d 2d Ad Kd Qd 3c 2c Ac 3s 2s 4b 5b");
  await assertFits(page);
  await page.click(action("analyse"));
  await page.waitForSelector('[data-advised="play"]');
  await page.check('input[name="passes"][value="2"]');
  await page.waitForSelector('[data-advised="play"]');
  await assertFits(page);

  await page.goBack();
  await page.click(action("tap-cards"));
  await page.check('input[name="holder"][value="1"]');
  await tap("Jd 7d Kc Qc Jc As Ks Qs 3b 2b Ab Kb 6d 5d 7c 6c 5c Js 7s 6s 5s Qb Jb 7b");
  await page.click(action("analyse"));
  await page.selectOption('select[name="dealer"]', "1");
  assert.deepEqual(await cardsOf(page, "talon"), ["4c", "4d", "4s", "6b"]);
  await page.waitForSelector('.to-act[data-hand="2"]');
  for (const step of ["pass", "play"]) await page.click(action(step));
  for (const card of ["4b", "4d"]) {
    await tryCard(page, card);
    await page.click(action("confirm"));
  }
  await page.waitForSelector(".key .best");
  assert.ok((await cardsOf(page, 0)).includes("4d"));
  await assertFits(page);
});
