// Which theme a page is in, and addresses that keep it. A device that comes in by the family
// theme stays in it until someone switches.

import { address } from "./api.js";
import { standalone } from "./edition.js";
import { isSaved, preference, recall, remember } from "./memory.js";

/** @typedef {import("./scene.js").Theme} Theme */
/** @typedef {import("./shapes.js").Game} Game */

const GAME_PAGE = /^(new|rules|learn|puzzles)\/([^/]+)/;

/** @type {Game[]} */
let games = [];

/** The address after the site's base. */
export function pagePath() {
  if (standalone) return (new URLSearchParams(location.search).get("at") ?? "").replace(/\/$/, "");
  return location.pathname.slice(new URL(document.baseURI).pathname.length).replace(/\/$/, "");
}

/**
 * The theme that this page was opened in, as its address or else the device says.
 * @param {Game[]} offered
 * @returns {Theme}
 */
export function openingTheme(offered) {
  games = offered;
  const game = gameAt(pagePath());
  const byName = game && GAME_PAGE.exec(pagePath())?.[2] !== game.name ? "family" : null;
  const asked = new URLSearchParams(location.search).get("theme") ?? byName;
  if (asked === "classic") return asked;
  // Going back to an old address does not undo a switch made since.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isReturn = standalone?.isReturn || arrival?.type !== "navigate";
  const switchedSince = isReturn && recall("theme") === "classic";
  if (asked === "family" && !switchedSince) enterTheme(asked);
  return preference("theme") === "family" ? "family" : "classic";
}

/**
 * Say that this device is showing a table, a record or a page in this theme.
 * @param {Theme} theme
 */
export function enterTheme(theme) {
  if (theme === "family") remember("theme", theme);
}

/**
 * The game that a path is about, under its name in either theme.
 * @param {string} path
 */
export function gameAt(path) {
  const named = GAME_PAGE.exec(path)?.[2];
  return games.find(({ name }) => named === name || named === slug(name, "family"));
}

/**
 * What a game is called in addresses and file names.
 * @param {string} name
 * @param {Theme} theme
 */
export function slug(name, theme) {
  return games.find((game) => game.name === name)?.slug[theme] ?? name;
}

/**
 * The address of a page in a theme, which it names unless the device will remember it.
 * @param {string} path
 * @param {Theme} [theme]
 * @param {Record<string, string>} [query]
 */
export function themed(path, theme = preference("theme"), query = {}) {
  const game = gameAt(path);
  const named = game ? path.replace(GAME_PAGE, `$1/${slug(game.name, theme)}`) : path;
  const known = theme === preference("theme") && isSaved("theme");
  return address(named, { ...query, theme: known ? null : theme });
}

/**
 * Make the address bar agree with the page's theme.
 * @param {Theme} theme
 */
export function showThemeInAddress(theme) {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const url = themed(pagePath(), theme, query);
  // It may be copied from there and passed on.
  if (query.theme === theme) url.searchParams.set("theme", theme);
  url.hash = location.hash;
  history.replaceState(history.state, "", url);
}
