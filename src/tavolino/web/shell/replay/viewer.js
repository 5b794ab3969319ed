// Step, scrub or play through a finished game, as any seat or with all secrets shown.

import { ReviewPanel } from "../coach/review.js";
import { h, refresh } from "../dom.js";
import { complain, select } from "../forms.js";
import { icon } from "../icons.js";
import { Log } from "../log.js";
import { awaited } from "../table/status.js";
import { announce, button } from "../widgets.js";

/** @typedef {import("./replay-frames.js").Viewer} Viewer */

const AUTOPLAY_MS = 900;

export class ReplayViewer {
  #headline = h("p", { class: "status-headline" });
  #latest = h("p", { class: "status-latest" });
  #slider = h("input", { type: "range", min: 0, "data-key": "scrub" });
  #buttons = h("div", { class: "transport" });
  #chooser = h("div", { class: "replay-as" });
  element = h(
    "div",
    { class: "replay-controls paper" },
    h("div", { class: "status-text" }, this.#headline, this.#latest),
    this.#chooser,
    this.#buttons,
    this.#slider,
  );

  /** @type {Viewer} */
  #viewer = "all";
  #step = 0;
  /** The first decision; before it there is only shuffling. */
  #start = 0;
  #events = 0;
  /** Rises with each move, so that a slow answer to an older one is dropped. */
  #moves = 0;
  /** @type {object | null} The present run of autoplay. */
  #run = null;
  /** Steps wait for each other, so that three quick taps go three decisions on. */
  #stepping = Promise.resolve();
  #reel;
  #stage;
  #names;
  #words;

  /**
   * @param {import("./replay-frames.js").Reel} reel
   * @param {import("../stage.js").Stage} stage
   * @param {import("../words.js").Words} words
   */
  constructor(reel, stage, words) {
    this.#reel = reel;
    this.#stage = stage;
    this.#names = Array.from(
      { length: reel.players },
      (_, seat) => reel.names?.[seat] ?? words.name(seat),
    );
    this.#words = words.withNames(this.#names);
    this.log = new Log(words);
    this.review = new ReviewPanel(this.#words, reel, (step, mistake) => {
      if (mistake) this.#viewer = mistake.seat;
      this.#jump(step, mistake && [mistake.better]);
      if (!mistake) return;
      scrollTo(0, 0);
      this.#slider.focus({ preventScroll: true });
    });
    this.#slider.max = String(reel.steps);
    this.#slider.setAttribute("aria-label", words.say("replay.scrub"));
    this.#slider.addEventListener("input", () => this.#jump(this.#slider.valueAsNumber));
    addEventListener("keydown", (press) => this.#onKey(press));
  }

  async begin() {
    this.#start = await this.#reel.decisionFrom(this.#viewer, -1, 1);
    this.#slider.min = String(this.#start);
    await this.#show(this.#start);
  }

