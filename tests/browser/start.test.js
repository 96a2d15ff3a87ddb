// Getting to the table from anywhere, and what shows when that cannot be done.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, PLAIN_HOST, useChromium } from "./support/chromium.js";
import { awaiting, GAMES, hand, newGame, play, playDeal, start } from "./support/play.js";
import { fixture, notices, savedGame, untilRecorded } from "./support/stored.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);

test("every route that the app links to loads cold under a sub-path", async (t) => {
  const { page, site } = await open(t, { route: newGame("tressette") });
  await playDeal(page);
  // Routes that differ only in a name or a number are the same screen.
  const kind = (route) => route.replace(/\?.*/, "").split("/").map((part, index) => (index < 2 ? part : "*")).join("/");
  const routes = new Map([["#/", "#/"]]);
  for (const route of routes.values()) {
    await page.goto("about:blank");
    await page.goto(site.url + route);
    await page.waitForSelector("main:not([data-trouble])");
    const links = await page.evaluate(() => [...document.querySelectorAll('a[href^="#/"]')].map((link) => link.hash));
    for (const link of links) if (!routes.has(kind(link))) routes.set(kind(link), link);
  }
  t.diagnostic([...routes.values()].join(" "));
  assert.ok(routes.size >= 5 && routes.has("#/data"));
});

test("a link followed before the app has begun to listen is not lost", async (t) => {
  // The address changes, unannounced, at the last moment between the first drawing and the app's listener.
  function slipAway() {
    const listen = window.addEventListener;
    window.addEventListener = function (kind, ...rest) {
      if (kind === "hashchange" && document.querySelector(".home")) history.replaceState(null, "", "#/lessons");
      listen.call(this, kind, ...rest);
    };
  }
  const { page } = await open(t, { init: slipAway });
  await page.waitForSelector('a[href="#/lessons/terziglio"]');
});

test("plain HTTP on a home network plays, saves and resumes without a service worker", async (t) => {
  const { page, site } = await open(t, { route: null, offline: true });
  await page.goto(site.url.replace("127.0.0.1", PLAIN_HOST) + newGame("tressette", { level: "expert" }));
  assert.deepEqual(await page.evaluate(() => [isSecureContext, "serviceWorker" in navigator]), [false, false]);
  await play(page, { decisions: 3 });
  const before = [await awaiting(page), await hand(page)];
  await page.reload();
  assert.deepEqual([await awaiting(page), await hand(page)], before);
  await playDeal(page);
  await untilRecorded(page, "tressette");
  assert.deepEqual(await notices(page), []);
});

for (const [locale, words] of [["en", "cannot run"], ["it", "non può"], ["hr", "ne može"], ["fi", "cannot run"]]) {
  test(`a browser without WebAssembly gets a plain message (${locale})`, async (t) => {
    const { page } = await open(t, { locale, init: () => delete window.WebAssembly });
    assert.match(await page.innerText('[data-trouble="unsupported"]'), new RegExp(`${words}[^]*WebAssembly`));
  });
}

test("a browser too old to lay the table out is told which versions work", async (t) => {
  const { page } = await open(t, { init: () => (CSS.supports = () => false) });
  assert.match(await page.innerText('[data-trouble="unsupported"]'), /Safari 16\.4.*Chrome 105.*Firefox 112/);
});

test("a title and progress show until the app has come, and a game needs none of the later code", async (t) => {
  const { page, site } = await open(t, { route: null });
  const gates = {};
  const hold = (name) => new Promise((resolve) => (gates[name] = resolve));
  const [first, later] = [hold("first"), hold("later")];
  site.tamper = async (path, bytes) => (/^app-.*wasm$/.test(path) && (await (path.includes("later") ? later : first)), bytes);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  assert.equal(await page.innerText("#splash h1"), "Tressette");
  await page.waitForSelector("#splash progress");
  gates.first();
  for (const game of GAMES) {
    await start(page, game);
    await playDeal(page);
  }
  assert.equal(await page.locator("#splash").count(), 0);
  await page.click('[data-action="review"]');
  await page.waitForSelector('progress.loading, [data-code="late"]');
  gates.later();
  await page.waitForSelector(".review");
});

