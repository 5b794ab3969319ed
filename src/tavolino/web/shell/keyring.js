// The tables at which this browser holds seats, and the tokens that prove it. No answer from a
// server deletes a token: one that was started on the wrong database knows none of them.

import { address, ask, newToken, Refusal } from "./api.js";
import { isSaved, recall, remember } from "./memory.js";

/**
 * What this browser has noted about a table.
 * @typedef {object} Notes
 * @property {string} [code] It stays the same through rematches.
 * @property {number} [since] When the tokens came, in milliseconds by this device's clock.
 * @property {boolean} [over]
 * @property {string} [followed] The rematch at which these tokens have been tried.
 * @property {boolean} [dismissed] Left out of Your tables.
 * @property {boolean} [linkOffered] The private link of this long game has been offered.
 * @property {boolean} [quick] It was laid with one tap, and has no lobby.
 * @property {boolean} [shuffle] The host's choice in the lobby.
 * @property {boolean} [covered] A seat has gone from this device, which may be in other hands.
 */

/** @typedef {Notes & {id: string, tokens: string[]}} Keys */

/**
 * @typedef {object} Retired
 * @property {string} id
 * @property {string} [code]
 * @property {string} token
 * @property {boolean} [refused] Its holder did not give it up, so it may work again.
 */

/** @returns {Keys[]} The latest first. */
export function keptTables() {
  return list("tables").filter((keys) => Array.isArray(keys?.tokens));
}

/**
 * @param {string} id
 * @returns {Keys}
 */
export function keysFor(id) {
  return keptTables().find((keys) => keys.id === id) ?? { id, tokens: [] };
}

/**
 * @param {string} id
 * @param {string[]} tokens
 */
export function keepTokens(id, tokens) {
  const keys = keysFor(id);
  const all = [...new Set([...keys.tokens, ...tokens])];
  const others = keptTables().filter((each) => each.id !== id);
  store([{ since: Date.now(), ...keys, tokens: all }, ...others]);
  remember(
    "retired",
    retired().filter((each) => each.id !== id || !all.includes(each.token)),
  );
}

/**
 * @param {string} id
 * @param {Notes & {tokens?: string[]}} notes
 */
export function note(id, notes) {
  if (keysFor(id).tokens.length === 0) return;
  store(keptTables().map((keys) => (keys.id === id ? { ...keys, ...notes } : keys)));
}

/**
 * @param {string} id
 * @param {string} token
 */
export function dropToken(id, token) {
  const { tokens } = keysFor(id);
  if (!tokens.includes(token)) return;
  note(id, { tokens: tokens.filter((each) => each !== token), covered: true });
}

/**
 * Put by a token that has no seat. The server knows its holder by it: to give a score back, or to
 * keep out someone who was removed.
 * @param {string} id
 * @param {string} token
 * @param {boolean} refused Whether that is the server's word, and not its holder's.
 */
export function retireToken(id, token, refused) {
  const others = retired().filter((each) => each.id !== id || each.token !== token);
  remember("retired", [{ id, code: keysFor(id).code, token, refused }, ...others]);
  dropToken(id, token);
}

/**
 * The token that this browser last held at a table, or at an earlier game of the same company.
 * @param {{id: string, code: string}} table
 * @returns {string | undefined}
 */
export function retiredToken({ id, code }) {
  return retired().find((each) => each.id === id || each.code === code)?.token;
}

/** The tokens to offer again, in the order in which they were refused. */
export function refusedTokens() {
  return retired()
    .filter(({ refused }) => refused)
    .reverse();
}

/**
 * Hear of the seats that this browser's other tabs take or give up.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onKeysChanged(listener, signal) {
  addEventListener("storage", ({ key }) => key === "tavolino.tables" && listener(), { signal });
}

/**
 * What follows the `#` in a private link.
 * @param {string[]} tokens
 */
export function privatePart(tokens) {
  return String(new URLSearchParams(tokens.map((token) => ["token", token])));
}

/**
 * A table's page. Where the browser keeps nothing, only the address can carry the seats.
 * @param {string} id
 */
export function tableAddress(id) {
  const url = address(`t/${id}`);
  const { tokens, quick } = keysFor(id);
  if (!isSaved("tables")) url.hash = privatePart(tokens) + (quick ? "&quick" : "");
  return url;
}

/**
 * Take a seat. The token is saved before it is sent, so neither a repeated tap, a lost answer nor
 * a reload can take a second seat or strand the first.
 * @param {string} id
 * @param {string} name
 * @param {string | null} [known] A token by which the table already knows this person.
 */
export async function join(id, name, known) {
  const token = unansweredJoin(id) ?? known ?? newToken();
  const earlier = recall("joining");
  if (earlier?.token && earlier.id !== id) retireToken(earlier.id, earlier.token, true);
  remember("joining", { id, token });
  await ask("POST", `tables/${id}/join`, { body: { name, token }, tries: 3 });
  keepTokens(id, [token]);
  remember("joining", null);
}

/**
 * Keep a seat whose join was not seen to succeed, if the server did give it.
 * @param {string} id
 */
export async function settleJoin(id) {
  const token = unansweredJoin(id);
  if (!token) return;
  if (!(await adopt(id, token)).doc) retireToken(id, token, true);
  remember("joining", null);
}

/**
 * Keep a token that came from elsewhere, if the table takes it.
 * @param {string} id
 * @param {string} token
 * @returns {Promise<{doc?: import("./shapes.js").Doc, removed?: boolean}>} No `doc` if it does not.
 */
export async function adopt(id, token) {
  if (!/^[\w+/=-]+$/.test(token)) return {};
  try {
    const doc = await glance(id, token);
    keepTokens(id, [token]);
    return { doc };
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return { removed: error.params.removed };
    throw error;
  }
}

/**
 * A table's document without its events.
 * @param {string} id
 * @param {string} [token]
 * @returns {Promise<import("./shapes.js").Doc>}
 */
export function glance(id, token) {
  return ask("GET", `tables/${id}`, { token, query: { since: 1_000_000 } });
}

/**
 * @param {string} id
 * @returns {string | null}
 */
function unansweredJoin(id) {
  const joining = recall("joining");
  return joining?.id === id ? joining.token : null;
}

/**
 * @param {string} key
 * @returns {any[]}
 */
function list(key) {
  const kept = recall(key);
  return Array.isArray(kept) ? kept : [];
}

/** @returns {Retired[]} The latest first. */
function retired() {
  return list("retired").filter((each) => each?.token);
}

/** @param {Keys[]} tables */
function store(tables) {
  remember(
    "tables",
    tables.filter(({ tokens }) => tokens.length > 0),
  );
}
