// The game so far, in sentences. It is not a live region: `announce` reads each sentence once.

import { h } from "./dom.js";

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
   * @param {boolean} [unread] What was added before is still news too.
   */
  add(sentences, kind, unread) {
    const said = sentences.filter(Boolean);
    if (said.length === 0) return;
    for (const line of unread ? [] : this.#lines.querySelectorAll(".fresh"))
      line.classList.remove("fresh");
    const fresh = this.#lines.firstChild && "fresh";
    for (const text of said) this.#lines.append(h("li", { class: [fresh, kind] }, text));
  }
}
