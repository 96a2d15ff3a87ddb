// The screens around a table of friends, on a small phone: invitations, seats, absence, talk and relays.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, useChromium } from "./support/chromium.js";
import { finish, hostLink, join, NAMES, openTable, press, sitDown, untilSeated, untilShown } from "./support/friends.js";
import { playDeal, playGame, start } from "./support/play.js";
import { freePort } from "./support/programs.js";
import { startProxy, startRelay } from "./support/relays.js";
import { ROOT } from "./support/server.js";
import { untilFiled } from "./support/stored.js";
import { action, layoutFaults, settled, visit } from "./support/table.js";
import { exported, importFile } from "./support/transfer.js";
import { until } from "./support/wait.js";

const open = useChromium(after);
const DUE = "tressette-due";
const phone = (t, relays, options) => open(t, { route: null, relays, viewport: { width: 360, height: 560 }, ...options });

/** Nothing is wider than the screen, no text is missing, and axe-core finds nothing. */
async function assertSound(page, screen) {
  await assertAccessible(page, screen);
  const faults = await page.evaluate(() => {
    const wide = [document.scrollingElement, ...document.querySelectorAll(".column")].filter((it) => it.scrollWidth > it.clientWidth + 1);
    return [...wide.map((it) => `${it.className} is too wide`), ...(document.body.textContent.match(/⟨.*?⟩/g) ?? [])];
  });
  assert.deepEqual(faults, [], screen);
}

for (const [locale, wellPlayed] of [["en-GB", "Well played!"], ["it-IT", "Bella giocata!"], ["hr-HR", "Odličan potez!"]]) {
  test(`every screen of a table fits and is accessible in ${locale}, and a phrase arrives in that language`, async (t) => {
    const relays = [await startRelay(t)];
    const [host, guest] = [await phone(t, relays, { locale }), await phone(t, relays, { locale })];
    const unfold = (page) => page.evaluate(() => document.querySelectorAll("details").forEach((it) => (it.open = true)));
    const check = async ({ page }, screen, sign) => {
      await untilShown(page, sign);
      await unfold(page);
      await assertSound(page, screen);
    };
    await host.page.goto(host.site.url + hostLink("tressette", relays));
    await check(host, "the form", action("open-table"));
    const invitation = await openTable(host, hostLink("tressette", relays));
    await guest.page.goto(guest.site.url + invitation);
    await check(guest, "the invitation", action("join"));
    await join(guest, invitation);
    await check(guest, "the guest's lobby", ".people");
    await check(host, "the host's lobby", ".qr");
    await press(host.page, "start");
    await untilShown(guest.page, "main[data-awaiting]");
    await settled(guest.page);
    assert.deepEqual(await guest.page.evaluate(layoutFaults), []);
    await press(host.page, "friends");
    await press(host.page, "people");
    await check(host, "the sheet", "dialog .people");
    for (const button of ["close", "friends"]) await press(host.page, button);
    await press(host.page, "say-well-played");
    assert.equal(await guest.page.innerText("[data-phrase]"), `${NAMES[0]}: ${wellPlayed}`);
    await assertSound(guest.page, "the table");
    assert.equal(await guest.page.locator(`${action("hint")}, ${action("undo")}`).count(), 0);
    await finish([host, guest]);
    await check(guest, "the result", ".recap .deals");
    await visit(guest.page, "#/relays", action("test-connection"));
    await assertSound(guest.page, "the relays");
  });
}

