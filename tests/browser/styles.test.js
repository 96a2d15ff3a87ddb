// The style sheets, as the browser reads them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";

const open = useChromium(after);
const FOLDER = new URL("../../static/styles/screens/", import.meta.url);

// Runs in the page. A comma inside brackets belongs to its selector.
function selectorsOf(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const within = ({ cssRules = [] }) =>
    [...cssRules].flatMap((rule) => {
      if (!(rule instanceof CSSStyleRule)) return within(rule);
      const selectors = [""];
      let depth = 0;
      for (const character of rule.selectorText) {
        depth += Number("([".includes(character)) - Number(")]".includes(character));
        if (character === "," && depth === 0) selectors.push("");
        else selectors[selectors.length - 1] += character;
      }
      return selectors.map((selector) => selector.trim());
    });
  return within(sheet);
}

test("every selector in a screen's sheet is scoped to that screen", async (t) => {
  const { page } = await open(t, { route: null });
  assert.deepEqual(await page.evaluate(selectorsOf, "@media print { a, :is(b, i) { top: 0 } }"), ["a", ":is(b, i)"]);
  for (const file of readdirSync(FOLDER)) {
    const selectors = await page.evaluate(selectorsOf, readFileSync(new URL(file, FOLDER), "utf8"));
    const screen = `[data-screen~="${file.replace(".css", "")}"]`;
    const isScoped = (selector) => selector.startsWith(`:where(${screen})`) || selector === `:root${screen}`;
    assert.ok(selectors.length > 0, file);
    assert.deepEqual(selectors.filter((selector) => !isScoped(selector)), [], file);
  }
});
