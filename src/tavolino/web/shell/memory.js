// What this browser remembers. Where storage is refused or full, it lasts as long as the page.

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
