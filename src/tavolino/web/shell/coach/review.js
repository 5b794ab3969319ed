// One seat's review, drawn as its parts arrive: winning chances, mistakes, and readable habits.

import { ask } from "../api.js";
import { h, update } from "../dom.js";
import { command, field, select } from "../forms.js";
import { icon } from "../icons.js";
import { recallHere, rememberHere } from "../memory.js";
import { announce, button } from "../widgets.js";
import { chancesChart } from "./chart.js";
import { judgementInWords } from "./judgement.js";

/** @typedef {import("../shapes.js").Mistake} Mistake */
/** @typedef {import("../api-types.js").ReviewPart} Part */

/**
 * What the review asks of the replay around it.
 * @typedef {object} Links
 * @property {(step: number) => void} goTo
 * @property {(mistake: Mistake) => void} show
 * @property {(mistake: Mistake) => Promise<unknown>} retry
 * @property {() => void} onPart
 */

/** The rest are listed when they are asked for. */
const FIRST_MISTAKES = 5;
const MOST_KEPT = 100;

export class ReviewPanel {
  element = h("section", { class: "review paper panel stack" });

  /** @type {Part[] | null} Null until it is asked for. Each asking has a list of its own. */
  #parts = null;
  #refusal = "";
  #listsAll = false;
  #chart = h("div", { class: "slot" });
  #step = 0;
  #seat;
  #words;
  #source;
  #links;

  /**
   * @param {import("../replay/viewer.js").ReplaySource} source
   * @param {Links} links
   */
  constructor(source, links) {
    const { words, frames, reader } = source;
    this.#words = words.withNames(frames.namesAt(words, frames.about.steps));
    this.#source = source;
    this.#links = links;
    this.#seat = reader ?? frames.firstPerson;
    this.#draw();
  }

  /** The seat under review; null if there is no review. */
  get seat() {
    return this.#parts && this.#seat;
  }

  /** Those found so far, the costliest first. */
  get mistakes() {
    const found = this.#judgements.filter(({ mistake }) => mistake);
    return found.sort((one, other) => other.cost - one.cost);
  }

