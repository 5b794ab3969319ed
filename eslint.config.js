import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with dom.js, so that players' text stays text.",
}));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...markup,
        { property: "randomUUID", message: "Missing over plain HTTP." },
        { property: "subtle", message: "Missing over plain HTTP." },
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
