// Plays a deal by touch with the CPU throttled, and times the page's thread: each tap, and the longest task.
//   node tests/browser/bench/table.js [THROTTLE]     after scripts/build; the throttle is 4 unless given
// Both the clock and the thread's own CPU time are given. On a busy machine only the second means anything.
import { launch, SIZES } from "../support/chromium.js";
import { awaiting } from "../support/play.js";
import { POSITIONS, sitAt } from "../support/positions.js";
import { serve } from "../support/server.js";
import { card, PLAYABLE, untilAwaiting } from "../support/table.js";

const rate = Number(process.argv[2] ?? 4);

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

const site = await serve();
const browser = await launch();
try {
  const page = await browser.newPage({ viewport: SIZES.phone, hasTouch: true, isMobile: true, serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  await page.goto(site.url);
  // As a player would have: the first tap of a visit also starts the sound.
  await page.tap("h1");
  await sitAt(page, POSITIONS.lead, { pace: "normal" });
  await untilAwaiting(page, "card");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });

  const trace = async (work) => {
    await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
    await work();
    return tasksOf(JSON.parse(await browser.stopTracing()).traceEvents);
  };
  const tap = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(500);
  };
  const idle = await trace(async () => {
    for (let taps = 0; taps < 10; taps += 1) await tap(".prompt");
  });
  const deal = await trace(async () => {
    while ((await awaiting(page)) === "card") {
      const next = card(await page.locator(PLAYABLE).first().getAttribute("data-card"));
      await tap(next);
      await tap(next);
    }
  });
  console.log(`Milliseconds on the page's thread, throttled ${rate} times`);
  console.table({ "tap on nothing (baseline)": summary(tapsOf(idle)), "tap on a card": summary(tapsOf(deal)), "any task of the deal": summary(deal) });
  for (const { tdur, names } of deal.filter(({ tdur }) => tdur > 50_000)) console.log(Math.round(tdur / 1000), [...names].join(" "));
} finally {
  await browser.close();
  await site.stop();
}
