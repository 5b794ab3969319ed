// The rules page, the tutorial, and this game's side of the printed card.

import { figures, guidePage } from "../../table-parts/guide.js";
import { picture, placed, turned } from "../../table-parts/svg.js";
import { fist, openHand } from "./art.js";
import { clash } from "./ring.js";
import { Floor } from "./tiles.js";

/** @typedef {import("../../shell/scene.js").Guide} Guide */

/**
 * A still picture of a board with its coins, seat 0 at the bottom.
 * @param {{board: import("./tiles.js").Board, coins: string[][], battle?: any}} view
 */
export function preview({ board, coins, battle }) {
  const floor = new Floor(board);
  const marks = [floor.tiles(), floor.coins(coins), battle && clash(floor, battle)];
  return picture("floor", floor.width, floor.height, marks);
}

/**
 * Draw from the same characters that a board is typed in.
 * @param {string} text
 * @param {{from: string, to: string}} [battle]
 */
function diagram(text, battle) {
  const rows = text.split("\n").reverse();
  /** @param {string} marks */
  const where = (marks) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) =>
        marks.includes(mark) ? `${(x + 10).toString(36)}${y + 1}` : [],
      ),
    );
  const spaces = where("xo+.");
  const square = spaces.every((space) => space.charCodeAt(0) % 2 === spaces[0].charCodeAt(0) % 2);
  const board = {
    shape: square && rows.length > 1 ? "square" : "hexagonal",
    columns: Math.max(...rows.map((row) => row.trimEnd().length)),
    rows: rows.length,
    centre: where("+")[0] ?? null,
    spaces,
  };
  return preview({ board, coins: [where("x"), where("o")], battle });
}

/** @type {Guide["rulesPage"]} */
export function rulesPage(words, _theme, options) {
  const topics = {
    board: figures(words, { board: diagram(options.board) }),
    turn: null,
    battle: figures(words, { sealed: fist(0), higher: openHand(0, 3), lower: openHand(1, 1) }),
    push: figures(words, {
      before: diagram("x o . . .", { from: "a1", to: "c1" }),
      after: diagram(". x . o ."),
    }),
    end: null,
  };
  return guidePage(words, options, topics, []);
}

/** @type {Guide["tutorial"]} */
export const tutorial = {
  options: { board: "slim" },
  seat: 0,
  names: ["cloth.you", "lesson.left"],
  steps: [
    { say: "lesson.goal" },
    { say: "lesson.step", expect: ["d2-c3"] },
    { say: "lesson.centre", expect: ["c3-d4"] },
    {
      say: "lesson.pair",
      auto: [
        [1, "d6-e5"],
        [1, "a7-b6"],
      ],
      expect: ["a1-b2"],
    },
    { say: "lesson.other", expect: ["g1-f2"] },
    {
      say: "lesson.attack",
      auto: [
        [1, "e5-f4"],
        [1, "b6-a5"],
      ],
      expect: ["d4-f4"],
    },
    { say: "lesson.bid", auto: [[1, "bid 2"]], expect: ["bid 3"] },
    { say: "lesson.shoved", expect: ["f4-g5"] },
    {
      say: "lesson.run",
      auto: [
        [1, "e7-d6"],
        [1, "a5-b4"],
      ],
      expect: ["g5-f6"],
    },
    { say: "lesson.lock", expect: ["f6-e7"] },
    {
      say: "lesson.defend",
      auto: [
        [1, "b4-a3"],
        [1, "a3-b2"],
        [1, "bid 2"],
      ],
      expect: ["bid 2"],
    },
    {
      say: "lesson.finish",
      auto: [
        [0, "f2-e3"],
        [0, "e3-d4"],
        [1, "d6-e5"],
        [1, "g7-f6"],
        [0, "d4-c5"],
        [0, "c5-b6"],
        [1, "e5-f4"],
        [1, "f4-g3"],
      ],
      expect: ["b6-a7"],
    },
    { say: "lesson.done" },
  ],
};

/**
 * The empty board, lying along the card so that real coins have the most room. It is the back of
 * the goblets, so it must not show which end is which.
 * @type {NonNullable<Guide["cardFace"]>}
 */
export function cardFace({ board, coins }) {
  const floor = new Floor(board);
  const { width, height } = floor;
  const marks = [floor.tiles(true), floor.starts(coins)];
  if (width >= height) return picture("floor", width, height, marks);
  return picture("floor", height, width, placed(height, 0, 1, turned(90, 0, 0, marks)));
}
