// A war in progress.

import { h } from "../../shell/dom.js";
import { lastWord, nameTag } from "../../table-parts/action-bar.js";
import { described } from "../../table-parts/svg.js";
import { card, explanation } from "./cards.js";
import { slip } from "./props.js";

/** @import { Family, Scene, View, War, WarCard } from "./types.js" */

/** The events whose effect the cards alone do not explain. */
// prettier-ignore
const NEWS = ["shut_out", "kept", "bombed", "defected", "cancelled", "settled", "chose", "sold_out"];

/**
 * @param {Scene} scene
 * @param {War} war
 */
export function battlefield(scene, war) {
  const { words, actions } = scene;
  const absent = /** @type {const} */ (["stayed_out", "shut_out"])
    .filter((reason) => war[reason].length)
    .map((reason) => words.say(`war.${reason}`, war));
  const deciding = undecided(scene, scene.actors[0]);
  const power = deciding && !actions.length && explanation(deciding.colour, deciding.value, scene);
  const latest = scene.events.at(-1)?.type ?? "";
  const news = power || (NEWS.includes(latest) && lastWord(scene));
  const roomy = war.families.length < 4 && war.families.every(({ cards }) => cards.length < 4);
  return [
    h(
      "p",
      { class: "war-head" },
      h("b", null, words.say("war.title", war)),
      absent.map((text) => h("span", null, text)),
    ),
    h(
      "ul",
      { class: ["fronts", roomy && "roomy"] },
      war.families.map((family) => front(scene, family, war.winner === family.seat)),
    ),
    news && h("p", { class: "caption" }, news),
  ];
}

/**
 * A seat that is known to be in the war.
 * @param {View} view
 * @param {number | null} seat
 */
export function familyOf({ war }, seat) {
  return /** @type {Family} */ (war?.families.find((one) => one.seat === seat));
}

/**
 * The Bomb or Turncoat that a seat must now decide about, if any.
 * @param {Scene} scene
 * @param {number | null} seat
 */
export function undecided({ view }, seat) {
  const family = view.war?.families.find((one) => one.seat === seat);
  const value = family?.cards.find((one) => one.status === "undecided")?.value;
  return family && value ? { colour: family.colour, value } : undefined;
}

/** What a winner and an ally have to share. @param {View} view */
export function spoilsOf(view) {
  const { colour, stake, ally } = familyOf(view, view.war?.winner ?? null);
  const money = (stake ?? 0) + (familyOf(view, ally).stake ?? 0);
  return { colour, money, ally, soldOut: view.decks[colour].businesses === 0 };
}

/**
 * @param {Scene} scene
 * @param {Family} family
 * @param {boolean} won
 */
function front(scene, family, won) {
  const { words, actors } = scene;
  const { seat, colour, cards, stake, influence, passed, ally, supports, cancelled } = family;
  const contends = supports === null;
  const state =
    (won && "won") || (cancelled && "cancelled") || (!contends && "ally") || (passed && "stopped");
  const notes = [
    state && words.say(`war.state.${state}`, family),
    contends && ally !== null && words.say("war.helped", family),
  ].filter(Boolean);
  const total = cards.some((one) => one.status !== "down") && contends && influence !== null;
  return h(
    "li",
    {
      class: [
        "front place",
        actors.includes(seat) && "awaited",
        won && "winner",
        cancelled && "cancelled",
        cards.length > 4 && "long",
      ],
      "data-front": seat,
    },
    nameTag({ ...scene, seat: null, levels: [] }, seat),
    h(
      "div",
      { class: "fan" },
      cards.map((one) => played(scene, colour, one)),
    ),
    h(
      "div",
      { class: "front-foot" },
      total && described("influence", words.say("war.influence", { influence }), influence),
      stake !== null && described("stake", words.say("war.stake", { stake }), slip(stake, scene)),
    ),
    notes.length > 0 &&
      h(
        "p",
        { class: "front-notes" },
        notes.map((note) => h("span", null, note)),
      ),
  );
}

/**
 * A card that is face down shows its back to all, with a reminder of its value for its owner.
 * @param {Scene} scene
 * @param {string} colour
 * @param {WarCard} played
 */
export function played(scene, colour, { value, status }) {
  const down = status === "down";
  const element = card(colour, down ? null : value, scene);
  element.classList.add(status);
  if (down && value !== null) element.append(h("b", { class: "reminder" }, value));
  const name = down ? scene.words.say("card", { colour, value }) : element.title;
  element.title = scene.words.say(`war.card.${status}`, { name });
  element.setAttribute("aria-label", element.title);
  return element;
}
