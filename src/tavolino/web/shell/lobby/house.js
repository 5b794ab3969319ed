// House rules: what differs from the usual game, and links that bring their own.

import { Refusal } from "../api.js";
import { h, once } from "../dom.js";
import { command } from "../forms.js";
import { needStyles } from "../frame.js";
import { defaultOptions, houseOptions } from "../games.js";
import { icon } from "../icons.js";
import { judged, loadHouse, parsed, presetOf } from "./options.js";
import { canonical, editRules } from "./rules-sheet.js";
import { termList } from "./settings.js";

/** @import { Sitting } from "../pages/table.js" */
/** @import { Game, GameOption, Visit } from "../shapes.js" */
/** @import { Words } from "../words.js" */

/** @param {Sitting} sitting */
export function houseRules(sitting) {
  const { words, game, device } = sitting;
  const { options, host } = device.main.doc;
  const onPress = () => editRules(sitting);
  return h(
    "div",
    { class: "stack house" },
    summary(words, game, options),
    host &&
      command({ key: "house", commits: false, onPress }, icon("pencil"), words.say("options.edit")),
  );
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
