import { picture, placed, turned } from "../common/pen.js";
import { backStrokes, faceStrokes } from "./cards.js";

/** @param {import("../../shell/scene.js").Theme} theme */
export function emblem(theme) {
  const cards = [
    backStrokes("yellow"),
    backStrokes("blue"),
    faceStrokes("red", 11, { theme, options: {} }),
  ];
  const fan = cards.map((card, i) => turned(22 * (i - 1), 62, 122, placed(33, 8, 1.16, card)));
  return picture("emblem", 124, 104, fan);
}
