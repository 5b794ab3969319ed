import { Table } from "../../table-parts/table.js";
import { corner, decision } from "./corners.js";
import { moments } from "./moments.js";
import { ring } from "./ring.js";
import { areNeighbours } from "./tiles.js";

/** @import { SumoEvent, SumoView } from "../../shell/api-types.js" */

/** @extends {Table<SumoView, SumoEvent>} */
export default class SumoTable extends Table {
  static bluffs = ["attacked"];

  /** Only a bid is secret, so two people can share a screen until a battle. @param {SumoView} view */
  static needsCover(view) {
    return view.phase === "battle";
  }

  /** @param {SumoView} view */
  static task(view) {
    return view.phase === "step" && !canStep(view) ? "step.pass" : view.phase;
  }

  constructor() {
    super((scene, choice) => {
      const near = scene.seat ?? 0;
      return [
        corner(scene, 1 - near, "far"),
        ring(scene, choice),
        corner(scene, near, "near"),
        decision(scene, choice),
      ];
    }, moments);
  }
}

/**
 * Worked out from the view, because only the mover is sent the legal actions.
 * @param {SumoView} view
 */
function canStep({ board, coins, locked, mover, barred }) {
  const free = coins[mover].filter((space) => !locked[mover].includes(space));
  const targets = board.spaces.filter((space) => !coins[mover].includes(space));
  return free.some((from) =>
    targets.some((to) => areNeighbours(board, from, to) && `${from}-${to}` !== barred),
  );
}
