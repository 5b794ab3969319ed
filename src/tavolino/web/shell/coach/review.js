// The coach after a game: winning chances, the decisions that cost most, and readable habits.

import { ask } from "../api.js";
import { h, update } from "../dom.js";
import { icon } from "../icons.js";
import { recallHere, rememberHere } from "../memory.js";
import { announce, button } from "../widgets.js";
import { chancesChart } from "./chart.js";

/** @typedef {import("../shapes.js").Mistake} Mistake */
/** @typedef {import("../shapes.js").Review} Review */
/** @typedef {import("../words.js").Words} Words */
/** @typedef {{ahead: number, done: number}} Progress */

/** The server answers within this many seconds, with the review or with how far it has got. */
const WAIT_SECONDS = 2;
/** An older server says nothing until it has finished. */
const PATIENCE_MS = 120_000;

export class ReviewPanel {
  element = h("section", { class: "review paper panel stack" });

  /** @type {ReturnType<typeof chancesChart> | null} */
  #chart = null;
  #step = 0;
  #words;
  #frames;
  #goTo;

  /**
   * @param {Words} words
   * @param {import("../replay/replay-frames.js").ReplayFrames} frames
   * @param {(step: number, mistake?: Mistake) => void} goTo
   */
  constructor(words, frames, goTo) {
    this.#words = words.withNames(frames.namesAt(words, frames.about.steps));
    this.#frames = frames;
    this.#goTo = goTo;
    if (recallHere("review")) void this.#ask();
    else this.#draw(() => this.#offer(""));
  }

  /** @param {number} step */
  mark(step) {
    this.#step = step;
    this.#chart?.mark(step);
  }

  /** @param {import("../dom.js").Draw} content */
  #draw(content) {
    update(this.element, () => [h("h2", null, this.#words.say("review.title")), content]);
  }

  /** @param {string} refusal */
  #offer(refusal) {
    const words = this.#words;
    return [
      h("p", { class: "soft" }, words.say("review.offer")),
      refusal && h("p", { class: "refusal", role: "alert" }, refusal),
      button(
        { kind: "primary", key: "review", onPress: () => void this.#ask() },
        icon("chart"),
        words.say("review.ask"),
      ),
    ];
  }

  async #ask() {
    const words = this.#words;
    const { record, theme, about } = this.#frames;
    const query = { theme, wait: WAIT_SECONDS };
    rememberHere("review", true);
    announce(words.say("review.progress", { ahead: 0 }));
    /** @type {Review | Progress} */
    let answer = { ahead: 0, done: 0 };
    try {
      while ("ahead" in answer) {
        const progress = answer;
        this.#draw(() => this.#waiting(progress));
        const call = { body: record, query, tries: 3, patience: PATIENCE_MS };
        answer = /** @type {Review | Progress} */ (await ask("POST", "reviews", call));
      }
    } catch (error) {
      rememberHere("review", null);
      return this.#draw(() => this.#offer(/** @type {Error} */ (error).message));
    }
    const review = answer;
    if (review.chances.length > 0) {
      this.#chart = chancesChart(words, review, about.steps, this.#goTo);
      this.#chart.mark(this.#step);
    }
    this.#draw(() => this.#findings(review));
    announce(words.say("review.ready"));
  }

  /** @param {Progress} progress */
  #waiting({ ahead, done }) {
    const text = this.#words.say("review.progress", { ahead });
    return [
      h("p", { class: "soft" }, text),
      h("div", {
        class: ["meter", !done && "endless"],
        style: done ? { "--filled": done } : null,
        role: "progressbar",
        "aria-label": text,
        "aria-valuenow": done ? Math.round(100 * done) : null,
      }),
    ];
  }

  /** @param {Review} review */
  #findings(review) {
    const words = this.#words;
    const { mistakes, habits, judged, decisions } = review;
    return [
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
    ];
  }

  /**
   * @param {Mistake} mistake
   * @param {number} index
   */
  #mistake(mistake, index) {
    const { seat, step, cost } = mistake;
    const words = this.#words.withNames(this.#frames.namesAt(this.#words, step));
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
      mistakeInWords(words, mistake),
      button({ ...show, onPress: () => this.#goTo(step, mistake) }, words.say("review.show")),
    );
  }
}

/**
 * What was played, what was better, and why.
 * @param {Words} words
 * @param {Mistake} mistake
 */
export function mistakeInWords(words, { seat, played, better, phase, reason }) {
  // A reason speaks to the seat that decided, so it is quoted as advice to that seat.
  const advice = words.say(reason.key, reason.params);
  return [
    h("p", null, words.say("review.played", { action: words.action(played, phase) })),
    h(
      "p",
      { class: "better" },
      words.say("review.better", { action: words.action(better, phase) }),
    ),
    h("p", { class: "soft advice-given" }, words.say("review.advice", { seat, advice })),
  ];
}
