// The rules page.

import { h } from "../../shell/dom.js";
import { figures, guidePage } from "../../table-parts/guide.js";
import { BODYGUARD, BOMB, TURNCOAT, cardBack, cardFace } from "./cards.js";
import { COLOURS, crest } from "./families.js";
import { KINDS, actionDie, banknote, colourDie, shopFront } from "./props.js";

export { tutorial } from "./tutorial.js";

/** @type {import("../../shell/scene.js").Guide["rulesPage"]} */
export function rulesPage(words, theme, options) {
  const style = { words, theme, options };
  /** @type {(colour: string, ...values: number[]) => Element[]} */
  const faces = (colour, ...values) => values.map((value) => cardFace(colour, value, style));
  const topics = {
    pieces: figures(words, {
      backs: COLOURS.map(cardBack),
      notes: options.notes.slice(0, 3).map((/** @type {number} */ note) => banknote(note, style)),
    }),
    roll: figures(words, {
      two: actionDie("two"),
      one: actionDie("one"),
      steal: actionDie("steal"),
      colours: ["red", "blue"].map(colourDie),
    }),
    war: figures(words, {
      tied: [faces("red", 9, 3), faces("blue", 10, 2)],
      left: faces("green", 7),
    }),
    specials: figures(words, {
      bodyguard: faces("white", BODYGUARD),
      bomb: faces("black", BOMB),
      turncoat: faces("blue", TURNCOAT),
    }),
    spoils: figures(words, { businesses: KINDS.map((kind) => shopFront("red", kind)) }),
    end:
      options.variety_bonus > 0 &&
      figures(words, { variety: KINDS.map((kind, i) => shopFront(COLOURS[i + 3], kind)) }, options),
  };
  return guidePage(words, options, topics, loyalties(words, options));
}

/**
 * Whom each Turncoat supports and each Bomb hits, at this table.
 * @param {import("../../shell/words.js").Words} words
 * @param {Record<string, any>} options
 */
function loyalties(words, { turncoats, bombs }) {
  /** @type {(colour: string) => HTMLElement} */
  const named = (colour) =>
    h("span", { class: "crested" }, crest(colour), words.say(`colour.${colour}`));
  const heads = ["family", "supports", "hits"].map((column) =>
    h("th", { scope: "col" }, words.say(`guide.column.${column}`)),
  );
  const rows = COLOURS.map((colour) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, named(colour)),
      h("td", null, named(turncoats[colour])),
      h(
        "td",
        null,
        bombs[colour].map((/** @type {string} */ hit) => named(hit)),
      ),
    ),
  );
  return h("table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, rows));
}
