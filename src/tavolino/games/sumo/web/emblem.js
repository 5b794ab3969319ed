import { LEMON, around, line, picture, placed, turned } from "../../table-parts/svg.js";
import { minted } from "./art.js";

export function emblem() {
  return picture(
    "emblem",
    124,
    104,
    around(10, 63, 50, () => line("M63 12V3", LEMON, 3)),
    placed(-2, 26, 0.76, minted(0)),
    turned(18, 90, 42, placed(54, 4, 0.72, minted(1))),
  );
}
