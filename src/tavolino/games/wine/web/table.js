import { h } from "../../shell/dom.js";
import { lastWord } from "../../table-parts/dock.js";
import { Table } from "../../table-parts/table.js";
import { decision } from "./decisions.js";
import { moments } from "./moments.js";
import { roundTable } from "./round-table.js";

export default class WineTable extends Table {
  constructor() {
    super(
      (scene, choice) => [
        roundTable(scene, choice),
        h("p", { class: "caption" }, lastWord(scene, "round") || scene.words.say("wine.opening")),
        decision(scene, choice),
      ],
      moments,
    );
  }
}
