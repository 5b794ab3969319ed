// What the action bar offers in each phase.

import { h } from "../../shell/dom.js";
import { actionBar } from "../../table-parts/action-bar.js";
import { eye, goblet, unknownGoblet } from "./art.js";

/** @import { Choice } from "../../table-parts/choice.js" */
/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
export function decision(scene, choice) {
  const { view, words, theme } = scene;
  if (!scene.actions.length) return null;
  const prompt = choice.prompt(words.say(`wine.ask.${view.phase}`, view));

  /** @type {(key: string, art: Element) => import("../../shell/dom.js").Child[]} */
  const face = (key, art) => [
    art,
    h("span", null, words.say(`wine.${key}`), h("small", null, words.say(`wine.${key}.note`))),
  ];
  const look = "piece labelled";
  const goblets = () =>
    /** @type {const} */ (["safe", "poisoned"]).map((key) =>
      choice.option(
        { key, leads: choice.legal("serve", key), look },
        face(key, goblet(key, theme)),
      ),
    );
  const why = view.phase === "forced" && words.say("wine.why.forced");
  const answers = () => [
    choice.sender(
      { key: "drink", leads: choice.legal("drink"), look },
      face("drink", unknownGoblet(theme)),
    ),
    choice.sender({ key: "peek", leads: choice.legal("peek"), look, why }, face("peek", eye())),
  ];
  if (view.phase === "pass") return actionBar(scene, { prompt });
  const serving = view.phase === "serve";
  return actionBar(scene, {
    prompt,
    pieces: h("div", { class: "either" }, serving ? goblets() : answers()),
    buttons: serving && choice.confirm(words.say("wine.first.serve")),
  });
}
