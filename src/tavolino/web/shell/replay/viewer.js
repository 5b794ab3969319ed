// Step, scrub or play through a game, as any seat or with all secrets shown.

import { mistakeInWords, ReviewPanel } from "../coach/review.js";
import { h, live, update } from "../dom.js";
import { complain, select } from "../forms.js";
import { icon } from "../icons.js";
import { Log } from "../log.js";
import { recallHere, rememberHere } from "../memory.js";
import { announce, button } from "../widgets.js";
import { narrate } from "./narration.js";

/** @typedef {import("./replay-frames.js").Viewer} Viewer */
/** @typedef {{viewer: Viewer, step: number, mistake?: import("../shapes.js").Mistake}} Place */

const AUTOPLAY_MS = 900;

export class ReplayViewer {
  element = h("div", { class: "replay-controls paper" });

  /** @type {Place} What the controls ask for. */
  #wanted = { viewer: "all", step: 0 };
  /** What is on the table. */
  #shown = { place: this.#wanted, headline: "", latest: "" };
  /** The first decision; before it there is only shuffling. */
  #start = 0;
  /** How many events have gone to the stage. */
  #staged = 0;
  /** @type {object | null} The present run of autoplay. */
  #run = null;
  /** Steps wait for each other, so that three quick taps go three decisions on. */
  #stepping = Promise.resolve();
  #frames;
  #stage;
  #words;

  /**
   * @param {import("./replay-frames.js").ReplayFrames} frames
   * @param {import("../stage.js").Stage} stage
   * @param {import("../words.js").Words} words
   */
  constructor(frames, stage, words) {
    this.#frames = frames;
    this.#stage = stage;
    this.#words = words;
    this.log = new Log(words);
    this.review = new ReviewPanel(words, frames, (step, mistake) => {
      if (!mistake) return this.#jump({ step });
      this.#jump({ step, mistake, viewer: mistake.seat });
      scrollTo(0, 0);
      this.element.querySelector("input")?.focus({ preventScroll: true });
    });
  }

  async begin() {
    this.#start = await this.#frames.decisionFrom("all", -1, 1);
    await this.#show(recallHere("place") ?? { viewer: "all", step: this.#start });
    addEventListener("keydown", (press) => this.#onKey(press));
  }

  /** @param {KeyboardEvent} press */
  #onKey(press) {
    const taken = press.target instanceof Element && press.target.closest("input, select, dialog");
    if (taken || press.defaultPrevented || press.altKey || press.metaKey) return;
    if (press.key === "ArrowRight") this.#nudge(1);
    if (press.key === "ArrowLeft") this.#nudge(-1);
  }

  /** @param {Partial<Place>} place */
  #jump({ viewer = this.#wanted.viewer, step = this.#wanted.step, mistake }) {
    this.#run = null;
    const within = Math.min(this.#frames.about.steps, Math.max(this.#start, step));
    this.#show({ viewer, step: within, mistake }).catch(complain);
  }

