// The eight levels' faces, 40 across: people of the village, or in the family theme its animals.

import { COBALT, CREAM, INK, LEMON, TERRACOTTA } from "./svg.js";
import { disc, line, picture, shape, slab } from "./svg.js";

/** @typedef {import("../shell/dom.js").Child} Child */

const [PALE, TANNED, DARK, GREY] = ["#f0c9a4", "#e7b588", "#c98f62", "#d9d4cc"];
const GROUNDS = [
  "#8fd0e0",
  "#f6cf4a",
  "#8fb5f0",
  "#f5c3cb",
  "#b8d98a",
  "#dedad2",
  "#d5b3ec",
  "#d9694a",
];

/** @type {(fill: string) => Child} */
const head = (fill) => disc(20, 23, 12, fill, INK, 1);
/** @type {(y?: number) => Child} */
const eyes = (y = 22) => [disc(15.5, y, 1.5, INK), disc(24.5, y, 1.5, INK)];
const smile = () => line("M16 28q4 4 8 0", INK, 1.3);
/** @type {(fill: string, radius?: number) => Child} */
const lenses = (fill, radius = 4) => [15, 25].map((x) => disc(x, 22, radius, fill, INK, 1.2));
/** @type {(fill: string) => Child} */
const moustache = (fill) => shape("M20 26q-6-1-9 2 5 4 9 0 4 4 9 0-3-3-9-2z", fill, INK, 0.6);
/** @type {(fill: string, radius: number, y: number) => Child} */
const roundEars = (fill, radius, y) => [9, 31].map((x) => disc(x, y, radius, fill, INK, 1));
/** @type {(fill: string) => Child} */
const pointedEars = (fill) => shape("M8 20L7 4l11 8zM32 20l1-16-11 8z", fill, INK, 1);
/** @type {(d: string, fill: string) => Child} */
const part = (d, fill) => shape(d, fill, INK, 1);

/** @type {Record<import("../shell/scene.js").Theme, (() => Child)[]>} */
const FACES = {
  classic: [
    () => [head("#f5b79e"), lenses(COBALT), smile(), part("M3 16l8-3 2-7h14l2 7 8 3z", CREAM)],
    () => [
      head(PALE),
      eyes(),
      smile(),
      [12, 28].map((x) => disc(x, 26, 2, "#ee9a8a")),
      part("M11 16v-5C4 6 12 0 16 4q4-5 8 0c4-4 12 2 5 7v5z", "#fff"),
    ],
    () => [
      head(DARK),
      part("M8 24q6 4 12 2 6 2 12-2c0 17-24 17-24 0z", GREY),
      eyes(21),
      line("M17 30h6", INK, 1.3),
      part("M8 18C7 1 33 1 32 18z", TERRACOTTA),
    ],
    () => [
      head(TANNED),
      part("M8 21C5 5 35 5 32 21q-9-2-12-8-3 6-12 8z", INK),
      eyes(),
      line("M20 27q-6 4-10-1M20 27q6 4 10-1", INK, 2.2),
    ],
    () => [
      disc(20, 7, 5, GREY, INK, 1),
      head(PALE),
      part("M8 22C6 6 34 6 32 22q-4-7-12-7T8 22z", GREY),
      eyes(23),
      line("M17 29q4 2 7-1", TERRACOTTA, 1.6),
      roundEars(LEMON, 2, 29),
    ],
    () => [
      head(TANNED),
      lenses("#fff"),
      eyes(),
      line("M17 30h6M13 13q7-3 13 0", INK, 1.3),
      part("M20 37l-6-3v6l12-6v6z", COBALT),
    ],
    () => [
      part("M6 34C0 2 40 2 34 34z", "#5a2418"),
      disc(20, 24, 10.5, PALE, INK, 1),
      line("M13 22q2.5 2 5 0M22 22q2.5 2 5 0", INK, 1.4),
      shape("M16.5 29q3.5-2 7 0-3.5 4-7 0z", "#c0302b"),
      part("M12 14l-1-8 5 4 4-7 4 7 5-4-1 8z", LEMON),
    ],
    () => [
      head(DARK),
      eyes(),
      line("M12 18.5l6 2M28 18.5l-6 2", INK, 1.5),
      moustache(GREY),
      part("M2 17l8-3 2-10q8 3 16 0l2 10 8 3z", "#2b2730"),
      slab(10.5, 11, 19, 3, 0, CREAM),
    ],
  ],
  family: [
    () => [
      line("M20 11V5M20 11l-4-5M20 11l4-5", INK, 1.3),
      head("#ffe680"),
      eyes(),
      part("M16 26h8l-4 5z", "#f08a3c"),
    ],
    () => [
      [12, 22].map((x) => slab(x, 1, 6, 16, 3, "#fff", INK, 1)),
      head("#fff"),
      eyes(),
      disc(20, 26, 1.6, "#ee7a9a"),
      part("M18 29h4v4h-4z", CREAM),
    ],
    () => [
      head("#6dbb55"),
      [13, 27].map((x) => [disc(x, 13, 5, "#fff", INK, 1), disc(x, 13, 2, INK)]),
      line("M12 25q8 8 16 0", INK, 1.4),
    ],
    () => [
      roundEars("#f3aebb", 7, 12),
      head("#b9b4b0"),
      eyes(),
      line("M9 27l22 3M9 30l22-3", INK, 0.6),
      disc(20, 28.5, 2.2, "#ee7a9a"),
    ],
    () => [
      roundEars("#8a5a33", 4.5, 13),
      head("#a8703f"),
      eyes(20),
      disc(20, 28, 5, PALE),
      disc(20, 26.5, 2.2, INK),
    ],
    () => [
      pointedEars("#4a4650"),
      head("#4a4650"),
      lenses(LEMON, 3),
      line("M15 20v4M25 20v4", INK, 1.4),
      line("M9 28l22 3M9 31l22-3", CREAM, 0.7),
    ],
    () => [
      pointedEars("#e8781c"),
      head("#e8781c"),
      shape("M8.5 24Q16 24 20 32q4-8 11.5-8C30 38 10 38 8.5 24z", "#fff"),
      line("M13 20l5 2M27 20l-5 2", INK, 1.8),
      disc(20, 31, 2, INK),
    ],
    () => [
      pointedEars("#7a5a3c"),
      head("#7a5a3c"),
      lenses(CREAM, 5),
      [15, 25].map((x) => disc(x, 22, 2.3, INK)),
      part("M18 26h4l-2 5z", LEMON),
    ],
  ],
};

/**
 * @param {number | null | undefined} level From 1 to 8. Anything else has no face.
 * @param {import("../shell/scene.js").Theme} theme
 */
export function levelFace(level, theme) {
  if (!level) return null;
  const ground = slab(0, 0, 40, 40, 12, GROUNDS[level - 1]);
  return picture("face", 40, 40, ground, FACES[theme][level - 1]());
}
