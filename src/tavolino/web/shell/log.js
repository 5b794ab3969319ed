// The game so far, in sentences. It is not a live region: `announce` reads each sentence once.

import { h } from "./dom.js";

/** Only the end of a very long game is kept on the page. */
const MOST_LINES = 400;

export class Log {
  #lines = h("ol");

  /** @param {import("./words.js").Words} words */
  constructor(words) {
    const label = words.say("log.title");
    this.element = h(
      "div",
      { class: "log paper" },
      h("h2", null, label),
      h("section", { class: "scroller", tabindex: 0, "aria-label": label }, this.#lines),
    );
  }

  clear() {
    this.#lines.replaceChildren();
  }

  /**
   * Add what happened in one go; it stays marked until more is added.
   * @param {string[]} sentences Empty ones are left out.
   * @param {string} [kind] A class for the lines.
   */
  add(sentences, kind) {
    const said = sentences.filter(Boolean).slice(-MOST_LINES);
    if (said.length === 0) return;
    for (const line of this.#lines.querySelectorAll(".fresh")) line.classList.remove("fresh");
    const fresh = this.#lines.childElementCount > 0 && "fresh";
    this.#lines.append(...said.map((text) => h("li", { class: [fresh, kind] }, text)));
    while (this.#lines.childElementCount > MOST_LINES) this.#lines.firstElementChild?.remove();
  }
}
