// The front of the printed card.

import { h } from "../../shell/dom.js";
import { COBALT, INK, LEMON, TERRACOTTA, lettering, picture } from "../../table-parts/svg.js";
import { placed, rosette, slab, turned } from "../../table-parts/svg.js";
import { poured } from "./art.js";

export const side = "front";

/**
 * A goblet at each end, so that whichever end points at a player is that player's drink.
 * @type {import("../../shell/scene.js").CardSide["face"]}
 */
export function face({ words, theme }) {
  const ends = /** @type {const} */ (["safe", "poisoned"]).map((drink, i) =>
    turned(
      i ? -90 : 90,
      119,
      90,
      placed(92, 105, 0.9, poured(drink, theme)),
      lettering(words.say(`wine.${drink}`), 119, 197, 18, INK),
    ),
  );
  return [
    picture(
      "printed",
      238,
      180,
      slab(2, 2, 234, 176, 8, "none", COBALT, 2),
      slab(6, 6, 226, 168, 5, "none", LEMON, 1.5),
      [26, 58, 90, 122, 154].map((y) => rosette(119, y, 11, COBALT, TERRACOTTA)),
      ends,
    ),
    h("p", null, words.say("print.serve")),
  ];
}