  /** @param {number | null} linked The seat whose review the page's address asks for. */
  resume(linked) {
    const seat = recallHere("reviewed") ?? linked;
    if (seat !== null && seat in this.#source.frames.about.returns) void this.#ask(seat);
  }

  /** @param {number} step */
  mark(step) {
    if (step === this.#step) return;
    this.#step = step;
    this.#drawChart();
  }

  get #judgements() {
    return (this.#parts ?? []).flatMap(({ judgements }) => judgements);
  }

  get #done() {
    const parts = this.#parts ?? [];
    return parts.length / (parts[0]?.parts ?? 1);
  }

  /** @param {number} seat */
  async #ask(seat) {
    /** @type {Part[]} */
    const parts = (this.#parts = []);
    this.#seat = seat;
    this.#refusal = "";
    rememberHere("reviewed", seat);
    announce(this.#words.say("review.progress"));
    try {
      while (parts === this.#parts && this.#done < 1) {
        this.#draw();
        parts.push(await this.#source.coach.part(seat, parts.length));
        this.#links.onPart();
      }
      if (parts === this.#parts) {
        announce(this.#words.say("review.ready"));
        this.#keepMistakes();
      }
    } catch (error) {
      if (parts === this.#parts) this.#refusal = /** @type {Error} */ (error).message;
    }
    this.#draw();
  }

  /** The reader's own, to be offered again. The server refuses a seat that was only lent. */
  #keepMistakes() {
    const { table, reader } = this.#source;
    if (!table || reader !== this.#seat) return;
    const mistakes = this.mistakes
      .slice(0, MOST_KEPT)
      .map(({ step, phase, played, cost, habit, choices }, place) => {
        return { step, phase, played, cost, habit, choices: place < FIRST_MISTAKES ? choices : [] };
      });
    const call = { body: { seat: reader, mistakes }, tries: 3 };
    ask("PUT", `me/reviews/${table}`, call).catch(() => {});
  }

  #draw() {
    const words = this.#words;
    const onPress = () => void this.#ask(this.#seat);
    const asker = () =>
      button({ kind: "primary", key: "review", onPress }, icon("chart"), words.say("review.ask"));
    this.#drawChart();
    update(this.element, () => [
      h("h2", null, words.say("review.title")),
      !this.#parts && h("p", { class: "soft" }, words.say("review.offer")),
      field(words.say("review.whose"), this.#seatMenu()),
      this.#refusal && h("p", { class: "refusal", role: "alert" }, this.#refusal),
      !this.#parts || this.#refusal ? asker() : this.#done < 1 && this.#progress(),
      this.#chart,
      this.#findings(),
    ]);
  }

  #drawChart() {
    const chances = (this.#parts ?? []).flatMap((part) => part.chances);
    const { steps } = this.#source.frames.about;
    const game = { chances, mistakes: this.#listed, steps, step: this.#step, seat: this.#seat };
    update(
      this.#chart,
      () =>
        chances.length > 0 && [
          h("h3", null, this.#words.say("review.chances")),
          chancesChart(this.#words, game, this.#links.goTo),
        ],
    );
  }

  get #listed() {
    return this.mistakes.filter(
      (each, at) => this.#listsAll || at < FIRST_MISTAKES || each.declined_win,
    );
  }

  #seatMenu() {
    const { frames, reader } = this.#source;
    const seats = frames.about.returns.map((_, seat) => seat);
    const ownFirst = seats.sort((one, other) => Number(other === reader) - Number(one === reader));
    return select({
      key: "reviewed",
      value: this.#seat,
      choices: ownFirst.map((seat) => [
        seat,
        this.#words.say("review.seat", { seat, own: seat === reader }),
      ]),
      onChange: (/** @type {number} */ seat) => {
        this.#seat = seat;
        if (this.#parts) void this.#ask(seat);
      },
    });
  }

  #progress() {
    const [text, done] = [this.#words.say("review.progress"), this.#done];
    return h(
      "div",
      { class: "reviewing" },
      h("p", { class: "soft small" }, text),
      h("div", {
        class: ["meter", !done && "endless"],
        style: done ? { "--filled": done } : null,
        role: "progressbar",
        "aria-label": text,
        "aria-valuenow": done ? Math.round(100 * done) : null,
      }),
    );
  }

  #findings() {
    const [words, listed, { length: count }] = [this.#words, this.#listed, this.mistakes];
    if (count === 0 && this.#done < 1) return null;
    const habits = (this.#parts ?? []).flatMap((part) => part.habits);
    const listAll = () => {
      this.#listsAll = true;
      this.#draw();
      const next = `[data-key="mistake-${this.mistakes[FIRST_MISTAKES].step}"]`;
      /** @type {HTMLElement | null} */ (this.element.querySelector(next))?.focus();
    };
    return [
      h("h3", { class: "costly" }, words.say("review.costly")),
      this.#done === 1 && h("p", { class: "soft small summary" }, this.#summary()),
      count > 0 &&
        h(
          "ol",
          { class: "plain-list" },
          listed.map((mistake, index) => this.#mistake(mistake, index + 1)),
        ),
      count > listed.length &&
        button({ key: "all-mistakes", onPress: listAll }, words.say("review.all", { count })),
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

  #summary() {
    const [words, judgements, seat] = [this.#words, this.#judgements, this.#seat];
    const [judged, decisions] = [judgements.length, this.#parts?.[0].decisions ?? 0];
    const { length: count } = judgements.filter(({ chooser }) =>
      ["clock", "stand_in"].includes(chooser),
    );
    const verdict = this.mistakes.length > 0 ? "fair" : decisions > 0 ? "flawless" : "no_choice";
    return [
      words.say(`review.${verdict}`, { seat }),
      count > 0 && words.say("review.substituted", { seat, count }),
      judged < decisions && words.say("review.partial", { judged, decisions }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  /**
   * @param {Mistake} mistake
   * @param {number} place
   */
  #mistake(mistake, place) {
    const { seat, step, cost } = mistake;
    const { frames, reader } = this.#source;
    const words = this.#words.withNames(frames.namesAt(this.#words, step));
    const show = {
      key: `mistake-${step}`,
      label: words.say("review.show_label", { place }),
      onPress: () => this.#links.show(mistake),
    };
    const retry = {
      key: `retry-${step}`,
      label: words.say("review.retry_label", { place }),
      onPress: () => this.#links.retry(mistake),
    };
    return h(
      "li",
      { class: "mistake" },
      h(
        "p",
        { class: "row" },
        h("span", { class: "pin", "data-seat": seat }, words.number(place)),
        h("strong", null, h("bdi", null, words.name(seat))),
        h("span", { class: "cost" }, words.say("review.cost", { cost })),
      ),
      judgementInWords(words, mistake, reader),
      h(
        "div",
        { class: "ways" },
        button(show, words.say("review.show")),
        !frames.unfinished && command(retry, words.say("review.retry")),
      ),
    );
  }
}