test("a bad invitation, a full table and being sent away each get their own message", async (t) => {
  const proxy = await startProxy(t, await startRelay(t));
  const [host, guest, late] = await Promise.all([1, 2, 3].map(() => phone(t, [proxy])));
  const invitation = await openTable(host, hostLink(DUE, [proxy]));
  const bad = [
    [invitation.slice(0, -30), /cut short/],
    [invitation.replace(/(?<=join\/2\/)./, (letter) => (letter === "A" ? "B" : "A")), /damaged/],
    [invitation.replace("join/2", "join/3"), /newer version/],
    ["#/host/tressette?relay=ftp://x", /“ftp:\/\/x” is not a relay’s address/],
    ["#/table/0123456789abcdef", /not at that table/],
  ];
  for (const [link, message] of bad) {
    await late.page.goto("about:blank");
    await late.page.goto(late.site.url + link);
    assert.match(await late.page.innerText('main [role="alert"]'), message);
  }
  await late.page.goto(`${late.site.url}${invitation}).`);
  await late.page.waitForSelector(`text=${proxy.url}`);
  await until(() => proxy.sockets > 0);
  assert.equal(proxy.sockets, 1, "only the opener has connected");

  const name = '<img src=x onerror="window.ran=1">';
  await join(guest, invitation, name);
  await host.page.waitForSelector(`.people b:text-is('${name}')`);
  await join(late, invitation);
  await late.page.waitForSelector("text=Every seat is taken");
  await host.page.click(`${action("move")}:not([disabled]) >> nth=1`);
  await press(host.page, "remove");
  assert.equal(await guest.page.locator("[data-admission]").count(), 0, "it asks first");
  await press(host.page, "confirm-remove");
  await untilShown(guest.page, '[data-admission="removed"]');
  await late.page.waitForSelector("text=has been asked to let you in");
  await host.page.waitForSelector(action("let-in"));
  await assertSound(host.page, "somebody at the door");
  await press(host.page, "let-back");
  await untilSeated(guest);
  await press(late.page, "leave");
  await press(late.page, "confirm-leave");
  await late.page.goto(late.site.url + invitation);
  await untilShown(late.page, '[data-admission="left"]');
  await visit(late.page, "#/", ".home");
  assert.equal(await late.page.locator("a.resume").count(), 0);
  assert.equal(await host.page.evaluate(() => "ran" in window), false);
});

test("the stake is shown whole, namesakes are told apart, and the chair's absence is noticed in the lobby", async (t) => {
  const relays = [await startRelay(t)];
  const [host, guest] = [await phone(t, relays), await phone(t, relays)];
  const stake = "una pizza margherita e una birra media da Ciro, sabato sera";
  await host.page.goto(host.site.url + hostLink("tressette", relays));
  await host.page.click('[data-action="more-choices"]');
  await host.page.type('[name="stake"]', stake);
  const invitation = await openTable(host, hostLink("tressette", relays), "Peppe");
  await guest.page.goto(guest.site.url + invitation);
  assert.ok((await guest.page.innerText(".stake")).includes(stake));
  await join(guest, invitation, "Peppe");
  await host.page.waitForSelector('.people b:text-is("Peppe 2")');
  await guest.page.click('[data-action="rename"]');
  await guest.page.fill('[name="own-name"]', "Marco");
  await guest.page.keyboard.press("Enter");
  await host.page.waitForSelector('.people b:text-is("Marco")');
  assert.ok((await guest.page.innerText(".stake")).includes(stake));
  const table = host.page.url();
  await host.page.goto("about:blank");
  await guest.page.waitForSelector('[data-presence="away"]');
  await assertSound(guest.page, "an absent chair");
  await press(guest.page, "take-chair");
  await press(guest.page, "start");
  await host.page.goto(table);
  await untilShown(guest.page, '[data-zone="hand"] [data-card]');
  const names = await guest.page.locator(".plate .who").allInnerTexts();
  assert.equal(names.filter((name) => name.includes("Peppe")).length, 1, `${names}`);
});

