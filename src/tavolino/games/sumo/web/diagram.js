// Still pictures of a board, drawn from the characters that it is written in.

import { line, picture } from "../../table-parts/svg.js";
import { coin } from "./art.js";
import { clash } from "./ring.js";
import { Floor, spaceName } from "./tiles.js";

/**
 * The board and coins that a picture shows. Whether they can be played on is for the engine.
 * @param {string} text Lines of x, o, + and dots, with no margin.
 * @param {string} [shape] By default, what the spaces' columns suggest.
 */
export function setUp(text, shape) {
  const rows = text.split("\n").reverse();
  /** @param {string} marks */
  const where = (marks) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => (marks.includes(mark) ? spaceName(x, y + 1) : [])),
    );
  const square = rows.length > 1 && rows.every((row) => /^(. )*.?$/.test(row));
  const board = {
    shape: shape ?? (square ? "square" : "hexagonal"),
    columns: Math.max(...rows.map((row) => row.trimEnd().length)),
    rows: rows.length,
    centre: where("+")[0] ?? null,
    spaces: where("xo+."),
  };
  return { floor: new Floor(board), coins: [where("x"), where("o")] };
}

/**
 * @param {string} text
 * @param {{from: string, to: string}} [battle]
 */
export function diagram(text, battle) {
  const { floor, coins } = setUp(text);
  const marks = [floor.tiles(), floor.coins(coins), battle && clash(floor, battle)];
  return picture("floor broad", floor.width, floor.height, marks);
}

/** What a mark looks like, on the tool that makes it. @param {string} mark */
export function toolArt(mark) {
  const { floor, coins } = setUp(mark, "hexagonal");
  const seat = coins.findIndex((spaces) => spaces.length > 0);
  if (seat >= 0) return coin(seat);
  const cross = line("M26 34l60 60m0-60l-60 60", "currentColor", 12);
  return picture("tool", 112, 128, mark.trim() ? floor.tiles(true) : cross);
}
