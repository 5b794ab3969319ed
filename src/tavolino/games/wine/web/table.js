import { h } from "../../shell/dom.js";
import { lastWord } from "../../table-parts/action-bar.js";
import { Table } from "../../table-parts/table.js";
import { decision } from "./decisions.js";
import { moments } from "./moments.js";
import { roundTable } from "./round-table.js";

/** @import { WineEvent, WineView } from "../../shell/api-types.js" */

/** @extends {Table<WineView, WineEvent>} */
export default class WineTable extends Table {
  static bluffs = ["served", "passed"];

  constructor() {
    super(
      (scene, choice) => [
        roundTable(scene, choice),
        h("p", { class: "caption" }, news(scene)),
        decision(scene, choice),
      ],
      moments,
    );
  }
}

/** A drink is told with what came of it, until the next is served. @param {import("./types.js").Scene} scene */
function news(scene) {
  const { events, words } = scene;
  const since = events.slice(events.findLastIndex(({ type }) => type === "served") + 1);
  const told = since.filter(({ type }) => ["drank", "out"].includes(type));
  const outcome = told.map((event) => words.aloud(event)).join(" ");
  return outcome || lastWord(scene, "round", "ended") || words.say("wine.opening");
}
