// Hint, undo, review, shared and daily deals, history and statistics, on a small phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { assertFits, assertUsable, decide, LOCALES, openReview, PHONE, THROWN_AWAY, untilReviewed } from "./support/coach.js";
import { awaiting, hand, newGame, play, playDeal, playGame } from "./support/play.js";
import { POSITIONS, sitAt } from "./support/positions.js";
import { action, moves, untilAwaiting, visit } from "./support/table.js";
import { until, untilInPage } from "./support/wait.js";

const open = useChromium(after);

const isAssisted = (page, game) =>
  page.evaluate((game) => JSON.parse(localStorage.getItem(`tressette.game.${game}`)).assisted === true, game);

async function copied(page) {
  await page.click(action("share"));
  await page.waitForSelector(`${action("share")}:has-text("Copied")`);
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a hint explains a legal card, bid or exchange, and marks the game as assisted", async (t) => {
  const { page } = await open(t, PHONE);
  for (const name of ["lead", "auction", "call", "give", "blindDiscard", "take", "stock", "avoidFour"]) {
    const { game, actions = [] } = POSITIONS[name];
    await sitAt(page, POSITIONS[name]);
    await untilAwaiting(page, POSITIONS[name].awaiting);
    assert.equal(await isAssisted(page, game), false, name);
    await page.press(action("hint"), "Enter");
    const advised = await page.getAttribute("[data-hint]", "data-hint");
    const sentence = await page.textContent(".prompt .cue");
    assert.match(sentence, /^(Play|Say|Call|Give|Discard|Take)\b.+\. [A-Z].+\.$/, name);
    assert.equal(await page.textContent('[role="log"] > :last-child'), sentence);
    const marked = await page.$$eval("button.marked", (cards) => cards.map((card) => card.dataset.card));
    assert.deepEqual(marked.sort(), (advised.match(/\b.[dcsb]\b/g) ?? []).sort(), name);
    assert.equal(await isAssisted(page, game), true, name);
    await (name === "lead" ? assertUsable : assertFits)(page, `a hint: ${name}`);
    await decide(page, advised);
    assert.equal(await until(async () => (await moves(page, game))[actions.length]), advised);
  }
});

test("as a setting the coach stops a blunder, says why, and gives way if the player insists", async (t) => {
  const settings = JSON.stringify({ version: 1, data: { pace: "instant", stop_blunders: true } });
  const { page } = await open(t, { ...PHONE, stored: { "tressette.document.settings": settings } });
  const position = { ...THROWN_AWAY, actions: THROWN_AWAY.actions.slice(0, 35) };
  const played = () => until(async () => (await moves(page, "tressette"))[35]);
  await sitAt(page, position);
  await decide(page, "3d");
  assert.match(await page.textContent('[data-warning="3d"]'), /throw away about \d points\.Play the four of cups\. Wait with the three of coins/);
  await assertUsable(page, "a warning");
  await page.click(action("think-again"));
  assert.deepEqual([await hand(page), await isAssisted(page, "tressette")], [["3d", "4c"], true]);
  await decide(page, "4c");
  assert.equal(await played(), "4c");
  await sitAt(page, position);
  await decide(page, "3d");
  await page.click(action("insist"));
  assert.equal(await played(), "3d");
});

test("undo goes back to the player's last decision, and marks the game as assisted", async (t) => {
  const { page } = await open(t, PHONE);
  await sitAt(page, POSITIONS.lead);
  await untilAwaiting(page, "card");
  assert.equal(await page.getAttribute(action("undo"), "aria-disabled"), "true");
  const dealt = await hand(page);
  await decide(page, "3d");
  await until(async () => (await moves(page, "tressette")).length === 4);
  await untilAwaiting(page, "card");
  await page.click(action("undo"));
  await until(async () => (await hand(page)).length === dealt.length);
  await page.reload();
  await untilAwaiting(page, "card");
  assert.deepEqual([await hand(page), await moves(page, "tressette"), await isAssisted(page, "tressette")], [dealt, [], true]);
});

