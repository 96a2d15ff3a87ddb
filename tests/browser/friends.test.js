// Whole games between separate profiles, through real relays, and what those relays can see and do.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { finish, hostLink, join, NAMES, openTable, press, sitDown, storedRoom, untilSeated, untilShown } from "./support/friends.js";
import { roomKey, unseal, wholeLetters } from "./support/letters.js";
import { hand, play, playDeal } from "./support/play.js";
import { eventsSent, startProxy, startRelay } from "./support/relays.js";
import { serve } from "./support/server.js";
import { fixture, untilFiled } from "./support/stored.js";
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
  await finish(devices);

  // Whatever is not a sealed text, a key, a digest or a signature is in the clear.
  const clear = new Set();
  for (const { text } of proxy.frames) {
    assert.ok(text.length < 5000);
    for (const word of text.replace(/"content":"[\w+/= ]+"|"table-\d+"|"limit":\d|\b[0-9a-f]{32,}\b|"created_at":\d+/g, "").match(/\w+/g)) clear.add(word);
  }
  const nostr = "27340 CLOSE EOSE EVENT OK REQ authors id kind kinds pubkey sig t tags true";
  assert.equal([...clear].sort().join(" "), nostr);
  const events = wholeLetters(eventsSent(proxy));
  const sealed = events.map(({ content }) => Buffer.from(content, "base64").toString("latin1")).join();
  for (const secret of NAMES) assert.ok(!sealed.includes(secret), secret);

  // With the invitation, letters open as the protocol's page describes. No hand is in them.
  const letters = events.map(({ content }) => unseal(roomKey(invitation), content));
  const deeds = letters.flatMap(({ entries = [] }) => entries).map(({ deed }) => Object.keys(deed)[0]);
  assert.ok(["shuffle", "shares", "say", "reveal"].every((kind) => deeds.includes(kind)));
  assert.ok(!/"hands?"/.test(JSON.stringify(letters.map(({ entries, header }) => [entries, header]))));
});

// The native tests play every game and house rule. These have the exchanges and draws that the screen must follow.
for (const game of ["calabrasella", "terziglio", "briscola"]) {
  test(`two profiles finish ${game}`, async (t) => {
    const relays = [await startRelay(t)];
    const devices = await profiles(t, 2, relays);
    await sitDown(devices, hostLink(game, relays));
    assert.equal((await finish(devices))[0].record.game, game);
  });
}

test("five people finish a game for five", async (t) => {
  const relays = [await startRelay(t)];
  // The relay stops before the last of the pages has closed.
  const devices = await profiles(t, 5, relays, { allow: /WebSocket/ });
  await sitDown(devices, hostLink("traversone", relays, { rules: "players=5&limit=21" }));
  await finish(devices);
});

test("the opener's phone is switched off in mid-deal, the others keep the score, and a latecomer watches and sits down", async (t) => {
  const relays = [await startRelay(t)];
  const [opener, ...others] = await profiles(t, 4, relays, { allow: /WebSocket/ });
  const late = others.pop();
  const invitation = await sitDown([opener, ...others], hostLink("tressette", relays, { rules: "target=31&sweeps=off&declarations=off" }));
  await Promise.all([opener, ...others].map(({ page }) => playDeal(page)));
  const [first] = await untilFiled(others[0].page, 1);
  await playBoth([opener, ...others], 3);
  // Nothing is sent on the way out.
  await opener.page.evaluate(() => (WebSocket.prototype.send = () => {}));
  await opener.page.close();
  const playing = playBoth(others, 3);
  await press(others[1].page, "go-on-without");
  await others[0].page.waitForSelector(`[data-news]:has-text("without ${NAMES[0]}")`);
  await playing;

  await join(late, invitation, NAMES[3]);
  await late.page.waitForSelector('main[data-awaiting="others"] .prompt:has-text("You are watching")');
  assert.deepEqual(await hand(late.page), []);
  await press(others[0].page, "score-sheet");
  await others[0].page.waitForSelector(".incident");
  await press(others[0].page, "close");
  const kept = await finish([...others, late], 1, NAMES.slice(1));
  assert.deepEqual(kept[0].record.actions.slice(0, 40), first.record.actions);
  assert.deepEqual(kept.map(({ assisted }) => assisted), [false, false, true]);
});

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
  assert.match(await devices[1].page.innerText(".toast.warning"), /There is no connection/);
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
  for (const button of ["friends", "people"]) await press(devices[0].page, button);
  await until(async () => (await devices[0].page.locator('[data-relay="silent"]').count()) === 2);
});

test("a game is finished through its only relay, which limits the rate", async (t) => {
  // Friends' deals cannot be seeded. Whatever the cards, each device sends more than 30 events in this game.
  const proxy = await startProxy(t, await startRelay(t, { rate: 30 }));
  const devices = await profiles(t, 2, [proxy]);
  await sitDown(devices, hostLink(DUE, [proxy], { rules: "target=11&declarations=off" }));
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

test("the opener may be away when the first friend joins, and either may reload in mid-deal", async (t) => {
  const relays = [await startRelay(t)];
  const devices = await profiles(t, 2, relays);
  const [host, guest] = devices;
  const invitation = await openTable(host, hostLink(DUE, relays));
  await host.page.goto("about:blank");
  await join(guest, invitation);
  await guest.page.waitForSelector("text=Nobody is at this table just now");
  await host.page.goto(host.site.url);
  await host.page.click('[data-action="return"]');
  await untilSeated(guest);
  await press(host.page, "start");
  for (const { page } of [guest, host, guest, host]) {
    await playBoth(devices, 2);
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

test("a device whose stored pack has been meddled with is named, and the deal does not count", async (t) => {
  const relays = [await startRelay(t)];
  const [cheat, friend] = await profiles(t, 2, relays, { allow: /favicon/ });
  await sitDown([cheat, friend], hostLink(DUE, relays));
  const table = cheat.page.url();
  // The same origin with no app running, as its developer tools would have it.
  await cheat.page.goto(`${cheat.site.url}icons/icon.svg`);
  const [key, room] = await storedRoom(cheat.page);
  const [shuffle] = room.data.sitting.rounds[0][1][0].deed.shuffle;
  shuffle.cards = shuffle.cards.slice(88) + shuffle.cards.slice(0, 88);
  await cheat.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(room)]);
  await cheat.page.goto(table);
  assert.match(await friend.page.innerText(`[data-cheat="${NAMES[0]}"]`), /The deal does not count/);
  await press(friend.page, "go-on-without");
  await finish([friend], 1, NAMES.slice(1));
});

test("a table that had a host gives its deals to the history, and its invitation asks for a new one", async (t) => {
  const { host } = JSON.parse(fixture("rooms-1.json"));
  const { id, record } = JSON.parse(fixture("saved-2-friends.json"));
  host.data.role.host.hosted.game.actions = record.actions.slice(0, record.actions.indexOf("next") + 4);
  const { page, site } = await open(t, { stored: { "tressette.room.1": JSON.stringify(host) } });
  assert.equal((await untilFiled(page, 1))[0].id, id);
  await page.goto(site.url + host.data.invitation);
  assert.match(await page.innerText('main [role="alert"]'), /older version.*new table/);
});
