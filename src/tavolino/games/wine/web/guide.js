// The rules page, the tutorial, and this game's side of the printed card.

import { figures, guidePage } from "../../table-parts/guide.js";
import {
  COBALT,
  LEMON,
  TERRACOTTA,
  picture,
  placed,
  rosette,
  slab,
  turned,
} from "../../table-parts/svg.js";
import { bowTie, eye, goblet, gobletCard, poured, unknownGoblet } from "./art.js";

/** @typedef {import("../../shell/scene.js").Guide} Guide */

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
  names: ["cloth.you", "lesson.left", "lesson.right"],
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
    { say: "lesson.read", auto: [[2, "serve safe 0"]], expect: ["drink"] },
    { say: "lesson.done" },
  ],
};

/**
 * A goblet at each end, so that whichever end points at a player is that player's drink.
 * @type {NonNullable<Guide["cardFace"]>}
 */
export function cardFace(_view, theme) {
  const ends = /** @type {const} */ (["safe", "poisoned"]).map((drink, i) =>
    turned(i ? -90 : 90, 119, 74, placed(87.5, 92, 1.05, poured(drink, theme))),
  );
  return picture(
    "printed",
    238,
    148,
    slab(2, 2, 234, 144, 8, "none", COBALT, 2),
    slab(6, 6, 226, 136, 5, "none", LEMON, 1.5),
    [22, 48, 74, 100, 126].map((y) => rosette(119, y, 11, COBALT, TERRACOTTA)),
    ends,
  );
}
