// Four profiles finish a game through a relay that is already running on this machine, with two minutes' pause in it.
//   RELAY=ws://127.0.0.1:8080 node tests/browser/real-relay.js
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { useChromium } from "./support/chromium.js";
import { finish, hostLink, sitDown } from "./support/friends.js";
import { play } from "./support/play.js";
import { eventsSent, startProxy } from "./support/relays.js";

const open = useChromium(after);
const url = process.env.RELAY ?? "";
assert.match(url, /^ws:\/\/127\.0\.0\.1:\d+$/, "RELAY must name a relay on this machine");

test(`a game is finished through ${url}, which is never dropped`, async (t) => {
  const proxy = await startProxy(t, { url });
  const devices = await Promise.all([0, 1, 2, 3].map(() => open(t, { route: null, relays: [proxy] })));
  await sitDown(devices, hostLink("tressette", [proxy], { rules: "target=21" }));
  await Promise.all(devices.map(({ page }) => play(page, { decisions: 3, leaves: true })));
  await sleep(120_000);
  await finish(devices);
  const refusals = proxy.frames.filter(({ from, text }) => from === "relay" && /^\["(NOTICE|CLOSED|OK","\w*",false)/.test(text));
  const lengths = eventsSent(proxy).map(({ content }) => content.length);
  t.diagnostic(`${lengths.length} events, the longest of ${Math.max(...lengths)} characters; ${proxy.sockets} sockets`);
  assert.deepEqual([refusals, proxy.sockets], [[], devices.length]);
});