  /** @param {1 | -1} way */
  #nudge(way) {
    this.#run = null;
    const move = async () => void this.#show(await this.#next(way), way > 0).catch(complain);
    this.#stepping = this.#stepping.then(move).catch(complain);
  }

  /** @param {1 | -1} way */
  async #next(way) {
    const step = await this.#frames.decisionFrom(this.#wanted.viewer, this.#wanted.step, way);
    return { viewer: this.#wanted.viewer, step };
  }

  async #autoplay() {
    const run = (this.#run = this.#run ? null : {});
    const atEnd = () => this.#wanted.step === this.#frames.about.steps;
    this.#draw();
    try {
      if (run && atEnd()) await this.#show({ viewer: this.#wanted.viewer, step: this.#start });
      while (run && run === this.#run) {
        await this.#show(await this.#next(1), true);
        if (atEnd()) break;
        await new Promise((done) => setTimeout(done, AUTOPLAY_MS));
      }
    } finally {
      if (run === this.#run) this.#run = null;
      this.#draw();
    }
  }

  /**
   * The controls go there at once, and come back if the table cannot follow.
   * @param {Place} place
   * @param {boolean} staged Act out what happened on the way, instead of jumping.
   */
  async #show(place, staged = false) {
    this.#wanted = place;
    this.#draw();
    try {
      await this.#present(place, staged);
    } catch (error) {
      if (place === this.#wanted) this.#wanted = this.#shown.place;
      throw error;
    } finally {
      this.#draw();
    }
  }

  /**
   * @param {Place} place
   * @param {boolean} staged
   */
  async #present(place, staged) {
    const { viewer, step, mistake } = place;
    const frames = this.#frames;
    const { view, actors, events } = await frames.at(viewer, step);
    const { log, latest } = await narrate(frames, this.#words, viewer, step);
    if (place !== this.#wanted) return;
    const names = frames.namesAt(this.#words, step);
    const words = this.#words.withNames(names);
    const follows = staged && viewer === this.#shown.place.viewer;
    const from = follows ? this.#staged : 0;
    this.#staged = events.length;
    await this.#stage.present(
      {
        view,
        actors,
        events,
        words,
        names,
        suggested: mistake ? [mistake.better] : [],
        seat: viewer === "all" ? null : viewer,
        actions: [],
        promptId: null,
        busy: false,
        options: frames.about.options,
        theme: frames.theme,
        mode: "replay",
      },
      follows ? events.slice(from) : [],
    );
    if (!follows) this.log.clear();
    this.log.add(log.slice(from));
    if (follows) announce(latest);
    this.#shown = { place, latest, headline: this.#headline(words, step, actors, view) };
    this.element.dataset.step = String(step);
    rememberHere("place", place);
  }

  /**
   * @param {import("../words.js").Words} words
   * @param {number} step
   * @param {number[]} actors
   * @param {any} view
   */
  #headline(words, step, actors, view) {
    const { steps, ended } = this.#frames.about;
    if (step === steps && ended) return words.say("replay.ended", ended);
    if (actors.length === 0) return words.say("status.over");
    if (step === steps) return words.say("replay.stops");
    if (actors[0] < 0) return words.say("status.chance");
    return words.say("status.waiting", { seats: actors, task: this.#stage.task(words, view) });
  }

  #draw() {
    const { place, headline, latest } = this.#shown;
    // Until the chosen seat's view has come, nothing that it may not know is left on show.
    const veiled = place.viewer !== this.#wanted.viewer;
    for (const part of [this.#stage.element, this.log.element]) {
      part.classList.toggle("veiled", veiled);
    }
    this.review.mark(this.#wanted.step);
    const words = this.#words.withNames(this.#frames.namesAt(this.#words, place.step));
    update(this.element, () => [
      h(
        "div",
        { class: ["status-text", veiled && "veiled"] },
        h("p", { class: "status-headline" }, headline),
        h(
          "div",
          { class: ["replay-latest", place.mistake && "explaining"], tabindex: 0 },
          place.mistake ? mistakeInWords(words, place.mistake) : latest,
        ),
      ),
      h("div", { class: "replay-as" }, this.#viewerMenu(words)),
      h("div", { class: "transport" }, this.#transport()),
      this.#slider(),
    ]);
  }

  #slider() {
    const [{ step }, { steps }, start] = [this.#wanted, this.#frames.about, this.#start];
    /** @type {HTMLInputElement} */
    const slider = h("input", {
      type: "range",
      min: start,
      max: steps,
      value: step,
      style: { "--filled": (step - start) / Math.max(1, steps - start) },
      "data-key": "scrub",
      "aria-label": this.#words.say("replay.scrub"),
      "aria-valuetext": this.#words.say("replay.step", { step, steps }),
      oninput: () => this.#jump({ step: live(slider).valueAsNumber }),
    });
    return slider;
  }

  #transport() {
    const [words, { step }, { steps }] = [this.#words, this.#wanted, this.#frames.about];
    const atStart = step <= this.#start && words.say("replay.at_start");
    const atEnd = step === steps && words.say("replay.at_end");
    /**
     * @param {import("../icons.js").IconName} name
     * @param {string | false} why
     * @param {() => void} onPress
     */
    const control = (name, why, onPress) => {
      const [key, label] = [name === "pause" ? "play" : name, words.say(`replay.${name}`)];
      return button({ kind: "icon", key, label, why, onPress }, icon(name));
    };
    return [
      control("first", atStart, () => this.#jump({ step: 0 })),
      control("back", atStart, () => this.#nudge(-1)),
      control(this.#run ? "pause" : "play", false, () => void this.#autoplay().catch(complain)),
      control("forward", atEnd, () => this.#nudge(1)),
      control("last", atEnd, () => this.#jump({ step: steps })),
    ];
  }

  /** @param {import("../words.js").Words} words */
  #viewerMenu(words) {
    /** @type {[Viewer, string][]} */
    const seats = this.#frames.about.returns.map((_, seat) => [
      seat,
      words.say("replay.as_seat", { seat }),
    ]);
    return select({
      key: "viewer",
      label: words.say("replay.as"),
      value: this.#wanted.viewer,
      choices: [
        ["all", words.say("replay.as_all")],
        ...seats,
        [null, words.say("replay.as_spectator")],
      ],
      onChange: (/** @type {Viewer} */ viewer) => this.#jump({ viewer }),
    });
  }
}
