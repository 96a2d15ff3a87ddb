// A series, and the table that is set for it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { PHONE } from "./support/coach.js";
import { awaiting, playDeal, playGame, start } from "./support/play.js";
import { LONG_NAMES, POSITIONS, sitAt } from "./support/positions.js";
import { savedGame, untilFiled } from "./support/stored.js";
import { action, untilAwaiting, visit } from "./support/table.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);
const choose = (page, name, value) => page.check(`input[name="${name}"][value="${value}"]`);
const KEEP = action("keep-series");

/** Deals from the options screen, in place of any game that is under way. */
async function deal(page) {
  await page.click(action("start"));
  await untilInPage(page, () => {
    document.querySelector('button[data-action="replace"]')?.click();
    return location.hash.startsWith("#/play/");
  });
  await awaiting(page);
}

test("a series outlasts a link, another level and another spelling of the stake, until the player ends it", async (t) => {
  const GAME = "tressette-due";
  const { page } = await open(t, { ...PHONE, route: `#/options/${GAME}` });
  const series = async () => (await savedGame(page, GAME)).series;
  const options = () => visit(page, `#/options/${GAME}`, KEEP);
  await choose(page, "target", "11");
  await page.fill('[name="stake"]', "un caffè");
  await deal(page);
  await playGame(page);
  await page.click(action("rematch"));
  await untilAwaiting(page, "card");
  const { games } = await series();
  assert.ok(games[0] + games[1] > 0);

  await start(page, GAME, { seed: 7 });
  assert.deepEqual(await series(), { games, stake: "un caffè" });
  await options();
  await choose(page, "level", "expert");
  await page.fill('[name="stake"]', "Un caffè");
  await deal(page);
  assert.deepEqual(await series(), { games, stake: "Un caffè" });

  await options();
  await page.click(KEEP);
  await page.click(`a[href="#/rules/${GAME}"]`);
  await page.waitForSelector(".tabs");
  await page.click(".page > header a");
  assert.equal(await page.getAttribute(KEEP, "aria-checked"), "false", "Back from the rules keeps the choice");
  await deal(page);
  await start(page, GAME, { seed: 8 });
  assert.deepEqual((await series()).games, [0, 0]);
});

test("a debt stays what it was played for, and a stake typed during a game counts from the next", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/options/tressette-due" });
  const setStake = async (stake) => {
    await page.fill('[name="stake"]', "");
    await page.locator('[name="stake"]').pressSequentially(stake);
  };
  const debtsAtTheEnd = async () => {
    await playGame(page);
    return (await page.locator(".debt").allTextContents()).map((debt) => debt.split(": ")[1]);
  };
  await choose(page, "target", "11");
  await setStake("un caffè");
  await deal(page);
  await page.click(action("menu"));
  await page.click('dialog a[href="#/options/tressette-due"]');
  await setStake("una birra");
  await page.waitForSelector("text=This counts from the next game.");
  await page.goBack();
  assert.deepEqual(await debtsAtTheEnd(), ["un caffè"]);
  await page.click(action("rematch"));
  await untilAwaiting(page, "card");
  await page.reload();
  assert.deepEqual(await debtsAtTheEnd(), ["un caffè", "una birra"]);
});

test("only a game that will be kept is promised a place in History", async (t) => {
  const { page } = await open(t, PHONE);
  const question = async (position) => {
    await sitAt(page, position);
    await visit(page, "#/new/tressette?level=beginner", action("replace"));
    const words = await page.innerText(".leaf p");
    await page.click(action("replace"));
    await awaiting(page);
    return words;
  };
  assert.doesNotMatch(await question(POSITIONS.lead), /History/);
  assert.match(await question(POSITIONS.follow), /it waits in History/);
  const [{ id }] = await untilFiled(page, 1);
  await visit(page, "#/history", `a[href="#/game/${id}"]`);
});

test("a table that shrinks and grows again gives everybody their seat back", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/options/traversone" });
  await page.click('[data-action="seats"]');
  for (const [seat, name] of LONG_NAMES.entries()) {
    await choose(page, `seat${seat}`, "human");
    await page.fill(`[name="name${seat}"]`, name);
  }
  await choose(page, "players", "3");
  await page.reload();
  await choose(page, "players", "4");
  await deal(page);
  assert.deepEqual((await savedGame(page, "traversone")).players.map(({ human }) => human), LONG_NAMES);
});

test("the rules opened from the options are those just chosen, whatever game is under way", async (t) => {
  const rules = async (page, players) => {
    await visit(page, "#/options/traversone", '[data-action="seats"]');
    await choose(page, "players", players);
    await page.click('a[href="#/rules/traversone"]');
    await page.waitForSelector(".tabs");
    return (await page.locator("main :is(p, dl)").allTextContents()).join();
  };
  const { page: fresh } = await open(t, PHONE);
  const [four, three] = [await rules(fresh, "4"), await rules(fresh, "3")];
  assert.notEqual(three, four);
  const { page } = await open(t, PHONE);
  await start(page, "traversone");
  assert.equal(await rules(page, "3"), three);
});

test("the only person keeps a seat when the table shrinks", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/options/traversone" });
  await page.click('[data-action="seats"]');
  await choose(page, "seat3", "human");
  await choose(page, "seat0", "bot");
  await choose(page, "players", "3");
  await deal(page);
  assert.deepEqual((await savedGame(page, "traversone")).players, [{ bot: "club" }, { bot: "club" }, { human: "" }]);
});

test("a game's level is its opponents' in the history, the statistics and a shared link", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/options/tressette" });
  await choose(page, "level", "beginner");
  await choose(page, "partner", "club");
  await deal(page);
  await playDeal(page);
  await visit(page, "#/history", ".deals a");
  assert.match(await page.textContent(".past small"), / · Beginner$/);
  await page.click(".deals a");
  assert.match(await page.getAttribute('[data-action="replay"]', "href"), /level=beginner&partner=club/);
  await visit(page, "#/statistics", ".figures");
  await choose(page, "level", "club");
  await page.waitForSelector("text=No deals of this kind yet.");
  await choose(page, "level", "beginner");
  assert.equal(await page.locator(".figures b").nth(2).textContent(), "1");
});
