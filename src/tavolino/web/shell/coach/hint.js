// A hint for the open prompt: the suggested play, or mix of plays, and why.

import { ask } from "../api.js";
import { h, refresh } from "../dom.js";
import { command } from "../forms.js";
import { icon } from "../icons.js";
import { announce, button } from "../widgets.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("../shapes.js").Hint} Hint */

const THINKING_MS = 30_000;

export class Hints {
  /** The button that asks. */
  control = h("div", { class: "slot" });
  /** The answer. */
  element = h("div", { class: "slot" });

  /** @type {Hint | null} */
  #hint = null;
  #open = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {string | null} promptId */
  suggested(promptId) {
    return this.#hint?.prompt === promptId ? this.#hint.mix.map(({ action }) => action) : [];
  }

  /**
   * @param {import("../table/feed.js").Feed} feed
   * @param {Words} words
   */
  draw(feed, words) {
    const { prompt, seat, settings } = feed.doc;
    const hint = this.#open && this.#hint?.prompt === prompt?.id ? this.#hint : null;
    const why =
      (!settings.hints && words.say("hint.off")) || (!prompt && words.say("hint.not_now"));
    refresh(
      this.control,
      [seat, why],
      () =>
        seat !== null &&
        command(
          { key: "hint", why, onPress: () => this.#ask(feed, words) },
          icon("hint"),
          h("span", null, words.say("hint.ask")),
        ),
    );
    refresh(this.element, hint, () => hint && this.#card(words, hint));
  }

  /**
   * @param {import("../table/feed.js").Feed} feed
   * @param {Words} words
   */
  async #ask(feed, words) {
    const { id, prompt } = feed.doc;
    if (this.#hint?.prompt !== prompt?.id) {
      this.#hint = await ask("POST", `tables/${id}/hint`, {
        token: feed.token,
        body: {},
        patience: THINKING_MS,
      });
    }
    const { mix, reason } = /** @type {Hint} */ (this.#hint);
    const plays = mix.map(({ action, probability }) =>
      words.say("hint.play", { action: words.action(action), probability, only: mix.length === 1 }),
    );
    announce([...plays, words.say(reason.key, reason.params)].join(" "));
    this.#show(true);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} open */
  #show(open) {
    this.#open = open;
    this.#onChange();
  }

  /**
   * @param {Words} words
   * @param {Hint} hint
   */
  #card(words, { mix, reason }) {
    const several = mix.length > 1;
    const plays = mix.map(({ action, probability }) =>
      h(
        "li",
        { style: { "--filled": several ? probability : 1 } },
        h("span", null, words.action(action)),
        several && h("span", null, words.percent(probability)),
      ),
    );
    return h(
      "div",
      { class: "hint paper" },
      h("h2", null, words.say(several ? "hint.mix" : "hint.one")),
      button(
        {
          kind: "icon",
          key: "close-hint",
          label: words.say("ui.close"),
          onPress: () => this.#show(false),
        },
        icon("cross"),
      ),
      h("ul", { class: "plain-list mix" }, plays),
      h("p", null, words.say(reason.key, reason.params)),
    );
  }
}
