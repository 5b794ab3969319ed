// One tap beyond the values on the table: what the seat could work out, and every choice in a list.

import { valueTag } from "../../table-parts/valuation.js";
import { h, loadStyles } from "../dom.js";
import { command } from "../forms.js";
import { icon } from "../icons.js";
import { sheet } from "../widgets.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("../api-types.js").Insight} Insight */
/** @typedef {import("../../table-parts/valuation.js").Judged & {valuation: {}}} Judged */

/** With more columns than this, a narrow phone has no room for percent signs. */
const ROOMY_COLUMNS = 6;
/** With more tables than this, all but the first are folded away. */
const MOST_UNFOLDED = 2;

/**
 * @param {Words} words
 * @param {() => Promise<unknown>} open
 */
export function detailsButton(words, open) {
  const onPress = () => loadStyles(new URL("details.css", import.meta.url)).then(open);
  const control = command(
    { key: "details", commits: false, onPress },
    icon("chart"),
    h("span", null, words.say("details.open")),
  );
  control.classList.add("stacked");
  return control;
}

/**
 * @param {Judged} judged
 * @param {Insight[]} insights
 */
export function showDetails(judged, insights) {
  const { words, valuation } = judged;
  const notes = insights.map(({ note }) => words.say(note.key, note.params));
  const folds = insights.length > MOST_UNFOLDED;
  return sheet(
    words,
    words.say("details.title", { seat: valuation.seat }),
    insights.map((insight, index) => {
      const title = h("h3", null, words.say(insight.title.key, insight.title.params));
      const table = shareTable(words, insight);
      return [
        folds
          ? h("details", { class: "insight", open: index === 0 }, h("summary", null, title), table)
          : h("section", { class: "insight" }, title, table),
        notes[index] !== notes[index + 1] && h("p", { class: "soft small" }, notes[index]),
      ];
    }),
    choiceList(judged),
  );
}

/**
 * Each share is a number, and the greater ones are shaded darker.
 * @param {Words} words
 * @param {Insight} insight
 */
function shareTable(words, { title, columns, rows }) {
  const bare = columns.length > ROOMY_COLUMNS;
  /** @param {import("../shapes.js").Reason} reason */
  const said = ({ key, params }) => words.say(key, params);
  const most = Math.max(...rows.flatMap(({ cells }) => cells)) || 1;
  /** @param {number} share */
  const cell = (share) =>
    h(
      "td",
      { class: share === 0 && "none", style: { "--shade": share / most } },
      bare ? words.number(Math.round(100 * share)) : words.percent(share),
    );
  const head = columns.map((column) => h("th", { scope: "col" }, said(column)));
  const body = rows.map(({ label, cells }) =>
    h("tr", null, h("th", { scope: "row" }, said(label)), cells.map(cell)),
  );
  const corner = h("td", null, bare && words.say("details.unit"));
  return h(
    "div",
    { class: ["shares", bare && "bare"], role: "group", tabindex: 0, "aria-label": said(title) },
    h("table", null, h("thead", null, h("tr", null, corner, head)), h("tbody", null, body)),
  );
}

/** @param {Judged} judged */
function choiceList(judged) {
  const { words, view, valuation } = judged;
  const rows = valuation.choices.map(({ action, value }) =>
    h(
      "li",
      { style: { "--filled": value } },
      h("span", { "aria-hidden": true }, words.action(action, view.phase)),
      valueTag(judged, [action]),
    ),
  );
  return [
    h("h3", null, words.say("worth.all")),
    h("ul", { class: "choice-list" }, rows),
    h("p", { class: "soft small" }, words.say("details.note", { seat: valuation.seat })),
  ];
}
