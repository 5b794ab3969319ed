// A tournament for the whole room to read. Nobody scrolls a wall, so long lists turn their pages.

import { h } from "../dom.js";
import { languageSwitch } from "../frame.js";
import * as parts from "./parts.js";

const PAGE_MS = 8000;
/** What a panel holds, in lines, and a line of each, in characters. */
const LINES = 18;
const SEATING_LINE = 40;
const STANDINGS_LINE = 22;

/**
 * Even pages, as few as hold the items. No name is cut short, so a long one takes more lines.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} linesOf
 * @param {number} turns
 */
function pageOf(items, linesOf, turns) {
  const fits = (/** @type {Item[]} */ page) =>
    page.length < 2 || page.reduce((sum, item) => sum + linesOf(item), 0) <= LINES;
  for (let count = 1; ; count++) {
    const edge = (/** @type {number} */ page) => Math.ceil((page * items.length) / count);
    const pages = Array.from({ length: count }, (_, n) => items.slice(edge(n), edge(n + 1)));
    if (pages.every(fits)) return pages[turns % count];
  }
}

/** @param {parts.Table} table */
function seatingLines({ names }) {
  let [lines, used] = [1, 0];
  for (const { length } of names) {
    if (used > 0 && used + length > SEATING_LINE) [lines, used] = [lines + 1, 0];
    used += length + 3;
  }
  return lines;
}

/** @param {parts.Place} place */
function placeLines({ name, out }) {
  // A little over a line each, to leave room for the headings.
  return Math.ceil((name.length + (out ? 5 : 0)) / STANDINGS_LINE) + 1 / 8;
}

/** @param {import("./page.js").Context} context */
export function projectorView(context) {
  const { words, feed, game, theme } = context;
  let turns = 0;
  setInterval(() => {
    turns++;
    feed.report();
  }, PAGE_MS);

  const seating = () => {
    const { tables, byes } = feed.doc;
    const rows = pageOf(tables, seatingLines, turns).map((at) => parts.tableRow(words, at));
    return parts.panel(
      words.say("tournament.tables"),
      h("ul", { class: "seating-list" }, rows),
      parts.byeLine(context, byes),
    );
  };
  return () => {
    const { name, status, standings, settings, round, rounds } = feed.doc;
    const open = !settings.locked && round < rounds;
    return [
      h(
        "header",
        { class: "projector-head" },
        h("div", null, h("p", { class: "eyebrow" }, game.title[theme]), h("h1", null, name)),
        h("p", { class: "projector-stage" }, parts.stage(context)),
        context.clock,
        languageSwitch(words),
      ),
      h(
        "div",
        { class: ["projector-body", status] },
        status === "over"
          ? h("div", { class: "paper panel podium" }, parts.winnerLine(context))
          : parts.panel(words.say("tournament.invite.scan", { open }), parts.invitation(context)),
        status === "playing" && seating,
        status === "waiting"
          ? parts.roster(context)
          : parts.standingsPanel(context, pageOf(standings, placeLines, turns)),
      ),
    ];
  };
}
