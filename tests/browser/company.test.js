// What a real table has: people, piles, a hand to study, claims, and a screen that stays awake.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { assertAccessible, SIZES, useChromium } from "./support/chromium.js";
import { awaiting, hand, play, playGame, start } from "./support/play.js";
import { FOUR, POSITIONS, sitAt } from "./support/positions.js";
import { action, card, hurryPauses, moves, untilAwaiting, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);
const settings = (data) => ({ "tressette.document.settings": JSON.stringify({ version: 1, data }) });
const plate = (side) => `.seat.${side} .plate`;
const isAssisted = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("tressette.game.tressette")).assisted === true);

test("a bot is renamed and a portrait chosen at the table, and both outlast a reload and an export", async (t) => {
  const { page } = await open(t, { viewport: SIZES.small });
  await sitAt(page, POSITIONS.follow);
  await page.click(plate("east"));
  assert.match(await page.innerText("dialog"), /Napoletana in clubs \(\+3\)/);
  await page.fill('[name="bot-name"]', "<i>Zio</i>");
  await assertAccessible(page, "a bot");
  await page.click(action("close"));
  await page.click(plate("south"));
  await page.check('[name="portrait"][value="p3"]');
  await assertAccessible(page, "a person");
  await page.reload();
  const other = await open(t);
  await importFile(other.page, await exported(page));
  for (const device of [page, other.page]) {
    await visit(device, "#/play/tressette", `${plate("south")} [data-portrait="p3"]`);
    assert.equal(await device.textContent(`${plate("east")} .who b`), "<i>Zio</i>");
  }
});

test("a bot reacts to an ace that it catches, unless it is silenced", async (t) => {
  for (const reactions of [true, false]) {
    const { page } = await open(t, { init: hurryPauses, stored: settings({ reactions }) });
    const position = { game: "tressette", first: FOUR, actions: ["4b", "3b", "Jb", "6b", "2c", "7c", "4c"] };
    await sitAt(page, position, { pace: "fast" });
    await page.evaluate(() => {
      const look = () => (window.seen ??= document.querySelector('.seat:has([data-portrait="ciro-glad"]) .bubble b')?.textContent);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    });
    await page.click(card("Ac"));
    await page.waitForSelector('[data-zone="pile"][data-tricks="2"]');
    assert.equal(await page.evaluate(() => window.seen), reactions ? "Come to papa!" : undefined);
  }
});

test("each side's pile grows and shows the last trick, and the aids mark a game as helped", async (t) => {
  const { page } = await open(t, { viewport: SIZES.small });
  await sitAt(page, POSITIONS.follow);
  const piles = () => page.$$eval('[data-zone="pile"]', (all) => all.map((pile) => pile.ariaLabel));
  assert.deepEqual(await piles(), ["You and Lucia: one trick.", "Ciro and Peppe: one trick."]);
  await page.click('[data-zone="pile"]');
  assert.match(await page.innerText("dialog"), /You led\. Ciro took it\./);
  assert.deepEqual([await page.locator(".cards-gone").count(), await isAssisted(page)], [0, false]);
  await page.click(action("close"));
  for (const name of ["menu", "show-points", "show-gone", "close"]) await page.click(action(name));
  assert.deepEqual(await page.$$eval(".pile .aid", (all) => all.map((it) => it.dataset.text)), ["⅔", "⅔"]);
  await page.click('[data-zone="pile"]');
  assert.deepEqual([await page.locator(".cards-gone .gone").count(), await isAssisted(page)], [11, true]);
  await assertAccessible(page, "the cards gone");
});

test("the playable cards are raised, none is dimmed, and the order is a setting", async (t) => {
  const { page } = await open(t, { stored: settings({ high_to_right: true }) });
  await sitAt(page, POSITIONS.follow);
  assert.deepEqual(await hand(page), ["Ad", "2d", "As", "3s", "Ac", "3c", "5b", "Kb"]);
  const top = async (name) => (await page.locator(card(name)).boundingBox()).y;
  assert.equal(Math.round((await top("Kb")) - (await top("3c"))), 10);
});

