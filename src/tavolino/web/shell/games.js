// Fetch a game's wording and modules by its name, and only when a page needs them. For a file
// that a game's web folder leaves out, the one in table-parts/plain is used.

import { ask, Refusal, reloadWhenServerAnswers, silence } from "./api.js";
import { h, loadStyles } from "./dom.js";
import { language } from "./language.js";
import { Words } from "./words.js";

/** @typedef {import("./scene.js").Theme} Theme */

/** @type {Map<string, Words>} */
const catalogues = new Map();
/** @type {Promise<import("./shapes.js").Site> | undefined} */
let site;
/** A class can be given only one tag, and games may share the plain one. */
const defined = new Set();
const inLanguage = language === "en" ? {} : { language };

/**
 * What this server offers, fetched once for the page.
 * @returns {Promise<import("./shapes.js").Site>}
 */
export function loadSite() {
  return (site ??= ask("GET", "games", { query: inLanguage }));
}

/**
 * @param {string | null} game
 * @param {Theme} theme
 */
export async function loadWords(game, theme) {
  const key = `${game} ${theme}`;
  const query = { game, theme, ...inLanguage, untranslated: "false" };
  const words =
    catalogues.get(key) ?? new Words(await ask("GET", "wording", { query }), [], language);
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
  const [module] = await Promise.all([needed(importPart(game, "table.js")), loadTableStyles(game)]);
  const Table = module.default;
  if (!defined.has(Table)) customElements.define(`${game}-table`, Table);
  defined.add(Table);
  return Table;
}

/**
 * @param {string} game
 * @returns {Promise<import("./scene.js").Guide>}
 */
export async function loadGuide(game) {
  const [plain, own] = await Promise.all([
    needed(import("../table-parts/plain/guide.js")),
    loadOwn(game, "guide.js"),
    loadStyles(new URL("../table-parts/guide.css", import.meta.url)),
    loadTableStyles(game),
  ]);
  return { ...plain, ...own };
}

/**
 * A module of a game's web folder, with the style sheet of the same name if there is one.
 * @param {string} game
 * @param {string} file
 * @returns {Promise<any>} Null if the game leaves it out.
 */
export function loadOwn(game, file) {
  return needed(importOwn(game, file));
}

/**
 * A game's emblem on a patch of cloth. The page neither waits for the picture nor needs it.
 * @param {string} game
 * @param {Theme} theme
 */
export function emblem(game, theme) {
  const patch = h("div", { class: "emblem", "aria-hidden": true });
  importPart(game, "emblem.js").then(
    (module) => patch.append(module.emblem(theme)),
    () => {},
  );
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

/**
 * The address of a file in a game's web folder; null if there is none.
 * @param {string} game
 * @param {string} file
 */
async function ownFile(game, file) {
  const { games } = await loadSite();
  const exists = games.some(({ name, web }) => name === game && web.includes(file));
  return exists ? new URL(`../games/${game}/${file}`, import.meta.url).href : null;
}

/** @param {string} file */
function plainFile(file) {
  return new URL(`../table-parts/plain/${file}`, import.meta.url).href;
}

/**
 * @param {string} game
 * @param {string} file
 */
async function importOwn(game, file) {
  const [script, sheet] = await Promise.all(
    [file, file.replace(/js$/, "css")].map((name) => ownFile(game, name)),
  );
  if (!script) return null;
  const [module] = await Promise.all([import(script), sheet && loadStyles(sheet)]);
  return module;
}

/**
 * @param {string} game
 * @param {string} file
 */
async function importPart(game, file) {
  return (await importOwn(game, file)) ?? import(plainFile(file));
}

/**
 * A module that the page cannot do without. A failed fetch rejects with a TypeError.
 * @template Module
 * @param {Promise<Module>} importing
 */
function needed(importing) {
  return importing.catch((error) => {
    if (!(error instanceof TypeError)) throw error;
    reloadWhenServerAnswers();
    throw silence();
  });
}

/** @param {string} game */
async function loadTableStyles(game) {
  return loadStyles((await ownFile(game, "table.css")) ?? plainFile("table.css"));
}
