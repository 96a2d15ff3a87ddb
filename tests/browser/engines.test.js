// The same short life of a game, in each browser engine.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { awaiting, GAMES, hand, play, playDeal, start } from "./support/play.js";
import { serve } from "./support/server.js";
import { notices, savedActions, untilRecorded } from "./support/stored.js";
import { untilOfflineReady } from "./support/wait.js";
import { openEngine } from "./support/webdriver.js";

const openChromium = useChromium(after);

async function open(t, engine) {
  if (engine === "chromium") return openChromium(t, { route: null, offline: true });
  const site = await serve();
  t.after(site.stop);
  return { site, page: await openEngine(t, engine) };
}

for (const engine of ["chromium", "firefox", "webkit"]) {
  test(`${engine} plays a deal of every game, across a reload, with the server stopped`, async (t) => {
    const { page, site } = await open(t, engine);
    await page.goto(site.url);
    await untilOfflineReady(page);
    assert.deepEqual(site.missing, []);
    await site.stop();

    for (const game of GAMES) {
      await start(page, game, { level: "expert" });
      await play(page, { decisions: 5 });
      const before = [await awaiting(page), await hand(page), await savedActions(page, game)];
      await page.reload();
      assert.deepEqual([await awaiting(page), await hand(page), await savedActions(page, game)], before, game);

      await playDeal(page);
      await untilRecorded(page, game);
      assert.deepEqual(await notices(page), [], game);
    }
  });
}
