// The workers' network against PyTorch's own outputs, which training/install.py records.
import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { ROOT } from "./support/server.js";
import { askWorker } from "./support/worker.js";

const open = useChromium(after);
const FOLDER = join(ROOT, "tests/data/network");

for (const kind of ["simd", "plain"]) {
  test(`Expert in the ${kind} worker makes the learner's first choice`, async (t) => {
    const files = await Promise.all((await readdir(FOLDER)).map((name) => readFile(join(FOLDER, name), "utf8")));
    const examples = files.flatMap((text) => text.trim().split("\n")).map((line) => JSON.parse(line));
    assert.ok(examples.length >= 50);
    const { page } = await open(t);
    const { moves } = await askWorker(page, kind, "expert", examples.map(({ observation }) => observation));
    examples.forEach(({ actions, policy }, at) => {
      const chance = policy[actions.indexOf(moves[at].action)];
      assert.ok(chance > Math.max(...policy) - 0.002, `${moves[at].action} of ${actions} at ${policy}`);
    });
  });
}
