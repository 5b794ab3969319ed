// What is left on the table after a war. The view has let the war go, so it is read from the events.

import { h } from "../../shell/dom.js";
import { eventsOf, nameTag } from "../../table-parts/action-bar.js";
import { described } from "../../table-parts/svg.js";
import { BOMB } from "./cards.js";
import { played } from "./war.js";

/** @import { SicilianosSettled } from "../../shell/api-types.js" */
/** @import { Scene, WarCard } from "./types.js" */

/**
 * Each contender's cards, with those that did not count struck out, add up to its total.
 * @param {Scene} scene
 * @param {SicilianosSettled} settled
 * @param {"words" | "cards" | "totals"} room How much there is room for, each with those after it.
 */
export function aftermath(scene, settled, room) {
  const { events, words } = scene;
  const start = events.findLastIndex((event) => event.type === "played" && event.role === "start");
  const story = events.slice(start);
  const tied = eventsOf(story, "cancelled").flatMap(({ seats }) => seats);
  const totals = settled.influence.map(({ seat, influence }) => {
    const { colour, cards } = cardsPlayed(story, seat);
    const ally = eventsOf(story, "defected").find(({ to }) => to === seat)?.seat;
    return h(
      "li",
      { class: [seat === settled.winner && "won", tied.includes(seat) && "cancelled"] },
      nameTag({ ...scene, seat: null, levels: [] }, seat),
      room !== "totals" &&
        h(
          "span",
          { class: "fan" },
          cards.map((one) => played(scene, colour, one)),
        ),
      described("influence", words.say("war.total", { seat, influence }), influence),
      ally !== undefined && h("small", { class: "helped" }, words.say("war.helped.by", { ally })),
    );
  });
  const verdict = eventsOf(story, "cancelled", "settled", "sold_out");
  return [
    h("ul", { class: ["totals", room === "totals" && "brief"] }, totals),
    room === "words" &&
      h("p", { class: "caption" }, verdict.map((event) => words.event(event)).join(" ")),
  ];
}

/**
 * @param {Scene["events"]} story One war's events.
 * @param {number} seat A contender to its end.
 */
function cardsPlayed(story, seat) {
  const own = eventsOf(story, "flipped")
    .flatMap(({ cards }) => cards)
    .filter((one) => one.seat === seat);
  const bombings = eventsOf(story, "bombed");
  /** @type {(value: number) => WarCard["status"]} */
  const status = (value) => {
    if (bombings.some((hit) => hit.victim === seat && hit.value === value)) return "bombed";
    return value === BOMB && bombings.some((hit) => hit.seat === seat) ? "exploded" : "counting";
  };
  return {
    colour: own[0].colour,
    cards: own.map(({ value }) => ({ value, status: status(value) })),
  };
}
