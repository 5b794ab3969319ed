import { picture, placed, turned } from "../../table-parts/svg.js";
import { poured } from "./art.js";

/** @param {import("../../shell/scene.js").Theme} theme */
export function emblem(theme) {
  return picture(
    "emblem",
    124,
    104,
    turned(9, 34, 92, placed(-2, 10, 1.05, poured("safe", theme))),
    turned(-9, 90, 92, placed(63, 10, 1.05, poured("poisoned", theme))),
  );
}
