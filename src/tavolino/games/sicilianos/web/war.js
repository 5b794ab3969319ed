// A war in progress, and what is left on the table after one.

import { h } from "../../shell/dom.js";
import { lastWord, nameTag } from "../../table-parts/dock.js";
import { described } from "../../table-parts/svg.js";
import { card, explanation } from "./cards.js";
import { slip } from "./props.js";

/** @typedef {import("../../shell/scene.js").Scene} Scene */
/** @typedef {import("../../shell/scene.js").GameEvent} GameEvent */
/** @typedef {{value: number | null, status: string}} WarCard */

/** The events whose effect the cards alone do not explain. */
const NEWS = [
  "shut_out",
  "kept",
  "bombed",
  "defected",
  "cancelled",
  "settled",
  "chose",
  "sold_out",
];

/** @param {Scene} scene */
export function battlefield(scene) {
  const { view, words } = scene;
  const { war } = view;
  const absent = ["stayed_out", "shut_out"]
    .filter((reason) => war[reason].length)
    .map((reason) => words.say(`war.${reason}`, war));
  const deciding = undecided(scene, scene.actors[0]);
  const power =
    deciding && !scene.actions.length && explanation(deciding.colour, deciding.value, scene);
  const latest = scene.events.at(-1)?.type ?? "";
  const news = power || (NEWS.includes(latest) && lastWord(scene));
  return [
    h(
      "p",
      { class: "war-head" },
      h("b", null, words.say("war.title", war)),
      absent.map((text) => h("span", null, text)),
    ),
    h(
      "ul",
      { class: "fronts" },
      war.families.map((/** @type {any} */ family) => front(scene, family)),
    ),
    news && h("p", { class: "caption" }, news),
  ];
}

/**
 * The Bomb or Turncoat that a seat must now decide about, if any.
 * @param {Scene} scene
 * @param {number | null} seat
 * @returns {{colour: string, value: number} | undefined}
 */
export function undecided({ view }, seat) {
  const family = view.war?.families.find((/** @type {any} */ one) => one.seat === seat);
  const played = family?.cards.find((/** @type {WarCard} */ one) => one.status === "undecided");
  return played && { colour: family.colour, value: played.value };
}

/**
 * @param {Scene} scene
 * @param {any} family
 */
function front(scene, family) {
  const { view, words, actors } = scene;
  const { seat, colour, stake, influence, passed, supports, cancelled } = family;
  const won = view.war.winner === seat;
  const state =
    (won && "won") ||
    (cancelled && "cancelled") ||
    (supports !== null && "ally") ||
    (passed && "stopped");
  const shown = family.cards.some((/** @type {WarCard} */ one) => one.status !== "down");
  const total = shown && supports === null && influence !== null;
  return h(
    "li",
    {
      class: [
        "front place",
        actors.includes(seat) && "awaited",
        won && "winner",
        cancelled && "cancelled",
      ],
      "data-front": seat,
    },
    h(
      "div",
      { class: "front-head" },
      nameTag({ ...scene, seat: null }, seat),
      total && described("influence", words.say("war.influence", { influence }), influence),
    ),
    h(
      "div",
      { class: "fan" },
      family.cards.map((/** @type {WarCard} */ one) => played(scene, colour, one)),
    ),
    h(
      "div",
      { class: "front-foot" },
      stake !== null && described("stake", words.say("war.stake", { stake }), slip(stake, scene)),
      state && h("span", { class: state }, words.say(`war.state.${state}`, family)),
      family.ally !== null && h("span", null, words.say("war.helped", family)),
    ),
  );
}

/**
 * A card that is face down shows its back to all, with a reminder of its value for its owner.
 * @param {Scene} scene
 * @param {string} colour
 * @param {WarCard} played
 */
function played(scene, colour, { value, status }) {
  const down = status === "down";
  const element = card(colour, down ? null : value, scene);
  element.classList.add(status);
  if (down && value !== null) element.append(h("b", { class: "reminder" }, value));
  const name = down ? scene.words.say("card", { colour, value }) : element.title;
  element.title = scene.words.say(`war.card.${status}`, { name });
  element.setAttribute("aria-label", element.title);
  return element;
}

/**
 * @param {Scene} scene
 * @param {GameEvent} settled
 */
export function aftermath(scene, settled) {
  const { events, words } = scene;
  const start = events.findLastIndex(({ role }) => role === "start");
  const story = events.slice(start);
  const buried = story.find(({ type }) => type === "buried")?.cards ?? [];
  const totals = settled.influence.map((/** @type {any} */ { seat, influence }) => {
    const colour = story.find((event) => event.type === "played" && event.seat === seat)?.colour;
    const cards = buried.filter((/** @type {any} */ one) => one.colour === colour);
    return h(
      "li",
      { class: seat === settled.winner && "won" },
      h(
        "span",
        { class: "fan" },
        cards.map((/** @type {any} */ one) => card(colour, one.value, scene)),
      ),
      described("influence", words.say("war.total", { seat, influence }), influence),
    );
  });
  const verdict = story.filter(({ type }) => type === "cancelled" || type === "settled");
  return [
    h("ul", { class: "totals" }, totals),
    h("p", { class: "caption" }, verdict.map((event) => words.event(event)).join(" ")),
  ];
}

/** @param {any} war */
export function winningFamily(war) {
  return war.families.find((/** @type {any} */ one) => one.seat === war.winner);
}
