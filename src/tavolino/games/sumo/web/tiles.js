// Where a board's spaces lie, and the tiled floor that shows them. A space is 100 units wide.

import { COBALT, CREAM, INK, LEMON, TERRACOTTA } from "../../table-parts/svg.js";
import { disc, lettering, placed, rosette, shape } from "../../table-parts/svg.js";
import { minted, namePlate } from "./art.js";

/** @import { SumoBoardView as Board } from "../../shell/api-types.js" */

const RIM = 6;
const HEXAGON = "M0-57.7L50-28.9V28.9L0 57.7-50 28.9V-28.9Z";
const SQUARE = "M-50-50H50V50H-50Z";
const HOMES = [
  { tile: "#f0c3a4", ink: TERRACOTTA },
  { tile: "#bfd2f2", ink: COBALT },
];

/** @param {string} space */
export function coordinates(space) {
  return { column: space.charCodeAt(0) - "a".charCodeAt(0), row: Number(space.slice(1)) };
}

/** @type {(column: number, row: number) => string} */
export const spaceName = (column, row) => String.fromCharCode("a".charCodeAt(0) + column) + row;

/** @type {(board: Board, one: string, other: string) => boolean} */
export function areNeighbours(board, one, other) {
  const [a, b] = [coordinates(one), coordinates(other)];
  const [columns, rows] = [Math.abs(a.column - b.column), Math.abs(a.row - b.row)];
  return rows === 0 ? columns === 2 : rows === 1 && columns === Number(board.shape === "hexagonal");
}

export class Floor {
  #margin;

  /**
   * @param {Board} board
   * @param {boolean} [upsideDown] For seat 1, whose home row should be the near one too.
   */
  constructor(board, upsideDown = false) {
    this.board = board;
    this.upsideDown = upsideDown;
    const hexagonal = board.shape === "hexagonal";
    this.outline = hexagonal ? HEXAGON : SQUARE;
    this.rise = hexagonal ? 86.6 : 100;
    this.#margin = RIM + (hexagonal ? 58 : 50);
    this.width = (board.columns - 1) * 50 + 100 + 2 * RIM;
    this.height = (board.rows - 1) * this.rise + 2 * this.#margin;
  }

  /**
   * The middle of a space, or of a place some way beyond it, which may be off the board.
   * @param {string} space
   * @param {number[]} [beyond] In columns and rows.
   */
  point(space, [columns, rows] = [0, 0]) {
    const { column, row } = coordinates(space);
    const x = RIM + 50 + (column + columns) * 50;
    const y = this.#margin + (this.board.rows - row - rows) * this.rise;
    return this.upsideDown ? { x: this.width - x, y: this.height - y } : { x, y };
  }

  /** @type {(space: string, beyond?: number[]) => {left: string, top: string}} */
  position = (space, beyond) => this.place(this.point(space, beyond));

  /** The style that puts an element on a point. @param {{x: number, y: number}} point */
  place({ x, y }) {
    return { left: `${(100 * x) / this.width}%`, top: `${(100 * y) / this.height}%` };
  }

  /** The seat whose home row holds this space, if either. @param {string} space */
  home(space) {
    const seat = [1, this.board.rows].indexOf(coordinates(space).row);
    // A single row is only a diagram.
    return seat < 0 || this.board.rows === 1 ? null : seat;
  }

  /**
   * @param {boolean} [printed] Without sides: the same from either end.
   * @param {boolean} [named] With each space's name on it.
   */
  tiles(printed = false, named = !printed) {
    /** @type {(draw: (space: string) => import("../../shell/dom.js").Child) => SVGElement[]} */
    const each = (draw) =>
      this.board.spaces.map((space) => {
        const { x, y } = this.point(space);
        return placed(x, y, 1, draw(space));
      });
    return [
      !printed && each(() => placed(0, 5, 1, shape(this.outline, "#3a2211", "#3a2211", 2 * RIM))),
      each(() => shape(this.outline, "#7a4c2a", "#7a4c2a", 2 * RIM)),
      each((space) => this.#tile(space, printed, named)),
    ];
  }

  /** Coins drawn into the picture, for a board that is not played on. @param {string[][]} coins */
  coins(coins) {
    return coins.map((spaces, seat) =>
      spaces.map((space) => {
        const { x, y } = this.point(space);
        return placed(x - 45, y - 46, 0.9, minted(seat), namePlate(space));
      }),
    );
  }

  /** A dot wherever a real coin starts, for the printed card. @param {string[][]} coins */
  starts(coins) {
    return coins.flat().map((space) => {
      const { x, y } = this.point(space);
      return disc(x, y, 23, TERRACOTTA);
    });
  }

  /**
   * @param {string} space
   * @param {boolean} printed
   * @param {boolean} named
   */
  #tile(space, printed, named) {
    const seat = this.home(space);
    const home = seat === null ? null : HOMES[printed ? 1 : seat];
    const lift = named ? -13 : 0;
    const centre = space === this.board.centre;
    return [
      placed(0, 0, 0.95, shape(this.outline, centre ? LEMON : (home?.tile ?? CREAM))),
      placed(0, 0, 0.84, shape(this.outline, "none", home?.ink ?? "#d9c49a", home ? 3 : 1.5)),
      centre
        ? rosette(0, lift, printed ? 27 : 23, COBALT, TERRACOTTA)
        : rosette(0, lift, 15, home?.ink ?? "#e6d5b0", home?.ink ?? "#e6d5b0"),
      named && lettering(space, 0, 31, 27, centre || home ? INK : "#5f4b31"),
    ];
  }
}
