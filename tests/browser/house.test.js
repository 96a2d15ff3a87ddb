// The house rules that need the page, and the sets of rules that are saved under a name.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, SIZES, useChromium } from "./support/chromium.js";
import { PHONE } from "./support/coach.js";
import { finish, hostLink, sitDown } from "./support/friends.js";
import { awaiting, playDeal } from "./support/play.js";
import { FOUR, POSITIONS, sitAt } from "./support/positions.js";
import { startRelay } from "./support/relays.js";
import { notices, savedGame } from "./support/stored.js";
import { action, card, layoutFaults, moves, settled, untilAwaiting, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";

const open = useChromium(after);
const choose = (page, name, value) => page.check(`input[name="${name}"][value="${value}"]`);
const isChosen = (page, name, value) => page.isChecked(`input[name="${name}"][value="${value}"]`);
const LAST_TO_DECLARE = {
  ...POSITIONS.declare,
  options: { claims: "by-hand", declarations: "first-card" },
  first: { ...FOUR, dealer: 0 },
  actions: ["declare 3b 2b Ab", "busso 3b", "declare", "Jb", "declare", "6b"],
};

test("a false declaration is refused, a true one scores, and the result and the review say what was missed", async (t) => {
  const { page } = await open(t, PHONE);
  await sitAt(page, POSITIONS.declare);
  await page.click(action("declare"));
  await page.click(action("4-A"));
  await page.click(action("confirm"));
  await page.waitForSelector('dialog >> text="“Four aces” is not true of your hand."');
  await assertAccessible(page, "declaring");
  assert.deepEqual(await moves(page, "tressette"), []);
  for (const name of ["4-A", "3-A", "napoletana-d", "confirm"]) await page.click(action(name));
  await untilAwaiting(page, "card");
  await page.reload();
  await untilAwaiting(page, "card");
  assert.deepEqual(await moves(page, "tressette"), ["declare Ad 2d 3d, Ad Ac As", "declare Ab 2b 3b", "declare", "declare"]);
  await playDeal(page);
  const missed = "You did not declare 3: Three 3s, without clubs.";
  assert.deepEqual(await page.locator(".missed").allTextContents(), [missed]);
  await page.click('.result a[href^="#/review/"], .result [data-action="review"]');
  await page.waitForSelector(`text=${missed}`);
});

test("outside the hand, the page is the same with nine points to declare and with none", async (t) => {
  const { page } = await open(t, PHONE);
  const seen = async (hands) => {
    await sitAt(page, { ...POSITIONS.declare, first: { dealer: 3, hands } });
    await untilAwaiting(page, "bid");
    await settled(page);
    await page.click(action("declare"));
    await page.waitForSelector("dialog[open]");
    return page.evaluate(() => {
      const copy = document.querySelector("main").cloneNode(true);
      copy.querySelectorAll(".hand, dialog .spread, .portrait").forEach((part) => part.remove());
      return copy.outerHTML.split("><");
    });
  };
  assert.deepEqual(await seen(FOUR.hands), await seen([...FOUR.hands].reverse()));
});

for (const locale of ["en-GB", "it-IT", "hr-HR"]) {
  test(`in ${locale} the way to declare fits the smallest screens`, async (t) => {
    const { page } = await open(t, { locale, reducedMotion: "reduce" });
    for (const size of [SIZES.small, SIZES.low]) {
      await page.setViewportSize(size);
      for (const position of [POSITIONS.declare, LAST_TO_DECLARE]) {
        await sitAt(page, position);
        await untilAwaiting(page, "bid");
        await settled(page);
        assert.deepEqual(await page.evaluate(layoutFaults), []);
      }
      for (const name of ["declare", "napoletana-b", "confirm"]) await page.click(action(name));
      await page.waitForSelector('dialog [role="alert"]:not(:empty)');
      const hidden = await page.$eval("dialog .column", (it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
      assert.deepEqual(hidden, [0, 0], `the sheet scrolls at ${size.width}`);
    }
  });
}

test("where signals are free, a false volo can be said and the hint still comes", async (t) => {
  const { page } = await open(t);
  await sitAt(page, { ...POSITIONS.lead, options: { signals: "free" } });
  await page.click(action("volo"));
  await page.click(card("3d"));
  await page.waitForSelector(card("3d"), { state: "detached" });
  await untilAwaiting(page, "card");
  assert.equal((await moves(page, "tressette"))[0], "volo 3d");
  await page.click(action("hint"));
  await page.waitForSelector("[data-hint]");
});

test("friends finish a game under all the later rules of Tressette", async (t) => {
  const relay = await startRelay(t);
  const devices = await Promise.all([0, 1].map(() => open(t, { route: null, relays: [relay] })));
  const rules = "target=11&declarations=first-card&claims=by-hand&signals=free&opening=four-of-coins";
  await sitDown(devices, hostLink("tressette", [relay], { rules }));
  const [{ record }] = await finish(devices);
  assert.equal(record.version, 5);
  assert.match(record.actions[0], /^declare/);
});

test("rules are saved under a name, started with one tap, sent as a link, exported and deleted", async (t) => {
  const NAME = "Bar <b>Sport</b> & figli!";
  const { page } = await open(t, { ...PHONE, route: "#/options/tressette" });
  await choose(page, "preset", "roman");
  assert.equal(await page.isVisible('input[name="claims"][value="by-hand"]'), false);
  await page.click('[data-action="more-rules"]');
  await choose(page, "claims", "by-hand");
  await page.click('[data-action="our-rules"]');
  await page.click(action("save-rules"));
  await page.waitForSelector("text=Give the rules a name first.");
  await page.fill('[name="rules-name"]', `  ${NAME} `);
  await page.keyboard.press("Enter");
  const link = new URL(await page.getAttribute("[data-rules-link]", "data-rules-link")).hash;
  await assertAccessible(page, "saved rules");
  await page.reload();
  assert.ok((await isChosen(page, "claims", "by-hand")) && (await isChosen(page, "ours", NAME)));
  await choose(page, "preset", "classic");
  assert.match(await page.innerText(".news-line:visible"), /^Changed: .*Declaring: Automatic/i);

  await visit(page, "#/", ".saved-rules");
  assert.equal(await page.textContent(".saved-rules b"), NAME);
  await assertAccessible(page, "home");
  await page.click(action("start-rules"));
  await awaiting(page);
  const { options } = (await savedGame(page, "tressette")).record;
  assert.deepEqual([options.target, options.claims], [41, "by-hand"]);
  await page.click(action("menu"));
  await page.click('dialog a[href="#/options/tressette"]');
  assert.ok(await isChosen(page, "ours", NAME), "New game offers the rules being played");

  const { page: friend } = await open(t, { ...PHONE, route: `${link}.` });
  assert.equal(await friend.inputValue('[name="rules-name"]'), NAME);
  await assertAccessible(friend, "a link to rules");
  await friend.click(action("save-rules"));
  await friend.click(action("start"));
  await awaiting(friend);
  assert.deepEqual((await savedGame(friend, "tressette")).record.options, options);
  await visit(friend, link.replace(/&claims.*/, ""), "text=cut short");
  await visit(friend, "#/house/tressette?name=x&claims=never", "text=“claims” cannot be “never”");

  const file = await exported(page);
  await visit(page, "#/options/tressette", ".dock");
  await page.click('[data-action="our-rules"]');
  for (const name of ["delete-rules", "restore-rules", "delete-rules"]) await page.click(action(name));
  await visit(page, "#/", ".home");
  assert.equal(await page.locator(".saved-rules").count(), 0);
  assert.equal((await importFile(page, file))[0], "done");
  await visit(page, "#/", ".saved-rules");
  assert.deepEqual(await notices(page), []);
});

test("rules that storage has no room for are not said to be saved, until it has", async (t) => {
  const { page } = await open(t, { route: "#/options/tressette" });
  await page.click('[data-action="our-rules"]');
  await page.locator('[name="rules-name"]').pressSequentially("Giovedì");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key += 1) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.keyboard.press("Enter");
  await page.waitForSelector('.our-rules [role="status"]:has-text("could not be saved")');
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await page.waitForSelector('.our-rules [role="status"]:has-text("is saved")');
  await page.reload();
  assert.ok(await isChosen(page, "ours", "Giovedì"));
});

test("the rules say when a game is won, with calling out and without", async (t) => {
  const { page } = await open(t);
  await visit(page, "#/house/tressette?name=x&calling_out=on", ".dock");
  await page.click(action("start"));
  await page.click(action("menu"));
  await page.click(action("rules"));
  await page.waitForSelector("dialog >> text=The game can end in the middle of a deal");
  assert.doesNotMatch(await page.innerText("dialog"), /checked after each deal/);
  await visit(page, "#/rules/tressette", "text=checked after each deal");
});
