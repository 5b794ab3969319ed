// The middle of the table: six decks, and beside them the dice or the war.

import { h } from "../../shell/dom.js";
import { eventsOf, lastWord, times } from "../../table-parts/action-bar.js";
import { described } from "../../table-parts/svg.js";
import { aftermath } from "./aftermath.js";
import { cardBack } from "./cards.js";
import { COLOURS } from "./families.js";
import { actionDie, colourDie, shopFront } from "./props.js";
import { recap } from "./recap.js";
import { battlefield } from "./war.js";

/** @import { Choice } from "../../table-parts/choice.js" */
/** @import { Scene } from "./types.js" */

const DECK_PHASES = ["deal", "pick", "one"];

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
export function centre(scene, choice) {
  const decks = COLOURS.map((colour) =>
    h("li", { "data-deck": colour }, deck(scene, choice, colour)),
  );
  const { view, words } = scene;
  const drawing = DECK_PHASES.includes(view.phase);
  // The decks make room for a war, and for cards that are laid out to choose from.
  const folded = view.war || (scene.actions.length > 0 && ["take", "steal"].includes(view.phase));
  return h(
    "div",
    { class: ["centre", view.war && "at-war", folded && "cleared"] },
    h(
      "ul",
      { class: "decks", "aria-label": words.say("deck.all"), "data-spotlight": drawing },
      decks,
    ),
    h(
      "div",
      { class: "arena", tabindex: 0, "data-spotlight": view.phase !== "steal" },
      arena(scene),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {string} colour
 */
function deck(scene, choice, colour) {
  const { view, words, actions } = scene;
  const { size, businesses } = view.decks[colour];
  const label = words.say("deck.label", { colour, size, businesses });
  const face = [
    h(
      "span",
      { class: "pile" },
      times(Math.min(3, Math.ceil(size / 3)), () => cardBack(colour)),
      h("b", null, size),
    ),
    h("small", null, words.say(`colour.${colour}`)),
    h(
      "span",
      { class: "for-sale" },
      times(businesses, () => shopFront(colour, null)),
    ),
  ];
  if (!actions.length || !DECK_PHASES.includes(view.phase)) return described("deck", label, face);
  const why = words.say(`deck.why.${size ? view.phase : "empty"}`, { colour });
  const offer = { key: `deck-${colour}`, leads: choice.legal("draw", colour), why };
  return choice.sender(offer, described("deck", label, face));
}

/**
 * The last roll or war stays on show until the next, as it would on a real table.
 * @param {Scene} scene
 */
function arena(scene) {
  const { view, events, words } = scene;
  if (view.war) return battlefield(scene, view.war);
  const last = eventsOf(events, "dice", "settled").at(-1);
  const since = recap(scene);
  if (last?.type === "settled") return [aftermath(scene, last, since ? "totals" : "words"), since];
  if (since) return since;
  const caption = h("p", { class: "caption" }, lastWord(scene, "turn"));
  if (!last) return caption;
  const dice = [actionDie(last.face), last.colours.map(colourDie)];
  return h("div", { class: "roll" }, described("dice", words.event(last), dice), caption);
}

/**
 * The war that decided the game stays on the table.
 * @param {Scene} scene
 */
export function lastWar(scene) {
  const last = eventsOf(scene.events, "dice", "settled").at(-1);
  return last?.type === "settled" && h("div", { class: "arena" }, aftermath(scene, last, "cards"));
}

/**
 * Whether a rolled colour has any cards left.
 * @param {Record<string, {size: number}>} decks
 * @param {{colours: string[]} | null} dice
 */
export function canSearch(decks, dice) {
  return Boolean(dice?.colours.some((colour) => decks[colour].size > 0));
}
