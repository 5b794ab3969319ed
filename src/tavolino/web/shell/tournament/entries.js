// What this device notes about the tournaments that its player is in, and the way to their tables.

import { openPage } from "../edition.js";
import { recall, remember } from "../memory.js";
import { ownAddress } from "../player.js";
import { tableAddress } from "../table/notes.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} [activeAt] When its player last opened it or was called.
 * @property {string} [called] The last table that this browser was sent to.
 * @property {string} [told] The last round and state that its player was told of.
 */

const MOST_NOTED = 20;

/** @returns {Entry[]} The latest first. */
export function entries() {
  const kept = recall("rounds");
  return Array.isArray(kept) ? kept.filter(Boolean) : [];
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
  remember("rounds", [{ ...entryFor(id), ...notes, id }, ...others].slice(0, MOST_NOTED));
}

/** @param {string} id */
export function tournamentAddress(id) {
  return ownAddress(`tournament/${id}`);
}

/**
 * @param {string} id The tournament's.
 * @param {string} table
 */
export function goToTable(id, table) {
  noteEntry(id, { called: table, activeAt: Date.now() });
  openPage(tableAddress(table));
}

/**
 * Go to each new table once, so that the Back button still works.
 * @param {string} id
 * @param {string | null} table Where this browser's player has a game in play.
 */
export function answerCall(id, table) {
  if (table && table !== entryFor(id)?.called) goToTable(id, table);
}
