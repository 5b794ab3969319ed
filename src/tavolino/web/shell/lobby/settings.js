// A table's settings: controls for the host, and the same in words for everyone else.

import { h } from "../dom.js";
import { standalone } from "../edition.js";
import { field, select, toggle } from "../forms.js";
import { BRISK, PACE } from "../hosting.js";
import { remember } from "../memory.js";
import { DAY } from "../table/over-days.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */
/** @typedef {import("../shapes.js").Settings} Settings */

const CLOCKS = [null, 15, 30, 60, 120, 300, ...(standalone ? [] : [DAY, 3 * DAY, 7 * DAY])];
const PACES = { brisk: BRISK, steady: PACE, leisurely: 2.5 };

/** @param {Sitting} sitting */
export function hostSettings(sitting) {
  const { words, device } = sitting;
  const { settings, names } = device.main.doc;
  /** @type {[number | null, string][]} */
  const seated = names.flatMap((name, seat) => (name ? [[seat, name]] : []));
  const first = select({
    key: "first",
    value: settings.first,
    choices: [[null, words.say("setting.first.lot")], ...seated],
    onChange: (seat) => change(sitting, { first: seat }),
  });
  return [
    field(words.say("setting.first"), first, words.has("game.first") && words.say("game.first")),
    runningSettings(sitting),
    !(settings.shared || standalone) && flag(sitting, "locked"),
    toggle({
      key: "family",
      label: words.say("setting.family"),
      help: words.say("setting.family.help"),
      on: settings.theme === "family",
      async onChange(on) {
        const theme = on ? "family" : "classic";
        await change(sitting, { theme });
        remember("theme", theme);
      },
    }),
  ];
}

/**
 * The settings that can also change during a game.
 * @param {Sitting} sitting
 */
export function runningSettings(sitting) {
  const { words, device } = sitting;
  const { settings } = device.main.doc;
  const paces = Object.entries(PACES);
  const pace = select({
    key: "pace",
    value: (paces.find(([, seconds]) => seconds >= settings.pace) ?? paces[paces.length - 1])[1],
    choices: paces.map(([name, seconds]) => [seconds, words.say(`setting.pace.${name}`)]),
    onChange: (seconds) => change(sitting, { pace: seconds }),
  });
  return [
    h(
      "div",
      { class: "pair" },
      clockField(words, settings.clock, (clock) => change(sitting, { clock })),
      field(words.say("setting.pace"), pace),
    ),
    flag(sitting, "hints"),
    !(settings.shared || standalone) && flag(sitting, "chat"),
  ];
}

/**
 * @param {Sitting["words"]} words
 * @param {number | null} value
 * @param {(seconds: number | null) => unknown} onChange
 */
export function clockField(words, value, onChange) {
  /** @type {[number | null, string][]} */
  const choices = [...new Set([...CLOCKS, value])].map((seconds) => [
    seconds,
    clockLength(words, seconds),
  ]);
  const menu = select({ key: "clock", value, choices, onChange });
  return field(words.say("setting.clock"), menu, words.say("setting.clock.help"));
}

/**
 * @param {Sitting["words"]} words
 * @param {number | null} seconds
 */
export function clockLength(words, seconds) {
  const count = (seconds ?? 0) / DAY;
  return count >= 1
    ? words.say("days.length", { count })
    : words.say("setting.clock.length", { seconds });
}

/** @param {Sitting} sitting */
export function settingsInWords({ words, device }) {
  const { settings, names } = device.main.doc;
  return termList([
    [
      words.say("setting.first"),
      settings.first === null ? words.say("setting.first.lot") : names[settings.first],
    ],
    [words.say("setting.clock"), clockLength(words, settings.clock)],
    [words.say("setting.hints"), words.say("ui.on", { on: settings.hints })],
    [words.say("setting.family"), words.say("ui.on", { on: settings.theme === "family" })],
  ]);
}

/** @param {[string, string][]} terms */
export function termList(terms) {
  return h(
    "dl",
    { class: "terms" },
    terms.map(([term, value]) => h("div", null, h("dt", null, term), h("dd", null, value))),
  );
}

/**
 * @param {Sitting} sitting
 * @param {"hints" | "chat" | "locked"} key
 */
function flag(sitting, key) {
  const { words, device } = sitting;
  return toggle({
    key,
    label: words.say(`setting.${key}`),
    help: words.say(`setting.${key}.help`),
    on: device.main.doc.settings[key],
    onChange: (on) => change(sitting, { [key]: on }),
  });
}

/**
 * @param {Sitting} sitting
 * @param {Partial<Settings>} settings
 */
function change({ device }, settings) {
  return device.main.send("", { settings });
}
