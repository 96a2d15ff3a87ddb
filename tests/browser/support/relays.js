// Real Nostr relays on loopback, and a proxy that spoils what passes through one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { WebSocket, WebSocketServer } from "ws";
import { freePort } from "./programs.js";
import { ROOT } from "./server.js";
import { PATIENCE } from "./wait.js";

/** Starts `scripts/relay` for the length of the test `t`. Gives its `url`, its `port` and `kill()`. */
export async function startRelay(t, { port, rate } = {}) {
  port ??= await freePort();
  const flags = ["--port", port, ...(rate ? ["--rate", rate] : [])];
  const child = spawn(join(ROOT, "scripts/relay"), flags, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const kill = () => (child.kill("SIGKILL"), exited);
  t.after(kill);
  await once(child.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
  return { url: `ws://127.0.0.1:${port}`, port, kill };
}

/** A source of numbers from 0 to 1 that is the same in every run. */
function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/**
 * Stands between pages and `relay`. On the result: `url`; `frames` (each `{ time, text, from }`, where `from` is "page" or
 * "relay"); `sockets` (how many were opened); `freeze()`, after which the open sockets pass nothing; and three faults to assign:
 * `loss` (the share of frames lost each way; as many are repeated, and all are delayed unevenly), `swallows` and `refusal`
 * (the reason to refuse every event with). `delay` holds every frame back for so many milliseconds each way. Like nostr-rs-relay, it passes over a repeated `REQ` without a word.
 */
export async function startProxy(t, relay, faults = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const random = seeded(12345);
  let frozen = 0;
  const proxy = { url: `ws://127.0.0.1:${server.address().port}`, frames: [], sockets: 0, loss: 0, swallows: false, ...faults };
  proxy.freeze = () => (frozen = proxy.sockets);
  server.on("connection", (page) => {
    const number = (proxy.sockets += 1);
    const requests = new Set();
    const upstream = new WebSocket(relay.url);
    const opened = new Promise((resolve) => upstream.on("open", resolve));
    const pass = (from, send) => (data) => {
      const text = String(data);
      proxy.frames.push({ time: Date.now(), text, from });
      if (number <= frozen) return;
      if ((proxy.swallows || proxy.refusal) && from === "page" && text.startsWith('["EVENT"')) {
        return page.send(JSON.stringify(["OK", JSON.parse(text)[1].id, !proxy.refusal, proxy.refusal ?? ""]));
      }
      if (text.startsWith('["REQ"') && requests.size === requests.add(text).size) return;
      if (proxy.delay) return setTimeout(send, proxy.delay, text);
      if (!proxy.loss) return send(text);
      const luck = random();
      const copies = luck < proxy.loss ? 0 : luck < 2 * proxy.loss ? 2 : 1;
      for (let copy = 0; copy < copies; copy += 1) setTimeout(send, random() ** 3 * 400, text);
    };
    page.on("message", pass("page", (text) => opened.then(() => upstream.send(text))));
    upstream.on("message", pass("relay", (text) => page.send(text)));
    for (const [one, other] of [[page, upstream], [upstream, page]]) {
      one.on("close", () => other.terminate()).on("error", () => {});
    }
  });
  t.after(() => {
    for (const page of server.clients) page.terminate();
    server.close();
  });
  return proxy;
}

/** The events that pages have sent through a proxy, each with its `time`. */
export const eventsSent = (proxy) =>
  proxy.frames
    .filter(({ from, text }) => from === "page" && text.startsWith('["EVENT"'))
    .map(({ time, text }) => ({ time, ...JSON.parse(text)[1] }));
