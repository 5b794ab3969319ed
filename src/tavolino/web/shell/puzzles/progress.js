// Which puzzles there are, and which of them this device has finished.

import { ask } from "../api.js";
import { recall, remember } from "../memory.js";
import { themed } from "../theme.js";

/** @typedef {import("../api-types.js").ListedPuzzle} Listed */
/** @typedef {"solved" | "shown"} Finish */

/** @returns {Promise<Record<string, Listed[]>>} By game, the easiest first. */
export async function loadPuzzles() {
  return (await ask("GET", "puzzles")).games;
}

/**
 * @param {string} game
 * @param {string} id
 * @param {import("../scene.js").Theme} theme
 */
export function puzzleAddress(game, id, theme) {
  return themed(`puzzles/${game}/${id}`, theme);
}

/**
 * @param {string} game
 * @returns {Record<string, Finish | undefined>} By id.
 */
export function finished(game) {
  return { ...recall(`puzzles.${game}`) };
}

/**
 * Seeing a solution does not undo having found it.
 * @param {string} game
 * @param {string} id
 * @param {Finish} finish
 */
export function noteFinish(game, id, finish) {
  const known = finished(game);
  if (known[id] !== "solved") remember(`puzzles.${game}`, { ...known, [id]: finish });
}

/**
 * The first that is not finished, going round from the one after `id`.
 * @param {string} game
 * @param {Listed[]} puzzles
 * @param {string} [id]
 */
export function nextPuzzle(game, puzzles, id) {
  const [known, at] = [finished(game), puzzles.findIndex((each) => each.id === id)];
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  return others.find((each) => !known[each.id]);
}
