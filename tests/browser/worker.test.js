// The worker fails in every way it can. Bots are deterministic, so a game that recovers must match one with no fault.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { useChromium } from "./support/chromium.js";
import { awaiting, hand, newGame, play, playDeal, start } from "./support/play.js";
import { buildId } from "./support/server.js";
import { notices, savedActions, savedGame, untilNotice } from "./support/stored.js";
import { action } from "./support/table.js";
import { until } from "./support/wait.js";

const open = useChromium(after);
const isScript = (path) => /^worker-(simd|plain)-.*\.js$/.test(path);
const isWasm = (path) => /^worker-.*\.wasm$/.test(path);
const isWeights = (path) => path.startsWith("weights/");
const prepend = (code) => (bytes) => `(${code})();\n${bytes}`;

/** Opens a game on a host that passes the first `times` files matching `matches` through `damage`. */
async function openDamaged(t, { matches, damage, times = 1, allow, level, seed }) {
  const opened = await open(t, { route: null, allow });
  let damaged = 0;
  opened.site.tamper = (path, bytes) => (matches(path) && damaged++ < times ? damage(bytes) : bytes);
  await opened.page.goto(opened.site.url + newGame("tressette", { level, seed }));
  return opened;
}

/** Plays on to the player's fourth card, by when bots have moved at least nine times, and returns the actions. */
async function playOpening(page) {
  await awaiting(page);
  await play(page, { decisions: (await hand(page)).length - 7 });
  return savedActions(page, "tressette");
}

const faultless = new Map();
async function faultlessOpening(t, seed = 1) {
  if (!faultless.has(seed)) {
    const { page } = await open(t, { route: newGame("tressette", { seed }) });
    faultless.set(seed, await playOpening(page));
  }
  return faultless.get(seed);
}

const onFifthRequest = (fault) =>
  prepend(`() => {
    let requests = 0;
    addEventListener("message", (event) => {
      if (++requests === 5) { event.stopImmediatePropagation(); ${fault} }
    });
  }`);

const FAULTS = {
  "is not found": { matches: isScript, damage: () => undefined, allow: /404/ },
  "loses its wasm file": { matches: isWasm, damage: () => undefined, allow: /404|failed to fetch Wasm/i },
  "gets half a wasm file": { matches: isWasm, damage: (bytes) => bytes.subarray(0, 9000), allow: /CompileError|WebAssembly/ },
  "never finishes loading": { matches: isScript, damage: () => "" },
  "is from another build": { matches: isScript, damage: (bytes) => String(bytes).replace(buildId(), "0123456789abcdef") },
  crashes: { matches: isScript, damage: onFifthRequest('throw new Error("planted");'), allow: /planted/ },
  hangs: { matches: isScript, damage: onFifthRequest("for (;;);") },
  "drops a request": { matches: isScript, damage: onFifthRequest("") },
  "answers nonsense": {
    matches: isScript,
    damage: onFifthRequest('postMessage(JSON.stringify({ id: JSON.parse(event.data).id, result: { Ok: "9z" } }));'),
  },
};
for (const [fault, options] of Object.entries(FAULTS)) {
  test(`a worker that ${fault} is replaced without a word`, async (t) => {
    const { page, site } = await openDamaged(t, options);
    assert.deepEqual(await playOpening(page), await faultlessOpening(t));
    assert.ok(site.requests.filter(isScript).length >= 2, "a second worker was started");
    assert.deepEqual(await notices(page), []);
  });
}

test("the player is told when no worker will start, and the game goes on once one does", async (t) => {
  const { page, site } = await openDamaged(t, { ...FAULTS["is not found"], times: Infinity });
  const playing = playOpening(page);
  await untilNotice(page, "bots-unavailable");
  site.tamper = (path, bytes) => bytes;
  assert.deepEqual(await playing, await faultlessOpening(t));
  assert.deepEqual(await notices(page), []);
});

test("the player is told why a bot is slow to come, for as long as it is", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const { page } = await openDamaged(t, { matches: isWasm, damage: (bytes) => released.then(() => bytes), times: Infinity });
  const playing = playOpening(page);
  await untilNotice(page, "bots-slow");
  release();
  await playing;
  assert.deepEqual(await notices(page), []);
});

test("replies that are repeated, or come again late, change nothing", async (t) => {
  const echo = () => {
    const [send, sent] = [self.postMessage.bind(self), []];
    self.postMessage = (message) => {
      sent.push(message);
      [...sent.slice(-4), message].forEach((again) => send(again));
    };
  };
  const { page } = await openDamaged(t, { matches: isScript, damage: prepend(echo) });
  assert.deepEqual(await playOpening(page), await faultlessOpening(t));
});

// Keeps its fourth reply until it is next asked something, and then sends that one first.
const holdOneReply = () => {
  const send = self.postMessage.bind(self);
  let replies = 0;
  self.postMessage = (message) => {
    if (message.includes("downloading") || replies++ !== 4) return send(message);
    self.held = true;
    self.addEventListener("message", () => send(message), { once: true });
  };
};

