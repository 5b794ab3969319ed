// What lies open in front of each player, in brief. A tap opens the whole of it.

import { h } from "../../shell/dom.js";
import { pressable, sheet } from "../../shell/widgets.js";
import { clockwise, nameTag, seatLook } from "../../table-parts/action-bar.js";
import { described } from "../../table-parts/svg.js";
import { decider } from "../../table-parts/valuation.js";
import { card } from "./cards.js";
import { COLOURS, crest } from "./families.js";
import { forecast, forecastBill, signed } from "./forecast.js";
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
    order.map((seat) => h("li", { "data-seat": seat }, mat(scene, seat))),
  );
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
  const { view, words, mode } = scene;
  const { dirty, clean, businesses } = view.seats[seat];
  const own = seat === scene.seat;
  const inActionBar = hasActionBar(scene) && seat === decider(scene);
  const count = dirty.length;
  const money = own
    ? [words.say("payday.short"), " ", h("b", null, signed(words, forecast(scene, seat).total))]
    : [words.say("money.clean"), " ", h("b", null, words.number(clean))];
  const face = h(
    "button",
    { type: "button", class: ["mat", seatLook(scene, seat), own && "own"] },
    h("span", { class: "mat-head" }, nameTag({ ...scene, seat: null }, seat)),
    h(
      "span",
      { class: "holdings" },
      businesses.map((one) => business(one, scene)),
    ),
    (mode === "replay" && !inActionBar && fan(scene, seat)) || backs(scene, seat),
    described(
      count < 3 ? "notes-left low" : "notes-left",
      words.say("mat.notes", { count }),
      count,
    ),
    h("span", { class: "clean" }, money),
  );
  const onPress = () => sheet(words, words.name(seat), whole(scene, seat));
  return pressable(face, { key: `mat-${seat}`, onPress });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function whole(scene, seat) {
  const { view, words } = scene;
  const { hand, dirty, clean, businesses } = view.seats[seat];
  const held = { count: handSize(view.seats[seat]), limit: view.hand_limit };
  return h(
    "div",
    { class: "notebook whole-mat" },
    h("p", null, words.say("mat.cards", held)),
    fan(scene, seat) ?? backs(scene, seat),
    h("p", null, words.say("payday.dirty")),
    described(
      "laid-out",
      words.say("mat.dirty", { dirty }),
      dirty.map((note) => slip(note, scene)),
    ),
    h(
      "div",
      { class: "laid-out" },
      businesses.map((one) => business(one, scene)),
    ),
    hand
      ? forecastBill(scene, seat)
      : h("p", null, words.say("payday.clean"), " ", h("b", null, words.number(clean))),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function fan(scene, seat) {
  const { hand } = scene.view.seats[seat];
  const cards = hand && cardsOf(hand).map(({ colour, value }) => card(colour, value, scene));
  return cards && h("span", { class: "fan" }, cards);
}

/**
 * How many cards of each colour. Each has its own column, so a glance compares the hands.
 * @param {Scene} scene
 * @param {number} seat
 */
function backs({ view, words }, seat) {
  const chips = COLOURS.map((colour) => {
    const count = view.seats[seat].backs[colour];
    if (!count) return h("span", { class: "chip none" });
    const label = words.say("mat.backs", { colour, count });
    return described("chip", label, crest(colour), h("b", null, count));
  });
  return h("span", { class: "backs" }, chips);
}
