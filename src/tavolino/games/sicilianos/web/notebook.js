// The look-up of what a seat has seen of each deck. It lists facts, and deduces nothing.

import { h } from "../../shell/dom.js";
import { button, sheet } from "../../shell/widgets.js";
import { eventsOf } from "../../table-parts/action-bar.js";
import { SPECIALS, card, explanation } from "./cards.js";
import { COLOURS, crest } from "./families.js";
import { business, magnifier } from "./props.js";

/** @import { Scene } from "./types.js" */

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
  const search = eventsOf(events, "searched").findLast((e) => e.colour === colour && e.cards);
  const at = search ? events.indexOf(search) : -1;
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
  const buried = eventsOf(since, "buried")
    .flatMap(({ cards }) => cards)
    .filter((one) => one.colour === colour)
    .map((one) => one.value);
  const left = eventsOf(since, "drew", "took").filter((event) => event.colour === colour);
  const story = left.slice(-MOST_DRAWS).map((event) => words.event(event));
  return [
    row("searched", search?.cards ?? []),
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
  const events = eventsOf(scene.events, "stole", "offered", "opened").filter(
    (event) => event.colour === colour,
  );
  const thefts = eventsOf(events, "stole")
    .filter(({ value }) => value !== null)
    .slice(-3);
  // Only the chooser is told the kinds on offer, and then which of them was opened.
  const chosen = eventsOf(events, "opened").findLast(({ kind }) => kind !== null);
  const before = events.slice(0, chosen ? events.indexOf(chosen) : 0);
  const offered = eventsOf(before, "offered").at(-1)?.kinds ?? [];
  const unopened = offered.filter((kind) => kind !== chosen?.kind);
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
          unopened.map((kind) => business({ colour, kind }, scene)),
        ),
      ),
  ];
}
