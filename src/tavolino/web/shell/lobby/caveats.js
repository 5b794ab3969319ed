// What a lobby should know about its bots: where they will play below their level.

import { ask } from "../api.js";
import { standalone } from "../edition.js";
import { levelNumber, thinksLess } from "./ladder.js";

export class Caveats {
  /** The house rules and levels that the server was last asked about. */
  #asked = "";
  /** @type {{key: string, params: Record<string, any>}[]} */
  #reasons = [];
  #sitting;

  /** @param {import("../pages/table.js").Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  sentences() {
    const { words, site, device } = this.#sitting;
    const { seats, options } = device.main.doc;
    const numbers = [
      ...new Set(seats.flatMap(({ level }) => (level ? [levelNumber(site, level)] : []))),
    ];
    const question = JSON.stringify([options, numbers.sort()]);
    if (question !== this.#asked) {
      this.#asked = question;
      this.#reasons = [];
      if (numbers.length > 0) void this.#ask(question);
    }
    // On the static site, the levels' names say so.
    const slow =
      !site.compiled && !standalone && numbers.some((number) => thinksLess(words, number));
    const reasons = this.#reasons.map(({ key, params }) => words.say(key, params));
    return slow ? [...reasons, words.say("bots.lighter")] : reasons;
  }

  /** @param {string} question */
  async #ask(question) {
    const { device } = this.#sitting;
    // The game can be played without the answer.
    const answer = await ask("GET", `tables/${device.id}/caveats`).catch(() => null);
    if (!answer?.caveats.length || question !== this.#asked) return;
    this.#reasons = answer.caveats;
    device.report();
  }
}
