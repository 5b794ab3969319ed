// A tournament's settings, which the organiser chooses at first and can change at any time.

import { h } from "../dom.js";
import { field, select, toggle } from "../forms.js";
import { clockField } from "../lobby/settings.js";
import { panel } from "./parts.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {{rounds: number, minutes: number | null}} Length */

const MOST_ROUNDS = 20;
const MINUTES = [null, 3, 5, 8, 10, 12, 15, 20, 30, 45, 60];

/**
 * @param {number} first
 * @param {number} last
 * @returns {[number, string][]}
 */
export function numbers(first, last) {
  return Array.from({ length: last - first + 1 }, (_, n) => [first + n, String(first + n)]);
}

/**
 * @param {Words} words
 * @param {Length & {round?: number}} length
 * @param {(change: Partial<Length>) => unknown} change
 */
export function lengthFields(words, { rounds, minutes, round }, change) {
  const count = select({
    key: "rounds",
    value: rounds,
    choices: numbers(round || 1, MOST_ROUNDS),
    onChange: (value) => change({ rounds: value }),
  });
  const time = select({
    key: "minutes",
    value: minutes,
    choices: [...new Set([...MINUTES, minutes])].map((value) => [
      value,
      words.say("tournament.minutes.length", { minutes: value }),
    ]),
    onChange: (value) => change({ minutes: value }),
  });
  return h(
    "div",
    { class: "pair" },
    field(words.say("tournament.rounds"), count),
    field(words.say("tournament.minutes"), time, words.say("tournament.minutes.help")),
  );
}

/** @param {import("./page.js").Context} context */
export function settingsPanel({ words, feed }) {
  const { settings } = feed.doc;
  const change = (/** @type {object} */ body) => feed.send("PATCH", "", body);
  /** @type {(key: "hints" | "chat" | "locked", entry?: string) => HTMLElement} */
  const flag = (key, entry = `setting.${key}`) =>
    toggle({
      key,
      label: words.say(entry),
      help: words.say(`${entry}.help`),
      on: settings[key],
      onChange: (on) => change({ settings: { [key]: on } }),
    });
  return panel(
    words.say("tournament.settings"),
    lengthFields(words, feed.doc, change),
    clockField(words, settings.clock, (clock) => change({ settings: { clock } })),
    flag("hints"),
    flag("chat"),
    flag("locked", "tournament.locked"),
  );
}
