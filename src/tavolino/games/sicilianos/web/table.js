import { Table } from "../../table-parts/table.js";
import { canSearch, centre, lastWar } from "./centre.js";
import { decision } from "./decisions.js";
import { handSize, mats } from "./mats.js";
import { moments } from "./moments.js";
import { ending } from "./payday.js";
import { spoilsOf } from "./war.js";

/** @import { SicilianosEvent, SicilianosView } from "../../shell/api-types.js" */

/** @extends {Table<SicilianosView, SicilianosEvent>} */
export default class SicilianosTable extends Table {
  static bluffs = ["staked"];

  /** @param {SicilianosView} view */
  static task(view) {
    const { phase, player, seats, hand_limit, decks, dice } = view;
    if (phase === "turn" && handSize(seats[player ?? 0]) >= hand_limit) return "turn.forced";
    if (phase === "one" && !canSearch(decks, dice)) return "one.draw";
    if (phase === "choose" && spoilsOf(view).soldOut) return "choose.money";
    return phase;
  }

  constructor() {
    super((scene, choice) => {
      const result = scene.view.result ?? scene.outcome?.details;
      return result
        ? [ending(scene, result), !result.scores && mats(scene), lastWar(scene)]
        : [mats(scene), centre(scene, choice), decision(scene, choice)];
    }, moments);
  }
}
