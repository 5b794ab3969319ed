// Before a game against bots. The first time, it tells the goal and waits; after that it only
// starts the game, from here so that no bot moves before the table can be seen.

import { levelFace } from "../../table-parts/faces.js";
import { h } from "../dom.js";
import { command, complain } from "../forms.js";
import { gameHeading, showPage, soundToggle, themed } from "../frame.js";
import { icon } from "../icons.js";
import { recall, remember } from "../memory.js";
import { levelName, levelNumber } from "./ladder.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */

export class Prelude {
  #sitting;
  #asks;
  #offersSound = recall("sound") === null;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
    this.#asks = !recall(`met.${sitting.game.name}`) && sitting.words.has("goal.1");
    if (this.#asks) return;
    this.#start().catch((error) => {
      complain(error);
      this.#asks = true;
      this.update();
    });
  }

  close() {}

  update() {
    const sitting = this.#sitting;
    const { site, words, game, theme, device } = sitting;
    const level = String(device.main.doc.seats.find((seat) => seat.level)?.level);
    const tutorial = { class: "button quiet", href: themed(`learn/${game.name}`, theme) };
    const start = { kind: /** @type {const} */ ("primary"), key: "ready" };
    showPage(words, { title: game.title[theme], width: "narrow", theme }, () => [
      gameHeading(words, game, theme),
      this.#asks &&
        h(
          "section",
          { class: "paper panel stack prelude" },
          goal(sitting),
          h(
            "p",
            { class: "rival" },
            levelFace(levelNumber(site, level), theme),
            levelName(words, site, level),
          ),
          this.#offersSound && soundToggle(words),
          command(
            { ...start, onPress: () => this.#start() },
            icon("play"),
            words.say("prelude.ready"),
          ),
          h("a", tutorial, icon("learn"), words.say("rules.learn")),
        ),
    ]);
  }

  async #start() {
    const { game, device } = this.#sitting;
    await device.main.send("start", { shuffle: true });
    remember(`met.${game.name}`, true);
  }
}

/**
 * The game in three lines, under this table's options.
 * @param {Sitting} sitting
 */
export function goal({ words, device }) {
  const lines = words
    .keys("goal.")
    .sort()
    .map((key) => words.say(key, device.main.doc.options));
  return (
    lines.length > 0 &&
    h(
      "ol",
      { class: "goal-lines" },
      lines.map((line) => h("li", null, line)),
    )
  );
}
