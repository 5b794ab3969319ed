// The parts of a table that are not pieces: the action bar, the caption and the name on a seat.

import { h } from "../shell/dom.js";
import { levelFace } from "./faces.js";

/** @typedef {import("../shell/scene.js").Scene} Scene */
/** @typedef {import("../shell/dom.js").Child} Child */

/**
 * The player's own edge of the table. With something in it to tap, it sticks to the bottom of the
 * screen, so the next action is always in view.
 * @param {Scene} scene
 * @param {{prompt?: Child, pieces?: Child, buttons?: Child}} parts
 */
export function actionBar({ words, actions, mode }, { prompt, pieces, buttons }) {
  return h(
    "div",
    {
      class: ["action-bar paper", actions.length > 0 && "asked", (pieces || buttons) && "sticky"],
      // One that does not stick must be scrolled to.
      "data-spotlight": actions.length > 0 && !pieces && !buttons,
      role: "group",
      "aria-label": words.say(mode === "replay" ? "worth.all" : "cloth.dock"),
    },
    prompt && h("p", { class: "action-bar-prompt" }, prompt),
    pieces,
    buttons && h("div", { class: "action-bar-buttons" }, buttons),
  );
}

/**
 * The last thing that happened, as a sentence that gives no secret away.
 * @param {Scene} scene
 * @param {string[]} dull Event types that are not worth it.
 */
export function lastWord({ events, words }, ...dull) {
  const event = events.findLast(({ type }) => !dull.includes(type) && words.has(`event.${type}`));
  return event ? words.aloud(event) : "";
}

/**
 * @template {{type: string}} Event
 * @template {Event["type"]} Type
 * @param {Event[]} events
 * @param {Type[]} types
 */
export function eventsOf(events, ...types) {
  const wanted = /** @type {string[]} */ (types);
  return /** @type {(Event & {type: Type})[]} */ (
    events.filter(({ type }) => wanted.includes(type))
  );
}

/**
 * A name is never cut short, since two may differ only at their ends.
 * @param {Scene} scene
 * @param {number} seat
 */
export function nameTag({ words, seat: own, mode, levels, theme }, seat) {
  const name = words.name(seat);
  return h(
    "span",
    { class: "name-tag" },
    levelFace(levels?.[seat], theme),
    h("bdi", { class: /\S{10}/u.test(name) && "long" }, name),
    seat === own && mode === "play" && h("small", null, words.say("cloth.you")),
  );
}

/**
 * The classes that every game's seat shares.
 * @param {Scene} scene
 * @param {number} seat
 */
export function seatLook(scene, seat) {
  const awaited = scene.actors.includes(seat);
  return ["place", awaited && "awaited", hasWon(scene, seat) && "winner"].filter(Boolean).join(" ");
}

/**
 * A tutorial or a puzzle has no outcome, only the rules' own result.
 * @param {Scene} scene
 * @param {number} seat
 * @returns {boolean}
 */
export function hasWon({ outcome, view }, seat) {
  return (outcome ?? view.result)?.winners.includes(seat) ?? false;
}

/**
 * Every seat, clockwise from `first`.
 * @param {number} count
 * @param {number} first
 */
export function clockwise(count, first) {
  return times(count, (i) => (first + i) % count);
}

/**
 * @template Item
 * @param {number} count
 * @param {(index: number) => Item} make
 */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
