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
  const { view, words, seat, theme } = scene;
  if (!scene.actions.length) {
    if (scene.mode !== "play" || seat === null || view.result) return null;
    const state = view.seats[seat].out ? "out" : "waiting";
    return actionBar(scene, { prompt: words.say(`wine.ask.${state}`, view) });
  }
  const prompt = choice.prompt(words.say(`wine.ask.${view.phase}`, view));

  /** @type {(key: string, leads: string[], art: Element, why?: string) => HTMLElement} */
  const offer = (key, leads, art, why) =>
    choice.option(
      { key, leads, why, look: "piece labelled" },
      art,
      h("span", null, words.say(`wine.${key}`), h("small", null, words.say(`wine.${key}.note`))),
    );

  const serving = /** @type {const} */ (["safe", "poisoned"]).map((drink) =>
    offer(drink, choice.legal("serve", drink), goblet(drink, theme)),
  );
  const forced = view.phase === "forced";
  const holding = [
    offer("drink", choice.legal("drink"), unknownGoblet(theme)),
    offer("peek", choice.legal("peek"), eye(), forced ? words.say("wine.why.forced") : undefined),
  ];
  const pieces = view.phase === "serve" ? serving : holding;
  return actionBar(scene, {
    prompt,
    pieces: view.phase !== "pass" && h("div", { class: "either" }, pieces),
    buttons: choice.confirm(words.say(`wine.first.${view.phase}`)),
  });
}