test("the chair arranges partners; somebody leaves a bot their cards, comes back, and everybody is told", async (t) => {
  const relays = [await startRelay(t)];
  const [host, guest] = [await phone(t, relays), await phone(t, relays)];
  const invitation = await openTable(host, hostLink("tressette", relays, { rules: "target=21&sweeps=off" }));
  await join(guest, invitation);
  await guest.page.waitForSelector(`.people [data-seat="2"]:has-text("Partner: ${NAMES[0]}")`);
  const faces = await guest.page.$$eval(".chairs [data-portrait]", (all) => all.map((it) => it.dataset.portrait));
  assert.ok(faces[0] !== faces[1] && faces.every((face) => /^p\d$/.test(face)), `${faces}`);
  await guest.page.fill('[name="line"]', "<b>Ciao</b>");
  await press(guest.page, "save-line");
  await host.page.waitForSelector('[data-line]:has-text("<b>Ciao</b>")');
  await host.page.dragAndDrop('[data-seat="2"] .stool', '[data-seat="1"] .stool', { force: true });
  await guest.page.waitForSelector(`.people [data-seat="1"] b:text-is("${NAMES[1]}")`);
  for (const seat of [1, 3]) await host.page.click(`[data-seat="${seat}"] ${action("move")}`);
  await guest.page.waitForSelector(`.people [data-seat="3"] b:text-is("${NAMES[1]}")`);
  await press(host.page, "start");
  await untilShown(guest.page, '[data-zone="hand"] [data-card]');
  for (const button of ["friends", "people", "leave", "confirm-leave"]) await press(guest.page, button);
  await host.page.waitForSelector(`[data-news]:has-text("${NAMES[1]} has left")`);
  await playDeal(host.page);
  await press(guest.page, "return");
  await host.page.waitForSelector(`[data-news]:has-text("${NAMES[1]} sits down")`);
  const kept = await finish([host, guest]);
  assert.deepEqual(kept.map(({ assisted }) => assisted), [false, true]);
});

