// Real touch events: a second finger, double taps as iOS sends them, and swipes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIZES, useChromium } from "./support/chromium.js";
import { FOUR, POSITIONS, sitAt } from "./support/positions.js";
import { action, card, moves, settled, untilAwaiting, visit } from "./support/table.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);

/** iOS gives every tap a `detail` of 1. */
function countNoTaps() {
  const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
  Object.defineProperty(UIEvent.prototype, "detail", {
    get() {
      return Math.min(get.call(this), 1);
    },
  });
}

/** A phone whose touches carry their own times, so that the machine's load cannot change them. */
async function phone(t, options) {
  const { page, context } = await open(t, { viewport: SIZES.small, hasTouch: true, isMobile: true, init: countNoTaps, ...options });
  const devtools = await context.newCDPSession(page);
  let clock = 0;
  const send = (type, touchPoints, wait = 16) => {
    clock = wait ? clock + wait : Math.max(clock + 2000, Date.now());
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: clock / 1000 });
  };
  const spot = async (selector) => {
    await settled(page);
    await page.locator(selector).first().scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const taps = async (selector, ...gaps) => {
    const point = await spot(selector);
    for (const gap of [0, ...gaps]) {
      await send("touchStart", [point], gap && gap - 16);
      await send("touchEnd", []);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))));
    }
  };
  const swipe = async (selector, rise) => {
    const { x, y } = await spot(selector);
    await send("touchStart", [{ x, y }], 0);
    for (let step = 1; step <= 6; step += 1) await send("touchMove", [{ x, y: y - (rise * step) / 6 }]);
    await send("touchEnd", []);
  };
  return { page, send, spot, taps, swipe };
}

const people = (position) => position.first.hands.map(() => ({ human: "" }));

test("a finger that rests on a card plays nothing when another taps", async (t) => {
  const { page, send, spot, swipe } = await phone(t);
  await sitAt(page, POSITIONS.lead);
  const resting = { ...(await spot(card("4b"))), id: 0 };
  await send("touchStart", [resting], 0);
  for (const other of [await spot(card("3d")), await spot(".prompt"), await spot(".slot.north")]) {
    await send("touchStart", [resting, { ...other, id: 1 }], 200);
    await send("touchEnd", [{ ...other, id: 1 }], 60);
  }
  await send("touchEnd", [], 200);
  await swipe(card("As"), 120);
  await page.waitForSelector(card("As"), { state: "detached" });
  assert.equal((await moves(page, "tressette"))[0], "As");
});

for (const gap of [170, 450]) {
  test(`two taps ${gap} ms apart make one decision, on every kind of control`, async (t) => {
    const { page, taps } = await phone(t);
    for (const [position, selector, state] of [
      [POSITIONS.lead, action("busso"), '[aria-pressed="true"]'],
      [POSITIONS.discard, card("4d"), '[aria-pressed="true"]'],
      [POSITIONS.call, '[data-zone="call"] [data-card="3b"]', '[aria-pressed="true"]'],
      [POSITIONS.auction, action("skip-dull"), '[aria-checked="false"]'],
    ]) {
      await sitAt(page, position);
      await taps(selector, gap);
      assert.equal(await page.locator(selector + state).count(), 1, selector);
    }
    const winsAndLeads = { game: "tressette", first: FOUR, actions: ["4b", "3b", "Jb", "6b", "Ks", "7s", "4s"] };
    for (const [position, selector, expected, then] of [
      [POSITIONS.auction, action("solissimo"), ["solissimo"], "bid"],
      [POSITIONS.passOrPlay, action("play"), ["play"], "discard"],
      [POSITIONS.blindDiscard, action("confirm"), ["discard"], "take"],
      [POSITIONS.auction, action("pass"), ["pass"], "curtain"],
      [winsAndLeads, card("3s"), ["3s"], "card"],
    ]) {
      await sitAt(page, position, { players: people(position) });
      await taps(action("reveal"), gap);
      assert.equal(await page.locator(".lifted").count(), 0);
      await taps(selector, gap);
      await untilAwaiting(page, then);
      assert.deepEqual((await moves(page, position.game)).slice(position.actions?.length), expected);
    }
    // The third tap lands where the curtain has just come.
    await sitAt(page, POSITIONS.lead, { players: people(POSITIONS.lead) });
    await taps(action("reveal"));
    await taps(card("4b"), gap, gap);
    assert.equal(await page.getAttribute("main", "data-awaiting"), "curtain");

    await sitAt(page, POSITIONS.follow);
    for (const opener of ["menu", "notes", "last-trick"]) {
      await taps(action(opener), gap);
      assert.equal(await page.locator("dialog[open]").count(), 1, opener);
      await taps(action("close"), gap);
      assert.equal(await page.locator("dialog, .lifted").count(), 0, opener);
    }
    await visit(page, "#/options/tressette", ".dock");
    await taps('[data-action="seats"]', gap);
    assert.equal(await page.locator("details[open]").count(), 1);
    await visit(page, "#/", ".home");
    await taps('a[href="#/improve"]', gap);
    assert.equal(await page.evaluate(() => location.hash), "#/improve");
  });
}

test("where the page can scroll, a swipe from a card scrolls it and plays nothing", async (t) => {
  const { page, swipe } = await phone(t, { viewport: { width: 360, height: 440 } });
  await sitAt(page, POSITIONS.lead);
  await swipe(card("3d"), 120);
  await untilInPage(page, () => scrollY > 40);
  assert.deepEqual(await moves(page, "tressette"), []);
});

test("a drag alone starts the sound, and it starts again after the phone was locked", async (t) => {
  const init = () => {
    window.studios = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.studios.push(this);
      }
    };
  };
  const { page, swipe } = await phone(t, { init });
  const states = (wanted) => untilInPage(page, (wanted) => window.studios.map(({ state }) => state).join() === wanted, wanted);
  await sitAt(page, POSITIONS.lead);
  await swipe(card("3d"), 30);
  await states("running");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await swipe(card("3d"), 30);
  await states("closed,running");
});