test("a review finds a mistake, and hides its answer until a retry", async (t) => {
  const { page } = await open(t, PHONE);
  await openReview(page, THROWN_AWAY);
  await untilReviewed(page);
  assert.equal(await page.getAttribute("[data-review]", "data-graded"), "9");
  assert.match(await page.textContent(".comparison"), /^You made 0\. Master made \d+ from the same seat\.$/);
  assert.equal(await page.locator(".diagram .spread [data-card]").count(), 40, "every card is on the table");
  assert.equal(await page.locator('.costly:has-text("Trick 9")').count(), 1);
  const figures = await page.$$eval("[data-gap] td", (cells) => cells.map((it) => Math.round(10 * it.textContent.replace("−", "-"))));
  const [masters] = (await page.textContent(".comparison")).match(/\d+(?= from)/);
  assert.deepEqual([figures[0] + figures[1] + figures[2], figures[3]], [0 - 10 * masters, 0 - 10 * masters], "the parts are the whole gap");

  const worst = await page.locator(".costly b").allTextContents();
  const trick = () => page.textContent(".stepper p");
  assert.equal(await trick(), worst[0], "it opens on the costliest card");
  const [table, ways, dock] = await Promise.all([".diagram", ".judgement > .entries", ".stepper"].map((it) => page.locator(it).boundingBox()));
  assert.ok(table.y > 0 && ways.y + ways.height <= dock.y + 10, "the cards and the ways on are in view");
  for (let presses = 0; !(await page.evaluate(() => document.activeElement.matches(".account"))); presses++) {
    assert.ok(presses < 9, "Next ends at the account");
    await page.click(action("next-mistake"));
  }

  await page.press(".plot input", "End");
  await page.click(action("previous"));
  await page.waitForSelector('.stepper:has-text("Trick 9")');
  assert.match(await page.textContent(".ruling p"), /^Playing the three of coins cost you about \d points\.$/);
  const rows = await page.$$eval(".judgement tbody tr", (rows) => rows.map((row) => [row.cells[0].textContent, row.cells[2].textContent]));
  assert.deepEqual(rows, [["Yours3", "0"], ["Master’s: ?", "2"]]);
  assert.equal(await page.locator(".diagram .card.marked").count(), 0);
  await assertUsable(page, "a review");

  await page.click(`.judgement ${action("retry")}`);
  await untilAwaiting(page, "card");
  assert.deepEqual([await hand(page), await page.locator(".seat .open").count()], [["3d", "4c"], 0]);
  await decide(page, "3d");
  await page.waitForSelector('.tutor:has-text("Not that")');
  await assertUsable(page, "a retry");
  await page.click(action("retry"));
  await untilAwaiting(page, "card");
  await decide(page, "4c");
  await page.waitForSelector('.tutor:has-text("Right!")');
  await page.click(action("finish"));
  assert.match(await page.textContent(".answer"), /^Play the four of cups\. Wait with the three of coins: it can catch the ace/);
  assert.equal(await page.getAttribute(".diagram .card.marked", "data-card"), "4c");
  await page.click(action("show-me"));
  await page.waitForSelector('[data-line="4c"] [data-card="4c"]');
  await page.click(action("line-on"));
  await page.waitForSelector('[data-line="4c"] .winner[data-card="3d"]');
  await assertUsable(page, "two lines");
  await page.click(action("close"));
  await page.locator(action("perche")).last().click();
  await page.waitForSelector('.perche:has-text("From what Peppe could see")');
  await assertUsable(page, "a bot's reason");
  await page.click(".page > header a");
  await untilAwaiting(page, "continue");
  assert.equal(await isAssisted(page, "tressette"), false);
});

test("a review can be cancelled and carried on, and opens no deal that is still in play", async (t) => {
  const { page } = await open(t, PHONE);
  await sitAt(page, THROWN_AWAY);
  // Pressing Cancel as it appears beats any answer from the worker.
  await page.evaluate(() => {
    const watch = new MutationObserver(() => {
      const cancel = document.querySelector('[data-action="cancel"]');
      if (cancel) watch.disconnect();
      cancel?.click();
    });
    watch.observe(document.body, { childList: true, subtree: true });
  });
  await page.click(action("review"));
  await page.waitForSelector('[data-review="cancelled"]');
  assert.equal(await page.textContent(".headway p"), "Stopped after 0 of 9 decisions.");
  await page.click(action("carry-on"));
  await page.waitForSelector(".judgement .badge");

  const review = new URL(page.url()).hash;
  await page.click(".page > header a");
  await page.click(action("continue"));
  await visit(page, review.replace(/0$/, "1"));
  await page.waitForSelector('text="There is no finished deal here. It may be on another device."');
});

