// The tournaments in which this browser plays or which it organises, and the way to its tables.

import { address } from "../api.js";
import { keepTokens, privatePart, tableAddress } from "../keyring.js";
import { isSaved, recall, remember } from "../memory.js";

const MOST_KEPT = 50;

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} token
 * @property {string} name The tournament's.
 * @property {boolean} organiser
 * @property {number} [activeAt] When its player last opened it or was called; absent once it is over.
 * @property {string} [called] The last table that this browser was sent to.
 */

/** @returns {Entry[]} The latest first. */
export function entries() {
  const kept = recall("tournaments");
  return Array.isArray(kept) ? kept.filter((entry) => entry?.token) : [];
}

/** @param {string} id */
export function entryFor(id) {
  return entries().find((entry) => entry.id === id);
}

/**
 * @param {string} id
 * @param {Partial<Entry>} notes
 */
export function noteEntry(id, notes) {
  const others = entries().filter((entry) => entry.id !== id);
  remember("tournaments", [{ ...entryFor(id), ...notes, id }, ...others].slice(0, MOST_KEPT));
}

/**
 * @param {string} id
 * @param {string} token Nothing happens if another has taken its place.
 */
export function forgetEntry(id, token) {
  const others = entries().filter((entry) => entry.id !== id || entry.token !== token);
  remember("tournaments", others);
}

/**
 * A tournament's page. Where the browser keeps nothing, only the address can carry the token.
 * @param {string} id
 * @param {string | null} [token]
 */
export function tournamentAddress(id, token) {
  const url = address(`tournament/${id}`);
  if (token && !(isSaved("tournaments") && isSaved("tables"))) url.hash = privatePart([token]);
  return url;
}

/**
 * @param {string} id The tournament's.
 * @param {string} table
 */
export function goToTable(id, table) {
  const entry = entryFor(id);
  if (entry) keepTokens(table, [entry.token]);
  noteEntry(id, { called: table, activeAt: Date.now() });
  location.assign(tableAddress(table));
}

/**
 * Go to each new table once, so that the Back button still works.
 * @param {string} id
 * @param {string | null} table Where this browser's player has a game in play.
 */
export function answerCall(id, table) {
  if (table && table !== entryFor(id)?.called) goToTable(id, table);
}
