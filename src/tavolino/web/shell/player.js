// This browser's player. The server knows them by a cookie, and knows which seats are theirs.

import { address, ask, carriedToken } from "./api.js";
import { standalone } from "./edition.js";
import { isSaved, recall, remember } from "./memory.js";

/** @typedef {import("./shapes.js").Api["Overview"]} Overview */
/** @typedef {{id: string, token: string}} Token */

/** Whether this device has had a player, as far as it remembers. */
export function isKnown() {
  return recall("known") === true;
}

/**
 * Before anything is taken or noted. A browser that has a player keeps them.
 * @param {string} [link] The token of a private link, whose player then takes their place.
 */
export async function becomePlayer(link) {
  if (carriedToken() && !link) return;
  const { token } = await ask("POST", "players", { body: { link }, tries: 3 });
  if (!keepsCookies()) remember("carried", token);
  remember("known", true);
}

/** @returns {Promise<Overview>} */
export async function overview() {
  const found = await ask("GET", "me/overview");
  remember("known", found.known);
  return found;
}

/**
 * Give the player what these tokens hold.
 * @param {{tables?: Token[], tournaments?: Token[]}} body
 * @returns {Promise<import("./shapes.js").Api["Taken"]>}
 */
export async function takeOver(body) {
  await becomePlayer();
  const taken = await ask("POST", "me/seats", { body, tries: 3 });
  tellOtherTabs();
  return taken;
}

export function tellOtherTabs() {
  remember("seats_changed", Math.random());
}

/**
 * Hear of the seats that this browser's other tabs take or give up.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onSeatsChanged(listener, signal) {
  const isNews = (/** @type {StorageEvent} */ { key }) => key === "tavolino.seats_changed";
  addEventListener("storage", (event) => isNews(event) && listener(), { signal });
}

/**
 * A page that needs its player. Where the browser keeps nothing, only the address can carry them.
 * @param {string} path
 */
export function ownAddress(path) {
  const url = address(path);
  if (carriedToken() && !isSaved("carried")) url.hash = `carried=${carriedToken()}`;
  return url;
}

/** What `ownAddress` has brought. */
export function takeCarried() {
  const token = new URLSearchParams(location.hash.slice(1)).get("carried");
  if (token && /^[\w-]+$/.test(token) && !keepsCookies()) remember("carried", token);
}

function keepsCookies() {
  if (standalone) return true;
  try {
    document.cookie = "probe=1; max-age=5; samesite=lax";
    return document.cookie.includes("probe=1");
  } catch {
    return false;
  }
}