test("a shared deal gives the same cards in a clean profile, and spares a game in progress", async (t) => {
  const { page } = await open(t, { ...PHONE, route: newGame("tressette-due", { seed: 5 }) });
  await playDeal(page);
  await page.click(action("continue"));
  await untilAwaiting(page, "card");
  const dealt = await hand(page);
  await playDeal(page);
  await page.click(action("review"));
  await page.click(action("cancel"));
  const link = new URL(await copied(page));
  assert.equal(link.origin, new URL(page.url()).origin);

  const { page: friend } = await open(t, { ...PHONE, route: link.hash });
  await untilAwaiting(friend, "card");
  assert.deepEqual(await hand(friend), dealt);
  await play(friend, { decisions: 2 });
  await awaiting(friend);
  const left = await hand(friend);
  await friend.reload();
  await untilAwaiting(friend, "card");
  assert.deepEqual(await hand(friend), left);
  await visit(friend, link.hash.replace(/deal\/../, "deal/"));
  assert.match(await friend.textContent('.leaf [role="alert"]'), /cut short or changed/);

  const before = await moves(page, "tressette-due");
  await page.click('[data-action="replay"]');
  await untilAwaiting(page, "card");
  assert.deepEqual([await hand(page), await moves(page, "tressette-due")], [dealt, before]);
});

test("the daily deal is the same for everybody, and a streak grows from day to day", async (t) => {
  async function onDay(page, site, date) {
    await page.clock.setFixedTime(`${date}T12:00:00Z`);
    await page.goto("about:blank");
    await page.goto(`${site.url}#/daily`);
    await page.click('a[href="#/daily/traversone"]');
    await untilAwaiting(page, "card");
    return hand(page);
  }
  const { page, site } = await open(t, { ...PHONE, route: null, timezoneId: "Europe/Rome" });
  const other = await open(t, { ...PHONE, route: null, timezoneId: "America/Toronto" });
  const hands = [];
  for (const date of ["2030-03-01", "2030-03-02"]) {
    hands.push(await onDay(page, site, date));
    await playDeal(page);
    const figures = async () => [await page.getAttribute("[data-par]", "data-par"), await page.textContent(".par ul")];
    const onResult = await figures();
    await page.click(action("finish"));
    assert.equal(await page.textContent(".figures b"), String(hands.length));
    assert.deepEqual(await figures(), onResult);
  }
  assert.notDeepEqual(hands[0], hands[1]);
  assert.deepEqual(await onDay(other.page, other.site, "2030-03-02"), hands[1]);
  const lines = (await copied(page)).split("\n");
  assert.deepEqual([lines.length, lines[0], lines[3]], [5, "Tressette daily deal, 02/03/2030", "Streak: 2"]);
  assert.match(lines[1], /^Traversone: charged \d+\. Par is \d+: (matched|(beaten|missed) by \d+)\.$/);
  assert.match(lines[2], /^Beginner \d+ · Club player \d+ · Expert \d+ · Master \d+$/);
  assert.match(lines[4], /^http.*#\/daily$/);
  await assertUsable(page, "the daily deal");
});

test("the history opens past deals, and the statistics count them, in every language", async (t) => {
  const { page, site } = await open(t, { ...PHONE, route: "#/history" });
  await page.waitForSelector('text="Every deal that you finish will be kept here."');
  await visit(page, `${newGame("terziglio", { seed: 77 })}&length=3`);
  await awaiting(page);
  await playGame(page);
  await visit(page, "#/history");
  await untilInPage(page, () => document.querySelectorAll(".deals a").length === 3);
  assert.match(await page.textContent(".past small"), /Beginner · (Won|Lost) · Code 77$/);
  await assertUsable(page, "the history");
  await page.click(".deals a");
  await untilReviewed(page);
  const review = new URL(page.url()).hash;

  await visit(page, "#/statistics");
  const figures = await until(async () => (await page.locator(".figures b").allTextContents()).join("|"));
  assert.match(figures, /^[01] of 1\|0 of 0\|3\|−?\d+\.\d\|\d – \d\|\d+\.\d$/);
  assert.equal(await page.locator(".chart").count(), 3);
  assert.equal(await page.locator(".luck tbody tr").count(), 4);
  assert.equal(await page.textContent('a[href^="#/new/terziglio?seed=77"] b'), "Code 77");
  await assertUsable(page, "the statistics");
  await page.check('input[name="level"][value="master"]');
  await page.waitForSelector("text=No deals of this kind yet.");

  const screens = { "#/history": ".deals", "#/statistics": ".chart", "#/daily": ".tasks", [review]: ".judgement" };
  for (const language of LOCALES.slice(1).map((locale) => locale.slice(0, 2))) {
    await page.goto(`${site.url}#/settings`);
    const before = await page.textContent("h1");
    await page.check(`input[name="language"][value="${language}"]`);
    await until(async () => (await page.textContent("h1")) !== before);
    for (const [route, drawn] of Object.entries(screens)) {
      await visit(page, route, drawn);
      await assertFits(page, `${route} in ${language}`);
    }
  }
});