test("a finished game is reviewed, counted and exported, and each reads its result at their own pace", async (t) => {
  const relays = [await startRelay(t)];
  const [host, guest] = [await phone(t, relays), await phone(t, relays)];
  await sitDown([host, guest], hostLink(DUE, relays));
  const during = await exported(host.page);
  assert.ok(!/seed|identity/.test(during), "a game in play stays out of the export");
  await host.page.goBack();
  assert.equal(await host.page.locator("[data-seed]").count(), 0);
  await finish([host, guest]);

  await press(guest.page, "rematch");
  const eager = await host.page.waitForSelector(`text=Ready for another game: ${NAMES[1]}`);
  assert.ok((await eager.boundingBox()).y < 560 - 20, "in sight");
  await press(host.page, "review");
  await host.page.waitForURL(/#\/review\//);
  await host.page.reload();
  await host.page.waitForSelector(".review");
  await host.page.goBack();
  await guest.page.waitForSelector(`text=Still reading the result: ${NAMES[0]}`);
  await press(host.page, "rematch");
  await press(host.page, "start");
  await untilShown(guest.page, '[data-zone="hand"] [data-card]');
  const [, second] = await finish([host, guest], 2);
  assert.ok(second.series.games.some((games) => games > 0));

  await visit(guest.page, "#/history", ".past");
  assert.equal(await guest.page.locator('.past:has-text("With friends")').count(), 2);
  await visit(guest.page, "#/statistics", ".figures");
  assert.match(await guest.page.innerText(".figures"), /of 2/);
  const other = await phone(t, []);
  await other.page.goto(other.site.url);
  assert.equal((await importFile(other.page, await exported(guest.page)))[0], "done");
  assert.deepEqual((await untilFiled(other.page, 2)).at(-1), second);
  await visit(other.page, "#/", ".home");
  assert.equal(await other.page.locator("a.resume").count(), 0);
});

test("a second tab takes the table over, and phrases can be muted", async (t) => {
  const relays = [await startRelay(t)];
  const [host, guest] = [await phone(t, relays), await phone(t, relays)];
  await sitDown([host, guest], hostLink(DUE, relays));
  const tab = await host.context.newPage();
  await tab.goto(host.page.url());
  await untilShown(host.page, '[data-admission="elsewhere"]');
  await Promise.all([tab, guest.page].map((page) => playDeal(page)));
  await press(host.page, "play-here");
  await untilShown(tab, '[data-admission="elsewhere"]');

  for (const button of ["friends", "people", "mute"]) await press(host.page, button);
  await press(host.page, "close");
  await press(guest.page, "friends");
  await press(guest.page, "say-hello");
  await untilShown(guest.page, '[data-phrase="hello"]');
  assert.equal(await host.page.locator("[data-phrase]").count(), 0);
  await finish([host, guest]);
});

test("a table takes the site's relays that work, the connection test names each fault, and bots need no socket", async (t) => {
  // Behind both, one relay would pass the good one's events to the silent one.
  const good = await startProxy(t, await startRelay(t));
  const silent = await startProxy(t, await startRelay(t), { swallows: true });
  const dead = { url: `ws://127.0.0.1:${await freePort()}` };
  const { page, site } = await phone(t, [good, silent, dead], { allow: /WebSocket/ });
  let list = `# ours\r\n${dead.url}\r\n`;
  site.tamper = (path, bytes) => (path === "relays.txt" ? list : bytes);
  await page.goto(site.url);
  await page.click('a[href^="#/host/"]');
  await press(page, "open-table");
  await page.waitForSelector('[role="alert"]:has-text("There is no connection")');
  list += `${good.url}\r\n`;
  await press(page, "open-table");
  await page.waitForSelector('summary:has-text("Relays working: 1 of 1")');

  await visit(page, "#/relays", "textarea");
  await page.fill("textarea", "my relay!");
  await page.waitForSelector('[role="alert"]:has-text("“relay!” is not a relay’s address")');
  await page.fill("textarea", [good, silent, dead].map(({ url }) => url).join("\n"));
  await press(page, "test-connection");
  await untilShown(page, '[data-relay="silent"]');
  const found = await page.$$eval("[data-relay]", (rows) => rows.map((row) => row.dataset.relay));
  assert.deepEqual(found, ["live", "silent", "unreachable"]);
  await assertSound(page, "the connection test");
  await visit(page, "#/host/terziglio", action("open-table"));
  await press(page, "open-table");
  await page.waitForSelector('summary:has-text("of 3")');

  await visit(page, "#/", ".home");
  const sockets = [];
  await page.reload();
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await start(page, DUE);
  await playGame(page);
  assert.deepEqual(sockets, []);

  const file = joinPath(mkdtempSync(joinPath(tmpdir(), "relays-")), "relays.txt");
  writeFileSync(file, list);
  const [error, report] = await new Promise((done) => execFile(joinPath(ROOT, "scripts/probe-relays"), [file], (...all) => done(all)));
  assert.equal(error.code, 1);
  assert.ok(report.includes(`${good.url} works`) && report.includes(`${dead.url} cannot be reached`), report);
});

test("an invitation is pasted inside its message, and the lobby keeps the screen on once it has had a tap", async (t) => {
  // As WebKit, which refuses the lock to a page that nobody is touching.
  const init = () => {
    const request = async () => {
      if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
      window.isAwake = true;
      return { release: () => (window.isAwake = false) };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const relays = [await startRelay(t)];
  const [host, { page, site }] = [await phone(t, relays), await phone(t, relays, { init, hasTouch: true })];
  const invitation = await openTable(host, hostLink(DUE, relays));
  await page.goto(site.url);
  await page.tap('a[href^="#/host/"]');
  await page.tap('a[href="#/friends"]');
  const paste = async (text) => {
    await page.fill('[name="invitation"]', "");
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
  };
  await paste("Ci vediamo alle nove");
  await page.waitForSelector('[role="alert"]:has-text("no link")');
  await assertSound(page, "pasting");
  await paste("(https://example.org/#/house/terziglio?name=Nonno&length=3)");
  await page.waitForSelector('h1:text-is("Nonno")');
  await page.goBack();
  await paste(`[31/12, 21:04] Pierfrancesco: vieni?\n${host.site.url}${invitation}.\nTi aspetto`);
  await page.tap(action("join"));
  await untilSeated({ page });
  await page.tap("h1");
  await until(() => page.evaluate(() => window.isAwake));
});
