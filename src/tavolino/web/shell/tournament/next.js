// What comes next for this browser's player, as last heard from their tournament.

import { h } from "../dom.js";
import { toast } from "../widgets.js";
import { entryFor, noteEntry } from "./entries.js";

/** @typedef {import("../shapes.js").Api["News"]} News */
/** @typedef {import("../words.js").Words} Words */

/** These need no saying: the device is on its way to a table, or nothing has changed. */
const UNREMARKABLE = ["waiting", "playing", "done", "left", "late"];

/** @type {{id: string, line: HTMLElement} | null} */
let shown = null;

/**
 * A line for a result, which the news fills in.
 * @param {string} id The tournament's.
 */
export function whatIsNext(id) {
  shown = { id, line: h("p", { class: "next-round", role: "status" }) };
  return shown.line;
}

/**
 * On that line if it is on the page, and otherwise once, as a toast.
 * @param {Words} words
 * @param {string} id
 * @param {News} news
 */
export function tellNext(words, id, { state, round, rounds }) {
  const key = `tournament.next.${state}`;
  const text = words.has(key) ? words.say(key, { round, last: round === rounds }) : "";
  const line = shown?.id === id && shown.line.isConnected ? shown.line : null;
  if (line && line.textContent !== text) line.textContent = text;
  const isNews = noteTold(id, { round, state });
  if (isNews && !line && !UNREMARKABLE.includes(String(state))) toast(text);
}

/**
 * @param {string} id
 * @param {Pick<News, "round" | "state">} news
 * @returns {boolean} Whether the player had yet to hear it.
 */
export function noteTold(id, { round, state }) {
  const told = `${round} ${state}`;
  const isNews = entryFor(id)?.told !== told;
  if (isNews) noteEntry(id, { told });
  return isNews;
}
