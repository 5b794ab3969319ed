import { Table } from "../../table-parts/table.js";
import { canSearch, centre } from "./centre.js";
import { decision } from "./decisions.js";
import { handSize, mats } from "./mats.js";
import { moments } from "./moments.js";
import { ending } from "./payday.js";
import { winningFamily } from "./war.js";

export default class SicilianosTable extends Table {
  /** @param {any} view */
  static task({ phase, player, seats, hand_limit, decks, dice, war }) {
    if (phase === "turn" && handSize(seats[player]) >= hand_limit) return "turn.forced";
    if (phase === "one" && !canSearch(decks, dice)) return "one.draw";
    if (phase === "choose" && !decks[winningFamily(war).colour].businesses) return "choose.money";
    return phase;
  }

  constructor() {
    super(
      (scene, choice) =>
        scene.view.result
          ? [ending(scene), mats(scene)]
          : [mats(scene), centre(scene, choice), decision(scene, choice)],
      moments,
    );
  }
}
