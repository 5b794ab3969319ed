import js from "@eslint/js";
import globals from "globals";
import * as old from "./scripts/eslint-old-browsers.js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with dom.js, so that players' text stays text.",
}));

export default [
  js.configs.recommended,
  old.plugin,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    // The screen is kept awake only where it can be.
    settings: { polyfills: ["navigator.wakeLock"] },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...markup,
        ...old.properties,
        { property: "randomUUID", message: "Missing over plain HTTP." },
        { property: "subtle", message: "Missing over plain HTTP." },
      ],
      "no-restricted-syntax": ["error", ...old.syntax],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // Each looks for a feature before it uses it.
    files: ["src/tavolino/web/shell/you/notifications.js", "src/tavolino/web/{standalone,workers}/*.js"],
    rules: { "compat/compat": "off", "no-restricted-properties": ["error", ...markup] },
  },
  {
    // It tells a browser that it is too old, so every browser must be able to read it.
    files: ["src/tavolino/web/old-browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
