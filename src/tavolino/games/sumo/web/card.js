// The back of the printed card, and the same board at the size of real coins.

import { h, s } from "../../shell/dom.js";
import { times } from "../../table-parts/action-bar.js";
import { INK, disc, line, picture, placed, turned } from "../../table-parts/svg.js";
import { setUp } from "./diagram.js";

/** @import { CardSide } from "../../shell/scene.js" */

const PENNY_MM = 19;
/** A penny, and room to pick it up. */
const SPACE_MM = 22;
/** What both A4 and Letter can print across. */
const PAGE_MM = 184;

export const side = "back";
export const options = ["board"];

/**
 * The empty board, lying along the card to have the most room. It is the back of another game's
 * card, so it must not show which end is which.
 * @type {CardSide["face"]}
 */
export function face({ options }) {
  const { width, height, marks } = back(options.board);
  return picture("floor", width, height, marks);
}

/** @type {NonNullable<CardSide["notes"]>} */
export function notes({ words, options }, widthMm, heightMm) {
  const { width, height } = back(options.board);
  const mm = Math.floor(100 * Math.min(widthMm / width, heightMm / height));
  return [words.say("print.spaces", { mm, fits: mm >= PENNY_MM })];
}

/**
 * No board is too tall for a page. One that is too wide is cut into strips of equal width.
 * @type {NonNullable<CardSide["fullSize"]>}
 */
export function fullSize({ words, options }) {
  const { floor, coins } = setUp(options.board);
  const mm = (/** @type {number} */ units) => (units * SPACE_MM) / 100;
  const pages = Math.ceil(mm(floor.width) / PAGE_MM);
  const [width, height] = [floor.width / pages, floor.height + 10];
  return times(pages, (page) => {
    const seams = [page, page + 1]
      .filter((edge) => edge > 0 && edge < pages)
      .map((edge) => line(`M${edge * width} 0V${height}`, INK, 3));
    const strip = s(
      "svg",
      {
        class: "full-board",
        viewBox: [page * width, 0, width, height],
        width: `${mm(width)}mm`,
        height: `${mm(height)}mm`,
      },
      floor.tiles(),
      floor.coins(coins),
      seams,
    );
    const gauge = s(
      "svg",
      { class: "penny-gauge", viewBox: "-10 -10 20 20", width: "20mm", height: "20mm" },
      disc(0, 0, PENNY_MM / 2, "none", INK, 0.2),
    );
    return h(
      "section",
      null,
      h("h2", null, words.say("print.board", { page: page + 1, pages })),
      strip,
      h("footer", null, gauge, h("p", null, words.say("print.gauge", { pages }))),
    );
  });
}

/**
 * A board that differs from end to end is drawn twice, once from each.
 * @param {string} board
 */
function back(board) {
  const { floor, coins } = setUp(board);
  const draw = () =>
    lengthwise(floor.width, floor.height, [floor.tiles(true), floor.starts(coins)]);
  const { width, height, marks } = draw();
  if (looksTheSameTurned(board)) return { width, height, marks };
  return lengthwise(width, 2 * height, [marks, turned(180, width / 2, height, draw().marks)]);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {import("../../shell/dom.js").Child} marks
 */
function lengthwise(width, height, marks) {
  if (width >= height) return { width, height, marks };
  return { width: height, height: width, marks: placed(height, 0, 1, turned(90, 0, 0, marks)) };
}

/** Both sides' starts are the same dot. @param {string} board */
function looksTheSameTurned(board) {
  const rows = board.replace(/o/g, "x").split("\n");
  const width = Math.max(...rows.map((row) => row.length));
  const marks = rows.map((row) => row.padEnd(width)).join("");
  return marks === [...marks].reverse().join("");
}
