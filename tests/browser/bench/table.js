// Plays a deal by touch, up to the first turn of the next, with the CPU throttled, and times the page's thread.
// Another build of the site is timed in turn with this build, twice each.
//   BASELINE_DIST=... node tests/browser/bench/table.js [--throttle 4] [--own-core] [--frames]     after scripts/test build browser, on an idle machine
// The throttle also multiplies any time for which the thread is kept off its core, as it is by Chromium's other
// threads where there are few cores and no GPU. --own-core, which needs Linux's taskset, keeps them away.
// --frames counts the frames that are dropped instead, three times each.
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { launch, SIZES } from "../support/chromium.js";
import { awaiting } from "../support/play.js";
import { POSITIONS, sitAt } from "../support/positions.js";
import { DIST, serve } from "../support/server.js";
import { action, card, PLAYABLE, untilAwaiting } from "../support/table.js";

const { values } = parseArgs({ options: { throttle: { type: "string", default: "4" }, "own-core": { type: "boolean" }, frames: { type: "boolean" } } });
const rate = Number(values.throttle);
const pin = (...flags) => values["own-core"] && execFileSync("taskset", flags.map(String));

/** The page thread's tasks, each with the names of the events within it. Times are in microseconds. */
function tasksOf(events) {
  const click = events.find(({ name, args }) => name === "EventDispatch" && args.data.type === "click");
  const own = events.filter(({ pid, tid, ph }) => pid === click.pid && tid === click.tid && ph === "X");
  const within = (task) => own.filter(({ ts }) => ts >= task.ts && ts < task.ts + task.dur);
  const tasks = own.filter(({ name }) => name === "RunTask").sort((a, b) => a.ts - b.ts);
  return tasks.map((task) => ({ ...task, names: new Set(within(task).map(({ name, args }) => args.data?.type ?? name)) }));
}

/** Each tap, from the task that handles its click to the end of the first that prepares a frame. */
function tapsOf(tasks) {
  return tasks.flatMap((task, index) => {
    if (!task.names.has("click")) return [];
    const drawn = tasks.slice(index).find(({ names }) => names.has("PrePaint")) ?? task;
    return { dur: drawn.ts + drawn.dur - task.ts, tdur: drawn.tts + drawn.tdur - task.tts };
  });
}

function summary(spans) {
  const at = (key, share) => {
    const sorted = spans.map((span) => span[key] ?? 0).sort((a, b) => a - b);
    return Math.round(sorted[Math.floor(share * (sorted.length - 1))] / 100) / 10;
  };
  const over = spans.filter(({ tdur }) => tdur > 50_000).length;
  return { count: spans.length, "CPU median": at("tdur", 0.5), "CPU max": at("tdur", 1), "CPU over 50": over, "clock median": at("dur", 0.5), "clock max": at("dur", 1) };
}

pin("-apc", `1-${availableParallelism() - 1}`, process.pid);
const browser = await launch();

async function measure(folder) {
  const site = await serve(folder);
  const page = await browser.newPage({ viewport: SIZES.phone, hasTouch: true, isMobile: true, serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  await page.goto(site.url);
  // As a player would have: the first tap of a visit also starts the sound.
  await page.tap("h1");
  // Every release reads version 1.
  await sitAt(page, { ...POSITIONS.lead, version: 1 }, { pace: "normal" });
  await untilAwaiting(page, "card");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  for (const { id } of processInfo.filter(({ type }) => type === "renderer")) pin("-pc", 0, id);

  const trace = async (work) => {
    await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
    await work();
    return tasksOf(JSON.parse(await browser.stopTracing()).traceEvents);
  };
  const countFrames = async (work) => {
    await page.evaluate(() => {
      window.frameTimes = [];
      requestAnimationFrame(function note(time) {
        window.frameTimes.push(time);
        requestAnimationFrame(note);
      });
    });
    await work();
    const times = await page.evaluate(() => window.frameTimes);
    const due = Math.round(((times.at(-1) - times[0]) * 60) / 1000) + 1;
    return { due, dropped: due - times.length };
  };
  const tap = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(500);
  };
  const deal = await (values.frames ? countFrames : trace)(async () => {
    while ((await awaiting(page)) === "card") {
      const next = card(await page.locator(PLAYABLE).first().getAttribute("data-card"));
      await tap(next);
      await tap(next);
    }
    // The count has time to end.
    await page.waitForTimeout(3000);
    await tap(action("continue"));
    await awaiting(page);
  });
  await page.close();
  await site.stop();
  return deal;
}

const rows = {};
for (const run of values.frames ? [1, 2, 3] : [1, 2]) {
  for (const [build, folder] of Object.entries({ baseline: process.env.BASELINE_DIST, now: DIST })) {
    const deal = await measure(folder);
    if (values.frames) rows[`${build} ${run}`] = deal;
    else Object.assign(rows, { [`${build} ${run}, tap`]: summary(tapsOf(deal)), [`${build} ${run}, any task`]: summary(deal) });
  }
}
await browser.close();
console.log(`${values.frames ? "Frames" : "Milliseconds"} on the page's thread, throttled ${rate} times`);
console.table(rows);
