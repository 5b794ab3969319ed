// Card faces and backs, 50 by 70. A back is drawn from its colour alone.

import {
  CREAM,
  INK,
  LEMON,
  TERRACOTTA,
  described,
  disc,
  lettering,
} from "../../table-parts/svg.js";
import { line, picture, placed, shape, slab } from "../../table-parts/svg.js";
import { FAMILIES, patch, symbol } from "./families.js";

/** @typedef {import("../../shell/scene.js").Theme} Theme */
/** @typedef {Pick<import("../../shell/scene.js").Scene, "words" | "theme" | "options"> & {view?: import("./types.js").View}} Style */

export const [BODYGUARD, BOMB, TURNCOAT] = [1, 5, 8];
export const SPECIALS = [BODYGUARD, BOMB, TURNCOAT];
const SKINS = ["#e7b588", "#c98f62", "#f0c9a4"];

/** @param {string} colour */
export function backStrokes(colour) {
  const { paint, ink } = FAMILIES[colour];
  return [
    slab(0.5, 0.5, 49, 69, 5, CREAM, INK, 1),
    slab(3, 3, 44, 64, 3, paint, INK, 0.6),
    line("M7 15l8-8M35 7l8 8M43 55l-8 8M15 63l-8-8M22 10l3-3 3 3-3 3zM22 60l3-3 3 3-3 3z", ink, 1),
    symbol(colour, 25, 35, 36),
  ];
}

/** @param {string} colour */
export const cardBack = (colour) => picture("card", 50, 70, backStrokes(colour));

/**
 * The number and symbol are on the left edge, which shows however tightly cards overlap.
 * @param {string} colour
 * @param {number} value
 * @param {Omit<Style, "words">} style
 */
export function faceStrokes(colour, value, { theme, options }) {
  const { paint, ink } = FAMILIES[colour];
  const art = {
    [BODYGUARD]: () => placed(23, 20, 1, shield()),
    [BOMB]: () => [
      placed(22, 4, 1, theme === "family" ? banana() : bomb()),
      /** @type {string[]} */ (options.bombs[colour]).map((hit, i) =>
        patch(hit, [29.5, 42, 35.7][i], i < 2 ? 45 : 58, 11.5),
      ),
    ],
    [TURNCOAT]: () => [
      lettering("+4", 35.5, 21, 17, INK),
      shape("M32 26h7v8h5l-8.5 9L27 34h5z", TERRACOTTA, INK, 0.8),
      patch(options.turncoats[colour], 35.5, 55, 18),
    ],
  }[value];
  return [
    slab(0.5, 0.5, 49, 69, 5, SPECIALS.includes(value) ? "#ffe9ad" : CREAM, INK, 1),
    art ? art() : portrait(paint, value, theme),
    shape("M22 .5H5.5a5 5 0 0 0-5 5v59a5 5 0 0 0 5 5H22z", paint, INK, 1),
    lettering(value, 11.3, 22, value > 9 ? 19 : 24, ink),
    symbol(colour, 11.3, 38, 16),
    SPECIALS.includes(value) && shape("M11.3 53l1.7 4 4 1.7-4 1.7-1.7 4-1.7-4-4-1.7 4-1.7z", ink),
  ];
}

/** @type {(colour: string, value: number, style: Omit<Style, "words">) => SVGSVGElement} */
export const cardFace = (colour, value, style) =>
  picture("card", 50, 70, faceStrokes(colour, value, style));

/**
 * A card that a screen reader can name; face down if `value` is null.
 * @param {string} colour
 * @param {number | null} value
 * @param {Style} style
 */
export function card(colour, value, style) {
  const name = style.words.say("card", { colour, value });
  const power = value === null ? "" : explanation(colour, value, style);
  const art = value === null ? cardBack(colour) : cardFace(colour, value, style);
  return described("held", power ? style.words.say("card.special", { name, power }) : name, art);
}

/**
 * What a special card does; empty for the others.
 * @param {string} colour
 * @param {number} value
 * @param {Style} style
 */
