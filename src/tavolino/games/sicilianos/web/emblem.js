import { picture, placed, turned } from "../../table-parts/svg.js";
import { backStrokes, faceStrokes } from "./cards.js";

/** @param {import("../../shell/scene.js").Theme} theme */
export function emblem(theme) {
  const cards = [
    backStrokes("yellow"),
    backStrokes("blue"),
    faceStrokes("red", 11, { theme, options: {} }),
  ];
  const fan = cards.map((card, i) => turned(19 * (i - 1), 62, 112, placed(34.5, 12, 1.1, card)));
  return picture("emblem", 124, 104, fan);
}
