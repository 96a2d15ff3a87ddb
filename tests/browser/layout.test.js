// The table fits every screen: checked by measuring and hit-testing, in each position that has its own layout.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIZES, useChromium } from "./support/chromium.js";
import { playDeal } from "./support/play.js";
import { LONG_NAMES, MORE_POSITIONS, POSITIONS, sitAt } from "./support/positions.js";
import { action, layoutFaults, settled, untilAwaiting, visit } from "./support/table.js";

const open = useChromium(after);

/** Visits each position at each size and each size of text, and lists the faults. */
async function survey(page, names, viewports, { texts = [100], insets, players } = {}) {
  // Painting in software is most of the cost, and changes no measurement.
  await page.addStyleTag({ content: "#app { opacity: 0 }" });
  const faults = [];
  for (const viewport of viewports) {
    await page.setViewportSize(viewport);
    for (const name of names) {
      const position = POSITIONS[name] ?? MORE_POSITIONS[name];
      await sitAt(page, position, { players: players?.slice(0, position.first.hands.length) });
      // A card under the mouse would rise.
      if (players) await page.click(action("reveal")).then(() => page.mouse.move(0, 0));
      await untilAwaiting(page, position.awaiting);
      for (const text of texts) {
        await page.evaluate((text) => (document.documentElement.style.fontSize = `${text}%`), text);
        await settled(page);
        const label = `${viewport.width}x${viewport.height} at ${text}%, ${name}`;
        faults.push(...(await page.evaluate(layoutFaults, insets)).map((fault) => `${label}: ${fault}`));
      }
    }
  }
  return faults;
}

const { small, short, low } = SIZES;
for (const [locale, sizes, texts] of [
  ["it-IT", Object.values(SIZES), [100, 150, 200]],
  ["en-GB", [small, low], [100, 200]],
  ["hr-HR", [short, low], [100, 200]],
]) {
  test(`in ${locale} nothing scrolls, overlaps or is cut off, and every card has a 40 px strip`, async (t) => {
    const { page } = await open(t, { locale });
    assert.deepEqual(await survey(page, Object.keys(POSITIONS), sizes, { texts }), []);
  });
}

test("the same holds with trumps and five seats", async (t) => {
  const { page } = await open(t, { locale: "it-IT" });
  const names = Object.keys(MORE_POSITIONS);
  assert.deepEqual(await survey(page, names, [small, short, low, SIZES.sideways, SIZES.desktop], { texts: [100, 200] }), []);
});

test("the same holds at the sizes in between", async (t) => {
  const { page } = await open(t, { locale: "it-IT" });
  const { phone, tall, sideways, tablet, desktop } = SIZES;
  const between = ([from, to]) =>
    [0.2, 0.4, 0.6, 0.8].map((share) => {
      const part = (side) => Math.round(from[side] + share * (to[side] - from[side]));
      return { width: part("width"), height: part("height") };
    });
  const pairs = [[short, phone], [small, tall], [tall, tablet], [tablet, desktop], [low, sideways], [low, desktop], [sideways, tablet], [small, desktop]];
  const names = ["lead", "auction", "call", "give", "stock", "avoidFour"];
  const faults = [];
  for (const [at, viewport] of pairs.flatMap(between).entries()) {
    faults.push(...(await survey(page, names.filter((_, index) => (index + at) % 2), [viewport], { texts: [100, 200] })));
  }
  assert.deepEqual(faults, []);
});

test("long names are whole and told apart, at the table and in the result", async (t) => {
  const { page } = await open(t, { locale: "it-IT" });
  const named = ["Francesca", "Giuseppe", "Salvatore", "Annamaria"].map((human) => ({ human }));
  const unnamed = named.map(() => ({ human: "" }));
  for (const players of [named, unnamed]) {
    assert.deepEqual(await survey(page, ["soloist", "avoidFour", "follow"], [low, small], { players }), []);
  }
  assert.match(await page.innerText(".teams"), /Giocatore 1\s+Giocatore 3\s+0\s+Giocatore 2\s+Giocatore 4/);
  await sitAt(page, POSITIONS.soloist, { players: named.slice(0, 3) });
  await playDeal(page);
  const broken = await page.$$eval(".result thead th:not(:first-child), .result td", (cells) =>
    cells.filter((cell) => {
      const range = document.createRange();
      const words = cell.querySelector(".head") ?? cell;
      range.selectNodeContents(words);
      return range.getClientRects().length > cell.textContent.split(" ").length || words.scrollWidth > words.clientWidth;
    }).map((cell) => cell.textContent),
  );
  assert.deepEqual(broken, []);
});

test("the longest names are shortened, and disturb nothing else", async (t) => {
  const { page } = await open(t, { locale: "it-IT" });
  const players = LONG_NAMES.map((human) => ({ human }));
  const faults = await survey(page, ["lead", "follow", "soloist", "give", "stock", "avoidFour"], [low, small], { players, texts: [100, 200] });
  assert.deepEqual(faults.filter((fault) => !LONG_NAMES.some((name) => fault.endsWith(`"${name}" overflows`))), []);
});

test("the check notices cards that are squeezed or covered", async (t) => {
  const { page } = await open(t, { viewport: SIZES.small });
  await sitAt(page, POSITIONS.give);
  await page.addStyleTag({ content: ".held { transform: translateX(calc(var(--x) / 2)) !important } .plate { top: 0 !important; left: 0 !important }" });
  const faults = (await page.evaluate(layoutFaults)).join("\n");
  assert.match(faults, /held.* has no 40 px/);
  assert.match(faults, /plate.* overlaps plate/);
});

test("under a notch and a home bar, every card and button can be hit", async (t) => {
  const { page, context } = await open(t);
  const devtools = await context.newCDPSession(page);
  const faults = [];
  const installed = [
    [{ width: 390, height: 844 }, { top: 47, bottom: 34 }],
    [{ width: 844, height: 390 }, { left: 47, right: 47, bottom: 21 }],
  ];
  for (const [viewport, insets] of installed) {
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    faults.push(...(await survey(page, ["lead", "follow", "auction", "take", "give", "soloist", "stock"], [viewport], { insets })));
  }
  assert.deepEqual(faults, []);
});

test("at 200% text no screen runs off the side, and a result's buttons can be reached", async (t) => {
  const { page } = await open(t, { viewport: SIZES.small, locale: "it-IT" });
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  const faults = [];
  const check = async (screen) => {
    await settled(page);
    const found = await page.evaluate(() => {
      const scrollers = [document.scrollingElement, ...document.querySelectorAll(".room, .column")];
      const wide = scrollers.filter((part) => part.scrollWidth > part.clientWidth + 1);
      const hidden = [...document.querySelectorAll(".result footer > *")].filter((button) => {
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
    ["#/", ".home"],
  ]) {
    await visit(page, route, sign);
    await check(route);
  }
  await sitAt(page, POSITIONS.sweep);
  await page.click('[data-card="4d"]');
  await page.waitForSelector(action("rematch"));
  await check("result");
  assert.deepEqual(faults, []);
});
