// The bots' levels: the one control for choosing among them.

import { standalone } from "../edition.js";
import { select } from "../forms.js";

/** @typedef {import("../words.js").Words} Words */

/** @type {Record<string, string>} */
const NAMED = { easy: "level1", medium: "level5", hard: "level7" };
const DEEP_LEVEL = 7;

/**
 * A level by its number, whatever name it was stored under. `random` is beneath the ladder.
 * @param {string} level
 */
function numbered(level) {
  return NAMED[level] ?? level;
}

/**
 * From 1 to 8, or 0 for `random`.
 * @param {import("../shapes.js").Site} site
 * @param {string} level
 */
export function levelNumber(site, level) {
  return site.ladder.findIndex((each) => each === numbered(level)) + 1;
}

/**
 * Whether a level thinks less without the compiled engine.
 * @param {Words} words A game's, which says so if its bots search.
 * @param {number} number
 */
export function thinksLess(words, number) {
  return number >= DEEP_LEVEL && words.has("bots.lighter");
}

/**
 * @param {Words} words
 * @param {import("../shapes.js").Site} site
 * @param {string} level
 */
export function levelName(words, site, level) {
  const number = levelNumber(site, level);
  const name = words.say(number ? "level.named" : "level.random", { number });
  return standalone && thinksLess(words, number) ? words.say("standalone.lighter", { name }) : name;
}

/**
 * @param {Words} words
 * @param {import("../shapes.js").Site} site
 * @param {{key: string, value: string, onChange: (level: string) => unknown, label?: string}} control
 */
export function levelSelect(words, site, { value, ...control }) {
  const levels = value === "random" ? [value, ...site.ladder] : site.ladder;
  return select({
    ...control,
    value: numbered(value),
    choices: levels.map((level) => [level, levelName(words, site, level)]),
  });
}
