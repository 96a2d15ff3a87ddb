// Times the coach in Chromium, from the click to the drawn answer, beside one of Master's own moves in the same run.
//   node tests/browser/bench/coach.js [DEALS] [GAME...]     after scripts/build
import { launch } from "../support/chromium.js";
import { awaiting, GAMES, newGame, play } from "../support/play.js";
import { serve } from "../support/server.js";
import { PATIENCE } from "../support/wait.js";

const [deals = "3", ...chosen] = process.argv.slice(2);

/** Runs in the page: clicks a button, and gives the milliseconds until each selector first matches. */
function timeFromClick({ button, selectors }) {
  return new Promise((resolve) => {
    const [began, times] = [performance.now(), []];
    const watch = new MutationObserver(() => {
      while (times.length < selectors.length && document.querySelector(selectors[times.length])) times.push(performance.now() - began);
      if (times.length < selectors.length) return;
      watch.disconnect();
      resolve(times);
    });
    watch.observe(document.body, { attributes: true, childList: true, subtree: true });
    document.querySelector(`button[data-action="${button}"]`).click();
  });
}

/** Runs in the page before it starts: notes how long the worker takes over each of Master's moves. */
function timeMaster() {
  const post = Worker.prototype.postMessage;
  window.masterTimes = [];
  Worker.prototype.postMessage = function (message) {
    const began = performance.now();
    const note = () => window.masterTimes.push(performance.now() - began);
    if (/"level":"master"/.test(message)) this.addEventListener("message", note, { once: true });
    post.call(this, message);
  };
}

function summary(times) {
  const mean = times.reduce((sum, ms) => sum + ms, 0) / times.length;
  const error = Math.sqrt(times.reduce((sum, ms) => sum + (ms - mean) ** 2, 0) / (times.length - 1) / times.length);
  return `${mean.toFixed(0)} ± ${times.length > 1 ? error.toFixed(0) : "?"} (worst ${Math.max(...times).toFixed(0)})`;
}

const [browser, site] = await Promise.all([launch(), serve()]);
const rows = [];
for (const game of chosen.length ? chosen : GAMES) {
  const times = { hint: [], "first grade": [], "last grade": [], "same cards": [], "Master's move": [] };
  for (let seed = 1; seed <= Number(deals); seed += 1) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    page.setDefaultTimeout(PATIENCE);
    await page.addInitScript(timeMaster);
    await page.goto(site.url + newGame(game, { seed, level: "club" }));
    while (!["continue", "game-over"].includes(await awaiting(page))) {
      times.hint.push(...(await page.evaluate(timeFromClick, { button: "hint", selectors: ["[data-hint]"] })));
      await play(page, { decisions: 1 });
    }
    const selectors = ['[data-graded]:not([data-graded="0"])', '[data-pending="0"]', '[data-review="done"]'];
    const review = await page.evaluate(timeFromClick, { button: "review", selectors });
    ["first grade", "last grade", "same cards"].forEach((name, index) => times[name].push(review[index]));
    times["Master's move"].push(...(await page.evaluate(() => window.masterTimes)));
    await page.close();
  }
  rows.push({ game, hints: times.hint.length, ...Object.fromEntries(Object.entries(times).map(([name, all]) => [`${name} ms`, summary(all)])) });
}
console.table(rows);
await Promise.all([browser.close(), site.stop()]);
