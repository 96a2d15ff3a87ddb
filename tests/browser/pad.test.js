// The score pad.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { SIZES, useChromium } from "./support/chromium.js";
import { assertSound, choose, saved, texts, untilTexts } from "./support/real-cards.js";
import { fixture } from "./support/stored.js";
import { action, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";

const open = useChromium(after);
const untilTotals = (page, totals) => untilTexts(page, "[data-total]", totals);
const tap = (page, points) => page.click(`button[data-points="${points}"]`);

async function begin(t, link, { names = [], ...options } = {}) {
  const opened = await open(t, { route: `#/pad/${link}`, viewport: SIZES.small, ...options });
  for (const [seat, name] of names.entries()) await opened.page.fill(`[name="name${seat}"]`, name);
  await opened.page.click(action("start"));
  await opened.page.waitForSelector("[data-total]");
  return opened;
}

async function deal(page, ...points) {
  for (const each of points) await tap(page, each);
  await page.click(action("add-deal"));
}

test("a plain deal takes two taps, and a game goes on to a series, a correction and a shared sheet", async (t) => {
  const { page } = await open(t, { route: "#/real-cards", viewport: SIZES.small, permissions: ["clipboard-read", "clipboard-write"] });
  await page.click('a[href="#/pad/tressette"]');
  for (const [seat, name] of ["Anna", "<b>Bruno", "Carla", "Dino"].entries()) await page.fill(`[name="name${seat}"]`, name);
  await choose(page, "dealer", 3);
  await page.fill('[name="stake"]', "a coffee");
  await page.reload();
  await page.click(action("start"));
  await untilTexts(page, "[data-dealer]", ["Dino deals."]);
  for (const control of ['[data-total="0"]', '[data-points="11"]', action("add-deal")]) {
    const { y, height } = await page.locator(control).boundingBox();
    assert.ok(y >= 0 && y + height <= SIZES.small.height, `${control} needs a scroll`);
  }
  await tap(page, 7);
  await page.dblclick(action("add-deal"));
  await untilTotals(page, [7, 4]);
  await untilTexts(page, "[data-dealer]", ["Anna deals."]);

  await tap(page, 5);
  for (const points of [3, 4]) await page.click(`[data-side="1"] ${action(`declare-${points}`)}`);
  await page.reload();
  await page.click(action("add-deal"));
  await untilTotals(page, [12, 17]);
  await tap(page, 11);
  await choose(page, "sweep", "stramazzo");
  await page.click(action("add-deal"));
  await untilTexts(page, ".debt", ["Anna and Carla win the game", "<b>Bruno and Dino owe 3: a coffee"]);

  await page.locator(action("correct")).nth(2).click();
  await tap(page, 1);
  await page.click(action("save-deal"));
  await untilTotals(page, [13, 27]);
  await page.click(action("copy-sheet"));
  await untilTexts(page, action("copy-sheet"), ["Copied"]);
  const sheet = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(sheet, /Deal 2: 5 \| 13 \(declared 0–7\)\nDeal 3: 1 \| 10\nTotal: 13 \| 27\nGames won: 0 \| 1\n.*\nAnna and Carla owe one: a coffee$/);
  const picture = await saved(page, "save-picture");
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 1080]);
  assert.ok(picture.length > 20_000, "the picture is blank");
  if (process.env.SHOTS) writeFileSync(`${process.env.SHOTS}/picture.png`, picture);

  await page.click(action("rematch"));
  await untilTotals(page, [0, 0]);
  await page.click(action("setup"));
  await choose(page, "target", 31);
  await choose(page, "dealer", 1);
  await page.click(action("save-setup"));
  await untilTexts(page, ".pad-score > p", ["<b>Bruno deals. to 31"]);
  await page.goBack();
  await page.click('[data-action="resume"]');
  await page.click(action("delete"));
  await page.click(action("confirm-delete"));
  await page.waitForSelector('a[href="#/evening"]');
  assert.deepEqual(await texts(page, ".past"), []);
});

