// Times Expert and Master in Chromium's worker beside the native tool, on the same positions.
//   node tests/browser/bench/bots.js [DEALS] [GAME...]     after scripts/build and cargo build --release
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { launch } from "../support/chromium.js";
import { GAMES, MORE_GAMES } from "../support/play.js";
import { ROOT, serve } from "../support/server.js";
import { askWorker } from "../support/worker.js";

const TOOL = join(ROOT, "target/release/tressette");
const [deals = "3", ...chosen] = process.argv.slice(2);
const games = chosen.length ? chosen : [...GAMES, ...MORE_GAMES];

/** The requests that Expert gets in a short match against Club. */
function positions(game) {
  const folder = mkdtempSync(join(tmpdir(), "positions-"));
  const file = join(folder, "requests");
  const player = `tee '${file}' | '${TOOL}' bot --level expert`;
  // Most deals of Calabrasella are thrown in.
  const count = String(deals * (game === "calabrasella" ? 3 : 1));
  execFileSync(TOOL, ["arena", player, "club", "--game", game, "--deals", count, "--threads", "1", "--json"]);
  const lines = readFileSync(file, "utf8").trim().split("\n");
  rmSync(folder, { recursive: true });
  return lines.map((line) => JSON.parse(line));
}

async function timeNatively(level, observations) {
  const tool = spawn(TOOL, ["bot", "--level", level]);
  const answers = createInterface(tool.stdout)[Symbol.asyncIterator]();
  const times = [];
  for (const observation of observations) {
    const began = performance.now();
    tool.stdin.write(`${JSON.stringify(observation)}\n`);
    await answers.next();
    times.push(performance.now() - began);
  }
  tool.stdin.end();
  return times;
}

function summary(times) {
  const mean = times.reduce((sum, ms) => sum + ms, 0) / times.length;
  const error = Math.sqrt(times.reduce((sum, ms) => sum + (ms - mean) ** 2, 0) / (times.length - 1) / times.length);
  return `${mean.toFixed(1)} ± ${error.toFixed(1)} (worst ${Math.max(...times).toFixed(0)})`;
}

const [browser, site] = await Promise.all([launch(), serve()]);
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(site.url);
const rows = [];
for (const game of games) {
  const observations = positions(game);
  for (const level of ["expert", "master"]) {
    const row = { game, level, moves: observations.length, "native ms": summary(await timeNatively(level, observations)) };
    for (const kind of game === games[0] ? ["simd", "plain"] : ["simd"]) {
      const { moves, bytes } = await askWorker(page, kind, level, observations);
      Object.assign(row, { [`${kind} ms`]: summary(moves.map(({ ms }) => ms)), MB: Math.ceil(bytes / 2 ** 20) });
    }
    rows.push(row);
  }
}
console.table(rows);
await Promise.all([browser.close(), site.stop()]);
