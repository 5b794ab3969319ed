// What this browser remembers. Where storage is refused or full, it lasts as long as the page.

import { tabHistory } from "./edition.js";

/**
 * @typedef {object} Preferences
 * @property {string} name
 * @property {boolean} sound
 * @property {"light" | "dark" | null} scheme Null follows the system.
 * @property {import("./scene.js").Theme} theme For new tables, rules pages and tutorials.
 * @property {string} level Of the last bot chosen, and so of the next.
 * @property {string} passphrase
 */

/** @type {Preferences} */
const DEFAULTS = {
  name: "",
  sound: false,
  scheme: null,
  theme: "classic",
  level: "easy",
  passphrase: "",
};

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} Null if nothing readable is kept under the key.
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`tavolino.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`tavolino.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @returns {Preferences[Name]}
 */
export function preference(name) {
  return recall(name) ?? DEFAULTS[name];
}

/**
 * Whether what was last remembered under the key will outlive this page.
 * @param {string} key
 */
export function isSaved(key) {
  return !unsaved.has(key);
}

/**
 * What was chosen, opened or typed at this place in the tab's history. It survives a reload and
 * the Back button, but a new visit to the same address starts afresh.
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function recallHere(key) {
  const kept = keptInTab(key);
  return kept && kept.entry === historyEntry() ? kept.value : null;
}

/**
 * What `rememberHere` last kept under the key, at whatever place in this tab's history.
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function recallInTab(key) {
  return keptInTab(key)?.value ?? null;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function rememberHere(key, value) {
  const [name, kept] = [`tavolino.here.${key}`, { entry: historyEntry(), value }];
  try {
    // Removed first, so that a value too large to keep does not bring back the one before it.
    sessionStorage.removeItem(name);
    sessionStorage.setItem(name, JSON.stringify(kept));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, kept);
  }
}

/** @param {string} key */
function keptInTab(key) {
  const name = `tavolino.here.${key}`;
  try {
    return unsaved.get(name) ?? JSON.parse(sessionStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** Only a mark goes in the history itself, since Safari limits how often that may change. */
function historyEntry() {
  const { state } = tabHistory;
  if (!state?.entry) tabHistory.replaceState({ ...state, entry: Math.random() }, "");
  return tabHistory.state.entry;
}