const PLAYABLE_CARD = '[data-awaiting="card"] [data-zone="hand"] button:not([aria-disabled="true"])';
const INTERRUPTIONS = {
  "a new game": { interrupt: (page) => start(page, "tressette", { seed: 2 }), seed: 2 },
  "a reload": { interrupt: (page) => page.reload(), seed: 1 },
  "an undo": { interrupt: (page) => page.click(action("undo")), seed: 1 },
};
for (const [name, { interrupt, seed }] of Object.entries(INTERRUPTIONS)) {
  test(`a reply held back across ${name} changes nothing`, async (t) => {
    const { page } = await openDamaged(t, { matches: isScript, damage: prepend(holdOneReply) });
    await until(async () => {
      await page.evaluate((card) => document.querySelector(card)?.click(), PLAYABLE_CARD);
      const bots = page.workers().find((worker) => isScript(worker.url().split("/").pop()));
      return bots?.evaluate(() => self.held);
    });
    await interrupt(page);
    assert.deepEqual(await playOpening(page), await faultlessOpening(t, seed));
  });
}

test("levels without a network fetch no weights", async (t) => {
  const { page, site } = await open(t, { route: newGame("tressette", { level: "club" }) });
  await play(page, { decisions: 2 });
  assert.deepEqual(site.requests.filter(isWeights), []);
});

test("the cards are dealt before the weights arrive, and only this game's are fetched", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const { page, site } = await openDamaged(t, { matches: isWeights, damage: (bytes) => released.then(() => bytes), level: "expert" });
  await until(async () => (await hand(page)).length === 10);
  release();
  await playOpening(page);
  assert.deepEqual(new Set(site.requests.filter(isWeights)), new Set(["weights/tressette.bin"]));
  assert.deepEqual(await notices(page), []);
});

test("the usual partner is Expert, and Club plays for it until its weights have come", async (t) => {
  const { page, site } = await open(t, { route: null });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.tamper = (path, bytes) => (isWeights(path) ? released.then(() => bytes) : bytes);
  await page.goto(`${site.url}#/new/tressette?seed=1&pace=instant`);
  const opening = await playOpening(page);
  assert.deepEqual((await savedGame(page, "tressette")).players.map((player) => player.bot), [undefined, "club", "expert", "club"]);
  assert.deepEqual(site.requests.filter(isWeights), ["weights/tressette.bin"]);
  release();

  const openingAt = async (route) => playOpening((await open(t, { route })).page);
  assert.deepEqual(opening, await openingAt(newGame("tressette", { level: "club" })));
  assert.notDeepEqual(opening, await openingAt("#/new/tressette?seed=1&pace=instant"));
});

test("when the weights hang the player is told, play goes on with the same worker, and Expert returns with them", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const damage = (bytes) => released.then(() => bytes);
  const { page, site } = await openDamaged(t, { matches: isWeights, damage, times: Infinity, level: "expert" });
  assert.deepEqual(await playOpening(page), await playOpening((await open(t, { route: newGame("tressette", { level: "club" }) })).page));
  assert.deepEqual([await notices(page), site.requests.filter(isScript).length], [["bots-weakened"], 1]);
  release();
  await page.click(action("dismiss"));
  await until(async () => {
    await page.click(action("hint"));
    await until(async () => !/thinking/.test(await page.innerText(".prompt")));
    return page.locator("[data-hint]").count();
  });
});

test("with damaged weights a simpler bot stands in, and the player is told", async (t) => {
  const damage = (bytes) => bytes.subarray(0, 100);
  const { page } = await openDamaged(t, { matches: isWeights, damage, times: Infinity, level: "expert" });
  await play(page, { decisions: 1 });
  assert.equal(await awaiting(page), "card");
  assert.deepEqual(await notices(page), ["bots-weakened"]);
});

test("a browser without SIMD plays with the plain worker", async (t) => {
  const init = () => (WebAssembly.validate = () => false);
  const { page, site } = await open(t, { init, route: newGame("tressette", { level: "expert" }) });
  await playOpening(page);
  assert.deepEqual(new Set(site.requests.filter(isWasm)), new Set([`worker-plain-${buildId()}.wasm`]));
  assert.deepEqual(await notices(page), []);
});

test("a worker whose weights trickle in is not restarted", async (t) => {
  // The page's deadlines are quartered, so that a download of five seconds outlasts the first two.
  const init = () => {
    const wait = window.setTimeout;
    window.setTimeout = (work, delay, ...rest) => wait(work, delay > 5000 ? delay / 4 : delay, ...rest);
  };
  const { page, site } = await open(t, { route: null, init });
  site.tamper = (path, bytes) =>
    path.startsWith("weights/")
      ? (async function* trickle() {
          for (let at = 0; at < bytes.length; at += 10_000) yield await sleep(100, bytes.subarray(at, at + 10_000));
        })()
      : bytes;
  await page.goto(site.url + newGame("tressette", { level: "expert" }));
  await playDeal(page);
  assert.equal(site.requests.filter((path) => path.startsWith("weights/")).length, 1);
});
