// Random taps, keys, back buttons and reloads. The long run is
//   MONKEY_STEPS=5000 MONKEY_SEED=1 node --test tests/browser/monkey.test.js
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIZES, useChromium } from "./support/chromium.js";
import { awaiting, GAMES, hand, newGame, play } from "./support/play.js";
import { historyTexts, notices, savedGame } from "./support/stored.js";
import { hurryPauses } from "./support/table.js";
import { until, untilInPage } from "./support/wait.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 80);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
// The short run lets the bots finish after each step, so that it takes the same course every time.
const IMPATIENT = "MONKEY_STEPS" in process.env;
const KEYS = ["Enter", "Enter", "Space", "Tab", "Tab", "Shift+Tab", "ArrowLeft", "ArrowRight", "ArrowDown", "Escape", "End", "<", "u"];
const LONGEST_DETOUR = 15;
// Lessons, puzzles and retries are not games: a reload starts them again.
const PRACTICE = /#\/(lessons|puzzles|review)\//;

const open = useChromium(after);

/** Mulberry32. */
function generator(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

// Runs in the page. Any write that loses an action is an error, unless Undo was just pressed.
function watchSaves(generator) {
  // Back also leads to the blank page that the tab began with.
  if (location.protocol !== "http:") return;
  const random = generator(Number(sessionStorage.draws ?? 0));
  sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
  crypto.getRandomValues = (bytes) => bytes.set(bytes.map(() => random() * 256));

  let undoing = false;
  addEventListener("click", (event) => (undoing = event.target.closest?.('[data-action="undo"]') !== null), true);
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    const [before, now] = [this.getItem(key), text].map((json) => key.startsWith("tressette.game.") && JSON.parse(json));
    if (before) {
      const kept = before.record.actions.every((action, index) => action === now.record.actions[index]);
      if (before.id !== now.id && before.record.actions.length > 0) sessionStorage[`replaced ${before.id}`] = "";
      if (before.id === now.id && !kept && !undoing) console.error(`Actions were lost: ${JSON.stringify([before, now])}`);
      if (before.id === now.id) sessionStorage.saves = Number(sessionStorage.saves ?? 0) + 1;
    }
    setItem.call(this, key, text);
  };
}

// Runs in the page. Painting in software is most of the cost, and changes neither layout nor hit-testing.
function skipPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#app, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}

// Runs in the page. A point on some control; with `onward`, on one that moves the game on, if there is any.
function pointOnControl({ pick, onward }) {
  const ONWARD = '[data-zone] button, [data-awaiting="bid"] button, [data-action=confirm], [data-action=continue], [data-action=reveal], [data-action=rematch]';
  const scope = document.querySelector("dialog[open]") ?? document;
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter((control) => control.checkVisibility());
  const preferred = onward ? shown(`:is(${ONWARD}):not([aria-disabled="true"])`) : [];
  const controls = preferred.length > 0 ? preferred : shown("button, a[href], label, summary, input, select");
  const control = controls[Math.floor(pick * controls.length)] ?? document.body;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  // Fanned cards show only their left strip.
  return [left + Math.min(width / 2, 18), top + Math.min(height / 2, 24)];
}

const tableState = (page) => page.evaluate(() => document.querySelector("main")?.dataset.awaiting);

const untilSettled = (page) =>
  untilInPage(page, () => {
    const main = document.querySelector("main");
    return main !== null && main.dataset.awaiting !== "bots";
  });

async function reloadAndCompare(page) {
  const state = await tableState(page);
  const before = !PRACTICE.test(page.url()) && ["card", "bid", "discard", "take"].includes(state) && (await hand(page));
  await page.reload();
  // Between humans, a reload draws the curtain.
  if (before && (await awaiting(page)) !== "curtain") {
    assert.deepEqual([await awaiting(page), await hand(page)], [state, before], "what was shown had been saved");
  }
}

async function step(page, random) {
  const [roll, { width, height }] = [random(), page.viewportSize()];
  const point = () => page.evaluate(pointOnControl, { pick: random(), onward: random() < 0.7 });
  if (roll < 0.35) return page.mouse.click(...(await point()));
  if (roll < 0.55) return page.touchscreen.tap(...(await point()));
  if (roll < 0.62) return page.mouse.dblclick(...(await point()));
  if (roll < 0.7) return page.touchscreen.tap(random() * width, random() * height);
  if (roll < 0.93) return page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
  if (roll < 0.965) return page.goBack();
  if (roll < 0.98) return page.goForward();
  return reloadAndCompare(page);
}

for (const [index, game] of GAMES.entries()) {
  test(`${STEPS} random steps in ${game}: no panic, no stall and no lost action`, async (t) => {
    const random = generator(SEED * GAMES.length + index);
    const { page, site } = await open(t, {
      route: newGame(game, { seed: SEED }),
      init: `(${watchSaves})(${generator}); (${skipPainting})(); (${hurryPauses})()`,
      viewport: Object.values(SIZES)[index],
      hasTouch: true,
      reducedMotion: "reduce",
    });
    page.on("filechooser", () => {});
    const table = `${site.url}#/play/${game}?pace=instant`;
    await awaiting(page);

    for (let taken = 0, detour = 0; taken < STEPS; taken++) {
      await step(page, random);
      detour = page.url() === table ? 0 : detour + 1;
      if (detour > LONGEST_DETOUR || !page.url().startsWith(site.url)) await page.goto(table);
      if (!IMPATIENT || taken % 25 === 0) await untilSettled(page);
      assert.equal(await page.locator("[data-trouble]").count(), 0, `crashed at step ${taken}`);
    }

    await page.goto(table);
    await page.reload();
    await play(page, { decisions: 3 });
    assert.ok((await savedGame(page, game)).record.actions.length > 0);
    assert.deepEqual(await notices(page), []);
    const noted = await page.evaluate(() => ({ ...sessionStorage }));
    const replaced = Object.keys(noted).filter((key) => key.startsWith("replaced ")).map((key) => key.split(" ")[1]);
    await until(async () => {
      const recorded = (await historyTexts(page)).map((text) => JSON.parse(text).id);
      return replaced.every((id) => recorded.includes(id));
    }, "every replaced game to be in the history");
    t.diagnostic(`${noted.saves} moves saved, ${replaced.length} games replaced, ${noted.draws} page loads`);
  });
}
