// What this device notes about a table, and the way there. None of it is needed to hold a seat.

import { ask } from "../api.js";
import { isSaved, recall, remember } from "../memory.js";
import { ownAddress } from "../player.js";

/**
 * @typedef {object} Notes
 * @property {boolean} [over]
 * @property {boolean} [dismissed] Left off the home page.
 * @property {boolean} [quick] It was laid with one tap, and has no lobby.
 * @property {boolean} [shuffle] The host's choice in the lobby.
 * @property {number} [seen] Over days, how many events this device has shown.
 * @property {number} [held] How many seats were on this device.
 * @property {boolean} [covered] A seat has gone from this device, which may be in other hands.
 */

const MOST_NOTED = 100;

/**
 * @param {string} id
 * @returns {Notes}
 */
export function notesOn(id) {
  return noted().find((each) => each?.id === id) ?? {};
}

/** @returns {string[]} The games over days that were in play when this device last showed them. */
export function leftOverDays() {
  const left = noted().filter((each) => each?.seen !== undefined && !each.over && !each.dismissed);
  return left.map(({ id }) => id);
}

/**
 * @param {string} id
 * @param {Notes} notes
 */
export function note(id, notes) {
  const others = noted().filter((each) => each?.id !== id);
  remember("notes", [{ ...notesOn(id), ...notes, id }, ...others].slice(0, MOST_NOTED));
}

/** @param {string} id */
export function tableAddress(id) {
  const url = ownAddress(`t/${id}`);
  if (notesOn(id).quick && !isSaved("notes")) url.hash += "&quick";
  return url;
}

/**
 * A table's document without its events.
 * @param {string} id
 * @returns {Promise<import("../shapes.js").Doc>} As the player's first seat sees it.
 */
export function glance(id) {
  return ask("GET", `tables/${id}`, { query: { since: 1_000_000 } });
}

/** @returns {(Notes & {id: string})[]} */
function noted() {
  const kept = recall("notes");
  return Array.isArray(kept) ? kept : [];
}
