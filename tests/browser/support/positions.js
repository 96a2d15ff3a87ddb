// Arranged positions, each with seat 0 to act, so that a test of the table depends on no bot's choice.
import { PATIENCE } from "./wait.js";

const split = (text) => text.split(" ");
const [human, bot] = [{ human: "" }, { bot: "beginner" }];

export const LONG_NAMES = ["Maria Concetta Esposito", "Pierfrancesco", "Massimiliano", "Margherita"];

export const FOUR = {
  dealer: 3,
  hands: [
    "3d 2d Ad 3c Ac As 3s 4b 5b Kb",
    "2c Kc Qc Ks Qs 3b 2b Ab 4d 5d",
    "Kd Qd Jd Jc 7c 2s Js 7s Qb Jb",
    "7d 6d 6c 5c 4c 6s 5s 4s 7b 6b",
  ].map(split),
};

export const THREE = {
  dealer: 2,
  hands: [
    "3d 2d Ad Kd 3c 2c 7c 3s 6s 4s Kb 5b",
    "Qd Jd 7d Ac Kc 6c 2s As Js 3b 7b Jb",
    "6d 5d Qc Jc 5c Ks Qs 7s 2b Ab Qb 6b",
  ].map(split),
  widow: split("4d 4c 5s 4b"),
};

const TWO = { dealer: 1, hands: FOUR.hands.slice(0, 2), stock: FOUR.hands.slice(2).flat() };
const THIRTEEN = { dealer: 2, hands: THREE.hands.map((hand, seat) => [...hand, THREE.widow[seat]]) };

const RANKS = split("3 2 A K Q J 7 6 5 4");
const ONE_SUIT_EACH = { dealer: 3, hands: [..."dcsb"].map((suit) => RANKS.map((rank) => rank + suit)) };

const CHIAMO = ["chiamo", "pass", "pass", "call 3b", "give 4s", "discard 4d 4c 5s 4b"];

/** Each has the `awaiting` that it must show. */
export const POSITIONS = {
  lead: { game: "tressette", first: FOUR, awaiting: "card" },
  follow: {
    game: "tressette",
    first: FOUR,
    actions: ["busso 3d", "4d", "Jd", "6d", "striscio 4b", "3b", "Jb", "6b", "striscio 2c", "7c", "4c"],
    awaiting: "card",
  },
  monte: {
    game: "tressette",
    options: { redeal: true },
    first: { dealer: 3, hands: [...FOUR.hands].reverse() },
    awaiting: "bid",
  },
  declare: { game: "tressette", options: { claims: "by-hand" }, first: FOUR, awaiting: "bid" },
  sweep: {
    game: "tressette",
    first: ONE_SUIT_EACH,
    actions: RANKS.slice(0, 9).flatMap((rank) => [..."dcsb"].map((suit) => rank + suit)),
    awaiting: "card",
  },
  claim: {
    game: "tressette",
    first: ONE_SUIT_EACH,
    actions: RANKS.slice(0, 6).flatMap((rank) => [..."dcsb"].map((suit) => rank + suit)),
    awaiting: "card",
  },
  passOrPlay: { game: "calabrasella", first: { ...THREE, dealer: 0 }, actions: ["pass", "pass"], awaiting: "bid" },
  callThree: { game: "calabrasella", options: { call_three: true }, first: THREE, actions: ["play"], awaiting: "call" },
  blindDiscard: { game: "calabrasella", first: THREE, actions: ["play"], awaiting: "discard" },
  take: { game: "calabrasella", first: THREE, actions: ["play", "discard 4s 5b"], awaiting: "take" },
  auction: { game: "terziglio", first: THREE, awaiting: "bid" },
  raise: { game: "terziglio", first: THREE, actions: ["solissimo"], awaiting: "bid" },
  call: { game: "terziglio", first: THREE, actions: CHIAMO.slice(0, 3), awaiting: "call" },
  give: { game: "terziglio", first: THREE, actions: CHIAMO.slice(0, 4), awaiting: "give" },
  discard: { game: "terziglio", first: THREE, actions: CHIAMO.slice(0, 5), awaiting: "discard" },
  soloist: {
    game: "terziglio",
    options: { signals: true },
    first: THREE,
    actions: [...CHIAMO, "striscio 6s", "2s", "7s", "busso Qd", "5d"],
    awaiting: "card",
  },
  stock: { game: "tressette-due", first: TWO, actions: ["4b", "3b", "2c"], awaiting: "card" },
  avoidFour: { game: "traversone", first: FOUR, actions: ["4b", "3b", "Jb", "6b", "2c", "7c", "4c"], awaiting: "card" },
  avoidThree: { game: "traversone", options: { players: 3 }, first: THIRTEEN, awaiting: "card" },
};

