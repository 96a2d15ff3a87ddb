// Plays through the page's documented hooks. Needs only `page.evaluate`, so it serves every browser.
import { PATIENCE, untilInPage } from "./wait.js";

/** The games that also have puzzles and an analysis. */
export const GAMES = ["tressette", "calabrasella", "terziglio", "tressette-due", "traversone"];

/** The games with trumps or a secret partner. */
export const MORE_GAMES = ["marafone", "tressette-a-chiamare", "briscola", "briscola-chiamata"];

export const newGame = (game, { seed = 1, level = "beginner", pace = "instant" } = {}) =>
  `#/new/${game}?seed=${seed}&level=${level}&pace=${pace}`;

/** Waits until the table wants something of the player, and says what. */
export const awaiting = (page) =>
  untilInPage(page, () => {
    const state = document.querySelector("main[data-awaiting]")?.dataset.awaiting;
    return state !== "bots" && state !== "others" && state;
  });

/** Follows a link to a new game, from whatever screen is showing, and waits for the player's turn. */
export async function start(page, game, options) {
  await page.evaluate(() => void (location.hash = "#/"));
  await untilInPage(page, () => document.querySelector("main:not([data-awaiting])") !== null);
  await page.evaluate((link) => void (location.hash = link), newGame(game, options));
  await untilInPage(page, () => {
    document.querySelector('button[data-action="replace"]')?.click();
    return !location.hash.startsWith("#/new/");
  });
  return awaiting(page);
}

export const hand = (page) =>
  page.evaluate(() => [...document.querySelectorAll('[data-zone="hand"] button[data-card]')].map((card) => card.dataset.card));

// Runs in the page, which is many times quicker than a round trip for each click.
async function autoplay({ stopAt, decisions, leaves, bids, patience }) {
  const USABLE = ':not(:disabled):not([aria-disabled="true"])';
  const find = (selector) => document.querySelector(selector + USABLE);
  const action = (name) => find(`button[data-action="${name}"]`);
  const state = () => document.querySelector("main[data-awaiting]")?.dataset.awaiting;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  const bidsOnOffer = () => document.querySelector('button[data-action^="bid-"], button[data-action^="trumps-"]')?.dataset.action;
  const position = () =>
    [state(), bidsOnOffer(), ...[...document.querySelectorAll("[data-zone] button[data-card]")].map((card) => card.dataset.card)].join();

  // Returns true once it has made a decision; an exchange takes several calls.
  function act(wanted) {
    const pick = (zone) => find(`${zone} button[data-card]:not([aria-pressed="true"])`);
    let deciding;
    if (wanted === "card") deciding = pick('[data-zone="hand"]');
    else if (wanted === "continue") deciding = action("continue");
    else if (wanted === "curtain") deciding = action("reveal");
    else if (wanted === "bid") deciding = [...bids, "pass", "play", "trumps-d"].map(action).find(Boolean);
    else deciding = action("confirm");
    const selecting = wanted === "take" ? pick('[data-zone="widow"]') : (pick('[data-zone="call"]') ?? pick('[data-zone="hand"]'));
    const exchanging = !["card", "continue", "curtain", "bid"].includes(wanted);
    (deciding ?? (exchanging ? selecting : null))?.click();
    return Boolean(deciding);
  }

  let made = 0;
  let before = null;
  for (let since = performance.now(); ; await pause()) {
    if (document.querySelector("[data-trouble]")) throw new Error(document.querySelector("textarea")?.value);
    if (performance.now() - since > patience) throw new Error(`The table stalled at ${position()}`);
    const wanted = state();
    if (position() === before) continue;
    before = null;
    if (leaves && made === decisions) return { made, wanted };
    if (!wanted || wanted === "bots" || wanted === "others") continue;
    if (wanted === "game-over" || (made > 0 && stopAt.includes(wanted)) || made === decisions) return { made, wanted };
    const current = position();
    if (act(wanted)) [made, before, since] = [made + 1, current, performance.now()];
  }
}

/**
 * Makes decisions until the table awaits one of `stopAt` (after at least one), or `decisions` are made, or the game is
 * over. It plays its first legal card, and makes the first of `bids` on offer. Returns `{ made, wanted }`.
 * With `leaves`, it does not wait for its next turn after the last of `decisions`.
 */
export const play = (page, { stopAt = [], decisions = -1, leaves = false, bids = ["play", "chiamo"] } = {}) =>
  page.evaluate(autoplay, { stopAt, decisions, leaves, bids, patience: PATIENCE });

/** Plays until a deal's result shows. */
export const playDeal = (page, options) => play(page, { stopAt: ["continue"], ...options });

export const playGame = (page, options) => play(page, options);
