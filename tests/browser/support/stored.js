// Reads and plants what the app stores. The layout is in docs/data.md.
import { readFileSync } from "node:fs";
import { until } from "./wait.js";

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");

export const gameKey = (game) => `tressette.game.${game}`;

export const savedGame = (page, game) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), gameKey(game));

export const savedActions = async (page, game) => (await savedGame(page, game)).record.actions;

export const localTexts = (page) => page.evaluate(() => ({ ...localStorage }));

/** Adds `texts` to the history by key, then returns all of it unless `texts` had any. */
const history = (page, texts, name = "games") =>
  page.evaluate(async ([texts, name]) => {
    const done = (target, event) =>
      new Promise((resolve, reject) => Object.assign(target, { [event]: () => resolve(target.result), onerror: reject }));
    const opening = indexedDB.open("tressette");
    opening.onupgradeneeded = () => opening.result.createObjectStore("games");
    const database = await done(opening, "onsuccess");
    const store = database.transaction(name, "readwrite").objectStore(name);
    database.close();
    for (const [key, text] of Object.entries(texts)) store.put(text, key);
    return Object.keys(texts).length > 0 ? done(store.transaction, "oncomplete") : done(store.getAll(), "onsuccess");
  }, [texts, name]);

export const plantHistory = history;

export const historyTexts = (page) => history(page, {});

export const sheetTexts = (page) => history(page, {}, "sheets");

/** Waits until the history has `game` just as it is saved, and returns every entry. */
export const untilRecorded = (page, game) =>
  until(async () => {
    const [texts, saved] = [await historyTexts(page), await savedGame(page, game)];
    const entries = texts.map((text) => JSON.parse(text));
    return entries.some(({ id, record }) => id === saved.id && `${record.actions}` === `${saved.record.actions}`) && entries;
  }, `${game} to reach the history`);

/** Waits until the history has `count` entries, and returns them. */
export const untilFiled = (page, count) =>
  until(async () => {
    const entries = (await historyTexts(page)).map((text) => JSON.parse(text));
    return entries.length === count && entries;
  }, `${count} entries in the history`);

/** Games of every kind with at least `deals` deals in all, oldest first, begun `apart` milliseconds apart. */
export function pastGames(deals, apart = 1) {
  const { history } = JSON.parse(fixture("export-1.json"));
  const games = [];
  for (let left = deals; left > 0; ) {
    const id = `${(1.7e12 + games.length * apart).toString(16).padStart(12, "0")}-000000000000`;
    games.push({ ...history[games.length % history.length], id });
    left -= games.at(-1).record.actions.filter((action) => action === "next").length + 1;
  }
  return games;
}

export const plantGames = (page, games) => history(page, Object.fromEntries(games.map((game) => [game.id, JSON.stringify(game)])));

export const notices = (page) =>
  page.evaluate(() => [...document.querySelectorAll("[data-notice]")].map((notice) => notice.dataset.notice));

export const untilNotice = (page, id) => until(async () => (await notices(page)).includes(id), `the notice ${id}`);
