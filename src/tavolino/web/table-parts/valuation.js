// What each choice is worth, as a tag on the piece that makes it.

import { h, s } from "../shell/dom.js";
import { CREAM, INK, LEMON, shape } from "./svg.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Scene, Valued } from "../shell/scene.js" */
/** @typedef {Pick<Scene, "words" | "view" | "valuation">} Judged */

const STAR = "M12 1l3.4 7.2 7.6 1-5.6 5.4 1.4 7.8-6.8-3.8-6.8 3.8 1.4-7.8L1 9.2l7.6-1z";
const POINTER = "M5 2l17 10L5 22z";

/**
 * Whose choices are on the table. With all secrets shown, that is not the scene's own seat.
 * @param {Scene} scene
 */
export function decider({ valuation, seat }) {
  return valuation?.seat ?? seat;
}

/**
 * @param {Judged} scene
 * @param {string[]} actions
 */
export function bestOf({ valuation }, actions) {
  return valuation?.choices.find(({ action }) => actions.includes(action));
}

/**
 * @param {Judged} scene
 * @param {Valued} choice
 * @param {string} [what] Its name, if not the action's own.
 */
export function spokenValue({ words, view, valuation }, { action, value, best }, what) {
  what ??= words.action(action, view.phase);
  return words.say("worth.spoken", { what, value, best, played: action === valuation?.played });
}

/**
 * The tag for the best of these actions; nothing unless the coach has been asked.
 * @param {Judged} scene
 * @param {string[]} actions
 * @param {object} [look]
 * @param {Child} [look.mark] A picture that tells it from another tag on the same piece.
 * @param {boolean} [look.bare] The number alone, where tags lie close together.
 */
export function valueTag(scene, actions, { mark, bare } = {}) {
  const choice = bestOf(scene, actions);
  if (!choice) return null;
  const { words, valuation } = scene;
  // Among choices that all lose, none earns a star.
  const best = choice.best && Math.round(100 * choice.value) > 0;
  const played = actions.length === 1 && choice.action === valuation?.played;
  return h(
    "span",
    {
      class: [
        "valuation",
        best && "best",
        played && "played",
        played && valuation.mistake && "blamed",
      ],
      role: "img",
      "aria-label": spokenValue(scene, choice),
      "data-valuation": choice.action,
    },
    mark,
    bare ? words.number(Math.round(100 * choice.value)) : words.percent(choice.value),
    best && sign("star", STAR, LEMON),
    played && sign("pointer", POINTER, CREAM),
  );
}

/** @type {(name: string, outline: string, fill: string) => SVGElement} */
const sign = (name, outline, fill) =>
  s("svg", { class: ["sign", name], viewBox: "0 0 24 24" }, shape(outline, fill, INK, 2));
