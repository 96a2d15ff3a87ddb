// Firefox and WebKit through their WebDriver programs, behind the few methods of a Playwright page that the tests share.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { findProgram, freePort } from "./programs.js";
import { PATIENCE, until } from "./wait.js";

const ENGINES = {
  firefox: () => ({
    driver: "geckodriver",
    // Otherwise every geckodriver takes port 9222 for the browser.
    flags: ["--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: findProgram("firefox-esr", "firefox"),
        args: ["-headless"],
        prefs: {
          // No background networking: the site is reached by its address, so no name need ever resolve.
          "network.dns.disabled": true,
          "network.proxy.type": 0,
          "network.captive-portal-service.enabled": false,
          "network.connectivity-service.enabled": false,
          "dom.push.connection.enabled": false,
          "intl.accept_languages": "en",
        },
      },
    },
  }),
  // The driver starts its own MiniBrowser, which needs a display.
  webkit: () => ({ driver: "WebKitWebDriver", flags: [], capabilities: {}, display: true }),
};

/** Starts "firefox" or "webkit" with a clean profile, for the length of the test `t`. */
export async function openEngine(t, engine) {
  const { driver, flags, capabilities, display } = ENGINES[engine]();
  const children = [];
  let session = "";
  t.after(async () => {
    if (session) await send("DELETE", "").catch(() => {});
    // Each child leads a process group of its own, which holds whatever it started.
    for (const child of children.reverse()) if (child.exitCode === null) process.kill(-child.pid);
  });
  const start = (program, args, options) => {
    children.push(spawn(findProgram(program), args, { detached: true, stdio: "ignore", ...options }));
    return children.at(-1);
  };

  const env = { ...process.env, GIO_USE_PROXY_RESOLVER: "dummy", NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  if (display) {
    const screen = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
    env.DISPLAY = `:${parseInt(number)}`;
  }
  const port = await freePort();
  start(driver, [`--port=${port}`, ...flags], { env });

  async function send(method, path, body) {
    const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${engine}: ${value.error}: ${value.message}`);
    return value;
  }

  await until(() => send("GET", "/status"), `${driver} to start`, (error) => error.message === "fetch failed");
  const alwaysMatch = { ...capabilities, timeouts: { script: 2 * PATIENCE, pageLoad: PATIENCE } };
  session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  const evaluate = (code, argument = null) =>
    send("POST", "/execute/sync", { script: `return (${code})(arguments[0]);`, args: [argument] });
  return {
    evaluate,
    goto: (url) => send("POST", "/url", { url }),
    // WebDriver's own refresh is a forced one in Firefox, which goes round the service worker.
    async reload() {
      await evaluate(() => {
        document.documentElement.dataset.leaving = "";
        setTimeout(() => location.reload());
      });
      await until(() => evaluate(() => !("leaving" in document.documentElement.dataset)), "the reload", (error) => error.message.startsWith(`${engine}:`));
    },
  };
}
