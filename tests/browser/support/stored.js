// Reads and plants what the app stores. The layout is in docs/data.md.
import { readFileSync } from "node:fs";
import { until } from "./wait.js";

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");

export const gameKey = (game) => `tressette.game.${game}`;

export const savedGame = (page, game) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), gameKey(game));

export const savedActions = async (page, game) => (await savedGame(page, game)).record.actions;

export const localTexts = (page) => page.evaluate(() => ({ ...localStorage }));

/** Adds `texts` to the history by key, then returns all of it unless `texts` had any. */
const history = (page, texts) =>
  page.evaluate(async (texts) => {
    const done = (target, event) =>
      new Promise((resolve, reject) => Object.assign(target, { [event]: () => resolve(target.result), onerror: reject }));
    const opening = indexedDB.open("tressette", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("games");
    const database = await done(opening, "onsuccess");
    const store = database.transaction("games", "readwrite").objectStore("games");
    database.close();
    for (const [key, text] of Object.entries(texts)) store.put(text, key);
    return Object.keys(texts).length > 0 ? done(store.transaction, "oncomplete") : done(store.getAll(), "onsuccess");
  }, texts);

export const plantHistory = history;

export const historyTexts = (page) => history(page, {});

/** Waits until the history has `game` just as it is saved, and returns every entry. */
export const untilRecorded = (page, game) =>
  until(async () => {
    const [texts, saved] = [await historyTexts(page), await savedGame(page, game)];
    const entries = texts.map((text) => JSON.parse(text));
    return entries.some(({ id, record }) => id === saved.id && `${record.actions}` === `${saved.record.actions}`) && entries;
  }, `${game} to reach the history`);

export const notices = (page) =>
  page.evaluate(() => [...document.querySelectorAll("[data-notice]")].map((notice) => notice.dataset.notice));

export const untilNotice = (page, id) => until(async () => (await notices(page)).includes(id), `the notice ${id}`);
