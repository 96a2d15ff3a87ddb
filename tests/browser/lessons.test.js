// Lessons and puzzles, on a small phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { assertFits, assertUsable, decide, LOCALES, PHONE } from "./support/coach.js";
import { awaiting, GAMES } from "./support/play.js";
import { action, PLAYABLE } from "./support/table.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);

/** What each lesson asks for, step by step. A dash only reads. */
const LESSONS = {
  pack: "-, -, 3d, 4d, 2c, 7s, Jb",
  following: "-, 4c, 4s, As, 2d",
  points: "-, -, As, 4b, 3b",
  declarations: "-, -, -, Ad, 3d, 5d",
  signals: "-, 3c, volo 6c, 3s, busso Kd, Ad",
  widow: "-, play, discard 5b 4b, take Ac 2s, -, Kd",
  terziglio: "-, chiamo, call 3d, give 6b, discard 7b 4b 5s 4s, Ad",
  "two-hands": "-, Ac, -, 2s, 3s",
  traversone: "-, 3d, 4c, Qs, Ab, -",
  marafone: "-, trumps c, Ac, 4d, 5c",
  chiamare: "-, chiamo, call 3c, 3d, 6c",
  briscola: "-, -, Ac, 5b, 2s",
  chiamata: "-, bid 3, bid J, trumps d, 5s",
  "opening-lead": "6d, -, 2s, -, busso Kc",
  answering: "3d, striscio 7d, -, Ac, -, 6b",
  guarding: "5s, 4c, 2c, -, 7b, 6c, 4c",
  counting: "3d, 2d, 4d, -, -, Kb",
  "last-trick": "5c, 3s, -, 4b, -, 3d, Qc",
  bidding: "pass, -, play, -, chiamo, -, solo",
};

const untilStep = (page, step) =>
  untilInPage(page, (step) => parseInt(document.querySelector(".bar .titled small")?.textContent) === step, step);
const note = (page) => page.textContent(".tutor > p");

/** Until a card's picture is there, its rank and suit are written out, which axe-core takes for a second name. */
async function assertUsableOncePainted(page, screen) {
  await untilInPage(page, () => !document.querySelector(".card img:not([src])"));
  await assertUsable(page, screen);
}

async function assertReadable(page, step) {
  await assertFits(page, step);
  const hidden = await page.$eval(".tutor > p", (text) => text.scrollHeight - text.clientHeight);
  assert.ok(hidden <= 2, `the note of ${step} needs scrolling`);
}

for (const locale of LOCALES) {
  test(`a first visit offers the lessons, and each can be completed in ${locale}`, async (t) => {
    const { page } = await open(t, { ...PHONE, locale });
    await page.waitForSelector(".welcome");
    await assertFits(page, "home");
    await page.click(".welcome");
    for (const [topic, written] of Object.entries(LESSONS)) {
      const steps = written.split(", ");
      for (const [index, step] of steps.entries()) {
        await untilStep(page, index + 1);
        assert.ok(page.url().endsWith(`#/lessons/${topic}`));
        await assertReadable(page, `${topic}, step ${index + 1}`);
        // After reading, the focus is already on the way forward.
        if (step === "-") await page.waitForSelector(`${action("continue")}:focus`);
        await (step === "-" ? page.keyboard.press("Enter") : decide(page, step));
      }
      await untilStep(page, steps.length + 1);
      await assertReadable(page, `the end of ${topic}`);
      const endsGroup = ["signals", "chiamata", "bidding"].includes(topic);
      assert.equal(await page.locator(action("finish")).count(), Number(endsGroup), topic);
      await page.click(".tutor .primary");
    }
    await page.waitForSelector(".home");
    assert.equal(await page.locator(".welcome").count(), 0);
    await page.click('a[href="#/improve"]');
    await page.click('a[href="#/lessons"]');
    await page.reload();
    await page.waitForSelector(".tasks");
    assert.equal(await page.locator(".entry.done").count(), 19);
    await assertFits(page, "lessons");
  });
}

test("a lesson corrects a wrong card, and passes axe-core", async (t) => {
  const { page } = await open(t, { ...PHONE, route: "#/lessons" });
  await page.waitForSelector(".tasks");
  await assertUsableOncePainted(page, "lessons");
  const groups = await page.$$eval("section:has(.tasks)", (all) =>
    all.map((group) => `${group.querySelector("h2").textContent}: ${group.querySelectorAll(".entry").length}`));
  assert.deepEqual(groups, ["The basics: 5", "The other games: 8", "Strategy: 6"]);
  await page.click('a[href="#/lessons/pack"]');
  await untilStep(page, 1);
  await assertUsableOncePainted(page, "a step to read");
  for (const step of [2, 3]) {
    await page.press(action("continue"), "Enter");
    await untilStep(page, step);
  }
  await decide(page, "4d");
  await page.waitForSelector('.tutor:has-text("Not that one")');
  assert.equal(await note(page), "Not that one. Play the three of coins.");
  await assertUsableOncePainted(page, "a step to play");
  await decide(page, "3d");
  await untilStep(page, 4);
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
    const { page } = await open(t, { ...PHONE, route: "#/puzzles" });
    const check = game === "calabrasella" ? assertUsableOncePainted : assertFits;
    await page.click(`a[href="#/puzzles/${game}/easy/1"]`);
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
    await page.click(action("leave"));
    const next = await page.textContent(`a[href="#/puzzles/${game}/easy/2"] small`);
    assert.equal(next, `Solved ${Number(solving[0] === choices[0])} of 1`);
    await check(page, "puzzles");
  });
}
