// The table fits every screen: checked by measuring and hit-testing, in each position that has its own layout.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIZES, useChromium } from "./support/chromium.js";
import { awaiting } from "./support/play.js";
import { POSITIONS, sitAt } from "./support/positions.js";
import { action, layoutFaults, settled, visit } from "./support/table.js";

const open = useChromium(after);

/** Visits each position at the page's size, and lists the faults. */
async function survey(page, label, names, insets) {
  // Painting in software is most of the cost, and changes no measurement.
  await page.addStyleTag({ content: "#app { opacity: 0 }" });
  const faults = [];
  for (const name of names) {
    await sitAt(page, POSITIONS[name]);
    assert.equal(await awaiting(page), POSITIONS[name].awaiting);
    await settled(page);
    faults.push(...(await page.evaluate(layoutFaults, insets)).map((fault) => `${label}, ${name}: ${fault}`));
  }
  return faults;
}

for (const [locale, sizes] of [["en-GB", SIZES], ["it-IT", SIZES], ["hr-HR", { small: SIZES.small }]]) {
  test(`in ${locale} nothing scrolls, overlaps or is cut off, and every card has a 40 px strip`, async (t) => {
    const { page } = await open(t, { locale });
    const faults = [];
    for (const [size, viewport] of Object.entries(sizes)) {
      await page.setViewportSize(viewport);
      faults.push(...(await survey(page, size, Object.keys(POSITIONS))));
    }
    assert.deepEqual(faults, []);
  });
}

test("the check notices cards that are squeezed or covered", async (t) => {
  const { page } = await open(t, { viewport: SIZES.small });
  await sitAt(page, POSITIONS.give);
  await page.addStyleTag({ content: ".held { transform: translateX(calc(var(--x) / 2)) !important } .seat { top: 0 !important; left: 0 }" });
  const faults = (await page.evaluate(layoutFaults)).join("\n");
  assert.match(faults, /held.* has no 40 px/);
  assert.match(faults, /plate.* overlaps plate/);
});

test("under a notch and a home bar, every card and button can be hit", async (t) => {
  const { page, context } = await open(t);
  const devtools = await context.newCDPSession(page);
  const faults = [];
  for (const [size, insets] of [["phone", { top: 47, bottom: 34 }], ["sideways", { left: 47, right: 47, bottom: 21 }]]) {
    await page.setViewportSize(SIZES[size]);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    faults.push(...(await survey(page, size, ["lead", "follow", "auction", "take", "give", "soloist", "stock"], insets)));
  }
  assert.deepEqual(faults, []);
});

test("at 200% text nothing runs off the side, and a deal's controls can all be reached", async (t) => {
  const { page } = await open(t, { viewport: SIZES.small, locale: "it-IT" });
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  const faults = [];
  const check = async (screen) => {
    await settled(page);
    const found = await page.evaluate(() => {
      const scrollers = [document.scrollingElement, ...document.querySelectorAll(".room, .column")];
      const wide = scrollers.filter((part) => part.scrollWidth > part.clientWidth + 1);
      const hidden = [...document.querySelectorAll("main.table button")].filter((button) => {
        button.scrollIntoView({ block: "center" });
        const { x, y, width, height } = button.getBoundingClientRect();
        return button.checkVisibility() && !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      return [...wide, ...hidden].map((part) => part.outerHTML.slice(0, 80));
    });
    faults.push(...found.map((fault) => `${screen}: ${fault}`));
  };
  for (const [route, sign] of [
    ["#/options/tressette", ".dock"],
    ["#/rules/terziglio", ".ranks"],
    ["#/settings", '[name="pace"]'],
    ["#/glossary", "dl"],
    ["#/", ".hero"],
  ]) {
    await visit(page, route, sign);
    await check(route);
  }
  for (const name of ["follow", "auction", "call", "take", "give", "stock", "sweep"]) {
    await sitAt(page, POSITIONS[name]);
    await check(name);
  }
  await page.click('[data-card="4d"]');
  await page.waitForSelector(action("rematch"));
  await check("result");
  assert.deepEqual(faults, []);
});
