// Goblets, the card that hides them, and the badges on a seat. The family theme pours lemonade.

import { s } from "../../shell/dom.js";
import { COBALT, CREAM, INK, LEMON, TERRACOTTA } from "../../table-parts/svg.js";
import { around, disc, lettering, line, picture, rosette } from "../../table-parts/svg.js";
import { placed, shape, slab } from "../../table-parts/svg.js";

/** @typedef {import("../../shell/scene.js").Theme} Theme */
/** @typedef {"poisoned" | "safe"} Drink */

const GLASS = "#e9f3f4";
const OUTLINES = {
  classic:
    "M9 14H51C53 36 46 50 33 54V70C33 74 40 75 45 79V81H15V79C20 75 27 74 27 70V54C14 50 7 36 9 14Z",
  family: "M10 20H50L45.5 77Q45 81 41 81H19Q15 81 14.5 77Z",
};

/** @param {Drink} drink */
function wine(drink) {
  const poisoned = drink === "poisoned";
  return [
    shape(OUTLINES.classic, GLASS, INK, 2),
    shape(
      "M11.5 23H48.5C48 38 42 50 30 51.5C18 50 12 38 11.5 23Z",
      poisoned ? "#79b82e" : "#8e1c3c",
    ),
    shape("M11.5 23Q30 18 48.5 23Q30 28 11.5 23Z", poisoned ? "#c3ea6a" : "#c4476a"),
    slab(24, 57, 12, 5, 2.5, LEMON, INK),
    line("M15 29Q16 38 20 43", "#ffffff99", 2),
    poisoned ? skull() : grapes(),
  ];
}

function skull() {
  return [
    shape("M30 27c-6 0-9 4-9 8 0 3 1.5 5 4 6v5h10v-5c2.5-1 4-3 4-6 0-4-3-8-9-8z", CREAM, INK, 1.2),
    disc(26.3, 35.5, 2.4, INK),
    disc(33.7, 35.5, 2.4, INK),
    line("M28.3 43v3M31.7 43v3M30 39v.6", INK, 1.1),
    disc(22, 8, 3, "#a5d84c", INK, 1),
    disc(33, 4, 2.2, "#a5d84c", INK, 1),
    disc(39, 11, 3.6, "#a5d84c", INK, 1),
  ];
}

function grapes() {
  const rows = [[25, 30, 35], [27.5, 32.5], [30]];
  return [
    rows.map((row, i) => row.map((x) => disc(x, 35 + i * 4.6, 2.7, CREAM, "#8e1c3c", 0.7))),
    shape("M30 32c0-4 4-5 8-4-1 3-4 5-8 4z", LEMON),
  ];
}

/** @param {Drink} drink */
function lemonade(drink) {
  const sour = drink === "poisoned";
  return [
    disc(47, 20, 10, sour ? "#79b82e" : "#f08a3c", INK),
    disc(47, 20, 7, sour ? "#e4f5a6" : "#ffd9a0"),
    around(6, 47, 20, () => line("M47 20v-7", sour ? "#79b82e" : "#f08a3c", 1)),
    line("M26 30L21 7 12 4", INK, 5.5),
    line("M26 30L21 7 12 4", sour ? CREAM : TERRACOTTA, 3),
    shape(OUTLINES.family, GLASS, INK, 2),
    shape("M13.2 30H46.8L43 76H17Z", sour ? "#c3dd3c" : "#f9a3b4"),
    sour
      ? line("M20 44l6 3.5-6 3.5M40 44l-6 3.5 6 3.5M22 62l4-3 4 3 4-3 4 3", INK, 2.2)
      : [
          line("M20.5 49q3-5 6 0M33.5 49q3-5 6 0", INK, 2.2),
          shape("M22 56h16c-1 11-15 11-16 0z", CREAM, INK, 2),
        ],
  ];
}

/**
 * The strokes of a full glass, 60 by 84.
 * @param {Drink} drink
 * @param {Theme} theme
 */
export function poured(drink, theme) {
  return theme === "family" ? lemonade(drink) : wine(drink);
}

/** @type {(drink: Drink, theme: Theme) => SVGSVGElement} */
export const goblet = (drink, theme) => picture("goblet", 60, 84, poured(drink, theme));

/** @type {(theme: Theme) => SVGSVGElement} A drink still to come, on a tally. */
export const emptyGoblet = (theme) =>
  picture("goblet", 60, 84, shape(OUTLINES[theme], "#ffffff10", "#a9c7b4", 4));

/** @type {(theme: Theme) => SVGSVGElement} */
export const unknownGoblet = (theme) => picture("goblet", 60, 84, veiled(theme, COBALT, CREAM));

/** @type {(theme: Theme, fill: string, mark: string) => SVGElement[]} */
const veiled = (theme, fill, mark) => [
  shape(OUTLINES[theme], fill, CREAM, 2),
  lettering("?", 30, theme === "family" ? 61 : 43, 32, mark),
];

/**
 * The card that is passed around; face down if `drink` is null.
 * @param {Drink | null} drink
 * @param {Theme} theme
 */
export function gobletCard(drink, theme) {
  const corners = [13, 59].flatMap((x) => [13, 87].map((y) => ({ x, y })));
  const trim = drink === "poisoned" ? "#4c7a17" : TERRACOTTA;
  const parts = drink
    ? [slab(4, 4, 64, 92, 4, "none", trim), placed(7.5, 9, 0.95, poured(drink, theme))]
    : [
        slab(4, 4, 64, 92, 4, COBALT),
        corners.map(({ x, y }) => rosette(x, y, 7, CREAM, LEMON)),
        placed(13.5, 15, 0.75, veiled(theme, CREAM, COBALT)),
      ];
  return picture("goblet-card", 72, 100, slab(0, 0, 72, 100, 7, CREAM, INK, 1), parts);
}

export function eye() {
  return picture(
    "eye",
    24,
    24,
    shape("M1 12C6 3.5 18 3.5 23 12 18 20.5 6 20.5 1 12Z", "#fff", INK),
    disc(12, 12, 4.6, COBALT),
    disc(13.5, 10.5, 1.3, "#fff"),
  );
}

/** The mark of whoever serves. */
export function bowTie() {
  return picture(
    "bow-tie",
    24,
    24,
    shape("M12 12L2 6Q0 12 2 18L22 6Q24 12 22 18Z", TERRACOTTA, INK, 1.2),
    slab(9.5, 9, 5, 6, 1.5, TERRACOTTA, INK, 1.2),
  );
}

/** The painted plate in the middle of the table. */
export function plate() {
  const rim = around(16, 100, 100, () => [
    shape("M100 6c-7 7-5 15 0 20 5-5 7-13 0-20z", CREAM),
    disc(116.5, 17, 2.5, LEMON),
  ]);
  const rings = [98, 70].map((r) => disc(100, 100, r, "none", CREAM, 1.5));
  const paint = s("g", { opacity: 0.16 }, rim, rings, rosette(100, 100, 58, CREAM, LEMON));
  return picture("plate", 200, 200, paint);
}
