// Opens and joins tables of friends through the page's hooks. Needs only `evaluate` and `goto`, so it serves every browser.
import assert from "node:assert/strict";
import { playGame } from "./play.js";
import { untilFiled } from "./stored.js";
import { untilInPage } from "./wait.js";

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

export const untilSeated = ({ page }) => untilShown(page, ".people");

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

export const verdict = (page) => untilInPage(page, () => document.querySelector("[data-verdict]")?.dataset.verdict);

/** Plays on to the end, and checks that every device keeps the same record of a fair game. Returns each one's copy. */
export async function finish(devices, games = 1) {
  await Promise.all(devices.map(({ page }) => playGame(page)));
  const kept = await Promise.all(devices.map(async ({ page }) => (await untilFiled(page, games)).at(-1)));
  for (const [at, { id, kind, record, players }] of kept.entries()) {
    assert.deepEqual({ id, kind, record }, { id: kept[0].id, kind: "friends", record: kept[0].record });
    assert.deepEqual(players.flatMap(({ human }) => human ?? []), [NAMES[at]]);
    assert.equal(await verdict(devices[at].page), "fair");
  }
  assert.match(kept[0].record.seed, /^[0-9a-f]{64}$/);
  return kept;
}

/** The device's one stored table, as `[key, room]`. */
export const storedRoom = (page) =>
  page.evaluate(() => {
    const [key, text] = Object.entries(localStorage).find(([key]) => key.startsWith("tressette.room."));
    return [key, JSON.parse(text)];
  });
