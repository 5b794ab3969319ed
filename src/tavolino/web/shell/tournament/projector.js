// A tournament for the whole room to read. Nobody scrolls a wall, so long lists turn their pages.

import { h } from "../dom.js";
import { languageSwitch } from "../frame.js";
import * as parts from "./parts.js";

const PAGE_MS = 8000;

/**
 * Show one page of a list's rows. They are measured, since a name is never cut short.
 * @param {Element} list
 * @param {number} turns
 */
function turnPage(list, turns) {
  const rows = /** @type {HTMLElement[]} */ ([...list.children]);
  const panel = /** @type {HTMLElement} */ (list.closest(".panel"));
  for (const row of rows) row.hidden = false;
  const heights = rows.map((row) => Math.ceil(row.getBoundingClientRect().height));
  const excess = panel.scrollHeight - panel.clientHeight;
  if (excess <= 0) return;
  // Some browsers leave a panel's padding out of what overflows it.
  const padding = parseFloat(getComputedStyle(panel).paddingBottom);
  const room = list.getBoundingClientRect().height - excess - padding;
  let [page, used] = [0, 0];
  const pages = heights.map((height) => {
    if (used > 0 && used + height > room) [page, used] = [page + 1, 0];
    used += height;
    return page;
  });
  rows.forEach((row, index) => (row.hidden = pages[index] !== turns % (page + 1)));
}

/** @param {import("./page.js").Context} context */
export function projectorView(context) {
  const { words, feed, game, theme } = context;
  let turns = 0;
  setInterval(() => {
    turns++;
    feed.report();
  }, PAGE_MS);
  addEventListener("resize", () => feed.report());
  const turnPages = () => {
    for (const list of document.querySelectorAll(".seating-list, tbody")) turnPage(list, turns);
  };

  const seating = () => {
    const { tables, byes } = feed.doc;
    const rows = tables.map((at) => parts.tableRow(words, at));
    return parts.panel(
      words.say("tournament.tables"),
      h("ul", { class: "seating-list" }, rows),
      parts.byeLine(context, byes),
    );
  };
  return () => {
    const { name, status, standings, settings, round, rounds } = feed.doc;
    queueMicrotask(turnPages);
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
        status === "waiting" ? parts.roster(context) : parts.standingsPanel(context, standings),
      ),
    ];
  };
}