test("each of the other games is scored by its own rules", async (t) => {
  const { page } = await begin(t, "calabrasella");
  const next = async (link) => {
    await visit(page, `#/pad/${link}`, action("start"));
    await page.click(action("start"));
  };
  await deal(page, 21);
  await untilTotals(page, [14, -7, -7]);
  const dealer = Number(await page.getAttribute("[data-dealer]", "data-dealer"));
  await page.click(action("thrown-in"));
  await page.waitForSelector(`[data-dealer="${(dealer + 1) % 3}"]`);

  await next("terziglio?stakes=gentle");
  await choose(page, "soloist", 2);
  await choose(page, "bid", "dividete");
  await deal(page, 0);
  await untilTotals(page, [12, 12, -24]);

  await next("traversone");
  await deal(page, 3, 2, 2);
  await untilTotals(page, [3, 2, 2, 4]);
  await deal(page, 0, 11);
  await untilTotals(page, [14, 2, 13, 15]);

  await next("tressette-due");
  await page.click(action("count"));
  for (const card of ["Ad", "Ac", "3s", "Kb"]) await page.click(`button [data-card="${card}"]`);
  await untilTexts(page, ".dock .fine", ["You:\u00a03⅔ · Player 2:\u00a08"]);
  await page.click(action("use-count"));
  await deal(page);
  await untilTotals(page, [3, 8]);

  await next("tressette?target=11&calling_out=on");
  await deal(page, 8);
  await page.click(action("called-out"));
  for (const points of [2, 1]) await tap(page, points);
  await untilTexts(page, ".dock .fine", ["That is not enough to win the game."]);
  await page.click(`[data-side="0"] ${action("declare-3")}`);
  await deal(page);
  await untilTotals(page, [13, 4]);
  await page.waitForSelector(action("rematch"));

  await visit(page, "#/pad/scopa", '.leaf [role="alert"]');
  assert.match(await page.textContent('.leaf [role="alert"]'), /no game called “scopa”/);
  await visit(page, "#/score-pad/01a2a1000000-000000000007", "text=not stored on this device");
});

test("a pad follows a second tab, resumes from Home and History, and merges with its copy on another device", async (t) => {
  const { page, context } = await begin(t, "tressette?target=51");
  const address = new URL(page.url()).hash;
  const tab = await context.newPage();
  await tab.goto(page.url());
  await tap(tab, 2);
  await deal(page, 7);
  await untilTotals(tab, [7, 4]);
  await deal(tab);
  await untilTotals(page, [9, 13]);

  const { page: other } = await open(t, { viewport: SIZES.small });
  assert.deepEqual(await importFile(other, await exported(page)), ["done", "1 game imported. Already here: 0."]);
  for (const [device, route, points] of [[page, "#/", 10], [other, "#/history", 6]]) {
    await visit(device, route);
    await device.reload();
    await device.click('[data-action="resume"]');
    await deal(device, 3);
    await deal(device, points);
  }
  const files = [await exported(other), await exported(page)];
  for (const [at, device] of [page, other].entries()) {
    assert.deepEqual(await importFile(device, files[at]), ["done", "1 game imported. Already here: 0."]);
    assert.deepEqual(await importFile(device, files[at]), ["done", "0 games imported. Already here: 1."]);
    await visit(device, address);
    await untilTexts(device, action("keep-version"), ["Us:\u00a010 · Them:\u00a01", "Us:\u00a06 · Them:\u00a05"]);
  }
  await assertSound(page, "pad-dispute");
  await tab.locator(action("keep-version")).last().click();
  await untilTotals(page, [18, 26]);
  await other.click(action("keep-both"));
  await untilTotals(other, [28, 27]);
});

test("two tabs keep both entries, both names and the form, and a deal that is half written or struck out comes back", async (t) => {
  const { page, context } = await begin(t, "tressette-due?target=51");
  const tabs = [page, await context.newPage()];
  await tabs[1].goto(page.url());
  await Promise.all([tap(page, 7), tap(tabs[1], 2)]);
  await Promise.all(tabs.map((tab) => tab.locator(action("add-deal")).evaluate((button) => button.click())));
  for (const tab of tabs) await untilTotals(tab, [9, 13]);

  await tap(page, 5);
  for (const tab of tabs) await tab.click(action("setup"));
  for (const [seat, name] of ["Anna", "Bruno"].entries()) {
    await tabs[seat].locator(`[name="name${seat}"]`).pressSequentially(name);
    await tabs[seat].click(action("save-setup"));
  }
  await untilTexts(page, ".pad-score > div span", ["Anna", "Bruno"]);
  await visit(page, "#/");
  await page.click('[data-action="resume"]');
  await deal(page);
  await untilTotals(tabs[1], [14, 19]);

  for (const tab of tabs) await tab.locator(action("correct")).last().click();
  await tabs[1].click(action("strike-deal"));
  await page.waitForSelector('dialog [role="alert"]');
  await tap(page, 6);
  await page.click(action("save-deal"));
  await untilTotals(tabs[1], [15, 18]);
  await page.locator(action("correct")).last().click();
  await page.click(action("strike-deal"));
  await untilTotals(page, [9, 13]);
  await page.reload();
  await page.click(action("restore-deal"));
  await untilTotals(page, [15, 18]);
});

