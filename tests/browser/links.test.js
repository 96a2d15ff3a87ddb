// Links as they arrive from chat apps, and links that are wrong.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { awaiting, hand, newGame, play } from "./support/play.js";
import { localTexts, savedGame } from "./support/stored.js";

const open = useChromium(after);

test("a link deals the same cards whatever a chat app adds to it", async (t) => {
  const link = "#/new/tressette?level=club&pace=instant&seed=42";
  const hands = new Set();
  for (const route of [link, `${link}).`, `${link}&utm_source=chat`, `?fbclid=a_B-1${link}`, `index.html${link}?igsh=MQ==`]) {
    const { page } = await open(t, { route });
    await awaiting(page);
    hands.add(`${await hand(page)}`);
    assert.equal((await savedGame(page, "tressette")).record.seed, 42, route);
    await page.close();
  }
  assert.equal(hands.size, 1);
});

const BAD_LINKS = {
  "#/new/scopa": /scopa/,
  "#/new/tressette?seed=twelve": /twelve/,
  "#/new/tressette?seed=18446744073709551616": /18446744073709551616/,
  "#/new/tressette?level=<b>god</b>": /<b>god<\/b/,
  "#/new/tressette?pace=warp": /warp/,
  "#/new/tressette?target=22": /22/,
  [`#/new/tressette?seed=${"9".repeat(100_000)}`]: /long/,
  "#nonsense": /\w/,
  "#/%E0%A4%A": /\w/,
  "#/play/scopa": /\w/,
  "#//": /\w/,
};

test("a bad link says what is wrong and leaves the stored game alone", async (t) => {
  const { page, site } = await open(t, { route: newGame("tressette") });
  await play(page, { decisions: 2 });
  await awaiting(page);
  const stored = await localTexts(page);
  for (const [link, cause] of Object.entries(BAD_LINKS)) {
    await page.goto("about:blank");
    await page.goto(site.url + link);
    assert.match(await page.innerText("main:not([data-awaiting]):not([data-trouble])"), cause, link.slice(0, 50));
    assert.deepEqual(await localTexts(page), stored, link.slice(0, 50));
  }
});

test("a link asks before replacing an unfinished game, and a reload afterwards resumes", async (t) => {
  const { page, site } = await open(t, { route: newGame("tressette") });
  await play(page, { decisions: 2 });
  await awaiting(page);
  const first = await savedGame(page, "tressette");
  await page.goto(site.url + newGame("tressette", { seed: 2 }));
  await page.waitForSelector('[data-action="replace"]');
  assert.deepEqual(await savedGame(page, "tressette"), first);

  await page.click('[data-action="replace"]');
  await play(page, { decisions: 2 });
  await awaiting(page);
  const second = await savedGame(page, "tressette");
  await page.reload();
  await awaiting(page);
  assert.deepEqual([second.record.seed, await savedGame(page, "tressette")], [2, second]);
});
