// "You": the player's ladders, practice and games, and what they can do with them.

import { address, ask } from "../api.js";
import { h } from "../dom.js";
import { command } from "../forms.js";
import { needStyles, showPage, themed } from "../frame.js";
import { loadWords } from "../games.js";
import { icon } from "../icons.js";
import { overview, ownAddress } from "../player.js";
import { loadPuzzles, nextPuzzle, puzzleAddress } from "../puzzles/progress.js";
import { followLink, ownThings } from "./devices.js";
import { ladderPanel } from "./ladder.js";
import { dailyPuzzle, nextMistake } from "./next.js";
import { tableRow } from "./rows.js";

/** @typedef {import("../shapes.js").Api} Api */
/** @typedef {import("../shapes.js").Visit} Visit */

const HABITS_NAMED = 3;

/** @param {Visit} visit */
export default async function you(visit) {
  const { site, words, theme } = visit;
  const [, askToSwitch] = await Promise.all([needStyles("home", "you"), followLink(visit)]);
  addEventListener("hashchange", () => location.reload());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const known = await overview();
  const title = words.say("you.title");
  const page = { title, width: /** @type {const} */ ("reading"), theme };
  if (!known.known) {
    const home = h("a", { class: "button primary", href: themed("./") }, words.say("app.home"));
    return showPage(words, page, h("h1", null, title), h("p", null, words.say("me.nobody")), home);
  }
  /** @type {[Api["Page"], Api["Charts"], import("../dom.js").Draw]} */
  const [listed, charts, practice] = await Promise.all([
    ask("GET", "me"),
    ask("GET", "me/strength"),
    practicePart(visit, known),
  ]);
  const more = async () => {
    /** @type {Api["Page"]} */
    const { tables, next } = await ask("GET", "me", { query: { before: listed.next } });
    listed.tables.push(...tables);
    listed.next = next;
    draw();
  };
  /** @type {(heading: string, ...content: import("../dom.js").Child[]) => HTMLElement} */
  const part = (heading, ...content) =>
    h("section", { class: "stack" }, h("h2", null, words.say(heading)), content);
  const tournaments = () =>
    known.tournaments.map(({ id, name }) =>
      h(
        "a",
        { class: "button", href: ownAddress(`tournament/${id}`) },
        icon("cup"),
        h("bdi", null, name),
      ),
    );
  const draw = () =>
    showPage(words, page, () => [
      h("h1", null, title),
      site.games.map((game) =>
        ladderPanel(visit, game, known.ladders[game.name], charts.games[game.name]),
      ),
      h("p", { class: "soft small" }, words.say("me.counts")),
      part("me.practice", practice),
      listed.tables.length + known.tournaments.length > 0 &&
        part(
          "me.games",
          h("div", { class: "row" }, tournaments),
          h(
            "ul",
            { class: "plain-list your-tables" },
            listed.tables.map((table) => tableRow(visit, table, reviewLink(visit, table))),
          ),
          listed.next &&
            command({ key: "more", commits: false, onPress: more }, words.say("me.older")),
        ),
      part("me.own", ownThings(visit, known)),
    ]);
  draw();
  askToSwitch?.();
}

/**
 * @param {Visit} visit
 * @param {import("../player.js").Overview} known
 */
async function practicePart(visit, known) {
  const { site, words, theme } = visit;
  const puzzles = await loadPuzzles(known);
  const habits = await Promise.all(
    known.habits.slice(0, HABITS_NAMED).map(async ({ game, key, times, games }) => {
      const own = await loadWords(game, theme);
      const title = site.games.find(({ name }) => name === game)?.title[theme];
      return own.has(key) && words.say("me.habit", { title, habit: own.say(key), times, games });
    }),
  );
  const [next] = Object.entries(puzzles).flatMap(([game, own]) => {
    const puzzle = nextPuzzle(game, own);
    return puzzle ? [puzzleAddress(game, puzzle.id, theme)] : [];
  });
  return () => [
    habits.map((habit) => habit && h("p", { class: "note habit" }, habit)),
    h(
      "div",
      { class: "up-next" },
      nextMistake(visit, known),
      dailyPuzzle(visit, known),
      next &&
        h(
          "a",
          { class: "button", href: next, "data-key": "next-puzzle" },
          icon("forward"),
          words.say("puzzles.next"),
        ),
    ),
  ];
}

/**
 * @param {Visit} visit
 * @param {Api["ListedTable"]} table
 */
function reviewLink({ words }, { id, status, seats }) {
  if (status !== "over" || seats.length === 0) return null;
  const href = address(`t/${id}/replay`, { review: seats[0] });
  const link = {
    class: "button icon",
    href,
    "aria-label": words.say("review.title"),
    "data-key": "review",
  };
  return h("a", link, icon("chart"));
}
