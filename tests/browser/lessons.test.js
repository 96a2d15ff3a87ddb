// Lessons and puzzles, on a small phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { assertFits, assertUsable, decide, LOCALES, PHONE } from "./support/coach.js";
import { LESSONS, NEXT, takeLesson, untilStep } from "./support/course.js";
import { awaiting, GAMES } from "./support/play.js";
import { action, PLAYABLE, visit } from "./support/table.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);

const note = (page) => page.textContent(".tutor > p");

/** Until a card's picture is there, its rank and suit are written out, which axe-core takes for a second name. */
async function assertUsableOncePainted(page, screen) {
  await untilInPage(page, () => !document.querySelector(".card img:not([src])"));
  await assertUsable(page, screen);
}

// The walk through the course takes these in English.
const IN_THE_COURSE = "pack following points declarations signals opening-lead answering guarding counting last-trick".split(" ");

for (const locale of LOCALES) {
  test(`each lesson can be completed on its own in ${locale}`, async (t) => {
    const { page } = await open(t, { ...PHONE, locale });
    for (const topic of Object.keys(LESSONS).filter((it) => locale !== "en-GB" || !IN_THE_COURSE.includes(it))) {
      await visit(page, `#/lessons/${topic}`, ".tutor");
      await takeLesson(page, topic);
      await page.click(NEXT);
      await page.waitForSelector(".tasks");
    }
    await page.reload();
    await page.waitForSelector(".tasks");
    assert.equal(await page.locator('.entry.done[href^="#/lessons/"]').count(), 7);
    await assertFits(page, "lessons");
  });
}

test("a lesson corrects a wrong card, and passes axe-core", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/lessons" });
  await page.waitForSelector(".tasks");
  await assertUsableOncePainted(page, "lessons");
  const groups = await page.$$eval("section:has(.tasks)", (all) =>
    all.map((group) => `${group.querySelector("h2").textContent}: ${group.querySelectorAll(".entry").length}`));
  assert.deepEqual(groups, ["Courses: 3", "One lesson each, once you know the cards: 7"]);
  await visit(page, "#/lessons/pack", ".tutor");
  await untilStep(page, 1);
  await assertUsableOncePainted(page, "a step to read");
  for (const step of [2, 3, 4, 5]) {
    await page.press(action("continue"), "Enter");
    await untilStep(page, step);
  }
  await decide(page, "4d");
  await page.waitForSelector('.tutor:has-text("Not that one")');
  assert.equal(await note(page), "Not that one. Play the three of coins.");
  await assertUsableOncePainted(page, "a step to play");
  await decide(page, "3d");
  await untilStep(page, 6);
});

test("a lesson corrects a wrong bid, and goes on to its next deal", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/lessons/bidding" });
  await decide(page, "play");
  await page.waitForSelector('.tutor:has-text("Not that one. Say “Passo”.")');
  await decide(page, "pass");
  await untilStep(page, 2);
  await page.press(action("continue"), "Enter");
  await page.waitForSelector('.hand [data-card="3d"]');
  assert.equal(await page.locator('.hand [data-card="Ad"]').count(), 0);
  await assertUsableOncePainted(page, "a second deal");
  await page.reload();
  await untilStep(page, 1);
});

/** At instant pace too, each trick of a three-card ending stays until the next is asked for, and the last for good. */
async function followLine(page, first) {
  const tricks = [];
  for (const onward of ["next-trick", "next-trick", "next-puzzle"]) {
    await untilInPage(page, ([onward, seen]) => {
      const cards = [...document.querySelectorAll(".trick [data-card]")].map((card) => card.dataset.card);
      return document.querySelector(onward) && cards.length === 3 && !seen.includes(cards[0]);
    }, [action(onward), tricks.flat()]);
    tricks.push(await page.$$eval(".trick [data-card]", (cards) => cards.map((card) => card.dataset.card)));
    if (onward === "next-trick") await page.click(action(onward));
  }
  assert.ok(tricks[0].includes(first));
  assert.equal(new Set(tricks.flat()).size, 9);
}

/** The narrowest room between two ranks of a suit in the open hands, as a share of the text's height. */
const rankGap = (page) =>
  page.$$eval(".seat .open b + b", (ranks) => Math.min(...ranks.map((rank) => {
    const [left, right] = [rank.previousElementSibling, rank].map((it) => {
      const range = document.createRange();
      range.selectNodeContents(it);
      return range.getBoundingClientRect();
    });
    return (right.left - left.right) / parseFloat(getComputedStyle(rank).fontSize);
  })));

for (const game of GAMES) {
  test(`exactly one card solves a puzzle of ${game}, and only the first try counts`, async (t) => {
    const { page } = await open(t, { ...PHONE, route: game === "tressette" ? "#/puzzles" : `#/puzzles/${game}/easy/1` });
    const check = game === "calabrasella" ? assertUsableOncePainted : assertFits;
    assert.equal(await awaiting(page), "card");
    assert.ok((await page.locator(".seat .open").count()) > 0, "the other hands are open");
    assert.ok((await rankGap(page)) >= 0.45, "a 3 and a 5 do not read as 35");
    assert.doesNotMatch(await note(page), /payment|−/);
    await check(page, "a puzzle");
    const choices = await page.$$eval(PLAYABLE, (cards) => cards.map((card) => card.dataset.card));
    const solving = [];
    for (const choice of choices) {
      await decide(page, choice);
      await page.waitForSelector(".tutor .primary");
      if ((await note(page)).startsWith("Right!")) {
        solving.push(choice);
        await page.click(action("watch"));
        if (game === "calabrasella") await followLine(page, choice);
        await page.reload();
      } else {
        await page.click(action("retry"));
      }
      await page.waitForSelector('main[data-awaiting="card"]');
    }
    assert.equal(solving.length, 1);

    await decide(page, choices.find((choice) => choice !== solving[0]));
    await page.click(action("answer"));
    assert.equal(await page.getAttribute(".hand .marked", "data-card"), solving[0]);
    const { data } = await page.evaluate(() => JSON.parse(localStorage.getItem("tressette.document.progress")));
    assert.deepEqual(data, { [`puzzle ${game} easy 1`]: Number(solving[0] === choices[0]) });
    await page.click(action("next-puzzle"));
    await page.waitForURL(`**/#/puzzles/${game}/easy/2`);
  });
}
