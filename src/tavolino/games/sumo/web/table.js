import { Table } from "../../table-parts/table.js";
import { corner, decision } from "./corners.js";
import { moments } from "./moments.js";
import { ring } from "./ring.js";

/** @import { SumoEvent, SumoView } from "../../shell/api-types.js" */

/** @extends {Table<SumoView, SumoEvent>} */
export default class SumoTable extends Table {
  /** Only a bid is secret, so two people can share a screen until a battle. @param {SumoView} view */
  static needsCover(view) {
    return view.phase === "battle";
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
