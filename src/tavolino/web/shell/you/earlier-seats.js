// Hand to the player what earlier releases kept in this browser: seats, tournaments and puzzles.

import { ask } from "../api.js";
import { recall, remember } from "../memory.js";
import { becomePlayer, takeOver } from "../player.js";
import { noteEntry } from "../tournament/entries.js";

/** @typedef {import("../player.js").Token} Token */

const AT_ONCE = 20;

/**
 * A token that the server does not know is kept: it may have been started on the wrong database.
 * @param {string[]} games
 * @param {string} path After the first time, only the home page or a token's own page tries again.
 */
export async function handOver(games, path) {
  const tokensIn = (/** @type {any} */ { id, token, tokens = [token] }) =>
    [tokens].flat().map((each) => ({ id, token: each }));
  const list = (/** @type {string} */ key) => [recall(key) ?? []].flat().filter(Boolean);
  const isWhole = (/** @type {Token} */ { id, token }) =>
    typeof id === "string" && typeof token === "string";
  const isDue = (/** @type {Token} */ { id }) => !recall("handed") || !path || path.includes(id);

  const puzzles = Object.fromEntries(games.map((game) => [game, recall(`puzzles.${game}`) ?? {}]));
  if (Object.values(puzzles).some((known) => Object.keys(known).length > 0)) {
    await becomePlayer();
    await ask("POST", "me/puzzles", { body: { puzzles }, tries: 3 });
  }
  for (const game of games) remember(`puzzles.${game}`, null);
  for (const { id, activeAt, called } of list("tournaments")) {
    if (activeAt && !recall("handed")) noteEntry(id, { activeAt, called });
  }
  /** @type {["tournaments" | "tables", string[]][]} */
  const kinds = [
    ["tournaments", ["tournaments"]],
    ["tables", ["tables", "joining", "retired"]],
  ];
  for (const [kind, keys] of kinds) {
    const all = keys.flatMap(list).flatMap(tokensIn).filter(isWhole);
    const [due, left] = [all.filter(isDue), all.filter((each) => !isDue(each))];
    for (let start = 0; start < due.length; start += AT_ONCE) {
      const some = due.slice(start, start + AT_ONCE);
      const taken = (await takeOver({ [kind]: some }))[kind];
      left.push(...some.filter((_, index) => !taken[index]));
    }
    for (const key of keys) remember(key, key === kind && left.length > 0 ? left : null);
  }
  remember("handed", true);
}
