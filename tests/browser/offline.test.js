// After one visit to the home screen, under a sub-path, everything works with the server stopped.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { awaiting, GAMES, newGame, play, playDeal, playGame, start } from "./support/play.js";
import { siteFiles } from "./support/server.js";
import { notices, savedGame, untilRecorded } from "./support/stored.js";
import { untilInPage, untilOfflineReady } from "./support/wait.js";

const open = useChromium(after);

const offlineFiles = () => siteFiles().filter((path) => !/^(sw\.js|packs\/(sicilian|piacentine|triestine)\/)/.test(path));

async function openOffline(t, options) {
  const opened = await open(t, { offline: true, ...options });
  await untilOfflineReady(opened.page);
  await opened.page.waitForSelector('[data-offline="ready"]');
  await opened.site.stop();
  await opened.page.goto("about:blank");
  return opened;
}

test("a copy that is cut off goes on from where it was, and Home says when it is whole", async (t) => {
  const { page, site } = await open(t, { offline: true, route: null, allow: /404|fetch/ });
  const asked = (ending) => site.requests.filter((path) => path.endsWith(ending)).length;
  site.tamper = (path, bytes) => (path === "weights/terziglio.bin" && asked(path) === 1 ? undefined : bytes);
  await page.goto(site.url);
  await page.waitForSelector('[data-offline="ready"]');
  assert.deepEqual([asked("weights/terziglio.bin"), asked("locales/hr.ftl")], [2, 1]);
  await site.stop();
  await start(page, "terziglio", { level: "expert" });
  assert.deepEqual(await notices(page), []);
});

for (const game of GAMES) {
  test(`a whole game of ${game}`, async (t) => {
    const { page, site } = await openOffline(t);
    await page.goto(site.url + newGame(game, { seed: 11, level: "club" }));
    const { made, wanted } = await playGame(page);
    assert.equal(wanted, "game-over");
    assert.ok(made >= 10, `${made} decisions`);
    assert.equal((await untilRecorded(page, game)).length, 1);
    assert.deepEqual(await notices(page), []);
    await page.reload();
    assert.equal(await awaiting(page), "game-over");
  });
}

test("every level of every game moves, with no stand-in", async (t) => {
  const { page, site } = await openOffline(t);
  await page.goto(site.url);
  for (const game of GAMES) {
    for (const level of ["beginner", "club", "expert", "master"]) {
      await start(page, game, { level });
      await play(page, { decisions: 2 });
      await awaiting(page);
      const { players, record } = await savedGame(page, game);
      assert.deepEqual(players[1], { bot: level });
      assert.ok(record.actions.length > 2, `${game}, ${level}`);
      assert.deepEqual(await notices(page), [], `${game}, ${level}`);
    }
  }
});

test("every file is there, but for the packs that have not been chosen", async (t) => {
  const { page, site } = await openOffline(t);
  await page.goto(`${site.url}index.html?utm_source=chat`);
  const files = offlineFiles();
  assert.ok(files.some((path) => path.startsWith("packs/")));
  const statuses = await page.evaluate((paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status)), files);
  assert.deepEqual(new Set(statuses), new Set([200]));
});

test("the offline copy is made again if another app on the origin clears the caches", async (t) => {
  const { page, site } = await open(t, { offline: true });
  await untilOfflineReady(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  const isWhole = async (files) => {
    const [name] = await caches.keys();
    return name && (await (await caches.open(name)).keys()).length === files;
  };
  await untilInPage(page, isWhole, offlineFiles().length);
  await site.stop();
  await page.goto("about:blank");
  await page.goto(site.url + newGame("tressette"));
  assert.equal(await awaiting(page), "card");
});

for (const locale of ["it", "hr"]) {
  test(`a deal in the language "${locale}"`, async (t) => {
    const { page, site } = await openOffline(t, { locale });
    await page.goto(site.url + newGame("tressette"));
    await playDeal(page);
    assert.equal(await page.getAttribute("html", "lang"), locale);
  });
}