test("one tap claims sure tricks, and an only card plays itself if asked to", async (t) => {
  const { page } = await open(t, { init: hurryPauses });
  await sitAt(page, POSITIONS.lead);
  assert.equal(await page.locator(action("claim")).count(), 0);
  await sitAt(page, POSITIONS.claim, { pace: "normal" });
  await assertAccessible(page, "a claim");
  await page.click(action("claim"));
  await untilAwaiting(page, "game-over");

  const other = await open(t, { stored: settings({ auto_play: true }) });
  await sitAt(other.page, POSITIONS.sweep);
  await untilAwaiting(other.page, "game-over");
});

test("in a game for two, a player's sheet has every shown card that they still hold", async (t) => {
  const { page } = await open(t);
  await sitAt(page, { ...POSITIONS.stock, actions: ["4b", "3b", "2c", "3c"] });
  await page.click(plate("north"));
  const shown = await page.$$eval('.notes li:has-text("still in hand") [data-card]', (all) => all.map((it) => it.dataset.card));
  assert.deepEqual(shown.sort(), ["2b", "Ab", "Jc", "Kd"]);
});

test("a friend is asked before their move is taken back", async (t) => {
  const { page } = await open(t);
  await sitAt(page, POSITIONS.lead, { players: ["Anna", "Bruno", "Carla", "Dino"].map((human) => ({ human })) });
  await play(page, { decisions: 3 });
  await page.click(action("undo"));
  assert.match(await page.innerText("dialog"), /a move by Anna/);
  await assertAccessible(page, "the question");
  await page.click(action("refuse-undo"));
  assert.equal((await moves(page, "tressette")).length, 1);
  for (const name of ["undo", "allow-undo"]) await page.click(action(name));
  await untilAwaiting(page, "curtain");
  assert.deepEqual(await moves(page, "tressette"), []);
});

test("Calabrasella's cards are valued as it scores them", async (t) => {
  const { page } = await open(t);
  await sitAt(page, POSITIONS.take);
  await page.click(action("card-order"));
  assert.deepEqual(await page.locator(".ranks li > b").allTextContents(), [..."1131110000"]);
});

test("the screen stays awake at the table, and the phone buzzes on one's turn", async (t) => {
  const init = () => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push("buzz");
    const request = async () => (window.felt.push("awake"), { release: () => window.felt.push("asleep") });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const { page } = await open(t, { init });
  await page.click("h1");
  await sitAt(page, POSITIONS.follow, { pace: "fast" });
  await visit(page, "#/", ".home");
  await untilInPage(page, () => window.felt.toSorted().join() === "asleep,awake,buzz");
});

test("a hand closes into a fan but not under a finger, the count ends on the points, and a result makes a picture", async (t) => {
  const { page } = await open(t, { viewport: { width: 360, height: 560 } });
  await start(page, "tressette");
  const playCard = async () => {
    await page.locator(".hand [data-card]:not([aria-disabled])").first().press("Enter");
    await awaiting(page);
  };
  for (let played = 0; played < 2; played++) await playCard();
  await page.evaluate(() => {
    const playable = document.querySelector(".hand [data-card]:not([aria-disabled])");
    playable.click();
    const touched = playable.nextElementSibling ?? playable.previousElementSibling;
    touched.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, isPrimary: true, pointerType: "mouse" }));
  });
  await page.waitForFunction(() => document.querySelectorAll(".hand [data-card]").length === 7);
  await awaiting(page);
  assert.equal(await page.locator(".hand.closed").count(), 0);
  await playCard();
  await page.waitForSelector(".hand.closed");
  await playGame(page);
  const counted = await page.locator(".heap:last-child b").allTextContents();
  const points = await page.locator(".result .sum").first().locator("td").allTextContents();
  assert.deepEqual(counted.map((figure) => `${parseInt(figure) || 0}`), points);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click('[data-action="postcard"]')]);
  const picture = await readFile(await download.path());
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 1080]);
});
