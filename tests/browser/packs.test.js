// Choosing a pack: its pictures and names, the language's own, and keeping it for offline play.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, SIZES, useChromium } from "./support/chromium.js";
import { POSITIONS, sitAt } from "./support/positions.js";
import { card, layoutFaults, settled, visit } from "./support/table.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);
const settings = (data) => ({ "tressette.document.settings": JSON.stringify({ version: 1, data }) });
const packInUse = (page) => page.getAttribute("html[data-pack]", "data-pack");

test("Croatian starts with the Triestine pack, and a choice already made stays", async (t) => {
  const { page } = await open(t, { locale: "hr-HR", route: "#/settings" });
  await page.click('[data-action="sound"]');
  assert.equal(await packInUse(page), "triestine");
  await page.check('[name="language"][value="it"]');
  await page.waitForSelector('html[data-pack="neapolitan"]');
  await page.check('[name="pack"][value="piacentine"]');
  await page.check('[name="language"][value="hr"]');
  await page.reload();
  assert.equal(await packInUse(page), "piacentine");
  await assertAccessible(page);
  const earlier = await open(t, { locale: "hr-HR", stored: settings({ pack: "neapolitan" }) });
  assert.equal(await packInUse(earlier.page), "neapolitan");
});

test("a tap on the pack that is ticked chooses it, and the table's menu keeps its place in another language", async (t) => {
  const { page } = await open(t, { viewport: SIZES.small, hasTouch: true, locale: "it-IT", reducedMotion: "reduce" });
  await sitAt(page, POSITIONS.lead);
  await page.tap('[data-action="menu"]');
  await page.tap('[name="pack"][value="neapolitan"]');
  await page.tap('[name="language"][value="hr"]');
  await page.waitForSelector('html[lang="hr"] dialog >> text=Jezik');
  assert.equal(await packInUse(page), "neapolitan");
  const { y } = await page.locator('[name="language"][value="hr"]').boundingBox();
  assert.ok(y > 0 && y < SIZES.small.height, `the choice has moved to ${y}`);
});

test("a pack that cannot be fetched says why it has no pictures", async (t) => {
  const { page, site } = await open(t, { route: null, allow: /404/ });
  site.tamper = (path, bytes) => (path.includes("piacentine") ? undefined : bytes);
  await page.goto(`${site.url}#/settings`);
  const note = 'label:has([value="piacentine"]) >> text=needs a connection';
  await page.waitForSelector(note);
  assert.equal(await page.locator(".unfetched:visible").count(), 1);
  site.tamper = (path, bytes) => bytes;
  await page.waitForSelector(note, { state: "hidden" });
});

const EXTRA_PACKS = [
  ["sicilian", "king of clubs", /drawn as a woman/, 82 / 51],
  ["piacentine", "king of clubs", /R is the king/, 94 / 50],
  ["triestine", "king of batons", /the king \(re\) 13/, 98 / 53],
];

for (const [pack, king, courts, aspect] of EXTRA_PACKS) {
  test(`the ${pack} pack is fetched only once chosen, is kept offline, names its cards and fits the table`, async (t) => {
    const { page, site } = await open(t, { offline: true });
    await page.waitForSelector('[data-offline="ready"]');
    assert.deepEqual(site.requests.filter((path) => path.includes(pack)), []);
    await visit(page, "#/settings", ".packs");
    await page.check(`[name="pack"][value="${pack}"]`);
    await visit(page, "#/", '[data-offline="ready"]');
    await site.stop();
    await page.reload();
    await visit(page, "#/rules/tressette", ".ranks");
    assert.match(await page.innerText("main"), courts);
    for (const size of [SIZES.small, SIZES.low]) {
      await page.setViewportSize(size);
      for (const name of ["give", "take", "avoidThree", "stock", "follow"]) {
        await sitAt(page, POSITIONS[name]);
        await settled(page);
        assert.deepEqual(await page.evaluate(layoutFaults), [], name);
      }
    }
    assert.equal(await page.getAttribute(card("Kb"), "aria-label"), king);
    await untilInPage(page, (aspect) => [...document.querySelectorAll(".held img")].every((image) => Math.abs(image.naturalHeight / image.naturalWidth - aspect) < 0.04), aspect);
  });
}
