// Dice, notes, businesses, and the flash of a Bomb.

import { h } from "../../shell/dom.js";
import {
  COBALT,
  CREAM,
  INK,
  LEMON,
  TERRACOTTA,
  around,
  described,
  disc,
} from "../../table-parts/svg.js";
import {
  lettering,
  line,
  picture,
  placed,
  rosette,
  shape,
  slab,
  turned,
} from "../../table-parts/svg.js";
import { banana, bomb } from "./cards.js";
import { FAMILIES, symbol } from "./families.js";

/** @typedef {import("./cards.js").Style} Style */

// prettier-ignore
const PAPERS = ["#cfe6c0", "#c6dcf5", "#f6d1b0", "#e2cdee", "#f7e49a", "#f5c3cb", "#bfe6e2", "#dedad2"];

/** @type {Record<string, () => SVGElement[]>} Each 24 across. */
const TRADES = {
  restaurant: () => [
    line("M4 3v6q0 3 3.5 3T11 9V3M7.5 3v19", INK, 1.9),
    shape("M20 2v20h-2.4v-8H15C14.5 8 16 3.5 20 2z", INK),
  ],
  antiques: () => [
    line("M8 6C1 4 2 12 6 12M16 6c7-2 6 6 2 6", INK, 1.5),
    shape("M7.5 2h9l-2 4c7 5 3 11-1 14l2 2h-7l2-2c-4-3-8-9-1-14z", TERRACOTTA, INK, 1.2),
  ],
  laundry: () => [
    shape("M8 3q4 4 8 0l7 5-3 4.5-2.5-1.5v11h-11V11L4 12.5 1 8z", "#8fb5f0", INK, 1.3),
  ],
};
export const KINDS = Object.keys(TRADES);

/** @type {(paint: string, ...face: import("../../shell/dom.js").Child[]) => SVGElement} */
const cube = (paint, ...face) =>
  placed(
    0,
    0,
    1,
    slab(1, 5, 42, 42, 9, paint, INK),
    slab(1, 5, 42, 42, 9, "#0005"),
    slab(1, 1, 42, 41, 9, paint, CREAM, 1.5),
    face,
  );

/** @param {string} face */
export function actionStrokes(face) {
  /** @type {(x: number, degrees: number) => SVGElement} */
  const sheet = (x, degrees) => turned(degrees, 22, 30, slab(x, 8, 18, 26, 2.5, COBALT, CREAM));
  const hand = [
    line("M15 25V12.5M20 23V8.5M25 23V9.5M30 25V14M16 30l-7-7", TERRACOTTA, 4.2),
    slab(13, 20, 19, 16, 7, TERRACOTTA),
  ];
  const marks = {
    one: [sheet(13, 0), lettering(1, 22, 28, 20, CREAM)],
    two: [sheet(9, -14), sheet(16, 8), lettering(2, 26, 28.5, 20, CREAM)],
  }[face];
  return cube(CREAM, marks ?? hand);
}

/** @param {string} face */
export const actionDie = (face) => picture("die", 44, 48, actionStrokes(face));

/** @param {string} colour */
export const colourDie = (colour) =>
  picture("die", 44, 48, cube(FAMILIES[colour].paint, symbol(colour, 22, 21.5, 27)));

/**
 * Notes are coloured by rank, as a table may choose its own amounts.
 * @param {number} amount
 * @param {Style} style
 */
export function paperOf(amount, { options }) {
  const rank = /** @type {number[]} */ (options.notes).filter((note) => note < amount).length;
  return PAPERS[rank % PAPERS.length];
}

/**
 * @param {number} amount
 * @param {Style} style
 */
export function banknote(amount, style) {
  const text = style.words.number(amount);
  return picture(
    "banknote",
    72,
    40,
    slab(0.5, 0.5, 71, 39, 2, paperOf(amount, style), INK, 1),
    slab(3.5, 3.5, 65, 33, 1, "none", "#2e1d1377", 0.8),
    [9, 63].map((x) => [9, 31].map((y) => rosette(x, y, 4, "#2e1d1388", "#2e1d1388"))),
    line(
      "M17 9q4.750-3 9.5 0t9.5 0 9.5 0 9.5 0M17 31q4.750 3 9.5 0t9.5 0 9.5 0 9.5 0",
      "#2e1d1355",
      0.8,
    ),
    lettering(text, 36, 26, text.length > 7 ? 13 : 17.5, INK),
  );
}

/**
 * A note too small to print in full: 20,000 reads "20k".
 * @param {number} amount
 * @param {Style} style
 */
export function slip(amount, style) {
  const text =
    amount % 1000
      ? style.words.number(amount)
      : style.words.say("money.thousands", { count: amount / 1000 });
  return h("span", { class: "slip", style: { "--paper": paperOf(amount, style) } }, text);
}

/**
 * A shop front; its window shows the trade, or a question mark if that is secret.
 * @param {string} colour
 * @param {string | null} kind
 */
export function shopFront(colour, kind) {
  const { paint } = FAMILIES[colour];
  const awning = [0, 1, 2, 3, 4, 5].map((i) =>
    shape(`M${1 + i * 9} 1h9v6a4.5 4 0 0 1-9 0z`, i % 2 ? CREAM : paint, INK, 0.8),
  );
  return picture(
    "shop",
    56,
    42,
    slab(2, 4, 52, 37, 2, paint, CREAM, 1.5),
    symbol(colour, 14.5, 26, 19),
    slab(26.5, 13, 25, 25, 2, CREAM, INK, 0.8),
    kind ? placed(28, 14.5, 0.92, TRADES[kind]()) : lettering("?", 39, 34, 23, INK),
    awning,
  );
}

/**
 * @param {{colour: string, kind: string | null}} business
 * @param {Style} style
 */
export function business({ colour, kind }, { words }) {
  return described("business", words.say("business", { colour, kind }), shopFront(colour, kind));
}

/** @param {import("../../shell/scene.js").Theme} theme */
export const missile = (theme) =>
  picture("missile", 27, 32, theme === "family" ? banana() : bomb());

/** Flames, or in the family theme a ring of dizzy stars. @param {string} theme */
export function blast(theme) {
  const star = "M50 4l3 7 7 .5-5.5 5 2 7-6.5-4-6.5 4 2-7-5.5-5 7-.5z";
  const flames = [
    around(9, 50, 50, () => shape("M38 40L50 0 62 40z", "#e8581c")),
    turned(
      20,
      50,
      50,
      around(9, 50, 50, () => shape("M41 44L50 16 59 44z", LEMON)),
    ),
    disc(50, 50, 14, CREAM),
  ];
  const stars = around(7, 50, 50, () => shape(star, LEMON, INK, 1));
  return picture("blast", 100, 100, theme === "family" ? stars : flames);
}

export function magnifier() {
  return picture(
    "magnifier",
    24,
    24,
    disc(10, 10, 7, "#fff", "currentColor", 2.5),
    line("M15.5 15.5L22 22", "currentColor", 3.5),
  );
}
