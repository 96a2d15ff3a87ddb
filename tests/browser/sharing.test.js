// People who share one phone, with the names that they really have.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIZES, useChromium } from "./support/chromium.js";
import { hand, playDeal, playGame } from "./support/play.js";
import { LONG_NAMES, POSITIONS, sitAt, THREE } from "./support/positions.js";
import { action, card, moves, settled, untilAwaiting } from "./support/table.js";

const open = useChromium(after);
const SIDEWAYS = { width: 780, height: 340 };
const people = (count) => LONG_NAMES.slice(0, count).map((human) => ({ human }));

/** Runs in the page. Those of the elements that are cut, covered or out of sight. */
const hidden = (selector) => {
  const parts = [...document.querySelectorAll(selector)].filter((part) => part.textContent || part.children.length);
  const isHidden = (part) => {
    const range = document.createRange();
    range.selectNodeContents(part.querySelector(".unseen") ? part.lastChild : part);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    const points = [[left + 1, middle], [right - 1, middle], [(left + right) / 2, (middle + bottom) / 2]];
    return points.some(([x, y]) => !part.contains(document.elementFromPoint(x, y)));
  };
  return parts.length ? parts.filter(isHidden).map((part) => part.outerHTML.slice(0, 100)) : [`no ${selector}`];
};

test("one more tap where a card was played never lifts the curtain, and Undo asks about a forced card too", async (t) => {
  const { page } = await open(t, { hasTouch: true, reducedMotion: "reduce" });
  for (const size of [SIZES.small, SIZES.low, SIZES.desktop]) {
    await page.setViewportSize(size);
    for (const name of ["3d", "Ac", "3s", "5b", "Kb"]) {
      await sitAt(page, POSITIONS.lead, { players: people(4) });
      await page.$eval(action("reveal"), (button) => button.click());
      await page.waitForSelector(card(name));
      await settled(page);
      const { x, y, width, height } = await page.locator(card(name)).boundingBox();
      const spot = [x + width / 2, y + height / 2];
      await page.touchscreen.tap(...spot);
      await page.waitForSelector(`${card(name)}.lifted`);
      await page.touchscreen.tap(...spot);
      await untilAwaiting(page, "curtain");
      const button = await page.locator(action("reveal")).boundingBox();
      const gap = Math.max(button.x - spot[0], spot[0] - button.x - button.width, button.y - spot[1], spot[1] - button.y - button.height);
      assert.ok(gap >= 15, `${name} at ${size.width}: ${gap} px`);
    }
  }

  // The third player's only cup but one has gone, and the last is forced.
  const forced = ["3c", "2c", "Jc", "4c", "Ac", "Kc", "7c"];
  await sitAt(page, { ...POSITIONS.lead, actions: forced }, { players: people(4) });
  await page.click(action("undo"));
  assert.match(await page.innerText("dialog"), new RegExp(LONG_NAMES[2]));
  await page.click(action("allow-undo"));
  await page.waitForSelector(`${action("reveal")}:has-text("${LONG_NAMES[2]}")`);
  assert.deepEqual([await moves(page, "tressette"), await hand(page)], [forced.slice(0, -1), []]);
});

test("no name cuts or covers a figure, at the table or in a result", async (t) => {
  const { page } = await open(t, { locale: "it-IT", reducedMotion: "reduce" });
  const lastDeal = { game: "calabrasella", options: { length: 3 }, first: THREE };
  for (const [position, seats] of [[POSITIONS.follow, 4], [POSITIONS.avoidFour, 4], [lastDeal, 3], [POSITIONS.stock, 2]]) {
    const check = async (selector) => {
      for (const size of [SIZES.small, SIZES.low]) {
        await page.setViewportSize(size);
        await settled(page);
        assert.deepEqual(await page.evaluate(hidden, selector), [], `${position.game} at ${size.width}`);
      }
    };
    await sitAt(page, position, { players: people(seats) });
    await check(".teams b, .points");
    await (seats === 3 ? playGame(page) : playDeal(page));
    await check(".result .total td");
    assert.equal(await page.$eval(".result > .column", (it) => it.scrollWidth - it.clientWidth), 0);
  }
});

test("what matters in a result is in sight, and so is the hand while declaring", async (t) => {
  const { page } = await open(t, { viewport: SIDEWAYS, locale: "it-IT", reducedMotion: "reduce" });
  await sitAt(page, POSITIONS.declare);
  await page.click(action("declare"));
  assert.equal(await page.locator("dialog .card:visible").count(), 10);

  await page.addStyleTag({ content: "html { font-size: 200% }" });
  for (const position of [POSITIONS.follow, POSITIONS.soloist]) {
    await sitAt(page, position);
    await playDeal(page);
    await settled(page);
    assert.deepEqual(await page.evaluate(hidden, `.result .total td, ${action("menu")}`), [], position.game);
  }

  await page.addStyleTag({ content: "html { font-size: 100% }" });
  await sitAt(page, POSITIONS.sweep, { stake: "un caffè" });
  await page.click(card("4d"));
  await untilAwaiting(page, "game-over");
  for (const size of [{ width: 390, height: 720 }, SIZES.small, SIDEWAYS]) {
    await page.setViewportSize(size);
    await settled(page);
    assert.deepEqual(await page.evaluate(hidden, ".series p, .result .total td"), [], `at ${size.width}`);
  }
});
