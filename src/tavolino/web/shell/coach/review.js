// The coach after a game: winning chances, the decisions that cost most, and readable habits.

import { ask } from "../api.js";
import { h, redraw } from "../dom.js";
import { icon } from "../icons.js";
import { announce, button } from "../widgets.js";
import { chancesChart } from "./chart.js";

/** @typedef {import("../shapes.js").Mistake} Mistake */

const THINKING_MS = 120_000;

export class ReviewPanel {
  element = h("section", { class: "review paper panel stack" });

  /** @type {ReturnType<typeof chancesChart> | null} */
  #chart = null;
  #step = 0;
  #words;
  #reel;
  #goTo;

  /**
   * @param {import("../words.js").Words} words
   * @param {import("../replay/replay-frames.js").Reel} reel
   * @param {(step: number, mistake?: Mistake) => void} goTo
   */
  constructor(words, reel, goTo) {
    this.#words = words;
    this.#reel = reel;
    this.#goTo = goTo;
    this.#offer("");
  }

  /** @param {number} step */
  mark(step) {
    this.#step = step;
    this.#chart?.mark(step);
  }

  /** @param {import("../dom.js").Child[]} content */
  #draw(...content) {
    redraw(this.element, h("h2", null, this.#words.say("review.title")), content);
  }

  /** @param {string} refusal */
  #offer(refusal) {
    const words = this.#words;
    this.#draw(
      h("p", { class: "soft" }, words.say("review.offer")),
      refusal && h("p", { class: "refusal", role: "alert" }, refusal),
      button(
        { kind: "primary", key: "review", onPress: () => void this.#ask() },
        icon("chart"),
        words.say("review.ask"),
      ),
    );
  }

  async #ask() {
    const words = this.#words;
    const { record, theme, steps } = this.#reel;
    this.#draw(
      h("p", { class: "soft" }, words.say("review.thinking")),
      h("div", { class: "meter endless" }),
    );
    announce(words.say("review.thinking"));
    /** @type {import("../shapes.js").Review} */
    let review;
    try {
      review = await ask("POST", "reviews", {
        body: record,
        query: { theme },
        patience: THINKING_MS,
      });
    } catch (error) {
      return this.#offer(/** @type {Error} */ (error).message);
    }
    const { chances, mistakes, habits, judged, decisions } = review;
    this.#chart = chances.length > 0 ? chancesChart(words, review, steps, this.#goTo) : null;
    this.#chart?.mark(this.#step);
    this.#draw(
      this.#chart && [h("h3", null, words.say("review.chances")), this.#chart.element],
      h("h3", null, words.say("review.costly")),
      h(
        "p",
        { class: "soft small" },
        words.say(mistakes.length > 0 ? "review.fair" : "review.flawless"),
      ),
      judged < decisions && h("p", { class: "soft small" }, words.say("review.partial", review)),
      mistakes.length > 0 &&
        h(
          "ol",
          { class: "plain-list" },
          mistakes.map((mistake, index) => this.#mistake(mistake, index)),
        ),
      habits.length > 0 && [
        h("h3", null, words.say("review.habits")),
        h(
          "ul",
          { class: "plain-list habits" },
          habits.map(({ seat, key, params }) => h("li", null, words.say(key, { seat, ...params }))),
        ),
      ],
    );
    announce(words.say("review.ready"));
  }

  /**
   * @param {Mistake} mistake
   * @param {number} index
   */
  #mistake(mistake, index) {
    const words = this.#words;
    const { seat, step, played, better, cost, reason } = mistake;
    const show = {
      key: `mistake-${index}`,
      label: words.say("review.show_label", { place: index + 1 }),
    };
    return h(
      "li",
      { class: "mistake" },
      h(
        "p",
        { class: "row" },
        h("span", { class: "pin", "data-seat": seat }, index + 1),
        h("strong", null, h("bdi", null, words.name(seat))),
        h("span", { class: "cost" }, words.say("review.cost", { cost })),
      ),
      h("p", null, words.say("review.played", { action: words.action(played) })),
      h("p", { class: "better" }, words.say("review.better", { action: words.action(better) })),
      h("p", { class: "soft small" }, words.say(reason.key, reason.params)),
      button({ ...show, onPress: () => this.#goTo(step, mistake) }, words.say("review.show")),
    );
  }
}
