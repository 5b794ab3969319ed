// The emblem of a game that has none: a majolica tile.

import { COBALT, CREAM, TERRACOTTA, picture, rosette, slab } from "../svg.js";

export function emblem() {
  return picture(
    "emblem",
    100,
    100,
    slab(10, 10, 80, 80, 8, CREAM, COBALT, 4),
    rosette(50, 50, 32, COBALT, TERRACOTTA),
  );
}
