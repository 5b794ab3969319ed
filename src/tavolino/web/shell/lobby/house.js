// House rules: what differs from the usual game, and links that bring their own.

import { Refusal } from "../api.js";
import { h, once } from "../dom.js";
import { command, toggle } from "../forms.js";
import { needStyles } from "../frame.js";
import { defaultOptions, houseOptions } from "../games.js";
import { icon } from "../icons.js";
import { judged, loadHouse, parsed, presetOf } from "./options.js";
import { canonical, editRules } from "./rules-sheet.js";
import { termList } from "./settings.js";

/** @import { Sitting } from "../pages/table.js" */
/** @import { Game, GameOption, Visit } from "../shapes.js" */
/** @import { Words } from "../words.js" */

/**
 * Whatever has house rules: a table, or the form for a tournament.
 * @typedef {Pick<Sitting, "words" | "game" | "theme" | "site"> & {
 *   options: () => Record<string, any>,
 *   save: (options: Record<string, any>) => Promise<unknown>,
 *   isLive: () => boolean,
 * }} RulesHolder
 */

/**
 * @param {Sitting} sitting
 * @returns {RulesHolder}
 */
export function tableRules(sitting) {
  const { device } = sitting;
  return {
    ...sitting,
    options: () => device.main.doc.options,
    save: (options) => device.main.send("", { options }),
    isLive: () => device.ready,
  };
}

/**
 * @param {RulesHolder} holder
 * @param {boolean} editable
 */
export function houseRules(holder, editable) {
  const { words, game } = holder;
  const onPress = () => editRules(holder);
  return h(
    "div",
    { class: "stack house" },
    editable && Object.keys(game.presets).map((name) => presetSwitch(holder, name)),
    summary(words, game, holder.options()),
    editable &&
      command({ key: "house", commits: false, onPress }, icon("pencil"), words.say("options.edit")),
  );
}

/**
 * It sets its own options, or puts them back, and leaves the other house rules as they are.
 * @param {RulesHolder} holder
 * @param {string} name
 */
function presetSwitch({ words, game, options, save }, name) {
  const preset = game.presets[name];
  const usual = defaultOptions(game);
  /** @param {boolean} on */
  const onChange = (on) => {
    const value = (/** @type {string} */ key) =>
      key in preset ? (on ? preset : usual)[key] : options()[key];
    return save(Object.fromEntries(houseOptions(game).map(({ name: key }) => [key, value(key)])));
  };
  const on = follows(options(), preset);
  return toggle({ key: `preset-${name}`, label: words.say(`preset.${name}`), on, onChange });
}

/**
 * The options in the page's address, `?rules=JSON`, and what to show of them.
 * @param {Visit} visit
 * @param {Game} game
 * @param {Words} words The game's.
 * @returns {Promise<{options: Record<string, any>, element: HTMLElement | null}>}
 */
export async function linkedRules({ theme }, game, words) {
  const text = new URLSearchParams(location.search).get("rules");
  if (text === null) return { options: {}, element: null };
  /** @param {string} reason */
  const refused = (reason) => ({
    options: {},
    element: h("p", { class: "refusal", role: "alert" }, words.say("options.refused", { reason })),
  });
  const given = parsed(text);
  if (given?.constructor !== Object) return refused(words.say("options.cut_off"));
  try {
    const [all] = await Promise.all([
      judged(game, theme, given),
      needStyles("lobby"),
      loadHouse(game),
    ]);
    const options = Object.fromEntries(houseOptions(game).map(({ name }) => [name, all[name]]));
    const heading = h("h2", { class: "field-name" }, words.say("options.linked"));
    return {
      options,
      element: h("div", { class: "stack house" }, heading, summary(words, game, options)),
    };
  } catch (error) {
    if (error instanceof Refusal && error.status === 422) return refused(error.message);
    throw error;
  }
}

/**
 * @param {Words} words
 * @param {Game} game
 * @param {Record<string, any>} options
 */
function summary(words, game, options) {
  const usual = defaultOptions(game);
  const changed = houseOptions(game).filter(
    ({ name }) => canonical(options[name]) !== canonical(usual[name]),
  );
  const preview = once(JSON.stringify(options), () => {
    const frame = h("div", { class: "slot" });
    loadHouse(game).then(({ preview }) => preview && frame.append(preview(words, options)));
    return frame;
  });
  /** @type {[string, string][]} */
  const terms = changed.map((option) => [
    words.say(`option.${option.name}`),
    inWords(words, option, options[option.name]),
  ]);
  return [
    preview,
    terms.length > 0 ? termList(terms) : h("p", { class: "soft" }, words.say("options.usual")),
  ];
}

/**
 * @param {Words} words
 * @param {GameOption} option
 * @param {any} value
 * @returns {string}
 */
function inWords(words, option, value) {
  const numbers = [value].flat();
  if (numbers.every((each) => typeof each === "number")) {
    return words.list(numbers.map((each) => words.number(each)));
  }
  const preset = presetOf(option, value);
  return words.say(preset ? `preset.${preset}` : "options.own");
}

/**
 * @param {Record<string, any>} options
 * @param {Record<string, any>} preset
 */
export function follows(options, preset) {
  return Object.keys(preset).every((key) => canonical(options[key]) === canonical(preset[key]));
}