test("on a phone every tap on a key counts, long names fit, and Arabic names leave the figures alone", async (t) => {
  const names = ["Gianfranco", "Mariagrazia", "Pierfrancesco", "Massimiliano"];
  const analysis = JSON.parse(fixture("saved-2-analysis.json"));
  const stored = { [`tressette.deal.analysis.${analysis.id}`]: JSON.stringify(analysis) };
  const { page } = await begin(t, "traversone", { names, stored, locale: "it", hasTouch: true, isMobile: true });
  const tapTwice = async (selector) => {
    await page.locator(selector).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await tapTwice('[data-points="3"]');
  await deal(page, 1);
  await untilTotals(page, [3, 3, 1, 4]);
  await page.locator(".ledger").scrollIntoViewIfNeeded();
  await assertSound(page, "pad-long-names");
  assert.equal(await page.evaluate(() => innerWidth), SIZES.small.width);

  await visit(page, "#/pad/tressette-due", action("start"));
  for (const [seat, name] of ["علي", "محمد"].entries()) await page.locator(`[name="name${seat}"]`).pressSequentially(name);
  await page.click(action("start"));
  await tapTwice(`[data-side="0"] ${action("declare-3")}`);
  await untilTexts(page, ".declared output", [6, 0]);
  await page.click(action("count"));
  for (const card of ["Ad", "Ac", "3s", "Kb"]) await page.click(`button [data-card="${card}"]`);
  const [three, thirds, eight] = await page.locator(".dock .fine").evaluate(({ firstChild: text }) =>
    ["3", "⅔", "8"].map((figure) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(figure));
      range.setEnd(text, range.startOffset + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  assert.ok(three < thirds && thirds < eight, `${[three, thirds, eight]}`);

  await visit(page, `#/analysis/${analysis.id}`, action("forward"));
  await page.locator(action("first")).evaluate((button) => button.click());
  await tapTwice(action("forward"));
  await page.click(action("back"));
  await page.waitForSelector(`${action("back")}:not([aria-disabled])`);
  await page.click(action("back"));
  await page.waitForSelector(`${action("back")}[aria-disabled]`);
});

test("a pad of 500 deals draws only its latest games, and a won game keeps its rules", async (t) => {
  const stamp = (number) => `${(1.7e12 + number).toString(16).padStart(12, "0")}-000000000007`;
  const edits = [{ setup: { game: 0, setup: { options: { game: "tressette" }, names: [], stake: "", first_dealer: 0 } } }];
  for (let game = 0; game < 125; game++) {
    edits.push({ game }, ...[5, 5, 5, 6].map((made) => ({ deal: { game, report: { points: [made, 11 - made] } } })));
  }
  const pad = JSON.stringify({ version: 1, data: Object.fromEntries(edits.map((edit, number) => [stamp(number), edit])) });
  const { page } = await open(t, { stored: { [`tressette.document.pad.${stamp(0)}`]: pad }, route: `#/score-pad/${stamp(0)}` });
  await untilTotals(page, [21, 23]);
  assert.equal(await page.locator(action("correct")).count(), 20);
  await page.click(action("more"));
  await page.locator(action("correct")).nth(39).waitFor();

  await page.click(action("setup"));
  await choose(page, "target", 31);
  await page.click(action("save-setup"));
  await page.click(action("rematch"));
  await untilTexts(page, ".pad-score small", ["to 31"]);
  assert.deepEqual((await texts(page, ".ledger .total td")).slice(0, 2), ["0", "125"]);
});

test("a deal is written and corrected by keyboard, and the focus is never lost", async (t) => {
  const { page } = await begin(t, "tressette-due?target=11");
  const press = async (selector) => {
    for (let tabs = 0; !(await page.evaluate((selector) => document.activeElement.matches(selector), selector)); tabs++) {
      assert.ok(tabs < 80, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => document.activeElement !== document.body);
  };
  for (const name of ["count", "use-count", "add-deal", "correct"]) await press(action(name));
  for (const selector of ['[data-points="11"]', action("save-deal")]) await press(selector);
  await untilTotals(page, [11, 0]);
  await press(action("rematch"));
  await untilTotals(page, [0, 0]);
});

for (const [locale, colorScheme] of [["en", "light"], ["it", "dark"], ["hr", "light"]]) {
  test(`every screen of the pad fits a small phone and passes axe-core: ${locale}, ${colorScheme}`, async (t) => {
    const names = ["Anna", "Massimiliano Della Rovere", "Šime"];
    const { page } = await begin(t, "terziglio", { locale, colorScheme, names });
    const check = (name) => assertSound(page, `pad-${name}-${locale}`);
    await deal(page, 7);
    await tap(page, 11);
    await check("terziglio");
    for (const opener of ["correct", "setup", "delete"]) {
      await page.click(action(opener));
      await page.waitForSelector("dialog[open]");
      await check(opener);
      await page.keyboard.press("Escape");
    }
    for (const game of ["calabrasella", "tressette", "traversone"]) {
      await visit(page, `#/pad/${game}`, action("start"));
      if (game === "tressette") await check("new");
      await page.click(action("start"));
      await tap(page, 7);
      await check(game);
    }
    await page.click(action("count"));
    await page.click('button [data-card="Ad"]');
    await choose(page, "pile", 1);
    await page.click('button [data-card="Ac"]');
    await check("counter");
    for (const [route, sign] of [["real-cards", ".tasks"], ["history", ".tabs"]]) {
      await visit(page, `#/${route}`, sign);
      await check(route);
    }
  });
}