export const FIVE = {
  dealer: 4,
  hands: [
    "Ad Kd Qd 6d 2d Ac 5s 4b",
    "3d 3c 6c As Js 2s 7b 5b",
    "Jd Kc 5c 2c Ks 6s Ab Qb",
    "7d 4d Qc 7c Qs 4s Jb 2b",
    "5d Jc 4c 3s 7s 3b Kb 6b",
  ].map(split),
};

/** A deal of Briscola, with the 4 of clubs turned up. */
function briscola(seats) {
  const pack = FIVE.hands.flat().filter((card) => card !== "4b" && (seats !== 3 || card !== "2b"));
  const hands = Array.from({ length: seats }, (_, seat) => pack.slice(3 * seat, 3 * seat + 3));
  return { dealer: seats - 1, hands, stock: [...pack.slice(3 * seats), "4b"] };
}

const passes = (count) => Array(count).fill("pass");
export const KNAVE_OF_COINS_CALLED = ["bid J", ...passes(4), "trumps d"];
const [CHIAMARE, CHIAMATA] = ["tressette-a-chiamare", "briscola-chiamata"];

/** The same for the games with trumps or five seats. */
export const MORE_POSITIONS = {
  nameTrumps: { game: "marafone", options: { opening: "lot" }, first: FOUR, awaiting: "bid" },
  trumped: { game: "marafone", options: { opening: "lot" }, first: FOUR, actions: ["trumps d", "Ad", "4d", "Jd", "6d"], awaiting: "card" },
  fiveBid: { game: CHIAMARE, first: FIVE, awaiting: "bid" },
  callPartner: { game: CHIAMARE, first: FIVE, actions: ["chiamo", ...passes(4)], awaiting: "call" },
  avoidFive: { game: "traversone", options: { players: 5 }, first: { ...FIVE, dealer: 0 }, actions: split("3d Jd 7d 5d"), awaiting: "card" },
  briscolaTwo: { game: "briscola", first: { ...briscola(2), dealer: 0 }, actions: ["6d"], awaiting: "card" },
  briscolaThree: { game: "briscola", options: { players: 3 }, first: briscola(3), awaiting: "card" },
  signs: { game: "briscola", options: { players: 4, signals: true }, first: briscola(4), actions: split("Ad 6d 3d 6c"), awaiting: "card" },
  bidRank: { game: CHIAMATA, first: FIVE, awaiting: "bid" },
  bidPoints: { game: CHIAMATA, options: { auction: "points" }, first: FIVE, awaiting: "bid" },
  callAnyCard: { game: CHIAMATA, options: { auction: "points" }, first: FIVE, actions: ["bid 70", ...passes(4)], awaiting: "call" },
  blindTrick: { game: CHIAMATA, options: { first_trick: "blind" }, first: FIVE, actions: ["bid J", ...passes(4), ...split("5s As 6s 4s 7s")], awaiting: "bid" },
  revealed: { game: CHIAMATA, first: FIVE, actions: [...KNAVE_OF_COINS_CALLED, ...split("5s As Jd 2b 4c Ab Jb 6b")], awaiting: "card" },
};

let games = 0;

/** Stores `position` as a saved game, and waits until the table shows it. */
export async function sitAt(page, position, { pace = "instant", players, stake = "" } = {}) {
  const { game, options = {}, first, actions = [], seed = 1, version = 4 } = position;
  games += 1;
  const saved = {
    version: 1,
    id: `000000000001-${String(games).padStart(12, "0")}`,
    players: players ?? first.hands.map((_, seat) => (seat === 0 ? human : bot)),
    series: { games: [0, 0, 0, 0], stake },
    pace,
    record: { version, game, options, seed, first, actions },
  };
  await page.evaluate(
    async ([game, text, patience]) => {
      const until = async (selector) => {
        for (const began = Date.now(); !document.querySelector(selector); await new Promise((wake) => setTimeout(wake, 5))) {
          if (Date.now() - began > patience) throw new Error(`Gave up waiting for ${selector}`);
        }
      };
      await until("main");
      // Leaving the table first means that the old game cannot save over the new one.
      if (document.querySelector("main.table")) location.hash = "#/not-found";
      await until("main.page");
      localStorage.setItem(`tressette.game.${game}`, text);
      location.hash = `#/play/${game}`;
      await until(".hand.measured");
    },
    [game, JSON.stringify(saved), PATIENCE],
  );
}