for (const [fault, damage] of Object.entries({ fails: () => undefined, hangs: () => new Promise(() => {}) })) {
  test(`when the second file of code ${fault}, the page says so, plays on and tries again`, async (t) => {
    const stored = { "tressette.room.0000000000000000": JSON.stringify(JSON.parse(fixture("rooms-1.json")).host) };
    const { page, site } = await open(t, { route: null, allow: /404/, stored });
    site.tamper = (path, bytes) => (path.includes(".later.") ? damage() : bytes);
    await page.goto(site.url);
    await page.click('a[href="#/improve"]');
    await page.waitForSelector('[data-code="late"]');
    site.tamper = (path, bytes) => bytes;
    if (fault === "hangs") await page.$eval('[data-action="retry"]', (button) => button.click());
    await page.waitForSelector(".tasks");
  });
}

test("a browser without JavaScript gets one too", async (t) => {
  const { page } = await open(t, { javaScriptEnabled: false });
  assert.match(await page.locator("noscript p").first().innerText(), /needs JavaScript/);
});

test("when part of the app fails to download, the page says so and a reload recovers", async (t) => {
  const { page, site } = await open(t, { route: null, allow: /404/ });
  const whole = site.tamper;
  for (const lost of [/^app-.*js$/, /^app-.*wasm$/, /^locales/]) {
    site.tamper = (path, bytes) => (lost.test(path) ? undefined : bytes);
    await page.goto("about:blank");
    await page.goto(site.url + newGame("tressette"));
    await page.waitForSelector('[data-trouble="unloaded"]');
  }
  site.tamper = whole;
  await page.click('[data-action="reload"]');
  assert.equal(await awaiting(page), "card");
});

test("a panic shows a page that copies the record and reloads into the same game", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page } = await open(t, { route: newGame("tressette"), permissions, allow: /Error: planted|panicked|unreachable/ });
  await play(page, { decisions: 3 });
  const before = [await awaiting(page), await hand(page)];
  const saved = await savedGame(page, "tressette");
  const table = page.url();
  await page.evaluate(() => {
    // Yew panics when it cannot attach a node.
    Node.prototype.insertBefore = () => {
      throw new Error("planted");
    };
    location.hash = "#/";
  });
  await page.waitForSelector('[data-trouble="crashed"]');
  await assertAccessible(page);
  await page.click('[data-action="copy-record"]');
  await page.getByText("Copied").waitFor();
  const [record, cause] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n\n");
  assert.deepEqual(JSON.parse(record), saved);
  assert.match(cause, /panicked/);

  await page.evaluate((address) => history.replaceState(null, "", address), table);
  await page.click('[data-action="reload"]');
  assert.deepEqual([await awaiting(page), await hand(page)], before);
});

test("the Content-Security-Policy stops another origin and inline script", async (t) => {
  const { page, site } = await open(t, { allow: /Content Security Policy/ });
  // The same test server under another name is another origin.
  const foreign = `${site.url.replace("127.0.0.1", PLAIN_HOST)}elsewhere`;
  await page.evaluate((address) => {
    window.blocked = [];
    document.addEventListener("securitypolicyviolation", (event) => window.blocked.push(event.effectiveDirective));
    fetch(address).catch(() => {});
    new Image().src = address;
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  }, foreign);
  await untilInPage(page, () => window.blocked.length === 3);
  const [blocked, ran] = await page.evaluate(() => [window.blocked.sort(), "ran" in window]);
  assert.deepEqual([blocked, ran], [["connect-src", "img-src", "script-src-elem"], false]);
  assert.ok(!site.requests.includes("elsewhere"));
});

test("Chromium finds no fault in the manifest", async (t) => {
  const { page, context, site } = await open(t);
  const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope, manifest.id], [[], site.url, site.url, site.url]);
});