export function explanation(colour, value, { words, options, view }) {
  if (!SPECIALS.includes(value)) return "";
  const [a, b, c] = options.bombs[colour];
  const supports = options.turncoats[colour];
  return words.say(`special.${value}`, {
    a,
    b,
    c,
    supports,
    left: view?.decks[supports].businesses,
  });
}

/**
 * The higher the card, the taller its owner: in a hat and tie, or in a headband and team shirt.
 * @param {string} paint
 * @param {number} value
 * @param {Theme} theme
 */
function portrait(paint, value, theme) {
  const top = 36 - value * 2.5;
  const body = shape(
    `M23 69V${top + 31}q0-7 8-8h9q8 1 8 8V66q0 3-3 3z`,
    theme === "family" ? paint : "#4a3f3a",
    INK,
    0.8,
  );
  const head = [
    disc(12.5, 15, 7.5, SKINS[value % 3], INK, 0.8),
    disc(9.7, 15, 0.9, INK),
    disc(15.3, 15, 0.9, INK),
  ];
  const gentleman = [
    shape("M8 23l4.5 13L17 23z", "#fff"),
    shape("M11 24h3l1 9-2.5 3-2.5-3z", paint, INK, 0.5),
    head,
    value > 5
      ? shape("M12.5 17.5q-4 0-5 3 3.5 0 5-1.2 1.5 1.2 5 1.2-1-3-5-3z", INK)
      : line("M10.5 19.5h4", INK, 0.8),
    value > 5
      ? [
          shape("M5.5 10L7 2q5.5 2 11 0l1.5 8z", "#4a3f3a", INK, 0.8),
          slab(5.7, 7, 13.6, 3, 0, paint),
          line("M1.5 11h22", INK, 2),
        ]
      : shape("M4.5 12C3 3 20 2 21 9l3 3z", paint, INK, 0.8),
  ];
  const athlete = [
    head,
    line("M9.5 18q3 3.5 6 0", INK, 0.9),
    shape("M5 12C4 2 21 2 20 12z", ["#5a3318", INK, "#a3542a"][value % 3]),
    slab(4.7, 9.5, 15.6, 3, 1, paint, INK, 0.6),
    value > 8 && [line("M8.5 24l4 8 4-8", TERRACOTTA, 1.2), disc(12.5, 34, 3, LEMON, INK, 0.6)],
  ];
  return [body, placed(23, top, 1, theme === "family" ? athlete : gentleman)];
}

function shield() {
  return [
    shape("M12.5 0Q18 4 24 4C24 17 21 25 12.5 30 4 25 1 17 1 4Q7 4 12.5 0z", "#c9d1da", INK, 1.2),
    shape("M12.5 3.5Q17 6.5 21.3 6.7C21 16 19 22.5 12.5 27z", "#8593a3"),
    disc(12.5, 14, 3.5, LEMON, INK, 0.8),
  ];
}

/** 27 by 32, like `banana`. */
export function bomb() {
  return [
    line("M16 11q1-6 6-6", "#8a6a3c", 1.6),
    shape("M22 0l1.2 3 3.2.3-2.4 2.2.8 3.2L22 7l-2.8 1.7.8-3.2-2.4-2.2 3.2-.3z", "#e8581c"),
    line("M15 13l1.2-3", INK, 5),
    disc(12.5, 21.5, 10, "#2b2730", INK, 1),
    line("M6.5 20q1-4.5 5-5.2", "#fff", 1.6),
  ];
}

export function banana() {
  return [
    shape("M11 8h5c1 9 3 16 10 18-3 4-9 1-12-5-2 6-9 10-13 6 7-3 9-10 10-19z", "#f3c016", INK, 1),
    shape("M11 16c-2 7 0 12 3 15 3-4 4-9 2-15z", "#ffe680", INK, 1),
    slab(11, 4, 5, 4.5, 1, "#6b4226", INK, 0.8),
  ];
}
