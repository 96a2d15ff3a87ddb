// Takes lessons and courses as a learner does.
import assert from "node:assert/strict";
import { assertFits, decide } from "./coach.js";
import { playDeal } from "./play.js";
import { action } from "./table.js";
import { untilInPage } from "./wait.js";

export const NEXT = '[data-action="next-step"]';

/** What each lesson asks for, step by step. A dash only reads. */
export const LESSONS = {
  pack: "-, -, -, -, 3d, 4d, 2c",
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

export const untilStep = (page, step) =>
  untilInPage(page, (step) => parseInt(document.querySelector(".bar .titled small")?.textContent) === step, step);

async function assertReadable(page, step) {
  await assertFits(page, step);
  const hidden = await page.$eval(".tutor > p", (text) => text.scrollHeight - text.clientHeight);
  assert.ok(hidden <= 2, `the note of ${step} needs scrolling`);
}

/** Goes through the lesson on show, to its last note. */
export async function takeLesson(page, topic) {
  const steps = LESSONS[topic].split(", ");
  for (const [index, step] of steps.entries()) {
    await untilStep(page, index + 1);
    await assertReadable(page, `${topic}, step ${index + 1}`);
    // After reading, the focus is already on the way forward.
    if (step === "-") await page.waitForSelector(`${action("continue")}:focus`);
    await (step === "-" ? page.keyboard.press("Enter") : decide(page, step));
  }
  await untilStep(page, steps.length + 1);
  await assertReadable(page, `the end of ${topic}`);
}

/**
 * Answers questions with their first choice until the address changes, or `most` are answered. Returns each one's name,
 * and whether it was right. It stops on the last verdict.
 */
export const guess = (page, most = Infinity) =>
  page.evaluate(async (most) => {
    const here = location.hash;
    const answers = [];
    while (location.hash === here) {
      const verdict = document.querySelector("[data-right]")?.dataset.right;
      const drill = document.querySelector("[data-drill]")?.dataset.drill;
      if (verdict && answers.at(-1)?.drill !== drill) answers.push({ drill, isRight: verdict === "true" });
      if (answers.length >= most) break;
      document.querySelector('[data-action="next-step"], [data-answer]:not([aria-disabled])')?.click();
      await new Promise((done) => setTimeout(done));
    }
    return answers;
  }, most);

const LESSON_OF = { leading: "opening-lead", alone: "widow", "first-deal": "briscola" };

/**
 * From a course's page or any part of it to its end, by the next button. `look` is called at each new address.
 * The coach's warnings are overruled, and counted in `window.warnings`.
 */
export async function walkCourse(page, look = async () => {}) {
  await page.evaluate(() => {
    window.warnings = 0;
    setInterval(() => {
      const insist = document.querySelector('[data-action="insist"]');
      window.warnings += Number(Boolean(insist));
      insist?.click();
    }, 10);
  });
  for (;;) {
    const hash = await untilInPage(page, () => {
      const isDrawn = location.hash.startsWith("#/game/") ? ".hand" : "main";
      const isPassing = /^#\/course\/[^/]+\/[^/]+$/.test(location.hash);
      return !isPassing && document.querySelector(isDrawn) && location.hash;
    });
    const [, screen, , step, part] = hash.split("/");
    if (screen === "game") await playDeal(page);
    else if (part === "lesson") await takeLesson(page, LESSON_OF[step] ?? step);
    else await page.waitForSelector(part?.startsWith("drill") ? ".asked" : part ? ".dock" : "[data-step]");
    await look(hash);
    if (screen === "course" && !step && (await page.locator(NEXT).count()) === 0) return;
    await (part?.startsWith("drill") ? guess(page) : page.click(NEXT));
    await untilInPage(page, (hash) => location.hash !== hash, hash);
  }
}

/** An init script after which the page's random numbers are the same in every run. */
export function fixLuck() {
  if (location.protocol !== "http:") return;
  let state = Number(sessionStorage.luck ?? 1);
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const index of bytes.keys()) bytes[index] = (state = (state * 48271) % 2147483647) >> 8;
    sessionStorage.luck = state;
    return array;
  };
}