  /** @param {KeyboardEvent} press */
  #onKey(press) {
    const taken = press.target instanceof Element && press.target.closest("input, select, dialog");
    if (taken || press.defaultPrevented || press.altKey || press.metaKey) return;
    if (press.key === "ArrowRight") this.#nudge(1);
    if (press.key === "ArrowLeft") this.#nudge(-1);
  }

  /**
   * @param {number} step
   * @param {string[]} [suggested]
   */
  #jump(step, suggested) {
    this.#run = null;
    this.#show(Math.min(this.#reel.steps, Math.max(this.#start, step)), false, suggested).catch(
      complain,
    );
  }

  /** @param {1 | -1} way */
  #nudge(way) {
    this.#run = null;
    const move = async () => {
      const step = await this.#reel.decisionFrom(this.#viewer, this.#step, way);
      this.#show(step, way > 0).catch(complain);
    };
    this.#stepping = this.#stepping.then(move).catch(complain);
  }

  async #autoplay() {
    const run = (this.#run = this.#run ? null : {});
    if (run && this.#step === this.#reel.steps) await this.#show(this.#start);
    this.#drawControls();
    while (run && run === this.#run) {
      await this.#show(await this.#reel.decisionFrom(this.#viewer, this.#step, 1), true);
      if (this.#step === this.#reel.steps) return this.#jump(this.#step);
      await new Promise((done) => setTimeout(done, AUTOPLAY_MS));
    }
  }

  /**
   * @param {number} step
   * @param {boolean} staged Act out what happened on the way, instead of jumping.
   * @param {string[]} suggested
   */
  async #show(step, staged = false, suggested = []) {
    const [words, reel, viewer] = [this.#words, this.#reel, this.#viewer];
    const move = ++this.#moves;
    this.#step = step;
    this.#drawControls();
    const { view, actors, events } = await reel.at(viewer, step);
    if (move !== this.#moves) return;
    const fresh = staged ? events.slice(this.#events) : [];
    this.#events = events.length;
    await this.#stage.present(
      {
        view,
        actors,
        events,
        words,
        suggested,
        seat: viewer === "all" ? null : viewer,
        names: this.#names,
        actions: [],
        promptId: null,
        busy: false,
        options: reel.options,
        theme: reel.theme,
        mode: "replay",
      },
      fresh,
    );
    const sentences = (staged ? fresh : events).map((event) => words.event(event)).filter(Boolean);
    if (!staged) this.log.clear();
    this.log.add(sentences);
    if (staged) sentences.forEach(announce);
    const ended = step === reel.steps && reel.ended;
    this.#headline.textContent = ended
      ? words.say("replay.ended", ended)
      : awaited(words, actors, view);
    if (sentences.length > 0 || !staged) this.#latest.textContent = sentences.at(-1) ?? "";
    this.element.dataset.step = String(step);
  }

  #drawControls() {
    const [words, step, { steps }] = [this.#words, this.#step, this.#reel];
    this.#slider.value = String(step);
    this.#slider.style.setProperty(
      "--filled",
      String((step - this.#start) / Math.max(1, steps - this.#start)),
    );
    this.#slider.setAttribute("aria-valuetext", words.say("replay.step", { step, steps }));
    this.review.mark(step);
    const atStart = step <= this.#start && words.say("replay.at_start");
    const atEnd = step === steps && words.say("replay.at_end");
    const playing = this.#run !== null;
    /**
     * @param {import("../icons.js").IconName} name
     * @param {string | false} why
     * @param {() => void} onPress
     */
    const control = (name, why, onPress) =>
      button(
        {
          kind: "icon",
          key: name === "pause" ? "play" : name,
          label: words.say(`replay.${name}`),
          why,
          onPress,
        },
        icon(name),
      );
    refresh(this.#buttons, [atStart, atEnd, playing], () => [
      control("first", atStart, () => this.#jump(0)),
      control("back", atStart, () => this.#nudge(-1)),
      control(playing ? "pause" : "play", false, () => void this.#autoplay().catch(complain)),
      control("forward", atEnd, () => this.#nudge(1)),
      control("last", atEnd, () => this.#jump(steps)),
    ]);
    refresh(this.#chooser, [this.#viewer], () => this.#viewerMenu());
  }

  #viewerMenu() {
    const words = this.#words;
    /** @type {[Viewer, string][]} */
    const seats = this.#names.map((_, seat) => [seat, words.say("replay.as_seat", { seat })]);
    /** @type {[Viewer, string][]} */
    const choices = [
      ["all", words.say("replay.as_all")],
      ...seats,
      [null, words.say("replay.as_spectator")],
    ];
    /** @param {Viewer} viewer */
    const onChange = (viewer) => {
      this.#viewer = viewer;
      this.#jump(this.#step);
    };
    return select({
      key: "viewer",
      label: words.say("replay.as"),
      value: this.#viewer,
      choices,
      onChange,
    });
  }
}
