// What the organiser, the players and the projector all show.

import { address } from "../api.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { invitationTo } from "../lobby/invite.js";

/** @typedef {import("./page.js").Context} Context */
/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../shapes.js").Api["Place"]} Place */
/** @typedef {import("../shapes.js").Api["TableShown"]} Table */

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function panel(title, ...content) {
  return h("section", { class: "paper panel stack" }, h("h2", null, title), content);
}

/** @param {Context} context */
export function stage({ words, feed }) {
  return words.say("tournament.stage", feed.doc);
}

/** @param {import("./feed.js").Doc} doc */
export function stillPlaying(doc) {
  return doc.tables.filter(({ status }) => status === "playing");
}

/** @param {Context} context */
export function invitation({ site, words, theme, feed, tv }) {
  const { id, code, invite_url: url } = feed.doc;
  const paths = { page: `tournament/${id}`, api: `tournaments/${id}` };
  return invitationTo(
    { site, words, theme, tv, code, url, ...paths, redraw: () => feed.report() },
    "enter",
  );
}

/**
 * @param {Context} context
 * @param {Place[]} places
 * @param {(place: Place) => Child} [control] For the end of each row.
 */
export function standingsTable({ words, feed }, places, control) {
  const { player, standings } = feed.doc;
  const anyBye = standings.some(({ byes }) => byes > 0);
  /** @type {("games" | "points" | "byes" | "opposition")[]} */
  const columns = anyBye
    ? ["games", "byes", "points", "opposition"]
    : ["games", "points", "opposition"];
  /** @param {string} column */
  const head = (column) =>
    h("th", { scope: "col", class: `column-${column}` }, words.say(`tournament.column.${column}`));
  /** @param {Place} place */
  const row = (place) =>
    h(
      "tr",
      { "data-key": `place-${place.player}`, class: [place.player === player && "own"] },
      h("td", null, place.rank ?? "–"),
      h(
        "th",
        { scope: "row", class: "column-name" },
        control ? control(place) : nameOf(words, place),
      ),
      columns.map((column) =>
        h("td", { class: `column-${column}` }, words.number(Math.round(place[column] * 100) / 100)),
      ),
    );
  return h(
    "table",
    { class: "standings" },
    h("thead", null, h("tr", null, ["rank", "name", ...columns].map(head))),
    h("tbody", null, places.map(row)),
  );
}

/**
 * @param {Words} words
 * @param {Place} place
 */
export function nameOf(words, { name, out, rank }) {
  const mark = rank === null ? "tournament.struck" : out && "tournament.out";
  const badge = mark && [" ", h("span", { class: "badge" }, words.say(mark))];
  return h("span", null, h("bdi", null, name), badge);
}

/**
 * Who has joined, before there is anything to rank.
 * @param {Context} context
 * @param {(place: Place) => Child} [control]
 */
export function roster({ words, feed }, control = (place) => nameOf(words, place)) {
  const { standings } = feed.doc;
  const item = (/** @type {Place} */ place) =>
    h("li", { "data-key": `place-${place.player}` }, control(place));
  return panel(
    words.say("tournament.joined", { count: standings.length }),
    standings.length > 0 &&
      h("ul", { class: ["roster", standings.length > 50 && "crowded"] }, standings.map(item)),
  );
}

/**
 * @param {Context} context
 * @param {Place[]} places
 * @param {(place: Place) => Child} [control]
 * @param {Child} [more]
 */
export function standingsPanel(context, places, control, more) {
  const { words, feed } = context;
  return panel(
    words.say("tournament.standings", feed.doc),
    standingsTable(context, places, control),
    h("p", { class: "soft small" }, words.say("tournament.tie_breaks", feed.doc)),
    more,
  );
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Child} [detail]
 * @param {Child} [control]
 */
export function tableRow(words, { id, number, names, shares }, detail, control) {
  const seats = names.map((name, seat) =>
    h("span", { class: [Boolean(shares?.[seat]) && "winner"] }, h("bdi", null, name), " "),
  );
  return h(
    "li",
    { class: ["seating-row", shares && "finished"], "data-key": id },
    h("span", { class: "visually-hidden" }, words.say("tournament.table", { number })),
    h("span", { class: "table-number", "aria-hidden": true }, number),
    h(
      "div",
      { class: "seated" },
      h("p", { class: "seated-names" }, seats),
      detail && h("p", { class: "soft small" }, detail),
    ),
    control,
  );
}

/**
 * @param {Words} words
 * @param {Table} table
 */
export function watchLink(words, { id, number }) {
  const label = words.say("tournament.watch.table", { number });
  const link = { class: "button", href: address(`t/${id}`), "aria-label": label };
  return h("a", { ...link, "data-key": "watch" }, words.say("tournament.watch"));
}

/**
 * @param {Context} context
 * @param {number[]} byes
 */
export function byeLine({ words, feed }, byes) {
  const names = feed.doc.standings.filter((place) => byes.includes(place.player));
  const text = () => words.say("tournament.byes", { names: names.map(({ name }) => name) });
  return names.length > 0 && h("p", { class: "soft small" }, text);
}

/** @param {Context} context */
export function winnerLine({ words, feed }) {
  const first = feed.doc.standings
    .filter(({ rank }) => rank === 1)
    .map(({ name, out }) => (out ? `${name} (${words.say("tournament.out")})` : name));
  const text = words.say("tournament.winner", { names: first });
  return h("p", { class: "champion" }, icon("cup"), text);
}
