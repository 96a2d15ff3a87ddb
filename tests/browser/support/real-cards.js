// What the tests of the score pad and of the club's evening share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible } from "./chromium.js";
import { action } from "./table.js";
import { untilPasses } from "./wait.js";

export const choose = (page, name, value) => page.check(`input[name="${name}"][value="${value}"]`);

export const texts = (page, selector) => page.locator(selector).allTextContents();

/** Waits until the elements that `selector` finds say `expected`. */
export const untilTexts = (page, selector, expected) =>
  untilPasses(async () => assert.deepEqual(await texts(page, selector), expected.map(String)), `${selector} to be ${expected}`);

/** Clicks a button, and gives the bytes of the file that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(action(name))]);
  return readFileSync(await download.path());
}

/** The screen has all its texts, needs no sideways scroll and passes axe-core. SHOTS names a folder for its picture. */
export async function assertSound(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  const overflows = () =>
    [document.documentElement, ...document.querySelectorAll("dialog > .column, .leaf")].some((box) => box.scrollWidth > box.clientWidth);
  assert.equal(await page.evaluate(overflows), false, `${name} is too wide`);
  assert.doesNotMatch(await page.textContent("main"), /⟨/, name);
  await assertAccessible(page, name);
}
