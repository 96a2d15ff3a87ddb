// Records what a release stores, exports, deals and answers, for later releases to be tested against.
//   DIST=ITS_SITE node tests/browser/capture.js FOLDER [ITS_NATIVE_TOOL]
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, SIZES } from "./support/chromium.js";
import { PHONE, untilReviewed } from "./support/coach.js";
import { awaiting, GAMES, hand, play, playDeal, playGame, start } from "./support/play.js";
import { ROOT, serve } from "./support/server.js";
import { fixture, historyTexts, localTexts, savedGame } from "./support/stored.js";
import { action, untilAwaiting, visit } from "./support/table.js";
import { importFile } from "./support/transfer.js";

const [folder, tool] = process.argv.slice(2);
const NOW = "2026-12-20T12:00:00Z";
const [site, browser] = [await serve(), await launch()];
const write = (name, value) => writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);

async function open(route) {
  const context = await browser.newContext({ viewport: SIZES.phone, locale: "en-GB", timezoneId: "UTC", permissions: PHONE.permissions });
  await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const page = await context.newPage();
  await page.clock.install({ time: NOW });
  await page.goto(`${site.url}#/settings`);
  await page.check('input[name="pace"][value="instant"]');
  await visit(page, route);
  return page;
}

const position = async (page) => ({ awaiting: await awaiting(page), hand: await hand(page) });

/** Settings, house rules, and one of each thing that is stored apart from the games against bots. */
async function furnish(page) {
  await visit(page, "#/settings", ".packs");
  await page.check('[name="pack"][value="triestine"]');
  await visit(page, "#/options/tressette", ".dock");
  await page.click('[data-action="more-rules"]');
  await page.check('[name="claims"][value="by-hand"]');
  await page.click('[data-action="our-rules"]');
  await page.fill('[name="rules-name"]', "Bar Sport");
  await page.click(action("save-rules"));
  for (const name of ["sheets-1", "saved-2-analysis", "saved-2-challenge", "saved-2-friends", "saved-2-record-3"]) {
    await importFile(page, fixture(`${name}.json`));
  }
}

async function profile() {
  const page = await open("#/options/tressette-due");
  const tables = {};
  await page.check('input[name="target"][value="11"]');
  await page.fill('[name="stake"]', "un caffè");
  await page.click(action("start"));
  for (let game = 0; game < 2; game++) {
    await playGame(page);
    await page.click(action("rematch"));
    await untilAwaiting(page, "card");
  }
  await start(page, "terziglio", { seed: 40 });
  await play(page, { decisions: 3 });
  const links = [];
  for (const game of GAMES) {
    if (game === "tressette-due") await visit(page, `#/play/${game}`, "main.table");
    else await start(page, game, { seed: 11, level: "club" });
    await playDeal(page);
    await page.click(action("review"));
    await untilReviewed(page);
    links.push(await page.getAttribute('[data-action="replay"]', "href"));
    await page.goBack();
    await play(page, { decisions: 3 });
    tables[`#/play/${game}`] = await position(page);
    await visit(page, "#/", ".home");
  }
  await visit(page, "#/daily/traversone", "main.table");
  await playDeal(page);
  for (const route of ["#/daily/tressette", links[3]]) {
    await visit(page, "#/", ".home");
    await visit(page, route, "main.table");
    await play(page, { decisions: 3 });
    await awaiting(page);
    await page.click(action("hint"));
    await page.waitForSelector("[data-hint]");
    tables[route] = await position(page);
  }
  await furnish(page);
  // An imported game may have taken the place of one that was over.
  for (const route of Object.keys(tables)) {
    await visit(page, "#/", ".home");
    await visit(page, route, "main.table");
    tables[route] = await position(page);
  }
  await visit(page, "#/history", ".deals a");
  const sheets = await page.$$eval('a[href^="#/score-pad/"], a[href^="#/evening/"]', (all) => all.map((link) => link.hash));
  const reviews = await page.$$eval(".deals a", (all) => all.map((link) => link.hash));
  write("profile.json", { now: NOW, local: await localTexts(page), history: await historyTexts(page), tables, reviews, sheets });
  await visit(page, "#/data", action("export"));
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(action("export"))]);
  copyFileSync(await download.path(), join(folder, "export.json"));
  return links;
}

/** The first hand that each link shows. People hold every seat's first word, so no bot's choice comes into it. */
async function dealt(shared) {
  const options = ["tressette?target=31&signals=off", "calabrasella?packets=2&call_three=on", "traversone?players=3"];
  const links = [
    ...GAMES.map((game) => `#/new/${game}?seed=7&level=expert`),
    ...options.map((query) => `#/new/${query}&seed=281474976710655&pace=slow`),
    ...GAMES.flatMap((game) => [`#/daily/${game}`, `#/puzzles/${game}/easy/3`]),
    ...shared,
    "#/lessons/widow",
  ];
  const hands = {};
  for (const link of links) {
    const page = await open(link);
    await page.waitForSelector('[data-zone="hand"] button');
    const game = link.match(/^#\/new\/([a-z-]+)/)?.[1];
    hands[link] = { hand: await hand(page), options: game && (await savedGame(page, game)).record.options };
    await page.context().close();
  }
  write("links.json", { now: NOW, hands });
}

function answers() {
  const lines = (path) => readFileSync(join(ROOT, path), "utf8").trim().split("\n");
  const deals = lines("tests/data/deals.jsonl").map((line) => JSON.stringify({ ...JSON.parse(line), name: undefined, answer: undefined }));
  const views = GAMES.flatMap((game) => lines(`tests/data/network/${game}.jsonl`).slice(0, 4).map((line) => JSON.stringify(JSON.parse(line).observation)));
  const endings = deals.map((line) => JSON.parse(line).hands).map((hands) => JSON.stringify({ hands: hands.map((cards) => cards.slice(0, 6)), leader: 0, side: [0] }));
  const bad = ["{", "[]", '{"game":"scopa"}', deals[0].replace(/"actions":\["[^"]+"/, '"actions":["9z"')];
  const commands = [
    [["score"], [...deals, ...bad]],
    [["solve"], [...endings.slice(0, 8), ...bad]],
    ...["beginner", "club", "expert", "master"].map((level) => [["bot", "--level", level, "--seed", "5"], [...views, ...bad]]),
    ...GAMES.map((game) => [["arena", "club", "beginner", "--game", game, "--deals", "20", "--json"], []]),
  ];
  const run = ([args, input]) => ({ args, input, output: execFileSync(tool, args, { input: input.join("\n"), encoding: "utf8" }).trim().split("\n") });
  write("answers.json", commands.map(run));
}

try {
  if (tool) answers();
  await dealt(await profile());
} finally {
  await browser.close();
  await site.stop();
}
