// The tournaments in which this browser plays or which it organises, and the way to its tables.
// As in the keyring, no token is ever deleted: there is an entry for each.

import { address } from "../api.js";
import { keepTokens, privatePart, tableAddress } from "../keyring.js";
import { isSaved, recall, remember } from "../memory.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} token
 * @property {string} name The tournament's.
 * @property {boolean} organiser
 * @property {number} [activeAt] When its player last opened it or was called.
 * @property {string} [called] The last table that this browser was sent to.
 * @property {string} [told] The last round and state that its player was told of.
 * @property {boolean} [retired] Its token was refused or given up, and is tried only after any other.
 */

/** @returns {Entry[]} One for each tournament that this browser is in, the latest first. */
export function entries() {
  return stored()
    .filter(({ retired }) => !retired)
    .filter(({ id }, index, all) => all.findIndex((entry) => entry.id === id) === index);
}

/**
 * All that this browser has held at one tournament, the likeliest to work first.
 * @param {string} id
 */
export function entriesFor(id) {
  const all = stored().filter((entry) => entry.id === id);
  return [...all.filter(({ retired }) => !retired), ...all.filter(({ retired }) => retired)];
}

/** @param {string} id */
export function entryFor(id) {
  return entriesFor(id).at(0);
}

/**
 * @param {string} id
 * @param {Partial<Entry>} notes With a token, they make its entry the one in use.
 */
export function noteEntry(id, notes) {
  const token = notes.token ?? entryFor(id)?.token;
  const all = stored();
  const before = all.find((entry) => entry.id === id && entry.token === token);
  const after = { ...before, ...notes, id, retired: !notes.token && before?.retired };
  remember("tournaments", [after, ...all.filter((entry) => entry !== before)]);
}

/**
 * Stop using a token. It is tried again when the tournament's page is next opened.
 * @param {string} id
 * @param {string} token
 */
export function retireEntry(id, token) {
  const retire = (/** @type {Entry} */ entry) =>
    entry.id === id && entry.token === token ? { ...entry, retired: true } : entry;
  remember("tournaments", stored().map(retire));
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

/** @returns {Entry[]} */
function stored() {
  const kept = recall("tournaments");
  return Array.isArray(kept) ? kept.filter((entry) => entry?.token) : [];
}
