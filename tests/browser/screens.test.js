// From the home screen to the table, by way of options and settings.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { awaiting, hand } from "./support/play.js";
import { POSITIONS, sitAt } from "./support/positions.js";
import { action, card, hurryPauses, moves, untilAwaiting } from "./support/table.js";

const open = useChromium(after);
const stored = (page, game) => page.evaluate((game) => JSON.parse(localStorage.getItem(`tressette.game.${game}`)), game);
const choose = (page, name, value) => page.check(`input[name="${name}"][value="${value}"]`);

test("one tap deals a hand; the unfinished game then comes first, and is not replaced unasked", async (t) => {
  const { page } = await open(t, { init: hurryPauses });
  const start = `[data-game="tressette"] ${action("start")}`;
  await page.dblclick(action("play"));
  await awaiting(page);
  const [held, { id }] = [await hand(page), await stored(page, "tressette")];
  assert.equal(held.length, 10);

  await page.goBack();
  assert.equal(await page.locator(".home [data-action]").first().getAttribute("data-action"), "resume");
  await page.click('a[href="#/games"]');
  await page.click(start);
  await page.click('dialog a[href="#/play/tressette"]');
  await awaiting(page);
  assert.deepEqual([await hand(page), (await stored(page, "tressette")).id], [held, id]);

  await page.goBack();
  await page.click(start);
  await page.click(action("replace"));
  await awaiting(page);
  assert.notEqual((await stored(page, "tressette")).id, id);
});

test("the options set the table, and the rules shown are that table's", async (t) => {
  const { page } = await open(t, { route: "#/options/tressette", init: hurryPauses });
  await choose(page, "preset", "tournament");
  await choose(page, "target", "41");
  await choose(page, "level", "beginner");
  await page.click('[data-action="seats"]');
  await choose(page, "seat1", "human");
  await page.fill('[name="name1"]', "Nonna");
  await page.fill('[name="stake"]', "un caffè");
  await page.click(action("start"));
  await untilAwaiting(page, "curtain");

  const { players, series, record } = await stored(page, "tressette");
  assert.deepEqual(players, [{ human: "" }, { human: "Nonna" }, { bot: "expert" }, { bot: "beginner" }]);
  assert.deepEqual([series.stake, record.options.target, record.options.declarations], ["un caffè", 41, false]);
  await page.click(action("menu"));
  await page.click(action("rules"));
  await page.waitForSelector('dialog :text("Reach 41")');
  const headings = await page.locator("dialog .leaf h2").allTextContents();
  assert.deepEqual(["Signals", "Declarations", "Sweeps"].filter((heading) => headings.includes(heading)), ["Signals"]);
});

test("the language follows the browser; it and the pack can be changed at the table, and are kept", async (t) => {
  const { page } = await open(t, { locale: "it-IT" });
  await sitAt(page, POSITIONS.lead);
  const seen = async () => [await page.getAttribute("html", "lang"), await page.getAttribute(card("Ad"), "aria-label")];
  assert.deepEqual(await seen(), ["it", "asso di denari"]);
  await page.click(action("menu"));
  await choose(page, "language", "hr");
  await choose(page, "pack", "french");
  await page.reload();
  await untilAwaiting(page, "card");
  assert.deepEqual(await seen(), ["hr", "as karo"]);
  assert.equal(await page.getAttribute(`${card("Ad")} img`, "data-picture"), "packs/french/Ad.svg");
});

test("after three passes the next hand comes with no dialog, and the switch counts the deals skipped", async (t) => {
  const { page } = await open(t);
  const players = [{ human: "A" }, { human: "B" }, { human: "C" }];
  let skipped = 0;
  for (let seed = 1; skipped === 0; seed += 1) {
    assert.ok(seed < 30, "no deal was skipped");
    await sitAt(page, { ...POSITIONS.passOrPlay, seed }, { players });
    await page.click(action("reveal"));
    await page.click(action("pass"));
    await untilAwaiting(page, "curtain");
    const made = await moves(page, "calabrasella");
    skipped = made.length - 4;
    assert.deepEqual(made, ["pass", "pass", "pass", "next", ...Array(skipped).fill("skip")]);
    assert.match(await page.textContent(action("skip-dull")), new RegExp(`Skipped: ${skipped}$`));
  }
});

test("an install button appears when the browser offers one", async (t) => {
  const { page } = await open(t, { route: "#/settings" });
  await page.waitForSelector("main");
  assert.equal(await page.locator(action("install")).count(), 0);
  await page.evaluate(() => {
    const prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
    window.dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await page.dblclick(action("install"));
  assert.equal(await page.evaluate(() => window.prompts), 1);
});
