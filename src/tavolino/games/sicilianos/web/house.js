// Editors for the notes, and for the tables of what each Turncoat and Bomb does.

import { h } from "../../shell/dom.js";
import { select } from "../../shell/forms.js";
import { icon } from "../../shell/icons.js";
import { optionGroup, whole } from "../../shell/lobby/options.js";
import { button } from "../../shell/widgets.js";

/** @import { Editor, EditorSetup } from "../../shell/scene.js" */

export const editors = { notes: amountsEditor, turncoats: coloursEditor, bombs: coloursEditor };

/**
 * @param {EditorSetup} setup
 * @returns {Editor}
 */
function amountsEditor({ words, option, value: amounts }) {
  const grid = h("div", { class: "note-boxes" });
  /** @type {HTMLInputElement[]} */
  const boxes = [];
  /** @param {string} value */
  const addBox = (value) => {
    const label = words.say("options.amount", { place: boxes.length + 1 });
    const box = h("input", { value, inputmode: "numeric", "aria-label": label });
    boxes.push(box);
    more.before(box);
    return box;
  };
  const more = button(
    { label: words.say("options.amount.more"), onPress: () => addBox("").focus() },
    icon("plus"),
  );
  grid.append(more);
  for (const amount of amounts) addBox(typeof amount === "number" ? words.number(amount) : amount);
  return {
    element: optionGroup(
      words,
      option,
      grid,
      h("p", { class: "soft small" }, words.say("options.amount.blank")),
    ),
    read: () => boxes.filter((box) => box.value.trim()).map((box) => whole(box.value)),
  };
}

/**
 * For each colour, one other colour or a set of them.
 * @param {EditorSetup} setup
 * @returns {Editor}
 */
function coloursEditor({ words, option, value: table }) {
  const colours = Object.keys(table);
  const draft = Object.fromEntries(colours.map((colour) => [colour, [table[colour]].flat()]));
  const rows = colours.map((colour) => {
    const menus = draft[colour].map((value, place) =>
      select({
        key: `${option.name}-${colour}-${place}`,
        label: words.say("options.colour", { colour, place: place + 1 }),
        choices: colours
          .filter((other) => other !== colour)
          .map((other) => [other, words.say(`colour.${other}`)]),
        value,
        onChange: (other) => void (draft[colour][place] = other),
      }),
    );
    return h("div", { class: "loyalty" }, h("span", null, words.say(`colour.${colour}`)), menus);
  });
  const single = option.kind === "colour_map";
  return {
    element: h(
      "details",
      { class: "folded-part" },
      h("summary", null, words.say(`option.${option.name}`)),
      optionGroup(words, option, h("div", { class: ["loyalties", single && "single"] }, rows)),
    ),
    read: () =>
      Object.fromEntries(
        colours.map((colour) => [colour, single ? draft[colour][0] : draft[colour]]),
      ),
  };
}
