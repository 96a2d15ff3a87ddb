// Screens on the smallest phone.
import assert from "node:assert/strict";
import { assertAccessible, SIZES } from "./chromium.js";

export const SMALL = { viewport: SIZES.small, reducedMotion: "reduce" };

/** Fails if the page scrolls sideways, lacks a text, or does not pass axe-core. */
export async function assertFits(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SIZES.small.width);
  assert.doesNotMatch(await page.textContent("main"), /⟨/);
  await assertAccessible(page);
}
