// House rules: what differs from the usual game, and the host's sheet for changing it.

import { h } from "../dom.js";
import { form } from "../forms.js";
import { defaultOptions, houseOptions } from "../games.js";
import { icon } from "../icons.js";
import { button, sheet } from "../widgets.js";
import { boardEditor, boardPreview, presetOf } from "./board.js";
import { optionEditor } from "./options.js";
import { termList } from "./settings.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */
/** @typedef {import("../shapes.js").GameOption} GameOption */

/** @param {Sitting} sitting */
export function houseRules(sitting) {
  const { words, game, device, theme } = sitting;
  const { options, host } = device.main.doc;
  const usual = defaultOptions(game);
  const changed = houseOptions(game).filter(
    ({ name }) => canonical(options[name]) !== canonical(usual[name]),
  );
  const hasBoard = game.options.some(({ kind }) => kind === "board");
  const edit = () => editRules(sitting, device.main.doc.options);
  return h(
    "div",
    { class: "stack house" },
    hasBoard && boardPreview(words, game.name, theme, options),
    changed.length === 0
      ? h("p", { class: "soft" }, words.say("house.usual"))
      : termList(
          changed.map((option) => [
            words.say(`option.${option.name}`),
            inWords(words, option, options[option.name]),
          ]),
        ),
    host &&
      button(
        { key: "house", onPress: edit },
        icon("pencil"),
        words.say("house.edit", { board: hasBoard }),
      ),
  );
}

/**
 * @param {Sitting} sitting
 * @param {Record<string, any>} values
 */
function editRules(sitting, values) {
  const { words, game, device, theme } = sitting;
  const editors = houseOptions(game).map((option) => {
    const value = values[option.name];
    const editor =
      option.kind === "board"
        ? boardEditor({ words, theme, option, value, game: game.name })
        : optionEditor(words, option, value);
    return { name: option.name, ...editor };
  });
  const onSubmit = async () => {
    const options = Object.fromEntries(editors.map(({ name, read }) => [name, read()]));
    await device.main.send("", { options }, 3);
    dialog.close();
  };
  const reset = () => {
    dialog.close();
    editRules(sitting, defaultOptions(game));
  };
  const dialog = sheet(
    words,
    words.say("house.title"),
    form(
      { kind: "house-form", submit: words.say("ui.save"), onSubmit },
      h(
        "div",
        { class: "stack roomy" },
        editors.map(({ element }) => element),
      ),
    ),
    button({ kind: "quiet", key: "reset", onPress: reset }, words.say("house.reset")),
  );
}

/**
 * @param {import("../words.js").Words} words
 * @param {GameOption} option
 * @param {any} value
 * @returns {string}
 */
function inWords(words, option, value) {
  if (option.kind === "int") return words.number(value);
  if (option.kind === "amounts") return words.list(value.map(words.number));
  const preset = presetOf(option, value);
  return words.say(preset ? `preset.${preset}` : "house.own");
}

/**
 * The same text for values that differ only in the order of their parts.
 * @param {any} value
 * @returns {string}
 */
function canonical(value) {
  if (typeof value !== "object") return String(value).trimEnd();
  const parts = Array.isArray(value)
    ? value
    : Object.entries(value).map(([key, part]) => `${key}:${canonical(part)}`);
  return parts.toSorted().join();
}
