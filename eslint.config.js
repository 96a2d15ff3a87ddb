import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["src/js/{boot,device,offline,pictures,postcard}.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["src/js/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["src/js/worker.js", "src/js/painter.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  // Tests run in Node.js and send functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
