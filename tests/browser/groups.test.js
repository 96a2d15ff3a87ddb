// A group through real relays: its evenings, its devices and its ledger.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import ICAL from "ical.js";
import { assertAccessible, useChromium } from "./support/chromium.js";
import { finish, hostLink, NAMES, press, sitDown, untilShown } from "./support/friends.js";
import { createGroup, figures, joinGroup } from "./support/groups.js";
import { playGame } from "./support/play.js";
import { startRelay } from "./support/relays.js";
import { action, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";
import { untilPasses } from "./support/wait.js";

const open = useChromium(after);
const WEEK = 7 * 24 * 3_600_000;
const phone = (t, relays, options) =>
  open(t, { route: null, relays, viewport: { width: 360, height: 560 }, allow: /WebSocket/, ...options });
const untilFigures = (page, expected) => untilPasses(async () => assert.deepEqual(await figures(page), expected));

/** Each person's games and wins, counted from the winners that the result's screen names. */
function tally(games) {
  const rows = {};
  for (const { players, winners } of games) {
    for (const name of players) rows[name] = [(rows[name]?.[0] ?? 0) + 1, (rows[name]?.[1] ?? 0) + winners.includes(name)];
  }
  return rows;
}

async function playOne(devices, games) {
  await finish(devices, games);
  const hasWon = await Promise.all(devices.map(({ page }) => page.locator(".result.won").count()));
  return { players: NAMES.slice(0, devices.length), winners: NAMES.filter((_, at) => hasWon[at]) };
}

test("four people play two games with a change of partners, and a week later sit down with one tap each", async (t) => {
  const relay = await startRelay(t);
  const devices = await Promise.all([0, 1, 2, 3].map(() => phone(t, [relay])));
  const [first, second] = devices;
  const link = await createGroup(first, relay, "target=11");
  for (const at of [1, 2, 3]) await joinGroup(devices[at], link, NAMES[at]);
  const gather = async (opener) => {
    await press(opener.page, "open-table");
    for (const { page } of devices.filter((it) => it !== opener)) await press(page, "sit-down");
    await opener.page.waitForFunction(() => document.querySelectorAll('.people [data-presence="here"]').length === 4);
  };
  await gather(first);
  await press(first.page, "start");
  const games = [await playOne(devices, 1)];
  await Promise.all(devices.map(({ page }) => press(page, "rematch")));
  for (const seat of [2, 3]) await first.page.click(`[data-seat="${seat}"] ${action("move")}`);
  await press(first.page, "change-game");
  await first.page.selectOption('dialog [name="game"]', "briscola");
  await first.page.click('dialog [data-action="house-rules"]');
  for (const [name, value] of [["players", 4], ["target", 1]]) await first.page.dispatchEvent(`dialog [name="${name}"][value="${value}"]`, "click");
  await press(first.page, "confirm-plan");
  await press(first.page, "start");
  await Promise.all(devices.map(({ page }) => untilShown(page, "[data-trumps]")));
  games.push(await playOne(devices, 2));
  assert.ok(games[0].winners.filter((name) => games[1].winners.includes(name)).length === 1, "the partners have changed");
  await visit(first.page, "#/history", ".past");
  assert.match(await first.page.innerText(".past .company"), /With Bartolomeo|With Concettina|With Domagoj/);

  for (const { page, context, site } of devices) {
    await page.goto("about:blank");
    await context.addInitScript((week) => (Date.now = ((now) => () => now() + week)(Date.now)), WEEK);
    await page.goto(site.url);
    await page.click('a[href^="#/groups/"]');
    await untilFigures(page, tally(games));
  }
  await assertAccessible(first.page, "a group's page");
  await gather(second);
});

test("a table becomes a group, whose ledger outlives its relays and reaches a second browser and an import", async (t) => {
  let relay = await startRelay(t);
  const [anna, bruno, other] = await Promise.all([0, 1, 2].map(() => phone(t, [relay], { timezoneId: "Europe/Rome" })));
  await sitDown([anna, bruno], hostLink("briscola", [relay]));
  const games = [await playOne([anna, bruno], 1)];
  const name = "<b>Bar</b>, Sport; =1";
  await anna.page.click('[data-action="keep-group"]');
  await anna.page.fill('[name="group"]', name);
  await press(anna.page, "create-group");
  await press(bruno.page, "join-group");
  await anna.page.click('a[href^="#/groups/"]');
  await untilFigures(anna.page, tally(games));
  assert.equal(await anna.page.innerText("h1"), name);
  const link = new URL(await anna.page.getAttribute("[data-group-link]", "data-group-link")).hash;
  await anna.page.selectOption('[name="weekday"]', "3");
  const [download] = await Promise.all([anna.page.waitForEvent("download"), press(anna.page, "save-calendar")]);
  const calendar = new ICAL.Component(ICAL.parse(await readFile(await download.path(), "utf8")));
  const event = new ICAL.Event(calendar.getFirstSubcomponent("vevent"));
  const weeks = event.iterator();
  // A year of them crosses both changes of the clocks.
  process.env.TZ = "Europe/Rome";
  const dates = Array.from({ length: 53 }, () => weeks.next().toJSDate());
  assert.deepEqual([event.summary, ...new Set(dates.map((date) => `${date.getDay()} ${date.getHours()}`))], [name, "4 21"]);
  assert.equal(new Set(dates.map((date) => date.getUTCHours())).size, 2);

  // Bruno opens the group alone. Then the relay loses everything, and he opens it again.
  await anna.page.goto("about:blank");
  await bruno.page.click('a[href^="#/groups/"]');
  await bruno.page.waitForSelector("text=/at 21:00/");
  await relay.kill();
  relay = await startRelay(t, { port: relay.port });
  await bruno.page.reload();
  await other.page.goto(other.site.url + link);
  await untilFigures(other.page, tally(games));
  await other.page.click(`[data-claim="${NAMES[0]}"]`);
  await assertAccessible(other.page, "a claim");
  await press(bruno.page, "confirm-device");
  await press(other.page, "open-table");
  await press(bruno.page, "sit-down");
  await press(other.page, "start");
  await untilShown(bruno.page, "main[data-awaiting]");
  await Promise.all([other, bruno].map(({ page }) => playGame(page)));
  games.push({ players: NAMES.slice(0, 2), winners: [NAMES[(await other.page.locator(".result.won").count()) ? 0 : 1]] });
  await anna.page.goto(anna.site.url + link);
  await untilFigures(anna.page, tally(games));

  const file = await exported(anna.page);
  assert.ok(!file.includes("identity"));
  await relay.kill();
  const fresh = await phone(t, [relay]);
  await fresh.page.goto(fresh.site.url);
  assert.equal((await importFile(fresh.page, file))[0], "done");
  await visit(fresh.page, "#/", 'a[href^="#/groups/"]');
  await fresh.page.click('a[href^="#/groups/"]');
  await untilFigures(fresh.page, tally(games));
});

test("a pad's game reaches a member who comes alone, and after a removal not the one removed, through Back and a second tab", async (t) => {
  const relay = await startRelay(t);
  const [anna, bruno, carla] = await Promise.all([0, 1, 2].map(() => phone(t, [relay])));
  const link = await createGroup(anna, relay);
  await joinGroup(bruno, link, NAMES[1]);
  await joinGroup(carla, link, NAMES[2]);
  const [players, games] = [NAMES.slice(0, 2), []];
  const standing = () => ({ [NAMES[0]]: [0, 0], [NAMES[1]]: [0, 0], [NAMES[2]]: [0, 0], ...tally(games) });
  await untilFigures(anna.page, standing());
  await bruno.page.goto("about:blank");
  const winOnPaper = async (page) => {
    await visit(page, "#/pad/tressette-due?target=11", '[name="name0"]');
    for (const [seat, name] of players.entries()) await page.fill(`[name="name${seat}"]`, name);
    await press(page, "start");
    await page.click('button[data-points="11"]');
    await press(page, "add-deal");
    await page.click(action("pad-group"));
    games.push({ players, winners: [NAMES[0]] });
    const stored = () => Object.keys(localStorage).filter((key) => key.startsWith("tressette.group.")).map((key) => JSON.parse(localStorage[key]));
    await untilPasses(async () => assert.equal((await page.evaluate(stored))[0].data.summary.members[0][1].games, games.length));
    await page.goBack();
  };
  await winOnPaper(anna.page);
  await untilFigures(carla.page, standing());

  const second = await anna.context.newPage();
  await second.goto(anna.site.url + link);
  await second.click('[data-action="members"]');
  await second.click(`[data-name="${NAMES[2]}"] ${action("remove")}`);
  await second.click(action("confirm-remove"));
  await untilShown(carla.page, '[data-standing="removed"]');
  await second.close();
  await winOnPaper(anna.page);
  await anna.page.goto(anna.site.url + link);
  await untilPasses(async () => assert.deepEqual((await figures(anna.page))[NAMES[0]], [2, 2]));
  await bruno.page.goto(bruno.site.url + link);
  await untilPasses(async () => assert.deepEqual((await figures(bruno.page))[NAMES[1]], [2, 0]));
  await carla.page.reload();
  await untilShown(carla.page, '[data-standing="removed"]');
  assert.deepEqual((await figures(carla.page))[NAMES[0]], [1, 1]);
});
