// Fetch a game's wording and modules by its name, and only when a page needs them.

import { ask, Refusal } from "./api.js";
import { h, loadStyles } from "./dom.js";
import { Words } from "./words.js";

/** @typedef {import("./scene.js").Theme} Theme */

/** @type {Map<string, Words>} */
const catalogues = new Map();

/**
 * @param {string | null} game
 * @param {Theme} theme
 */
export async function loadWords(game, theme) {
  const key = `${game} ${theme}`;
  const words =
    catalogues.get(key) ?? new Words(await ask("GET", "wording", { query: { game, theme } }));
  catalogues.set(key, words);
  return words;
}

/**
 * @param {import("./shapes.js").Visit} visit
 * @param {string} name
 */
export function findGame({ site, words }, name) {
  const game = site.games.find((each) => each.name === name);
  if (!game) throw new Refusal(404, { code: "no_page", detail: words.say("trouble.no_page") });
  return game;
}

/**
 * @param {string} game
 * @returns {Promise<import("./scene.js").GameTableClass>}
 */
export async function loadTable(game) {
  const [module] = await Promise.all([import(`../games/${game}/table.js`), loadGameStyles(game)]);
  if (!customElements.get(`${game}-table`)) customElements.define(`${game}-table`, module.default);
  return module.default;
}

/**
 * @param {string} game
 * @returns {Promise<import("./scene.js").Guide>}
 */
export async function loadGuide(game) {
  const [module] = await Promise.all([import(`../games/${game}/guide.js`), loadGameStyles(game)]);
  return module;
}

/**
 * A game's emblem on a patch of cloth. The picture follows; the page does not wait for it.
 * @param {string} game
 * @param {Theme} theme
 */
export function emblem(game, theme) {
  const patch = h("div", { class: "emblem", "aria-hidden": true });
  import(`../games/${game}/emblem.js`).then((module) => patch.append(module.emblem(theme)));
  return patch;
}

/**
 * The options that a host can set; the number of players follows from the seats.
 * @param {import("./shapes.js").Game} game
 */
export function houseOptions(game) {
  return game.options.filter((option) => option.name !== "players");
}

/** @param {import("./shapes.js").Game} game */
export function defaultOptions(game) {
  return Object.fromEntries(
    houseOptions(game).map((option) => [
      option.name,
      option.presets?.[option.default] ?? option.default,
    ]),
  );
}

/** @param {string} game */
function loadGameStyles(game) {
  return loadStyles(new URL(`../games/${game}/table.css`, import.meta.url));
}
