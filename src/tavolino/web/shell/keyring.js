// The tables at which this browser holds seats, and the tokens that prove it.

import { address, ask, newToken, Refusal } from "./api.js";
import { isSaved, recall, remember } from "./memory.js";

const MOST_TABLES = 200;

/** @typedef {{id: string, tokens: string[]}} Keys */

/** @returns {Keys[]} The latest first. */
export function keptTables() {
  const kept = recall("tables");
  return Array.isArray(kept) ? kept.filter((keys) => Array.isArray(keys?.tokens)) : [];
}

/** @param {string} id */
export function tokensFor(id) {
  return keptTables().find((keys) => keys.id === id)?.tokens ?? [];
}

/**
 * @param {string} id
 * @param {string[]} tokens
 */
export function keepTokens(id, tokens) {
  store(id, [...new Set([...tokensFor(id), ...tokens])]);
}

/**
 * @param {string} id
 * @param {string} token
 */
export function dropToken(id, token) {
  store(
    id,
    tokensFor(id).filter((each) => each !== token),
  );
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
  if (!isSaved("tables")) url.hash = privatePart(tokensFor(id));
  return url;
}

/** @param {string} id */
export function forgetTable(id) {
  store(id, []);
}

/**
 * Take a seat. The token is saved before it is sent, so neither a repeated tap, a lost answer nor
 * a reload can take a second seat or strand the first.
 * @param {string} id
 * @param {string} name
 * @returns {Promise<string>} The seat's token.
 */
export async function join(id, name) {
  const token = unansweredJoin(id) ?? newToken();
  remember("joining", { id, token });
  try {
    await ask("POST", `tables/${id}/join`, { body: { name, token }, tries: 3 });
  } catch (error) {
    if (error instanceof Refusal && !error.passing) remember("joining", null);
    throw error;
  }
  keepTokens(id, [token]);
  remember("joining", null);
  return token;
}

/**
 * Keep a seat whose join got no answer, if the server did give it.
 * @param {string} id
 */
export async function settleJoin(id) {
  const token = unansweredJoin(id);
  if (!token) return;
  await adopt(id, token);
  remember("joining", null);
}

/**
 * Keep a token that came from elsewhere, if it holds a seat.
 * @param {string} id
 * @param {string} token
 */
export async function adopt(id, token) {
  if (!/^[\w+/=-]+$/.test(token)) return false;
  try {
    await ask("GET", `tables/${id}`, { token });
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return false;
    throw error;
  }
  keepTokens(id, [token]);
  return true;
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
 * @param {string} id
 * @param {string[]} tokens
 */
function store(id, tokens) {
  const others = keptTables().filter((keys) => keys.id !== id);
  remember(
    "tables",
    (tokens.length > 0 ? [{ id, tokens }, ...others] : others).slice(0, MOST_TABLES),
  );
}
