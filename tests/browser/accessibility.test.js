// axe-core on every screen, and whole deals without a mouse.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, SIZES, useChromium } from "./support/chromium.js";
import { awaiting, hand, playDeal } from "./support/play.js";
import { POSITIONS, sitAt } from "./support/positions.js";
import { action, card, moves, PLAYABLE, settled, untilAwaiting, visit } from "./support/table.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);

async function checkSheet(page, opener) {
  await page.locator(action(opener)).first().click();
  await page.waitForSelector("dialog[open]");
  await assertAccessible(page, opener);
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { state: "detached" });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing on the ${colorScheme} screens`, async (t) => {
    const { page } = await open(t, { colorScheme, reducedMotion: "reduce" });
    await sitAt(page, POSITIONS.follow);
    await assertAccessible(page, "a trick");
    await checkSheet(page, "menu");
    await sitAt(page, POSITIONS.sweep, { stake: "a coffee" });
    await page.click(card("4d"));
    await page.click('[data-action="all-hands"]');
    await assertAccessible(page, "the end of a game");
    await sitAt(page, POSITIONS.auction);
    await assertAccessible(page, "an auction");
    for (const [route, sign] of [["#/", ".resume"], ["#/options/tressette", ".dock"], ["#/rules/tressette", ".ranks"]]) {
      await visit(page, route, sign);
      await page.evaluate(() => document.querySelector("details")?.setAttribute("open", ""));
      await assertAccessible(page, route);
    }
  });
}

test("axe-core finds nothing on the other screens and sheets", async (t) => {
  const { page } = await open(t, { reducedMotion: "reduce", viewport: SIZES.small });
  for (const name of ["lead", "call", "give", "take", "stock", "follow"]) {
    await sitAt(page, POSITIONS[name]);
    await assertAccessible(page, name);
  }
  for (const opener of ["score-sheet", "card-order", "last-trick", "notes"]) await checkSheet(page, opener);
  await sitAt(page, POSITIONS.soloist);
  await playDeal(page);
  await assertAccessible(page, "a deal's result");
  await sitAt(page, POSITIONS.stock, { players: [{ human: "Anna" }, { human: "" }] });
  await assertAccessible(page, "the curtain");
  for (const [route, sign] of [
    ["#/glossary", "dl"],
    ["#/settings", '[name="pace"]'],
    ["#/new/scopa", '.leaf [role="alert"]'],
    ["#/new/terziglio", action("replace")],
  ]) {
    await visit(page, route, sign);
    await assertAccessible(page, route);
  }
});

test("a deal is played by keyboard alone, the focus is never lost, and every play is announced", async (t) => {
  const { page } = await open(t);
  await sitAt(page, POSITIONS.blindDiscard);
  await page.evaluate(() => {
    window.heard = new Set();
    const log = document.querySelector('[role="log"]');
    new MutationObserver(() => [...log.children].forEach((line) => window.heard.add(line.textContent))).observe(log, { childList: true });
  });
  const focusOn = (selector) => untilInPage(page, (selector) => document.activeElement.matches(selector), selector);
  const press = async (key, then) => {
    await page.keyboard.press(key);
    if (then) await focusOn(then);
  };

  await focusOn(card("3d"));
  await press("End", card("5b"));
  await press("Enter", `${card("5b")}[aria-pressed="true"]`);
  await press("ArrowRight", card("3d"));
  await press("ArrowLeft", card("5b"));
  await press("Shift+Tab", action("confirm"));
  await press("Enter", '[data-zone="widow"] button');
  await press("Enter", '[aria-pressed="true"]');
  await press("Tab", action("confirm"));
  await press("Enter");
  for (let held = 12; held > 0; held -= 1) {
    await untilInPage(page, (held) => document.querySelectorAll('[data-awaiting="card"] .held').length === held, held);
    await focusOn(PLAYABLE);
    await press("Enter");
  }
  await focusOn(action("continue"));
  const heard = (await page.evaluate(() => [...window.heard])).join(" ");
  assert.equal(new Set(heard.match(/(?<= plays? the )\w+ of \w+/g)).size, 36);
  assert.match(heard, /You win alone|The defenders beat you/);
  await press("Enter", "main button");
  assert.ok((await moves(page, "calabrasella")).includes("next"));
});

test("a Terziglio chiamo is played as soloist by touch at 360 px", async (t) => {
  const { page, context } = await open(t, { viewport: SIZES.small, hasTouch: true, isMobile: true });
  await sitAt(page, POSITIONS.call);
  const choose = async (zone, names, then) => {
    for (const name of names) await page.tap(`[data-zone="${zone}"] [data-card="${name}"]`);
    await page.tap(action("confirm"));
    await untilAwaiting(page, then);
  };
  await choose("call", ["3b"], "give");
  assert.equal((await hand(page)).length, 17);
  await choose("hand", ["4s"], "discard");
  await choose("hand", ["4d", "4c", "5s", "4b"], "card");

  await settled(page);
  const { x, y } = await page.locator(card("3d")).boundingBox();
  const devtools = await context.newCDPSession(page);
  // A frame apart, the touches make a flick, which must not cost the next tap.
  let timestamp = Date.now() / 1000;
  for (const [type, up] of [["touchStart", 0], ["touchMove", 40], ["touchMove", 80], ["touchMove", 120], ["touchEnd"]]) {
    timestamp += 0.016;
    await devtools.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints: type === "touchEnd" ? [] : [{ x: x + 20, y: y + 20 - up }] });
  }
  await page.waitForSelector(card("3d"), { state: "detached" });

  while ((await awaiting(page)) === "card") {
    const next = card(await page.locator(PLAYABLE).first().getAttribute("data-card"));
    await page.tap(next);
    await page.waitForSelector(`${next}.lifted`);
    await page.tap(next);
    await page.waitForSelector(next, { state: "detached" });
  }
  const made = await moves(page, "terziglio");
  assert.deepEqual(made.slice(3, 7), ["call 3b", "give 4s", "discard 4d 4c 5s 4b", "3d"]);
  assert.equal(made.length, 6 + 36);
});
