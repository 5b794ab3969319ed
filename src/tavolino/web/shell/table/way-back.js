// On a tutorial or a replay that was opened from a table: the way back, and a call when play begins.

import { h, update } from "../dom.js";
import { icon } from "../icons.js";
import { play } from "../sound.js";
import { announce } from "../widgets.js";
import { Device } from "./device.js";
import { tableAddress } from "./notes.js";

/**
 * It keeps the seats' sockets open, so the table knows that their people are near.
 * @param {import("../words.js").Words} words
 * @param {string} id
 * @param {boolean} [always] Show a plain link while there is no news.
 */
export function wayBack(words, id, always = false) {
  const element = h("div", { class: "slot" });
  let said = "";
  /** @type {Device} */
  let device;

  /** @param {string} state */
  const show = (state) => {
    const text = words.say(`back.${state}`);
    const urgent = state !== "quiet";
    const link = { class: ["way-back", urgent && "urgent"], href: tableAddress(device.id) };
    update(
      element,
      () => (urgent || always) && h("a", { ...link, "data-key": "to-table" }, icon("back"), text),
    );
    if (urgent && text !== said) {
      announce(text);
      play("turn");
    }
    said = text;
  };

  /** @param {string} table */
  const attend = (table) => {
    device = new Device(table);
    device.onGone = () => show("quiet");
    device.watch(() => {
      const { next } = device;
      if (!next) return show(stateOf(device, table !== id));
      device.moveOn(next);
      attend(next);
    });
  };

  attend(id);
  show("quiet");
  addEventListener("pagehide", () => device.stop());
  addEventListener("pageshow", ({ persisted }) => persisted && attend(device.id));
  return element;
}

/**
 * @param {Device} device
 * @param {boolean} isRematch
 */
function stateOf({ main, seated }, isRematch) {
  const { status, next } = main.doc;
  if (seated.some((feed) => feed.doc.prompt)) return "turn";
  if (status === "over") return next ? "rematch_set" : "quiet";
  if (status === "playing") return isRematch ? "rematch" : "playing";
  return isRematch ? "rematch_set" : "quiet";
}
