// The grid that a board is drawn on: the drawing so far, under a button for every place.

import { h } from "../../shell/dom.js";
import { picture, placed, shape } from "../../table-parts/svg.js";
import { setUp } from "./diagram.js";
import { ACROSS, BLANK, ROWS } from "./sketch.js";
import { Floor, spaceName } from "./tiles.js";
import { walk } from "./walk.js";

/** @type {Record<string, string>} What each mark is called in the catalogue. */
export const MARKS = { ".": "space", x: "penny", o: "dime", "+": "centre", [BLANK]: "none" };

/** @type {Record<string, string | undefined>} */
const KEYS = { ".": ".", x: "x", o: "o", "+": "+", delete: BLANK, backspace: BLANK };

/**
 * @param {object} pad
 * @param {import("../../shell/words.js").Words} pad.words
 * @param {import("./sketch.js").Sketch} pad.sketch
 * @param {string | undefined} pad.cursor The key of the one place that Tab stops at.
 * @param {string | undefined} pad.faulty The name of a space that the engine objects to.
 * @param {(row: number, place: number, mark?: string) => void} pad.onMark With a mark, if typed.
 * @param {(key: string) => void} pad.onCursor
 */
export function sketchPad({ words, sketch, cursor, faulty, onMark, onCursor }) {
  const columns = 2 * ACROSS - Number(sketch.shape === "square");
  const grid = new Floor({ shape: sketch.shape, columns, rows: ROWS, centre: null, spaces: [] });
  const { top, left, rows } = sketch.bounds;
  const { cells, drawn } = sketch;
  /** @type {(cell: {row: number, place: number}) => string} */
  const keyOf = ({ row, place }) => `place-${row + 1}-${place + 1}`;
  const stop = cursor ?? keyOf(drawn[0] ?? cells[cells.length >> 1]);

  const outlines = cells.map(({ row, column }) => {
    const { x, y } = grid.point(spaceName(column, ROWS - row));
    return placed(x, y, 0.9, shape(grid.outline, "#ffffff14", "#ffffff66", 2));
  });
  const { floor, coins } = setUp(sketch.picture, sketch.shape);
  const drawing =
    drawn.length > 0 && placed(left * 50, top * grid.rise, 1, floor.tiles(), floor.coins(coins));

  const places = cells.map((cell) => {
    const { mark, row, place, column } = cell;
    const space = mark === BLANK ? null : spaceName(column - left, top + rows - row);
    const params = { space, mark: MARKS[mark], row: row + 1, place: place + 1 };
    return h("button", {
      type: "button",
      class: ["space", space && "drawn", space && space === faulty && "faulty"],
      style: grid.position(spaceName(column, ROWS - row)),
      tabindex: keyOf(cell) === stop ? 0 : -1,
      "data-key": keyOf(cell),
      "aria-label": words.say("sketch.place", params),
      onfocus: () => onCursor(keyOf(cell)),
      onclick: () => onMark(row, place),
      onkeydown(/** @type {KeyboardEvent} */ event) {
        const typed = KEYS[event.key.toLowerCase()];
        if (!typed || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        onMark(row, place, typed);
      },
    });
  });
  return h(
    "div",
    {
      class: "sketch-pad pans",
      style: { "--across": grid.width / 100, "--down": grid.height / 100 },
    },
    h(
      "div",
      { class: "ring", role: "group", "aria-label": words.say("sketch.pad"), onkeydown: walk },
      picture("floor", grid.width, grid.height, outlines, drawing),
      places,
    ),
  );
}
