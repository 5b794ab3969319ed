// Coins, stones, and the hands that hide them.

import { times } from "../../table-parts/action-bar.js";
import { COBALT, CREAM, INK, LEMON, TERRACOTTA } from "../../table-parts/svg.js";
import {
  around,
  disc,
  lettering,
  line,
  picture,
  placed,
  shape,
  slab,
  turned,
} from "../../table-parts/svg.js";

const METALS = [
  { face: "#c8763c", light: "#efb27c", dark: "#6e3412" },
  { face: "#c9d1da", light: "#ffffff", dark: "#46525f" },
];
const SLEEVES = [TERRACOTTA, COBALT];
const SKINS = ["#e7b588", "#c98f62"];

/**
 * The strokes of a coin, 100 across: a smooth penny with an ear of wheat, or a milled dime with a
 * star, so that they differ in more than colour.
 * @param {number} seat
 */
export function minted(seat) {
  const { face, light, dark } = METALS[seat];
  const wheat = [
    line("M50 74V40", dark, 3),
    shape("M50 23c-6 7-4 13 0 16 4-3 6-9 0-16z", dark),
    [38, 48, 58].map((y) =>
      shape(`M50 ${y + 9}q-13-1-13-13 12 2 13 13 1-11 13-13 0 12-13 13z`, dark),
    ),
  ];
  const star = [
    around(28, 50, 50, () => line("M50 10v4", dark, 1.6)),
    shape(
      "M50 27l6.5 15.5 16.5 1.3-12.5 11 3.8 16.2L50 62.3 35.7 71l3.8-16.2L27 43.8l16.5-1.3z",
      dark,
    ),
  ];
  return [
    disc(51, 56, 41, "#0004"),
    disc(50, 53.5, 41, dark),
    disc(50, 50, 41, face, dark, 2),
    disc(50, 50, 32, "none", dark, 1.5),
    line("M23 42A28 28 0 0 1 42 23", light, 3.5),
    seat === 0 ? wheat : star,
  ];
}

/** @type {(seat: number, space?: string, locked?: boolean) => SVGSVGElement} */
export const coin = (seat, space, locked) =>
  picture("coin-art", 100, 100, minted(seat), locked && padlock(), space && namePlate(space));

/** A coin covers its space's name, so it bears that name itself. @param {string} space */
export function namePlate(space) {
  return [slab(24, 68, 52, 30, 10, CREAM, INK, 1.5), lettering(space, 50, 92, 28, INK)];
}

function padlock() {
  return [
    disc(50, 50, 43, "none", LEMON, 6),
    line("M68 24v-8a9 9 0 0 1 18 0v8", INK, 5),
    slab(62, 22, 30, 24, 5, LEMON, INK, 3),
    line("M77 31v6", INK, 4),
  ];
}

/** The strokes of a stone, 20 across. */
function pebble() {
  return [
    shape("M2 11C2 5 7 2 12 2.5S19 7 18.5 12 13 18.5 9 18 2 15.5 2 11Z", "#3aa6b9", "#12343b", 1.3),
    line("M6 9q1.5-3.5 5.5-3.5", "#d8f6fa", 1.8),
  ];
}

export const stone = () => picture("stone", 20, 20, pebble());

/** Room in a pool for one more stone. */
export const hollow = () => picture("stone", 20, 20, disc(10, 10, 6, "#0004", "#ffffff55", 1));

/** @type {(d: string, skin: string, width?: number) => SVGElement[]} */
const finger = (d, skin, width = 13) => [line(d, INK, width + 4), line(d, skin, width)];

/** @param {number} seat */
function wrist(seat) {
  return [
    slab(35, 88, 36, 18, 2, SKINS[seat], INK, 2),
    slab(29, 102, 48, 17, 4, SLEEVES[seat], INK, 2),
    line("M33 107h40", CREAM, 2),
  ];
}

/** A closed fist looks the same whatever is in it. @param {number} seat */
export function fist(seat) {
  const skin = SKINS[seat];
  return picture(
    "fist",
    100,
    120,
    wrist(seat),
    slab(21, 42, 63, 54, 22, skin, INK, 2),
    ["M76 47v15", "M61 41v22", "M46 39v23", "M31 43v17"].map((d) => finger(d, skin)),
    finger("M27 80Q26 68 38 69L54 73", skin, 14),
  );
}

/**
 * @param {number} seat
 * @param {number} stones
 */
export function openHand(seat, stones) {
  const skin = SKINS[seat];
  const digits = ["M75 56L86 24", "M62 48L67 12", "M48 48L47 8", "M35 52L28 15", "M32 80L9 56"];
  const size = stones > 7 ? 0.62 : 0.9;
  // Sunflower seeds: any number of stones packs evenly into the palm.
  const heap = times(stones, (i) => {
    const reach = stones === 1 ? 0 : 9.6 * size * Math.sqrt(i + 0.5);
    const [x, y] = [53 + reach * Math.cos(i * 2.4), 68 + reach * Math.sin(i * 2.4)];
    return turned(i * 50, x, y, placed(x - 10 * size, y - 10 * size, size, pebble()));
  });
  return picture(
    "fist",
    100,
    120,
    wrist(seat),
    slab(24, 42, 58, 54, 22, INK, INK, 4),
    digits.map((d) => finger(d, skin, 12)),
    slab(24, 42, 58, 54, 22, skin),
    line("M38 62q12 8 9 24M44 58q14 6 28 2", "#0002", 2),
    heap,
  );
}
