// Home, the courses, their drills and what comes back. COURSES=calabrasella,briscola walks those too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertAccessible, SIZES, useChromium } from "./support/chromium.js";
import { assertFits, decide, LOCALES, PHONE, THROWN_AWAY } from "./support/coach.js";
import { fixLuck, guess, NEXT, walkCourse } from "./support/course.js";
import { start } from "./support/play.js";
import { sitAt } from "./support/positions.js";
import { action, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";
import { untilInPage } from "./support/wait.js";

const { link } = JSON.parse(readFileSync(new URL("../fixtures/group-1.json", import.meta.url), "utf8")).membership.data;
const GROUPS = JSON.stringify({ version: 1, data: { [0x2825b2015ea4]: link } });
const open = useChromium(after);
const DAY = 86_400_000;
// The games that `sitAt` plants were begun in 1970.
const NOON = DAY / 2;
const REVISION = '[data-today] a[href="#/drills"]';

const withProgress = (data) => ({ ...PHONE.stored, "tressette.document.progress": JSON.stringify({ version: 1, data }) });
const passed = (page) => page.$$eval('[data-step][data-done="true"]', (steps) => steps.map((step) => step.dataset.step));

async function assertHomeIsSmall(page, state) {
  const { targets, overflow } = await page.evaluate(async () => {
    await document.fonts.ready;
    const all = [...document.querySelectorAll("a, button, summary, input, select")];
    return {
      targets: all.filter((target) => target.checkVisibility()).length,
      overflow: document.scrollingElement.scrollHeight - innerHeight,
    };
  });
  assert.ok(targets <= 10 && overflow <= 0, `${state}: ${targets} targets, and ${overflow} px too tall`);
  await assertFits(page, state);
}

for (const locale of LOCALES) {
  test(`Home has at most ten targets and does not scroll, in ${locale}`, async (t) => {
    const { page } = await open(t, { locale, viewport: SIZES.phone });
    await page.waitForSelector(`.welcome${NEXT}`);
    await assertHomeIsSmall(page, "a first visit");
    for (const game of ["tressette-a-chiamare", "briscola-chiamata", "calabrasella"]) await start(page, game);
    await visit(page, "#/", `[data-today] .entry:nth-child(2)`);
    assert.equal(await page.locator('[data-action="resume"]:visible').count(), 3);
    await assertHomeIsSmall(page, "three unfinished games");
    await page.evaluate((stored) => Object.assign(localStorage, stored), withProgress({ "missed 000001 drill tressette left 1": 1 }));
    await page.reload();
    await page.waitForSelector(REVISION);
    await assertHomeIsSmall(page, "something to try again too");
    await page.evaluate((groups) => localStorage.setItem("tressette.document.groups", groups), GROUPS);
    await page.reload();
    await page.waitForSelector('[data-today] a[href^="#/groups/"]');
    await assertHomeIsSmall(page, "a group too");
    await page.click('[data-action="more-ways"]');
    assert.equal(await page.locator('[data-action="resume"]:visible').count(), 3);
  });
}

for (const game of ["tressette", ...(process.env.COURSES?.split(",") ?? [])]) {
  test(`the next button leads a newcomer through the whole course of ${game}`, async (t) => {
    const { page } = await open(t, { ...PHONE, init: fixLuck, route: game === "tressette" ? "" : `#/course/${game}` });
    await page.click(NEXT);
    await untilInPage(page, () => location.hash.split("/").length > 3);
    await walkCourse(page, (hash) => assertFits(page, hash));
    assert.ok((await page.evaluate(() => window.warnings)) > 0, "the coach stopped a blunder");
    await page.reload();
    await page.waitForSelector("[data-step]");
    assert.equal((await passed(page)).length, { tressette: 14, calabrasella: 9, briscola: 8 }[game]);
    await visit(page, "#/", '[data-today] a[href="#/tour"]');
  });
}

test("old lessons stay passed, a step can be skipped or tested out of, and two devices pool their steps", async (t) => {
  const { page } = await open(t, { ...PHONE, init: fixLuck, stored: withProgress({ "lesson pack": 1, "lesson signals": 1 }) });
  assert.match(await page.textContent(`[data-today] ${NEXT}`), /Which card wins.*step 2 of 14/);
  await visit(page, "#/course/tressette", "[data-step]");
  await assertAccessible(page);
  await page.click(action("skip-step"));
  await page.waitForSelector('[data-step="tricks"][data-done="true"]');
  assert.deepEqual(await passed(page), ["pack", "tricks", "signals"]);

  // A reload asks the same question, so its answer can be learnt.
  const { page: other } = await open(t, { ...PHONE, route: "#/course/briscola" });
  await other.click(action("test-out"));
  await other.click("[data-answer]");
  const right = await other.getAttribute("[data-answer].right", "data-answer");
  await other.reload();
  await other.click(`[data-answer="${right}"]`);
  await other.waitForSelector('[data-right="true"]');
  await untilInPage(other, () => !document.querySelector(".card img:not([src])"));
  await assertAccessible(other);
  await visit(other, "#/course/briscola", "[data-step]");
  assert.deepEqual(await passed(other), ["pack"]);

  assert.equal((await importFile(other, await exported(page)))[0], "done");
  await visit(other, "#/course/tressette", '[data-step="signals"]');
  assert.deepEqual(await passed(other), ["pack", "tricks", "signals"]);
  await visit(other, "#/course/briscola", '[data-step="taking"]');
  assert.deepEqual(await passed(other), ["pack"]);
  await visit(other, "#/course/briscola/juggling/lesson", '[role="alert"]');
});

test("a wrong answer and a mistake in play come back the next day, and then wait", async (t) => {
  const { page, site } = await open(t, { ...PHONE, init: fixLuck, route: null, timezoneId: "UTC" });
  const homeOn = async (day) => {
    await page.clock.setFixedTime(NOON + day * DAY);
    await page.goto(`${site.url}#/`);
    await page.reload();
    await page.waitForSelector(".home");
  };
  const nothingDue = async () => {
    await page.waitForSelector("[data-today] .entry:nth-child(2)");
    assert.equal(await page.locator(REVISION).count(), 0);
  };
  await homeOn(0);
  await sitAt(page, THROWN_AWAY);
  await visit(page, "#/statistics", "[data-habit]");
  await homeOn(0);
  await nothingDue();

  await homeOn(1);
  await page.click(REVISION);
  await decide(page, "4c");
  await page.waitForSelector('.tutor:has-text("Right!")');
  await page.click(NEXT);
  let missed;
  do {
    [missed] = await guess(page, 1);
    await page.click(NEXT);
    await page.waitForSelector("[data-right]", { state: "detached" });
  } while (missed.isRight);

  await homeOn(2);
  assert.match(await page.textContent(REVISION), /: 1$/);
  await page.click(REVISION);
  assert.deepEqual(await guess(page, 1), [missed]);
  await homeOn(2);
  await nothingDue();
  await homeOn(4);
  assert.match(await page.textContent(REVISION), /: 2$/);
});
