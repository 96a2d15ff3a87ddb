// Works the coach's screens as a player does.
import assert from "node:assert/strict";
import { assertAccessible, SIZES } from "./chromium.js";
import { awaiting } from "./play.js";
import { sitAt } from "./positions.js";
import { action, card } from "./table.js";
import { untilInPage } from "./wait.js";

/** Options for `open`: a small phone on which nothing waits. */
export const PHONE = {
  viewport: SIZES.small,
  stored: { "tressette.document.settings": JSON.stringify({ version: 1, data: { pace: "instant" } }) },
  permissions: ["clipboard-read", "clipboard-write"],
};

const HANDS = [
  "7c 6c 5c 7b 6b 5b 4b Jb 3d 4c",
  "Ac 3s 2s As Ks Qs Js 7s 6s Ad",
  "2d 4s Kd Qd Jd 7d 6d 3b 2b 4d",
  "Jc 5s 3c 2c Kc Qc Ab Kb Qb 5d",
].map((hand) => hand.split(" "));

/**
 * A finished deal with a mistake whatever the bots believe. In trick 9 the leader has only the declared ace of coins
 * left, and the player throws away the 3 of coins, which would have taken it, instead of the 4 of cups.
 */
export const THROWN_AWAY = {
  game: "tressette",
  options: { sweeps: false },
  first: { dealer: 0, hands: HANDS },
  actions: HANDS[0].flatMap((_, trick) => [1, 2, 3, 0].map((seat) => HANDS[seat][trick])),
};

export async function openReview(page, position) {
  await sitAt(page, position);
  await page.click(action("review"));
  await page.waitForSelector("[data-review]");
}

export const untilReviewed = (page) => page.waitForSelector('[data-review="done"]');

/**
 * Presses Enter on a control once the page has finished drawing. Yew draws in slices and moves the focus after the last,
 * so a key sent the instant that a control appears can land on another.
 */
async function pressEnter(page, control) {
  const usable = `${control}:not([aria-disabled="true"])`;
  await untilInPage(page, async (usable) => {
    document.querySelector(usable)?.focus();
    for (let slice = 0; slice < 4; slice++) await new Promise((resolve) => setTimeout(resolve));
    return document.activeElement.matches(usable);
  }, usable);
  await page.keyboard.press("Enter");
}

/** Makes a decision written in the notation, such as "busso Kd", "pass" or "discard 4b 5b", by keyboard. */
export async function decide(page, written) {
  const state = await awaiting(page);
  const words = written.split(" ");
  const names = words.filter((word) => /^.[dcsb]$/.test(word));
  if (["bid", "trumps"].includes(words[0])) return pressEnter(page, action(words.join("-")));
  if (state === "bid" || (state === "card" && words.length > 1)) await pressEnter(page, action(words[0]));
  const zone = { take: "widow", call: "call" }[state];
  for (const name of names) await pressEnter(page, zone ? `[data-zone="${zone}"] [data-card="${name}"]` : card(name));
  if (!["bid", "card"].includes(state)) await pressEnter(page, action("confirm"));
}

/** Fails if the screen scrolls sideways, spills out of the tutor's note, or lacks a text. */
export async function assertFits(page, screen) {
  const faults = await page.evaluate(() => {
    const wide = [document.scrollingElement, ...document.querySelectorAll(".leaf, .tutor, .diagram, .entry")];
    const spilt = wide.filter((part) => part.scrollWidth > part.clientWidth + 1);
    return [...spilt.map((part) => `${part.className || part.tagName} is too wide`), ...(document.body.innerHTML.match(/⟨.*?⟩/g) ?? [])];
  });
  assert.deepEqual(faults, [], screen);
}

export async function assertUsable(page, screen) {
  await assertFits(page, screen);
  await assertAccessible(page, screen);
}

export const LOCALES = ["en-GB", "it-IT", "hr-HR"];
