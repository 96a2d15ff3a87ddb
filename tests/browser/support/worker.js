// Talks to the bots' worker directly, as the page does.
import { readdir } from "node:fs/promises";
import { DIST } from "./server.js";

/**
 * Starts the `simd` or `plain` worker in `page`, and asks it for `level`'s move in each observation.
 * Gives `{ moves: [{ action, ms }], bytes }`, where `bytes` is the worker's memory at the end.
 */
export async function askWorker(page, kind, level, observations) {
  const script = (await readdir(DIST)).find((name) => name.startsWith(`worker-${kind}-`) && name.endsWith(".js"));
  const started = page.waitForEvent("worker", (worker) => worker.url().endsWith("?direct"));
  const moves = await page.evaluate(
    async ([address, level, observations]) => {
      const worker = (window.directWorker = new Worker(address));
      const answer = () =>
        new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => JSON.parse(data).downloading || resolve(JSON.parse(data));
          worker.onerror = ({ message }) => reject(new Error(message));
        });
      await answer();
      const moves = [];
      for (const [id, observation] of observations.entries()) {
        const began = performance.now();
        worker.postMessage(JSON.stringify({ id, kind: "choose", job: { level, observation, seed: id } }));
        const { result } = await answer();
        if (result.Err) throw new Error(result.Err);
        moves.push({ action: result.Ok, ms: performance.now() - began });
      }
      return moves;
    },
    [`${script}?direct`, level, observations],
  );
  const bytes = await (await started).evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)");
  await page.evaluate(() => window.directWorker.terminate());
  return { moves, bytes };
}
