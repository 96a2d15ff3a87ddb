// Exports and imports through their screen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { historyTexts, localTexts } from "./stored.js";

export const everything = async (page) => ({ local: await localTexts(page), history: await historyTexts(page) });

async function goToData(page) {
  await page.evaluate(() => (location.hash = "#/data"));
  await page.waitForSelector('[data-action="export"]');
}

export async function exported(page) {
  await goToData(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click('[data-action="export"]')]);
  assert.match(download.suggestedFilename(), /^tressette-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), "utf8");
}

/** Imports a file, and returns "done" or "failed" with the message. */
export async function importFile(page, contents) {
  await goToData(page);
  await page.evaluate(() => document.querySelector("[data-outcome]").removeAttribute("data-outcome"));
  await page.setInputFiles('input[type="file"]', { name: "games.json", mimeType: "application/json", buffer: Buffer.from(contents) });
  const report = page.locator('[data-outcome="done"], [data-outcome="failed"]');
  return [await report.getAttribute("data-outcome"), await report.innerText()];
}
