// A tournament for the whole room to read. Nobody scrolls a wall, so long lists turn their pages.

import { h } from "../dom.js";
import { languageSwitch } from "../frame.js";
import * as parts from "./parts.js";

const PLACES = 16;
const LINES = 18;
const PAGE_MS = 8000;

/** @param {import("./page.js").Context} context */
export function projectorView(context) {
  const { words, feed, game, theme } = context;
  let turns = 0;
  setInterval(() => {
    turns++;
    feed.report();
  }, PAGE_MS);
  /** @type {<Item>(items: Item[], most: number) => Item[]} */
  const pageOf = (items, most) => {
    const pages = Math.ceil(items.length / most);
    const size = Math.ceil(items.length / pages);
    return items.slice((turns % pages) * size).slice(0, size);
  };

  const seating = () => {
    const { tables, byes } = feed.doc;
    // A line holds two names at least.
    const lines = Math.ceil(Math.max(...tables.map(({ names }) => names.length)) / 2);
    const rows = pageOf(tables, Math.floor(LINES / lines)).map((at) => parts.tableRow(words, at));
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
          : parts.standingsPanel(context, pageOf(standings, PLACES)),
      ),
    ];
  };
}
