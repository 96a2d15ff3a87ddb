// Whole games between separate profiles, through real relays, and what those relays can see and do.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { finish, hostLink, join, NAMES, openTable, press, sitDown, storedRoom, untilSeated, untilShown, verdict } from "./support/friends.js";
import { pairKey, roomKey, unseal, wholeLetters } from "./support/letters.js";
import { GAMES, hand, play, playGame } from "./support/play.js";
import { eventsSent, startProxy, startRelay } from "./support/relays.js";
import { serve } from "./support/server.js";
import { historyTexts } from "./support/stored.js";
import { until } from "./support/wait.js";
import { openEngine } from "./support/webdriver.js";

const open = useChromium(after);
const DUE = "tressette-due";

const profiles = (t, count, relays, options) =>
  Promise.all(Array.from({ length: count }, () => open(t, { route: null, relays, ...options })));

/** Plays `tricks` tricks of a game for two. */
const playBoth = (devices, tricks) => Promise.all(devices.map(({ page }) => play(page, { decisions: tricks, leaves: true })));

test("four profiles in three engines finish Tressette, and the relay learns nothing", async (t) => {
  const proxy = await startProxy(t, await startRelay(t));
  const engines = ["firefox", "webkit"].filter((engine) => (process.env.ENGINES ?? engine).includes(engine));
  const devices = await profiles(t, 4 - engines.length, [proxy]);
  for (const engine of engines) {
    const site = await serve();
    t.after(site.stop);
    devices.push({ site, page: await openEngine(t, engine) });
  }
  const invitation = await sitDown(devices, hostLink("tressette", [proxy]));
  const dealt = await Promise.all(devices.map(({ page }) => hand(page)));
  assert.equal(new Set(dealt.flat()).size, 40);
  const [{ record }] = await finish(devices);

  // Whatever is not a sealed text, a key, a digest or a signature is in the clear.
  const clear = new Set();
  for (const { text } of proxy.frames) {
    assert.ok(text.length < 8000 && !text.includes(record.seed));
    for (const word of text.replace(/"content":"[\w+/= ]+"|"table-\d+"|"limit":\d|\b[0-9a-f]{32,}\b|"created_at":\d+/g, "").match(/\w+/g)) clear.add(word);
  }
  const nostr = "27340 CLOSE EOSE EVENT OK REQ authors id kind kinds pubkey sig t tags true";
  assert.equal([...clear].sort().join(" "), nostr);
  const events = wholeLetters(eventsSent(proxy));
  const sealed = events.map(({ content }) => Buffer.from(content, "base64").toString("latin1")).join();
  for (const secret of [...NAMES, record.seed, '"hand"']) assert.ok(!sealed.includes(secret), secret);

  // A guest tries every key that it can make on every seat's update, and on the other guests' notes.
  const [, { data }] = await storedRoom(devices[1].page);
  const { people } = data.role.guest.state;
  const keys = [roomKey(invitation), ...people.map(({ key }) => pairKey(invitation, data.identity, key))];
  const opened = (text) => keys.flatMap((key) => unseal(key, text) ?? []);
  const [tried, seen] = [new Set(), new Set()];
  for (const { pubkey, content } of events) {
    if (pubkey !== people[0].key) assert.equal(opened(content).length, pubkey === people[1].key ? 1 : 0);
    for (const [seat, update] of pubkey === people[0].key ? unseal(keys[0], content).updates : []) {
      tried.add(seat);
      for (const { observation, round } of opened(update)) {
        seen.add(seat);
        if (round === 1) assert.deepEqual(observation.hand.toSorted(), dealt[1].toSorted());
      }
    }
  }
  assert.deepEqual([tried.size, [...seen]], [3, [people[1].seat]]);
});

for (const game of [...GAMES.slice(1), "briscola", "briscola-chiamata"]) {
  test(`two profiles finish ${game}`, async (t) => {
    const relays = [await startRelay(t)];
    const devices = await profiles(t, 2, relays);
    await sitDown(devices, hostLink(game, relays));
    assert.equal((await finish(devices))[0].record.game, game);
  });
}

test("a game is finished with a fifth of all messages lost, and others repeated and out of order", async (t) => {
  const relays = await Promise.all([1, 2].map(async () => startProxy(t, await startRelay(t), { loss: 0.2 })));
  const devices = await profiles(t, 2, relays, { allow: /WebSocket/ });
  await sitDown(devices, hostLink(DUE, relays));
  await finish(devices);
});

