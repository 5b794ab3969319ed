import { Table } from "../../table-parts/table.js";
import { centre } from "./centre.js";
import { decision } from "./decisions.js";
import { mats } from "./mats.js";
import { moments } from "./moments.js";
import { ending } from "./payday.js";

export default class SicilianosTable extends Table {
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
