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
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem("tressette.document.settings")).data);
  assert.equal(stored.pack, undefined, "the first release can read it");
  const earlier = await open(t, { locale: "hr-HR", stored: settings({ pack: "neapolitan" }) });
  assert.equal(await packInUse(earlier.page), "neapolitan");
});

for (const [pack, king, courts] of [["piacentine", "king of clubs", /R is the king/], ["triestine", "king of batons", /the king \(re\) 13/]]) {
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
    await untilInPage(page, () => [...document.querySelectorAll(".held img")].every((image) => image.naturalHeight > 1.8 * image.naturalWidth));
  });
}
