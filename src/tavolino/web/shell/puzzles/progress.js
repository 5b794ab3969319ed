// Which puzzles there are, and which of them the player has finished.

import { ask } from "../api.js";
import { becomePlayer, overview } from "../player.js";
import { themed } from "../theme.js";

/** @typedef {import("../api-types.js").ListedPuzzle} Listed */
/** @typedef {"solved" | "shown" | "tried"} Finish `tried` was helped, and is not finished. */

/** @type {Record<string, Record<string, Finish | undefined> | undefined>} */
let finishes = {};

/**
 * @param {import("../player.js").Overview} [known] If it has just been fetched.
 * @returns {Promise<Record<string, Listed[]>>} By game, the easiest first.
 */
export async function loadPuzzles(known) {
  const [{ games }, { puzzles }] = await Promise.all([ask("GET", "puzzles"), known ?? overview()]);
  finishes = puzzles;
  return games;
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
  return (finishes[game] ??= {});
}

/**
 * Only the first try can count as solved, and nothing undoes that.
 * @param {string} game
 * @param {string} id
 * @param {Finish} finish
 */
export async function noteFinish(game, id, finish) {
  const known = finished(game);
  if (known[id] && (known[id] !== "tried" || finish === "tried")) return;
  known[id] = known[id] ? "shown" : finish;
  await becomePlayer();
  await ask("POST", "me/puzzles", { body: { puzzles: { [game]: { [id]: known[id] } } }, tries: 3 });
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
  return others.find((each) => (known[each.id] ?? "tried") === "tried");
}
