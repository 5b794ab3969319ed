// An editor for each kind of option. The engine judges the values; this only collects them.

import { h } from "../dom.js";
import { field, select } from "../forms.js";
import { icon } from "../icons.js";
import { button } from "../widgets.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("../shapes.js").GameOption} GameOption */
/** @typedef {{element: HTMLElement, read(): unknown}} Editor */

/**
 * @param {Words} words
 * @param {GameOption} option
 * @param {any} value
 * @returns {Editor}
 */
export function optionEditor(words, option, value) {
  if (option.kind === "amounts") return amountsEditor(words, option, value);
  if (option.kind !== "int") return coloursEditor(words, option, value);
  const box = h("input", { value, inputmode: "numeric", "data-key": option.name });
  const help = [words.say(`option.${option.name}.help`), " ", words.say("house.range", option)];
  return {
    element: field(words.say(`option.${option.name}`), box, help),
    read: () => whole(box.value),
  };
}

/**
 * The frame of an option that takes several controls.
 * @param {Words} words
 * @param {GameOption} option
 * @param {import("../dom.js").Child[]} controls
 */
export function optionGroup(words, { name, assumed }, ...controls) {
  return h(
    "fieldset",
    { "data-option": name },
    h(
      "legend",
      { class: "field-name" },
      words.say(`option.${name}`),
      assumed && [" ", h("span", { class: "badge" }, words.say("house.assumed"))],
    ),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "soft small" }, words.say(`option.${name}.help`)),
      controls,
    ),
  );
}

/**
 * @param {Words} words
 * @param {GameOption} option
 * @param {number[]} amounts
 * @returns {Editor}
 */
function amountsEditor(words, option, amounts) {
  const grid = h("div", { class: "amounts" });
  /** @type {HTMLInputElement[]} */
  const boxes = [];
  /** @param {string} value */
  const addBox = (value) => {
    const label = words.say("house.amount", { place: boxes.length + 1 });
    const box = h("input", { value, inputmode: "numeric", "aria-label": label });
    boxes.push(box);
    more.before(box);
    return box;
  };
  const more = button(
    { label: words.say("house.more"), onPress: () => addBox("").focus() },
    icon("plus"),
  );
  grid.append(more);
  for (const amount of amounts) addBox(words.number(amount));
  return {
    element: optionGroup(
      words,
      option,
      grid,
      h("p", { class: "soft small" }, words.say("house.blank")),
    ),
    read: () => boxes.filter((box) => box.value.trim()).map((box) => whole(box.value)),
  };
}

/**
 * For each colour, one other colour or a set of them.
 * @param {Words} words
 * @param {GameOption} option
 * @param {Record<string, string | string[]>} table
 * @returns {Editor}
 */
function coloursEditor(words, option, table) {
  const colours = Object.keys(option.default);
  const draft = Object.fromEntries(colours.map((colour) => [colour, [table[colour]].flat()]));
  const rows = colours.map((colour) => {
    const menus = draft[colour].map((value, place) =>
      select({
        key: `${option.name}-${colour}-${place}`,
        label: words.say("house.colour", { name: words.say(`colour.${colour}`), place: place + 1 }),
        choices: colours
          .filter((other) => other !== colour)
          .map((other) => [other, words.say(`colour.${other}`)]),
        value,
        onChange: (other) => void (draft[colour][place] = other),
      }),
    );
    return h("div", { class: "colour-row" }, h("span", null, words.say(`colour.${colour}`)), menus);
  });
  const single = option.kind === "colour_map";
  return {
    element: optionGroup(
      words,
      option,
      h("div", { class: ["colour-rows", single && "single"] }, rows),
    ),
    read: () =>
      Object.fromEntries(
        colours.map((colour) => [colour, single ? draft[colour][0] : draft[colour]]),
      ),
  };
}

/**
 * A whole number as people type it, thousands grouped or not. Anything else goes to the engine as
 * typed, so that its refusal can quote it.
 * @param {string} typed
 */
function whole(typed) {
  const text = typed.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}([ ,.']\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : text;
}
