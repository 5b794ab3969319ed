// The look-up of what a seat has seen of each deck. It lists facts, and deduces nothing.

import { h } from "../../shell/dom.js";
import { button, sheet } from "../../shell/widgets.js";
import { SPECIALS, card, explanation } from "./cards.js";
import { COLOURS, crest } from "./families.js";
import { business, magnifier } from "./props.js";

/** @typedef {import("../../shell/scene.js").Scene} Scene */

/** Older news than this says little about a deck as it is now. */
const MOST_DRAWS = 11;

/** @param {Scene} scene */
export function lookUp(scene) {
  const { words } = scene;
  const open = () =>
    sheet(
      words,
      words.say("seen.title"),
      COLOURS.map((colour) => page(scene, colour)),
    );
  const control = button({ key: "look-up", onPress: open }, magnifier(), words.say("seen.open"));
  control.classList.add("look-up");
  return control;
}

/**
 * @param {Scene} scene
 * @param {string} colour
 */
function page(scene, colour) {
  const { view, words } = scene;
  const facts = [...deckFacts(scene, colour), ...otherFacts(scene, colour)].filter(Boolean);
  return h(
    "section",
    { class: "notebook", "data-colour": colour },
    h("h3", null, crest(colour), words.say("seen.deck", { colour, ...view.decks[colour] })),
    facts.length ? facts : h("p", { class: "soft" }, words.say("seen.nothing")),
    h(
      "details",
      null,
      h("summary", null, words.say("seen.specials", { colour })),
      SPECIALS.map((value) =>
        h("p", { class: "power" }, card(colour, value, scene), explanation(colour, value, scene)),
      ),
    ),
  );
}

/**
 * The last search, and what has left or gone under the deck since.
 * @param {Scene} scene
 * @param {string} colour
 */
function deckFacts(scene, colour) {
  const { events, words } = scene;
  const at = events.findLastIndex((e) => e.type === "searched" && e.colour === colour && e.cards);
  const since = events.slice(at + 1);
  /** @type {(key: string, values: number[]) => HTMLElement | false} */
  const row = (key, values) =>
    values.length > 0 &&
    h(
      "div",
      { "data-fact": key },
      h("p", null, words.say(`seen.${key}`)),
      h(
        "div",
        { class: "laid-out" },
        values.map((value) => card(colour, value, scene)),
      ),
    );
  const buried = since
    .flatMap((event) => (event.type === "buried" ? event.cards : []))
    .filter((one) => one.colour === colour)
    .map((one) => one.value);
  const left = since.filter((e) => e.colour === colour && ["drew", "took"].includes(e.type));
  const story = left.slice(-MOST_DRAWS).map((event) => words.event(event));
  return [
    at >= 0 && row("searched", events[at].cards),
    at >= 0 &&
      story.length > 0 &&
      h("p", { class: "soft" }, words.say("seen.since"), " ", story.join(" ")),
    row(
      "buried",
      buried.filter((value, i) => i === buried.lastIndexOf(value)),
    ),
  ];
}

/**
 * Thefts that this seat was part of, and the businesses that it saw on offer.
 * @param {Scene} scene
 * @param {string} colour
 */
function otherFacts(scene, colour) {
  const { words } = scene;
  const events = scene.events.filter((event) => event.colour === colour);
  const thefts = events.filter(({ type, value }) => type === "stole" && value !== null).slice(-3);
  const offer = events.findLast(({ type, kinds }) => type === "opened" && kinds);
  const unopened = offer?.kinds.filter((/** @type {string} */ kind) => kind !== offer.kind) ?? [];
  return [
    thefts.length > 0 && h("p", null, thefts.map((event) => words.event(event)).join(" ")),
    unopened.length > 0 &&
      h(
        "div",
        { "data-fact": "unopened" },
        h("p", null, words.say("seen.unopened", { kinds: unopened })),
        h(
          "div",
          { class: "laid-out" },
          unopened.map((/** @type {string} */ kind) => business({ colour, kind }, scene)),
        ),
      ),
  ];
}
