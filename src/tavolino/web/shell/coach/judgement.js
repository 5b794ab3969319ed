// The coach's judgement of one decision, in words.

import { valueTag } from "../../table-parts/valuation.js";
import { h } from "../dom.js";

/** @typedef {import("../shapes.js").Mistake} Judgement */
/** @typedef {import("../words.js").Words} Words */

/** These say only that there is nothing to say. */
const EMPTY_REASONS = ["coach.best", "coach.only"];

/**
 * What was played, what was better if anything was, and why.
 * @param {Words} words
 * @param {Judgement} judgement
 * @param {number | null} reader The seat of whoever is reading, if it is known.
 */
export function judgementInWords(words, judgement, reader) {
  const { seat, played, better, phase, reason, mix, chooser, mistake } = judgement;
  const judged = { words, view: { phase }, valuation: judgement };
  /** @type {(kind: string, action: string) => HTMLElement} */
  const line = (kind, action) =>
    h(
      "p",
      { class: ["judged", kind] },
      words.say(`review.${kind}`, { action: words.action(action, phase) }),
      valueTag(judged, [action]),
    );
  const advised = mix.some(({ action }) => action === played);
  const substitute = `replay.chosen_by.${chooser}`;
  const told = (/** @type {string[]} */ ...sentences) => {
    const advice = sentences.join(" ");
    // A reason speaks to the seat that decided, so to anyone else it is quoted.
    const text = seat === reader ? advice : words.say("review.advice", { seat, advice });
    return h("p", { class: "soft advice-given" }, text);
  };
  const { allows, declined_win: declined } = judgement;
  return [
    line("played", played),
    allows &&
      told(
        ...(declined ? [words.say("coach.declined")] : []),
        words.say(allows.key, allows.params),
      ),
    mistake ? line("better", better) : !advised && line("advised", mix[0].action),
    words.has(substitute) && h("p", { class: "soft" }, words.say(substitute, { seat })),
    !EMPTY_REASONS.includes(reason.key) &&
      reason.key !== allows?.key &&
      told(words.say(reason.key, reason.params)),
  ];
}
