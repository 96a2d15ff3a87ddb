// The club's evening.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIZES, useChromium } from "./support/chromium.js";
import { assertSound, choose, saved, texts, untilTexts } from "./support/real-cards.js";
import { action, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";

const open = useChromium(after);
const NAMES = ["Anna", "Bruno", "Rossi, Carla", "Šime", "=1+1", "007", 'Gigi "Lungo"', "<i>Ivo", "Lia", "Mare", "Nino", "Olga", "Piero"];
const LIST = 'textarea[name="names"]';
const box = (table, side) => `[data-table="${table + 1}"] [name="points${side}"]`;

async function begin(t, list, { format = "changing", ...options } = {}) {
  const opened = await open(t, { route: "#/evening", viewport: SIZES.small, ...options });
  await choose(opened.page, "format", format);
  await opened.page.fill(LIST, list);
  await opened.page.click(action("start"));
  return opened;
}

/** Draws a round, and gives each table's two sides by name. */
async function draw(page, number) {
  await page.click(action("tables"));
  await page.click(action("draw"));
  await page.waitForSelector(`[data-round="${number}"]`);
  const sides = (await texts(page, "[data-table] label span")).map((side) => side.split(" and "));
  return sides.flatMap((side, at) => (at % 2 ? [] : [[side, sides[at + 1]]]));
}

async function score(page, table, points) {
  for (const side of [0, 1]) await page.fill(box(table, side), String(points[side]));
}

async function standings(page) {
  await page.click(action("standings"));
  await page.waitForSelector(".standings");
  return page.$$eval(".standings tbody tr", (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

test("thirteen people play five rounds, across a reload and a corrected result", async (t) => {
  const { page } = await begin(t, `\r\n${NAMES.map((name, at) => `${at + 1}. ${name} \t`).join("\r\n\r\n")}`);
  await page.waitForSelector('[role="alert"]:has-text("Is “Rossi, Carla” one person")');
  await choose(page, "comma", "one");
  await page.click(action("start"));
  const games = [];
  const rested = [];
  for (let round = 1; round <= 5; round++) {
    const tables = await draw(page, round);
    const resting = NAMES.filter((name) => !tables.flat(2).includes(name));
    assert.deepEqual([tables.length, await texts(page, ".resting")], [3, [`Sitting out: ${resting}`]]);
    rested.push(...resting);
    for (const [table, sides] of tables.entries()) {
      games.push({ sides, points: [21 + table, (7 * round + 5 * table) % 27] });
      await score(page, table, games.at(-1).points);
      if (round === 3 && table === 1) {
        await page.reload();
        assert.equal(await page.inputValue(box(1, 1)), String(games.at(-1).points[1]));
      }
    }
    if (round === 4) {
      await page.selectOption('[name="round"]', "2");
      await page.waitForSelector('[data-round="2"]');
      await score(page, 0, (games[3].points = [9, 31]));
    }
  }
  assert.equal(new Set(rested).size, 5, "somebody sat out twice");
  assert.equal(new Set(games.flatMap(({ sides }) => sides.map((side) => side.toSorted().join("\n")))).size, 30, "partners met twice");

  const figures = (name) => {
    const own = games.flatMap(({ sides, points }) => [0, 1].filter((at) => sides[at].includes(name)).map((at) => [points[at], points[1 - at]]));
    const sum = (of) => own.reduce((total, game) => total + of(game), 0);
    return [sum(([us, them]) => 1 + Math.sign(us - them)) + rested.includes(name), sum(([us, them]) => us - them), sum(([us]) => us)];
  };
  const expected = NAMES.map((name) => [name, ...figures(name)]).sort((a, b) => b[1] - a[1] || b[2] - a[2] || b[3] - a[3]);
  const shown = (await standings(page)).map(([, name, , , ...rest]) => [name, ...rest.map((text) => Number(text.replace("−", "-")))]);
  assert.deepEqual(shown, expected);
  assert.match(await page.textContent("main"), /Ties go to the better difference/);

  const csv = (await saved(page, "csv")).toString("utf16le");
  assert.ok(csv.startsWith('\ufeff"Place"\t"Name"\t"Score"\t'));
  const rows = csv.trimEnd().split("\r\n").slice(1).map((row) => row.match(/^\d+\t"(.*)"\t(\d+)(?:\t-?\d*){13}$/).slice(1));
  assert.deepEqual(rows, expected.map(([name, points]) => [name.replace(/^(?=[=0<])/, "'").replaceAll('"', '""'), String(points)]));

  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await page.click(action("print"));
  assert.ok(await page.evaluate(() => window.printed));
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  assert.deepEqual([await page.isVisible(".standings"), await page.locator("button:visible").count()], [true, 0]);
  assert.equal(await page.$eval(".standings", (table) => getComputedStyle(table).color), "rgb(0, 0, 0)");
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/print.png` });
  await page.emulateMedia({ media: "screen" });

  await page.click(action("finish"));
  await page.click(action("tables"));
  assert.equal(await page.isEditable(box(0, 0)), false);
  await page.click(action("reopen"));
  await page.waitForSelector(`${box(0, 0)}:not([readonly])`);
  await page.click(action("standings"));
  await page.click(action("finish"));
  await visit(page, "#/real-cards", 'a[data-action="open"]');
  assert.equal(await page.locator('[data-action="resume"]').count(), 0);
});

test("somebody arrives late, somebody leaves early, and a slip is refused in words", async (t) => {
  const { page } = await begin(t, "Anna\nBruno\nCarla");
  const untilRefused = (message) => page.waitForSelector(`[role="alert"]:has-text("${message}")`);
  await untilRefused("at least 4 players. The list has 3");
  await page.fill(LIST, "Niccolò\nBruno\nCarla\n niccolo\u0300");
  await untilRefused("is on the list twice");
  await page.reload();
  assert.equal(await page.inputValue(LIST), "Niccolò\nBruno\nCarla\n niccolo\u0300");
  await page.fill(LIST, "Presenti: Anna, Brno, Boh, Carla e Dnio.");
  await page.click(`${action("mend")}:has-text("Brno")`);
  await page.fill('dialog [name="name0"]', "Bruno");
  await page.keyboard.press("Enter");
  await page.click(`${action("mend")}:has-text("Boh")`);
  await page.click(action("remove"));
  await untilTexts(page, ".entrants li", ["Anna", "Bruno", "Carla", "Dnio"]);
  await page.click(action("start"));
  await draw(page, 1);
  await score(page, 0, [21, 15]);
  for (const typed of ["20,5", "20.5", "-5", "1000"]) {
    await page.focus(box(0, 0));
    await page.locator(box(0, 1)).selectText();
    await page.keyboard.type(typed);
    await untilRefused(`“${typed}” is not a whole number from 0 to 999`);
    assert.equal(await page.inputValue(box(0, 1)), typed);
  }
  await page.reload();
  assert.equal(await page.inputValue(box(0, 1)), "15");
  await draw(page, 2);
  await page.click(action("withdraw"));

  await page.click(action("players"));
  await page.fill('[name="name0"]', "BRUNO");
  await page.keyboard.press("Enter");
  await untilRefused("“BRUNO” is on the list twice");
  await page.fill('[name="name0"]', "Elsa");
  await page.click(action("arrive"));
  await page.locator(action("rename")).nth(3).click();
  await page.fill('dialog [name="name0"]', "Dino");
  await page.click(action("save-name"));
  await page.locator(action("attend")).first().click();
  assert.deepEqual((await draw(page, 2)).flat(2).sort(), ["Bruno", "Carla", "Dino", "Elsa"]);
  const played = (await standings(page)).map(([, name, games]) => name + games);
  assert.deepEqual(played.sort(), ["Anna1", "Bruno1", "Carla1", "Dino1", "Elsa0"]);

  await page.click(action("players"));
  for (const name of ["Fabio", "Gina", "Ivo", "Lia"]) {
    await page.fill('[name="name0"]', name);
    await page.keyboard.press("Enter");
  }
  await page.click(action("seat-idle"));
  await page.locator(action("rename")).last().click();
  await page.click(action("remove"));
  await untilTexts(page, ".attendance b", ["Anna", "Bruno", "Carla", "Dino", "Elsa", "Fabio", "Gina", "Ivo"]);
  await page.click(action("tables"));
  await page.waitForSelector('[data-table="2"] .gone:has-text("Lia")');
});

test("fixed pairs follow a second tab, and two devices pool their results", async (t) => {
  const { page, context } = await begin(t, "A & B\nC & D\nE & F\nG & H", { format: "pairs" });
  const tables = await draw(page, 1);
  assert.deepEqual(tables.flat().map(String).sort(), ["A,B", "C,D", "E,F", "G,H"]);
  const { page: other } = await open(t);
  await importFile(other, await exported(page));
  await visit(other, "#/history");
  await other.click('[data-action="resume"]');
  await score(other, 1, [11, 21]);
  await page.goBack();
  await score(page, 0, [21, 3]);
  const tab = await context.newPage();
  await tab.goto(page.url());
  await standings(tab);
  assert.equal((await importFile(page, await exported(other)))[0], "done");
  await untilTexts(tab, ".standings tbody :nth-child(6)", ["+18", "+10", "−10", "−18"]);
});

for (const [locale, colorScheme] of [["en", "dark"], ["it", "light"], ["hr", "light"]]) {
  test(`every screen of an evening fits a small phone and passes axe-core: ${locale}, ${colorScheme}`, async (t) => {
    const { page } = await open(t, { route: "#/evening", viewport: SIZES.small, locale, colorScheme });
    const check = (name) => assertSound(page, `evening-${name}-${locale}`);
    await page.fill(LIST, ["Nome", "Massimiliano Della Rovere", "W".repeat(40), ...NAMES].join("\n"));
    await check("new");
    await choose(page, "comma", "one");
    await page.click(action("start"));
    for (const round of [1, 2]) await draw(page, round);
    await score(page, 0, [121, 14]);
    await check("tables");
    await standings(page);
    await check("standings");
    await page.click(action("players"));
    await check("players");
    await page.locator(action("rename")).nth(1).click();
    await check("rename");
  });
}
