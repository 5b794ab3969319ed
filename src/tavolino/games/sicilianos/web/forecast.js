// What Payday would bring a seat now, as far as that seat knows (C21). A test holds it to the engine.

import { h } from "../../shell/dom.js";
import { COLOURS } from "./families.js";
import { KINDS } from "./props.js";

/** @import { Scene, View } from "./types.js" */
/** @typedef {View["seats"][number]["businesses"]} Businesses */

/**
 * `total` is what the seat is sure of. A majority that hidden businesses could deny is in `hoped`.
 * @param {Pick<Scene, "view" | "options">} scene
 * @param {number} seat One whose own businesses are known.
 */
export function forecast({ view, options }, seat) {
  const { clean, dirty, businesses } = view.seats[seat];
  const rivals = view.seats.filter((_, other) => other !== seat).map((one) => one.businesses);
  /** @type {(kind: string, counted: (theirs: Businesses) => number) => boolean} */
  const leads = (kind, counted) =>
    Math.max(...rivals.map(counted)) < coloursWith(businesses, kind).length;
  /** @type {(kind: string, theirs: Businesses) => number} Each colour has one of each kind. */
  const mostPossible = (kind, theirs) =>
    COLOURS.filter(
      (colour) =>
        !coloursWith(businesses, kind).includes(colour) &&
        theirs.some((one) => one.colour === colour && [kind, null].includes(one.kind)),
    ).length;
  const sure = KINDS.filter((kind) => leads(kind, (theirs) => mostPossible(kind, theirs)));
  const hoped = KINDS.filter(
    (kind) => !sure.includes(kind) && leads(kind, (theirs) => coloursWith(theirs, kind).length),
  );
  const [a, b, c] = KINDS.map((kind) => coloursWith(businesses, kind));
  const varied = a.some((x) => b.some((y) => c.some((z) => new Set([x, y, z]).size === 3)));
  const variety = varied ? options.variety_bonus : 0;
  const owed = dirty.reduce((sum, note) => sum + note, 0);
  const total = clean - owed + variety + sure.length * options.majority_bonus;
  return { clean, owed, variety, sure, hoped, total };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function forecastBill(scene, seat) {
  const { words, options } = scene;
  const { clean, owed, variety, sure, hoped, total } = forecast(scene, seat);
  /** @type {(term: string, amount: string) => HTMLElement} */
  const entry = (term, amount) => h("div", null, h("dt", null, term), h("dd", null, amount));
  const majority = (/** @type {string} */ kind) => words.say("payday.majority", { kind });
  const bonus = words.number(options.majority_bonus);
  return [
    h("h3", null, words.say("payday.now")),
    h(
      "dl",
      { class: "forecast" },
      entry(words.say("payday.clean"), signed(words, clean)),
      entry(words.say("payday.dirty"), signed(words, -owed)),
      variety > 0 && entry(words.say("payday.variety"), signed(words, variety)),
      sure.map((kind) => entry(majority(kind), bonus)),
      entry(words.say("payday.total"), signed(words, total)),
      hoped.map((kind) => entry(words.say("payday.maybe", { bonus: majority(kind) }), `+${bonus}`)),
    ),
    h("p", { class: "soft" }, words.say("payday.bonuses", options)),
  ];
}

/** @type {(words: Scene["words"], amount: number) => string} */
export const signed = (words, amount) =>
  amount < 0 ? words.say("money.owed", { amount: -amount }) : words.number(Math.abs(amount));

/** @type {(businesses: Businesses, kind: string) => string[]} */
const coloursWith = (businesses, kind) =>
  businesses.filter((one) => one.kind === kind).map((one) => one.colour);
