// Build A is installed, and build B is deployed over it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { awaiting, hand, newGame, play, playDeal } from "./support/play.js";
import { buildId, DIST, ROOT, siteFiles } from "./support/server.js";
import { notices, savedGame, untilNotice } from "./support/stored.js";
import { until, untilInPage, untilOfflineReady } from "./support/wait.js";

const open = useChromium(after);
const next = mkdtempSync(join(tmpdir(), "tressette-"));
after(() => rmSync(next, { recursive: true }));
cpSync(DIST, next, { recursive: true });
appendFileSync(join(next, "manifest.webmanifest"), "\n");
execFileSync(join(ROOT, "scripts/lib/seal-site.sh"), [next]);
const [A, B] = [buildId(DIST), buildId(next)];

const buildOf = (page) => page.evaluate(() => document.querySelector("meta[name=build]")?.content);
const untilBuild = (page, build) => until(async () => (await buildOf(page)) === build, `build ${build}`);
const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function midGame(t, options) {
  const opened = await open(t, { offline: true, route: newGame("tressette"), ...options });
  await untilOfflineReady(opened.page);
  await play(opened.page, { decisions: 2 });
  await awaiting(opened.page);
  return opened;
}

test("B has none of A's programs under A's names", () => {
  assert.notEqual(A, B);
  assert.deepEqual(siteFiles(next).filter((path) => path.includes(A)), []);
});

test("play goes on, the update is offered, and after it everything is B and the game is intact", async (t) => {
  const { page, context, site } = await midGame(t);
  assert.deepEqual(await notices(page), [], "a first install is no update");
  const other = await context.newPage();
  await other.goto(site.url);
  await page.evaluate(() => caches.open("another app's"));

  site.folder = next;
  await comeBackTo(page);
  await untilNotice(page, "update-ready");
  await page.reload();
  await play(page, { decisions: 2 });
  const before = [await awaiting(page), await hand(page), await savedGame(page, "tressette")];
  assert.equal(await buildOf(page), A);

  await page.click('[data-notice="update-ready"] [data-action="update"]');
  await untilBuild(page, B);
  assert.deepEqual([await awaiting(page), await hand(page), await savedGame(page, "tressette")], before);
  await untilBuild(other, B);
  await untilOfflineReady(page);
  await site.stop();
  await playDeal(page);
  assert.deepEqual(page.workers().map((worker) => worker.url()).sort(), ["painter", "simd"].map((kind) => `${site.url}worker-${kind}-${B}.js`));
  assert.deepEqual(await notices(page), []);
  assert.deepEqual((await page.evaluate(() => caches.keys())).sort(), ["another app's", `tressette ${site.url} ${B}`]);
});

const HALF_DEPLOYED = {
  "a file missing": (path, bytes) => (path.startsWith("worker-plain") ? undefined : bytes),
  "a file cut short": (path, bytes) => (path.endsWith(".wasm") ? bytes.subarray(0, 1000) : bytes),
  "the old page": (path, bytes) => (path === "index.html" ? String(bytes).replaceAll(B, A) : bytes),
};
for (const [fault, tamper] of Object.entries(HALF_DEPLOYED)) {
  test(`a deployment with ${fault} is not taken until it is whole`, async (t) => {
    const { page, site } = await midGame(t, { allow: /integrity|404|Failed to fetch|another build/ });
    const whole = site.tamper;
    Object.assign(site, { folder: next, tamper });
    await untilInPage(page, async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      const attempt = (await registration.update()).installing;
      if (!attempt) return false;
      await new Promise((resolve) => attempt.addEventListener("statechange", resolve));
      return attempt.state === "redundant" && !registration.waiting;
    });
    await page.reload();
    await play(page, { decisions: 2 });
    assert.deepEqual([await buildOf(page), await notices(page)], [A, []]);

    site.tamper = whole;
    await until(async () => {
      await comeBackTo(page);
      return (await notices(page)).includes("update-ready");
    });
  });
}

test("a release that crashes can still be replaced from its crash page", async (t) => {
  const { page, site } = await midGame(t);
  await page.evaluate(() => window.tressette.crashed("a bad release"));
  site.folder = next;
  await comeBackTo(page);
  await untilInPage(page, () => window.tressette?.updateReady());
  await page.click('[data-trouble] [data-action="reload"]');
  await untilBuild(page, B);
  assert.equal(await awaiting(page), "card");
});
