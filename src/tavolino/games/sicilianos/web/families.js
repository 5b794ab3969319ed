// Each family's colour, and the symbol that tells it apart without colour.

import { CREAM, INK, around, disc, picture, placed, shape, slab } from "../../table-parts/svg.js";

/** @type {Record<string, {paint: string, ink: string, mark: string}>} Marks are 24 across. */
export const FAMILIES = {
  black: {
    paint: "#2b2730",
    ink: CREAM,
    mark: "M4 23v-3l2.5-2v-8L4 8V1h4v3.5h2V1h4v3.5h2V1h4v7l-2.5 2v8l2.5 2v3zM10 21h4v-5a2 2 0 0 0-4 0z",
  },
  white: {
    paint: "#f3f1ee",
    ink: INK,
    mark: "M13 1A11 11 0 1 0 23 16.5 9.5 9.5 0 0 1 13 1z",
  },
  red: {
    paint: "#c0302b",
    ink: CREAM,
    mark: "M12 22.5C4 16.5 1 12.5 1 8a5.7 5.7 0 0 1 11-2 5.7 5.7 0 0 1 11 2c0 4.5-3 8.5-11 14.5z",
  },
  blue: {
    paint: "#2860c4",
    ink: CREAM,
    mark: "M0 12C4 3.5 12 3.5 17 10l7-5-2 7 2 7-7-5C12 20.5 4 20.5 0 12zM6 9.3a1.4 1.4 0 1 0 .01 0z",
  },
  green: {
    paint: "#6dbb55",
    ink: INK,
    mark: "M12 0l6 9h-3l9 11H14v4h-4v-4H0L9 9H6z",
  },
  yellow: { paint: "#f8cd35", ink: INK, mark: "M12 0l2.3 5h-4.6z" },
};

export const COLOURS = Object.keys(FAMILIES);

/**
 * A family's symbol, `size` across, centred on a point.
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function symbol(colour, x, y, size) {
  const { ink, mark } = FAMILIES[colour];
  const sun = () => [around(8, 12, 12, () => shape(mark, ink)), disc(12, 12, 5.6, ink)];
  return placed(
    x - size / 2,
    y - size / 2,
    size / 24,
    colour === "yellow" ? sun() : shape(mark, ink),
  );
}

/**
 * The symbol on a patch of its colour.
 * @type {(colour: string, x: number, y: number, size: number) => SVGElement[]}
 */
export const patch = (colour, x, y, size) => [
  slab(x - size / 2, y - size / 2, size, size, size / 4, FAMILIES[colour].paint, INK, size / 20),
  symbol(colour, x, y, size * 0.74),
];

/** @param {string} colour */
export const crest = (colour) =>
  picture(
    "crest",
    24,
    24,
    slab(0, 0, 24, 24, 4, FAMILIES[colour].paint),
    symbol(colour, 12, 12, 20),
  );
