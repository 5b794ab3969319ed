// The rules page and the tutorial.

import { figures, guidePage, printLink } from "../../table-parts/guide.js";
import { bowTie, eye, goblet, gobletCard, unknownGoblet } from "./art.js";

/** @import { Guide } from "../../shell/scene.js" */

/** @type {Guide["rulesPage"]} */
export function rulesPage(words, theme, options) {
  return guidePage(words, options, {
    serve: figures(words, {
      safe: gobletCard("safe", theme),
      poisoned: gobletCard("poisoned", theme),
      hidden: gobletCard(null, theme),
    }),
    decide: figures(words, { drink: unknownGoblet(theme), peek: eye(), back: bowTie() }),
    end: figures(words, {
      wins: tally("safe", options.safe_limit),
      loses: tally("poisoned", options.poison_limit),
    }),
    card: printLink(words, theme),
  });

  /** @type {(drink: "safe" | "poisoned", length: number) => Element[]} */
  function tally(drink, length) {
    return Array.from({ length }, () => goblet(drink, theme));
  }
}

/** @type {Guide["tutorial"]} */
export const tutorial = {
  options: { players: 3 },
  seat: 0,
  names: ["lesson.learner", "lesson.left", "lesson.right"],
  steps: [
    { say: "lesson.goal", auto: [[-1, "first 1"]] },
    { say: "lesson.drink", auto: [[1, "serve safe 0"]], expect: ["drink"] },
    { say: "lesson.serve", expect: ["serve poisoned 2"] },
    {
      say: "lesson.watch",
      auto: [
        [2, "peek"],
        [2, "pass 1"],
        [1, "drink"],
      ],
    },
    { say: "lesson.peek", auto: [[1, "serve poisoned 0"]], expect: ["peek"] },
    { say: "lesson.pass", expect: ["pass 2"] },
    {
      say: "lesson.forced",
      auto: [
        [2, "peek"],
        [2, "pass 1"],
        [1, "drink"],
      ],
    },
    { say: "lesson.out" },
    { say: "lesson.read", auto: [[2, "serve safe 0"]], expect: ["drink"] },
    { say: "lesson.done" },
  ],
};
