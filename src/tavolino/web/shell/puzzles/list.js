// A game's puzzles by grade, with what the player has solved.

import { h } from "../dom.js";
import { complain } from "../forms.js";
import { needStyles, showPage, showTrouble, themed } from "../frame.js";
import { findGame } from "../games.js";
import { icon } from "../icons.js";
import { finished, loadPuzzles, nextPuzzle, puzzleAddress } from "./progress.js";

/** @typedef {import("../shapes.js").Visit} Visit */
/** @typedef {import("./progress.js").Listed} Listed */

/** @param {Visit} visit */
export default async function list(visit) {
  const { site, words, theme, subject } = visit;
  const [all] = await Promise.all([loadPuzzles(), needStyles("puzzles")]);
  const games = site.games.filter(({ name }) => all[name]);
  // From a game that has none, a visitor comes to those of the first game that does.
  const asked = subject ? findGame(visit, subject) : null;
  const game = games.find((each) => each === asked) ?? games[0];
  if (!game) return showTrouble(words, words.say("puzzles.none"));
  const tab = (/** @type {typeof game} */ each) =>
    h(
      "a",
      {
        class: "button",
        href: themed(`puzzles/${each.name}`, theme),
        "aria-current": each === game && "page",
        "data-key": each.name,
      },
      each.title[theme],
    );
  const title = words.say("puzzles.title");
  const draw = () =>
    showPage(words, { title, width: "reading", theme }, () => [
      h("div", { class: "stack" }, h("h1", null, title), h("p", null, words.say("puzzles.lead"))),
      h("nav", { class: "row puzzle-games", "aria-label": title }, games.map(tab)),
      grades(visit, game.name, all[game.name]),
    ]);
  draw();
  // Back from a puzzle, the browser may show this page as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && loadPuzzles().then(draw, complain));
}

/**
 * @param {Visit} visit
 * @param {string} game
 * @param {Listed[]} puzzles
 */
function grades({ words, theme }, game, puzzles) {
  const known = finished(game);
  const next = nextPuzzle(game, puzzles);
  const tile = (/** @type {Listed} */ puzzle) => {
    const [number, finish] = [
      puzzles.indexOf(puzzle) + 1,
      known[puzzle.id] !== "tried" && known[puzzle.id],
    ];
    const link = {
      class: ["button", finish],
      href: puzzleAddress(game, puzzle.id, theme),
      "aria-label": words.say(finish ? `puzzles.number.${finish}` : "puzzles.number", { number }),
    };
    const mark = finish && icon(finish === "solved" ? "tick" : "hint");
    return h("li", { "data-key": puzzle.id }, h("a", link, words.number(number), mark));
  };
  const section = (/** @type {number} */ grade) => {
    const own = puzzles.filter((each) => each.grade === grade);
    const count = own.filter(({ id }) => known[id] === "solved").length;
    return h(
      "details",
      { class: "paper panel folded-part", "data-key": grade },
      h(
        "summary",
        { class: "puzzle-grade" },
        h("span", null, words.say("puzzles.grade", { count: grade })),
        h(
          "span",
          { class: "soft small" },
          words.say("puzzles.solved", { count, total: own.length }),
        ),
      ),
      h("ul", { class: "puzzle-tiles" }, own.map(tile)),
    );
  };
  return [
    next &&
      h(
        "a",
        { class: "button primary", href: puzzleAddress(game, next.id, theme), "data-key": "next" },
        words.say("puzzles.next"),
        icon("forward"),
      ),
    [...new Set(puzzles.map(({ grade }) => grade))].map(section),
  ];
}
