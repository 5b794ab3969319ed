// The parts of a table that are not pieces: the dock, the caption and the name on a seat.

import { h } from "../shell/dom.js";

/** @typedef {import("../shell/scene.js").Scene} Scene */
/** @typedef {import("../shell/dom.js").Child} Child */

/**
 * The player's own edge of the table. It sticks to the bottom of the screen, so the next action
 * is always in view.
 * @param {Scene} scene
 * @param {{prompt?: Child, pieces?: Child, buttons?: Child}} parts
 */
export function dock({ words, actions }, { prompt, pieces, buttons }) {
  return h(
    "div",
    {
      class: ["dock paper", actions.length > 0 && "asked"],
      role: "group",
      "aria-label": words.say("cloth.dock"),
    },
    prompt && h("p", { class: "dock-prompt" }, prompt),
    pieces,
    buttons && h("div", { class: "dock-buttons" }, buttons),
  );
}

/**
 * The last thing that happened, as a sentence that gives no secret away.
 * @param {Scene} scene
 * @param {string[]} dull Event types that are not worth it.
 */
export function lastWord({ events, words }, ...dull) {
  const event = events.findLast(({ type }) => !dull.includes(type) && words.has(`event.${type}`));
  if (!event) return "";
  const key = `aloud.${event.type}`;
  return words.has(key) ? words.say(key, event) : words.event(event);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function nameTag({ words, seat: own, mode }, seat) {
  const you = words.say("cloth.you");
  const name = words.name(seat);
  return h(
    "span",
    { class: "name-tag" },
    h("bdi", { title: name }, name),
    seat === own && mode === "play" && name !== you && h("small", null, you),
  );
}

/**
 * The classes that every game's seat shares.
 * @param {Scene} scene
 * @param {number} seat
 */
export function seatLook({ actors, view }, seat) {
  const won = view.result?.winners.includes(seat);
  return ["place", actors.includes(seat) && "awaited", won && "winner"].filter(Boolean).join(" ");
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
