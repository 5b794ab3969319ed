// "Your tables" on the home page: wherever this browser holds a seat.

import { address, ask, Refusal } from "../api.js";
import { h } from "../dom.js";
import { emblem } from "../games.js";
import { icon } from "../icons.js";
import { forgetTable, keptTables } from "../keyring.js";

/** @typedef {import("../shapes.js").Doc} Doc */
/** @typedef {import("../shapes.js").Visit} Visit */

const MOST_ASKED = 24;
const MOST_FINISHED = 6;
/** The list needs no events, so it asks for those after the end of any game. */
const AFTER_THE_END = 1_000_000;

/** @param {Visit} visit */
export async function yourTables(visit) {
  const kept = keptTables().slice(0, MOST_ASKED);
  const docs = (await Promise.all(kept.map(look))).filter((doc) => doc !== null);
  /** @param {Doc} doc */
  const isOpen = (doc) =>
    doc.status !== "over" || (doc.next !== null && !kept.some(({ id }) => id === doc.next));
  const finished = docs.filter((doc) => !isOpen(doc)).slice(0, MOST_FINISHED);
  return {
    open: listing(visit, "yours.open", docs.filter(isOpen), ""),
    finished: listing(visit, "yours.finished", finished, "/replay"),
  };
}

/**
 * @param {import("../keyring.js").Keys} keys
 * @returns {Promise<Doc | null>}
 */
async function look({ id, tokens }) {
  try {
    const query = { since: AFTER_THE_END };
    return await ask("GET", `tables/${id}`, { token: tokens[0], query, tries: 1, patience: 3000 });
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_table") forgetTable(id);
    return null;
  }
}

/**
 * @param {Visit} visit
 * @param {string} heading
 * @param {Doc[]} docs
 * @param {string} page Which of a table's pages to link to.
 */
function listing({ site, words, theme }, heading, docs, page) {
  if (docs.length === 0) return null;
  const rows = docs.map((doc) => {
    const state = doc.prompt ? "turn" : doc.next && !page ? "rematch" : doc.status;
    // A family table is never named in the classic words, nor any table on a family home page.
    const shown = theme === "family" ? theme : doc.settings.theme;
    const title = site.games.find((game) => game.name === doc.game)?.title[shown];
    const link = h(
      "a",
      { class: "your-table paper", href: address(`t/${doc.id}${page}`) },
      emblem(doc.game, shown),
      h(
        "span",
        null,
        h("strong", null, title),
        h("span", { class: "soft small" }, words.list(doc.names.filter(Boolean))),
      ),
      h(
        "span",
        { class: ["badge", ["turn", "rematch"].includes(state) && "urgent"] },
        words.say(`yours.${state}`),
      ),
      icon("forward"),
    );
    return h("li", null, link);
  });
  return h(
    "section",
    { class: "stack" },
    h("h2", null, words.say(heading)),
    h("ul", { class: "plain-list your-tables" }, rows),
  );
}
