// Chromium through Playwright: one browser a test file, and a clean profile and server a test.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";
import { serve } from "./server.js";
import { PATIENCE } from "./wait.js";

/** What browsers leave of real screens. */
export const SIZES = {
  small: { width: 360, height: 560 },
  short: { width: 375, height: 548 },
  phone: { width: 390, height: 664 },
  tall: { width: 412, height: 780 },
  sideways: { width: 750, height: 342 },
  low: { width: 802, height: 293 },
  tablet: { width: 820, height: 1100 },
  desktop: { width: 1440, height: 800 },
};

/** A name for the loopback address that the browser does not trust, like a computer on a home network. */
export const PLAIN_HOST = "home-network.test";

const UNWANTED_FEATURES = [
  // Every new profile would start renderers for an address bar that nobody sees.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  // This list replaces Playwright's own, so it repeats the ones that use the network or disturb tests.
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch", "LensOverlay"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"],
  "AvoidUnnecessaryBeforeUnloadCheckSync",
];

export const launchOptions = () => ({
  executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
  timeout: PATIENCE,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--disable-features=${UNWANTED_FEATURES.join()}`,
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
});

export const launch = () => chromium.launch(launchOptions());

// Runs in the page.
function plantOnce(texts) {
  if (location.protocol !== "http:" || localStorage.length > 0) return;
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(key, text);
}

/**
 * Call once at the top of a test file, with node:test's `after`. Returns `open(t, options)`, which gives
 * `{ page, context, site, errors }` with the page at `route`. Console errors, uncaught exceptions, 404s, requests to
 * other origins and sockets fail the test when it ends.
 *
 * Options: `route` (such as "#/new/tressette?seed=1&pace=instant"; null stays blank); `init` (a function to run before
 * every page's scripts); `stored` (texts by key that localStorage already holds); `allow` (a
 * RegExp of expected errors); `offline` (true lets the service worker install, which
 * costs time); `folder`; `relays` (the only ones that a socket may be opened to); and any Playwright context option, such as `viewport`, `locale` or `hasTouch`.
 */
export function useChromium(after) {
  let launching;
  after(async () => (await launching)?.close());

  return async function open(t, { route = "", init, stored, allow, offline = false, folder, relays = [], ...options } = {}) {
    const browser = await (launching ??= launch());
    const context = await browser.newContext({ viewport: SIZES.phone, locale: "en-GB", ...options });
    const site = await serve(folder);
    context.setDefaultTimeout(PATIENCE);
    const errors = [];
    context.on("console", (message) => {
      if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("request", (request) => {
      const { protocol, port } = new URL(request.url());
      if (protocol.startsWith("http") && port !== new URL(site.url).port) errors.push(`Left the site: ${request.url()}`);
    });
    context.on("page", (page) =>
      page.on("websocket", (socket) => {
        if (!relays.some(({ url }) => socket.url() === `${url}/`)) errors.push(`Opened a socket: ${socket.url()}`);
      }),
    );
    t.after(async () => {
      const unexpected = [...errors, ...site.missing.map((path) => `404: ${path}`)].filter((text) => !allow?.test(text));
      await context.close().finally(site.stop);
      assert.deepEqual(unexpected, [], "the browser reported errors");
    });
    if (!offline) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    if (stored) await context.addInitScript(plantOnce, stored);
    if (init) await context.addInitScript(init);
    const page = await context.newPage();
    if (route !== null) await page.goto(site.url + route);
    return { page, context, site, errors };
  };
}

/** Fails if axe-core finds a violation on the page as it stands. */
export async function assertAccessible(page, screen = page.url()) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
  assert.deepEqual(found, [], `axe-core on ${screen}`);
}