test("a game is finished when a relay is killed in mid-deal, and waits for the last one to come back", async (t) => {
  const relays = [await startRelay(t), await startRelay(t)];
  const devices = await profiles(t, 2, relays, { allow: /WebSocket/ });
  await sitDown(devices, hostLink(DUE, relays));
  await playBoth(devices, 2);
  await relays[0].kill();
  await playBoth(devices, 2);
  await relays[1].kill();
  assert.match(await devices[1].page.innerText(".toast.warning"), /No relay can be reached/);
  await startRelay(t, { port: relays[1].port });
  await finish(devices);
});

test("a game is finished beside relays that say OK and drop, from the start or later", async (t) => {
  const relay = await startRelay(t);
  const relays = [await startProxy(t, relay, { swallows: true }), await startProxy(t, relay), await startRelay(t)];
  const devices = await profiles(t, 2, relays);
  await sitDown(devices, hostLink(DUE, relays));
  await playBoth(devices, 2);
  relays[1].swallows = true;
  await finish(devices);
  await press(devices[0].page, "friends");
  await until(async () => (await devices[0].page.locator('[data-relay="silent"]').count()) === 2);
});

test("a game is finished through its only relay, which limits the rate", async (t) => {
  // Friends' deals cannot be seeded. Whatever the cards, this game has at least 120 moves, each of which the host tells.
  const proxy = await startProxy(t, await startRelay(t, { rate: 60 }));
  const devices = await profiles(t, 2, [proxy]);
  await sitDown(devices, hostLink(DUE, [proxy], { rules: "target=31&declarations=off" }));
  await finish(devices);
  const refusals = proxy.frames.filter(({ text }) => text.includes("rate-limited")).length;
  assert.ok(refusals > 0 && refusals < eventsSent(proxy).length / 2, `${refusals} refusals`);
});

test("a table whose only relay blocks it says so, and goes on once it does not", async (t) => {
  const proxy = await startProxy(t, await startRelay(t));
  const devices = await profiles(t, 2, [proxy]);
  await sitDown(devices, hostLink(DUE, [proxy]));
  proxy.refusal = "blocked: not now";
  const { page } = devices[1];
  await press(page, "friends");
  await press(page, "say-hello");
  assert.match(await page.innerText(".toast.warning"), /turning us away\. We keep trying/);
  await page.click('[data-action="reconnect"]');
  proxy.refusal = undefined;
  await finish(devices);
});

test("the host may be away when the first guest joins, and either may reload in mid-deal", async (t) => {
  const relays = [await startRelay(t)];
  const devices = await profiles(t, 2, relays);
  const [host, guest] = devices;
  const invitation = await openTable(host, hostLink(DUE, relays));
  await host.page.goto("about:blank");
  await join(guest, invitation);
  await guest.page.waitForSelector("text=Annunziata has not answered yet");
  await host.page.goto(host.site.url);
  await host.page.click('[data-action="resume"]');
  await untilSeated(guest);
  await press(host.page, "start");
  for (const { page } of [guest, host, guest, host]) {
    await playBoth(devices, 2);
    await until(async () => (await storedRoom(guest.page))[1].data.role.guest.step === null);
    await page.reload();
    await untilShown(page, '[data-zone="hand"] [data-card]');
  }
  await finish(devices);
});

test("sockets that died while the page was away are replaced when it is shown", async (t) => {
  const proxy = await startProxy(t, await startRelay(t));
  const devices = await profiles(t, 2, [proxy]);
  await sitDown(devices, hostLink(DUE, [proxy]));
  await playBoth(devices, 1);
  proxy.freeze();
  const requests = () => proxy.frames.filter(({ text }) => text.startsWith('["REQ"')).length;
  for (const [at, event] of ["pageshow", "online", "visibilitychange"].entries()) {
    const before = requests();
    await devices[at % 2].page.evaluate((event) => document.dispatchEvent(new Event(event, { bubbles: true })), event);
    await until(() => requests() > before);
  }
  await finish(devices);
  assert.ok(proxy.sockets >= 4);
});

test("a host who stacks the pack is caught by the guest's check", async (t) => {
  const relays = [await startRelay(t)];
  const [host, guest] = await profiles(t, 2, relays, { allow: /favicon/ });
  await sitDown([host, guest], hostLink(DUE, relays));
  const [key, room] = await storedRoom(host.page);
  const table = host.page.url();
  // The same origin with no app running, as its developer tools would have it.
  await host.page.goto(`${host.site.url}icons/icon.svg`);
  room.data.role.host.hosted.game.seed = "07".repeat(32);
  await host.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(room)]);
  const before = await hand(guest.page);
  await host.page.goto(table);
  await until(async () => `${await hand(guest.page)}` !== `${before}`);
  await Promise.all([host, guest].map(({ page }) => playGame(page)));
  assert.equal(await verdict(guest.page), "stacked");
  assert.deepEqual(await historyTexts(guest.page), []);
});
