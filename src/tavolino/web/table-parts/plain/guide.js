// The rules page and the tutorial of a game that has none.

import { h } from "../../shell/dom.js";
import { paragraphs } from "../guide.js";

/** @typedef {import("../../shell/scene.js").Guide} Guide */

/**
 * The catalogue's `guide.rules.1`, `.2` and so on, and then the table's options.
 * @type {Guide["rulesPage"]}
 */
export function rulesPage(words, _theme, options) {
  const rules = paragraphs(words, "rules", options);
  const terms = Object.entries(options).map(([name, value]) =>
    h(
      "div",
      null,
      h("dt", null, words.has(`option.${name}`) ? words.say(`option.${name}`) : name),
      h("dd", null, typeof value === "object" ? JSON.stringify(value) : value),
    ),
  );
  return h(
    "div",
    { class: "guide" },
    rules.length > 0 ? rules : h("p", null, words.say("plain.rules")),
    terms.length > 0 && h("dl", { class: "at-a-glance" }, terms),
  );
}

/** @type {Guide["tutorial"]} */
export const tutorial = {
  options: {},
  seat: 0,
  names: ["lesson.learner", "lesson.left"],
  steps: [{ say: "plain.lesson" }],
};
