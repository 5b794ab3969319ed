// A board being drawn: marks on a grid as large as any board can be, so that nothing ever shifts.

export const ROWS = 9;
export const ACROSS = 13;
export const BLANK = " ";

/** It never changes: each edit gives a new one. */
export class Sketch {
  /**
   * @param {string[][]} marks Row by row from the top.
   * @param {string} shape
   * @param {number} phase On hexagons, 1 if the top row is among those shifted by half a space.
   */
  constructor(marks, shape, phase) {
    this.marks = marks;
    this.shape = shape;
    this.phase = phase;
  }

  /** @param {string} shape */
  static empty(shape, phase = 0) {
    const marks = Array.from({ length: ROWS }, () => Array(ACROSS).fill(BLANK));
    return new Sketch(marks, shape, phase);
  }

  /**
   * A picture in the middle of the grid; null if it fits on no grid.
   * @param {string} picture
   */
  static of(picture) {
    const cells = picture
      .split("\n")
      .flatMap((line, row) => [...line].map((mark, column) => ({ mark, row, column })))
      .filter(({ mark }) => mark.trim());
    if (cells.length === 0) return Sketch.empty("hexagonal");
    const { top, left, rows, columns } = bounds(cells);
    const odd = (/** @type {number} */ n) => n % 2 !== 0;
    const [first] = cells;
    const hexagonal = cells.every((c) => odd(c.column + c.row) === odd(first.column + first.row));
    const square = cells.every((c) => odd(c.column) === odd(first.column));
    const known = cells.every(({ mark }) => "xo+.".includes(mark));
    if (!known || !(hexagonal || square) || rows > ROWS || columns > 2 * ACROSS) return null;

    const down = Math.floor((ROWS - rows) / 2) - top;
    const right = 2 * Math.floor((2 * ACROSS - columns) / 4) - left;
    const phase = Number(odd(first.column + right + first.row + down));
    const sketch = Sketch.empty(hexagonal ? "hexagonal" : "square", phase);
    for (const { mark, row, column } of cells)
      sketch.marks[row + down][(column + right) >> 1] = mark;
    return sketch;
  }

  /** Every place on the grid, with the column that it has in a picture. */
  get cells() {
    return this.marks.flatMap((marks, row) => {
      const shift = this.shape === "hexagonal" ? (row + this.phase) % 2 : 0;
      return marks.map((mark, place) => ({ mark, row, place, column: 2 * place + shift }));
    });
  }

  get drawn() {
    return this.cells.filter(({ mark }) => mark !== BLANK);
  }

  get bounds() {
    return bounds(this.drawn);
  }

  /** As the engine reads it. */
  get picture() {
    if (this.drawn.length === 0) return "";
    const { top, left, rows, columns } = this.bounds;
    const lines = Array.from({ length: rows }, () => Array(columns).fill(BLANK));
    for (const { mark, row, column } of this.drawn) lines[row - top][column - left] = mark;
    return lines.map((line) => line.join("").trimEnd()).join("\n");
  }

  /** The engine skips blank lines, so it would close such a gap instead of refusing it. */
  get hasEmptyRow() {
    return this.picture.includes("\n\n");
  }

  /**
   * @param {number} row
   * @param {number} place
   * @param {string} mark A new centre takes over from the old one.
   */
  marked(row, place, mark) {
    const marks = this.marks.map((line) =>
      line.map((old) => (old === "+" && mark === "+" ? "." : old)),
    );
    marks[row][place] = mark;
    return new Sketch(marks, this.shape, this.phase);
  }

  /** @param {string} shape */
  shaped(shape) {
    return new Sketch(this.marks, shape, this.phase);
  }
}

/** @param {{row: number, column: number}[]} cells */
function bounds(cells) {
  const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, rows: Math.max(...rows) - top + 1, columns: Math.max(...columns) - left + 1 };
}
