// Opens and joins tables of friends through the page's hooks. Needs only `evaluate` and `goto`, so it serves every browser.
import assert from "node:assert/strict";
import { playGame } from "./play.js";
import { untilFiled } from "./stored.js";
import { until, untilInPage } from "./wait.js";

export const NAMES = ["Annunziata", "Bartolomeo", "Concettina", "Domagoj", "Ermenegildo"];

/** The house rule that makes each game as short as it can be. */
export const SHORT = {
  tressette: "target=11",
  calabrasella: "length=3",
  terziglio: "length=3",
  "tressette-due": "target=11",
  traversone: "limit=21",
  briscola: "target=1",
  "briscola-chiamata": "length=5",
};

export const hostLink = (game, relays, { pace = "instant", rules = SHORT[game] } = {}) =>
  `#/host/${game}?${relays.map(({ url }) => `relay=${url}&`).join("")}level=beginner&pace=${pace}&${rules}`;

export const press = (page, action) =>
  untilInPage(
    page,
    (action) => {
      const button = document.querySelector(`button[data-action="${action}"]:not([aria-disabled="true"])`);
      button?.click();
      return Boolean(button);
    },
    action,
  );

export const untilShown = (page, selector) => untilInPage(page, (selector) => document.querySelector(selector) !== null, selector);

async function sign(page, name, action) {
  await untilShown(page, 'input[name="name"]');
  await page.evaluate((value) => {
    const field = Object.assign(document.querySelector('input[name="name"]'), { value });
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, name);
  await press(page, action);
}

/** Opens a table at a `hostLink`, and returns its invitation from `#` on. */
export async function openTable({ page, site }, link, name = NAMES[0]) {
  await page.goto(site.url + link);
  await sign(page, name, "open-table");
  const invitation = await untilInPage(page, () => document.querySelector("[data-invite]")?.dataset.invite);
  assert.ok(invitation.startsWith(`${site.url}#/join/`), invitation);
  return invitation.slice(site.url.length);
}

export async function join({ page, site }, invitation, name = NAMES[1]) {
  await page.goto(site.url + invitation);
  await sign(page, name, "join");
}

export const untilSeated = ({ page }) => untilShown(page, ".people [data-presence=here] ~ [data-presence=here]");

/** The first device opens a table, the others join it, and the cards are dealt. Returns the invitation. */
export async function sitDown(devices, link) {
  const invitation = await openTable(devices[0], link);
  for (const [at, guest] of devices.slice(1).entries()) {
    await join(guest, invitation, NAMES[at + 1]);
    await untilSeated(guest);
  }
  await press(devices[0].page, "start");
  await Promise.all(devices.map(({ page }) => untilShown(page, "main[data-awaiting]")));
  return invitation;
}

/** Waits until a device's history holds `games` games, the last with all the moves that `isWhole` wants. */
const lastFiled = (page, games, isWhole) =>
  until(async () => {
    const saved = (await untilFiled(page, games)).at(-1);
    return (await isWhole(saved)) && saved;
  });

/** Plays on to the end, and checks that every device keeps the same record. Returns each one's copy. */
export async function finish(devices, games = 1, names = NAMES) {
  await Promise.all(devices.map(({ page }) => playGame(page)));
  const [, { data }] = await storedRoom(devices[0].page);
  const { id, game } = JSON.parse(data.sitting.terms).last;
  const kept = await Promise.all(devices.map(({ page }) => lastFiled(page, games, ({ record }) => record.actions.length === game.actions.length)));
  for (const [at, saved] of kept.entries()) {
    assert.deepEqual([saved.id, saved.kind, saved.record], [id, "friends", game]);
    assert.deepEqual(saved.players.flatMap(({ human }) => human ?? []), [names[at]]);
  }
  return kept;
}

/** The device's one stored table, as `[key, room]`. */
export const storedRoom = (page) =>
  page.evaluate(() => {
    const [key, text] = Object.entries(localStorage).find(([key]) => key.startsWith("tressette.room."));
    return [key, JSON.parse(text)];
  });
