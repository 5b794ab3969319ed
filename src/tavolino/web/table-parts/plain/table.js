// The table of a game that draws none: its view as a list, and a button for each legal action.

import { h } from "../../shell/dom.js";
import { actionBar, lastWord, nameTag, seatLook } from "../action-bar.js";
import { Table } from "../table.js";

/** @typedef {import("../../shell/scene.js").Scene} Scene */
/** @typedef {import("../../shell/words.js").Words} Words */

export default class PlainTable extends Table {
  constructor() {
    super((scene, choice) => {
      const { view, words, actions } = scene;
      const seats = scene.names.map((_, seat) =>
        h("li", { class: seatLook(scene, seat) }, nameTag(scene, seat)),
      );
      const buttons = actions.map((action) =>
        choice.sender({ key: action, leads: [action], look: "button" }, words.action(action)),
      );
      return [
        h("ul", { class: "plain-seats", "aria-label": words.say("cloth.seats") }, seats),
        h("div", { class: "plain-view place", "data-spotlight": true }, listed(words, view)),
        h("p", { class: "caption" }, lastWord(scene)),
        buttons.length > 0 &&
          actionBar(scene, {
            prompt: choice.prompt(""),
            pieces: h("div", { class: "plain-actions" }, buttons),
          }),
      ];
    }, {});
  }
}

/**
 * Any JSON value. A field is called by its `view.FIELD` entry in the catalogue, if there is one.
 * @param {Words} words
 * @param {unknown} value
 * @returns {import("../../shell/dom.js").Child}
 */
function listed(words, value) {
  if (value === null || (Array.isArray(value) && value.length === 0)) return "–";
  if (typeof value === "boolean") return words.say("plain.flag", { value });
  if (typeof value === "number") return words.number(value);
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => h("li", null, listed(words, item)));
    return h("ol", null, items);
  }
  const fields = Object.entries(value).map(([field, part]) => {
    const name = words.has(`view.${field}`) ? words.say(`view.${field}`) : field.replace(/_/g, " ");
    return h("div", null, h("dt", null, name), h("dd", null, listed(words, part)));
  });
  return h("dl", null, fields);
}
