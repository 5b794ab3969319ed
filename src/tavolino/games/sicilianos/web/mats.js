// What lies open in front of each player: the backs of the hand, money and businesses.

import { h } from "../../shell/dom.js";
import { clockwise, nameTag, seatLook, times } from "../../table-parts/action-bar.js";
import { described } from "../../table-parts/svg.js";
import { decider } from "../../table-parts/valuation.js";
import { card, cardBack } from "./cards.js";
import { COLOURS } from "./families.js";
import { business, slip } from "./props.js";

/** @import { Scene } from "./types.js" */

/** In turn order, ending with the player's own, which is then nearest the hand. @param {Scene} scene */
export function mats(scene) {
  const count = scene.view.seats.length;
  const order = clockwise(count, scene.seat === null ? 0 : scene.seat + 1);
  return h(
    "ul",
    {
      class: ["mats", count < 5 && "few"],
      "data-spotlight": scene.view.phase === "steal",
      "aria-label": scene.words.say("cloth.seats"),
    },
    h("li", { class: "legend", "aria-hidden": true }, scene.words.say("mat.legend")),
    order.map((seat) => mat(scene, seat)),
  );
}

/**
 * Whether the player is choosing among things on the game area. The hand then lies on its mat, so that
 * the action bar leaves them in view.
 * @param {Scene} scene
 */
export function handRests({ view, actions }) {
  return actions.length > 0 && ["steal", "special", "choose", "open"].includes(view.phase);
}

/** A replay has one only while it shows a decision's choices. @param {Scene} scene */
export function hasActionBar({ mode, actions, view }) {
  return (mode === "play" || actions.length > 0) && !view.result;
}

/** @param {{backs: Record<string, number>}} holder */
export function handSize({ backs }) {
  return COLOURS.reduce((sum, colour) => sum + backs[colour], 0);
}

/**
 * A hand's cards in the families' order.
 * @param {Record<string, number[]>} hand
 */
export function cardsOf(hand) {
  return COLOURS.flatMap((colour) => (hand[colour] ?? []).map((value) => ({ colour, value })));
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function mat(scene, seat) {
  const { view, words } = scene;
  const { backs, hand, dirty, clean, businesses } = view.seats[seat];
  const count = handSize(view.seats[seat]);
  const limit = view.hand_limit;
  const inActionBar = hasActionBar(scene) && seat === decider(scene) && !handRests(scene);
  const cards =
    hand && !inActionBar
      ? h(
          "div",
          { class: "fan" },
          cardsOf(hand).map((c) => card(c.colour, c.value, scene)),
        )
      : h(
          "div",
          { class: "backs" },
          COLOURS.map((colour) => pile(scene, colour, backs[colour])),
        );
  const held = described(
    count >= limit ? "held-count full" : "held-count",
    words.say("mat.cards", { count, limit }),
    words.say("cloth.out_of", { count, limit }),
  );
  const owned = businesses.map((one) => business(one, scene));
  return h(
    "li",
    { class: ["mat", seatLook(scene, seat), seat === scene.seat && "own"], "data-seat": seat },
    h("div", { class: "mat-head" }, nameTag(scene, seat), held),
    cards,
    purse(scene, dirty),
    h(
      "div",
      { class: "holdings" },
      h(
        "span",
        { class: "clean" },
        words.say("money.clean"),
        " ",
        h("b", null, words.number(clean)),
      ),
      owned,
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {string} colour
 * @param {number} count
 */
function pile({ words }, colour, count) {
  if (!count) return h("span", { class: "pile none" });
  return described(
    "pile",
    words.say("mat.backs", { colour, count }),
    times(Math.min(count, 3), () => cardBack(colour)),
    h("b", null, count),
  );
}

/**
 * Every note has its place, so that the gaps show how near Payday is.
 * @param {Scene} scene
 * @param {number[]} dirty
 */
function purse(scene, dirty) {
  const amounts = /** @type {number[]} */ (scene.options.notes);
  const wads = amounts.map((amount) => {
    const held = dirty.filter((note) => note === amount);
    return h(
      "span",
      { class: "wad" },
      held.map((note) => slip(note, scene)),
    );
  });
  return described("purse", scene.words.say("mat.dirty", { dirty }), wads);
}
