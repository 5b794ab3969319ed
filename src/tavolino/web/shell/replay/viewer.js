// Step, scrub or play through a game, as any seat or with all secrets shown, and with the coach's
// values on the table if they are wanted.

import { showDetails } from "../coach/details.js";
import { ReviewPanel } from "../coach/review.js";
import { h, update } from "../dom.js";
import { complain } from "../forms.js";
import { Log } from "../log.js";
import { recallHere, rememberHere } from "../memory.js";
import { measureRoom } from "../table/room.js";
import { announce } from "../widgets.js";
import { mistakeControls, stepControls } from "./controls.js";
import { headline, narrate } from "./narration.js";
import { offerPractice, tryAgain } from "./play-from.js";

/** @typedef {import("../shapes.js").Mistake} Judgement */

/**
 * A record that is being studied.
 * @typedef {object} ReplaySource
 * @property {import("./replay-frames.js").ReplayFrames} frames
 * @property {import("../coach/coach-client.js").CoachClient} coach
 * @property {import("../words.js").Words} words
 * @property {import("../shapes.js").Site} site
 * @property {string | null} table The id of its table, unless it is a file.
 * @property {string | null} upload What tells its file from the next one that this tab opens.
 * @property {number | null} reader The seat of whoever is reading, if it is known.
 */

/**
 * @typedef {object} Place
 * @property {import("./replay-frames.js").Viewer} viewer
 * @property {number} step
 * @property {boolean} [values] Each decision has its values drawn.
 * @property {boolean} [mistake] This one has, as a mistake from the review.
 */

/**
 * @typedef {object} Shown
 * @property {Place} place
 * @property {string} headline
 * @property {string} latest
 * @property {number | null} [decider]
 * @property {Judgement} [judgement]
 * @property {string | false} [remark] Why the values that are wanted are not there.
 */

const AUTOPLAY_MS = 900;
/** The coach is not asked about a step that is only passed through. */
const LINGER_MS = 250;

export class ReplayViewer {
  element = h("div", { class: "replay-controls paper" });

  /** @type {Place} What the controls ask for. */
  wanted = { viewer: "all", step: 0 };
  /** @type {Shown} What is on the table. */
  shown = { place: this.wanted, headline: "", latest: "" };
  /** The first decision; before it there is only shuffling. */
  start = 0;

  /** How many events have gone to the stage. */
  #staged = 0;
  /** @type {object | null} The present run of autoplay. */
  #run = null;
  /** Steps wait for each other, so that three quick taps go three decisions on. */
  #stepping = Promise.resolve();
  #stage;

  /**
   * @param {ReplaySource} source
   * @param {import("../stage.js").Stage} stage
   */
  constructor(source, stage) {
    this.source = source;
    this.#stage = stage;
    this.log = new Log(source.words);
    this.review = new ReviewPanel(source, {
      goTo: (step) => this.jump({ step }),
      show: (mistake) => {
        scrollTo(0, 0);
        this.showMistake(mistake, ".replay-latest");
      },
      retry: (mistake) => this.retry(mistake),
      onPart: () => this.#draw(),
    });
  }

  get playing() {
    return this.#run !== null;
  }

  /** Until the chosen seat's view has come, nothing that it may not know is left on show. */
  get veiled() {
    return this.shown.place.viewer !== this.wanted.viewer;
  }

  /** @param {import("./place.js").Link} link Where to begin, unless the page has been reloaded. */
  async begin({ step, viewer, review, mistake }) {
    this.start = await this.source.frames.decisionFrom("all", -1, 1);
    const linked = { viewer, mistake, step: Math.max(this.start, step ?? 0) };
    await this.#show(recallHere("place") ?? linked);
    this.review.resume(review);
    addEventListener("keydown", (press) => this.#onKey(press));
  }

  /** @param {Partial<Place>} change */
  jump(change) {
    this.#run = null;
    const place = { ...this.wanted, mistake: false, ...change };
    const step = Math.min(this.source.frames.about.steps, Math.max(this.start, place.step));
    return this.#show({ ...place, step }).catch(complain);
  }

  /** @param {1 | -1} way */
  nudge(way) {
    this.#run = null;
    const move = async () => void this.#show(await this.#next(way), way > 0).catch(complain);
    this.#stepping = this.#stepping.then(move).catch(complain);
  }

  togglePlaying() {
    if (this.#run) void this.jump({});
    else this.#autoplay().catch(complain);
  }

  toggleValues() {
    void this.jump({ values: !this.wanted.values });
  }

  /**
   * @param {Judgement} mistake
   * @param {string} [focus] A selector for the control that is to have the focus.
   */
  async showMistake({ step, seat }, focus) {
    await this.jump({ step, viewer: seat, mistake: true });
    if (focus) this.#focus(focus);
    else this.#announceJudgement();
  }

  async leaveMistake() {
    await this.jump({});
    this.#focus("input");
  }

  /** @param {Judgement} mistake */
  retry(mistake) {
    return tryAgain(this.source, mistake);
  }

  playFromHere() {
    const { viewer, step } = this.wanted;
    const seat = typeof viewer === "number" ? viewer : (this.source.reader ?? this.shown.decider);
    void this.jump({});
    offerPractice(this.source, { step, viewer, review: this.review.seat }, seat ?? 0);
  }

  async showDetails() {
    const { step } = this.shown.place;
    const valuation = await this.source.coach.step(step);
    showDetails(
      { words: this.#wordsAt(step), view: { phase: valuation.phase }, valuation },
      valuation.insights,
    );
  }

  /** @param {KeyboardEvent} press */
  #onKey(press) {
    const taken = press.target instanceof Element && press.target.closest("input, select, dialog");
    if (taken || press.defaultPrevented || press.altKey || press.metaKey) return;
    if (press.key === "ArrowRight") this.nudge(1);
    if (press.key === "ArrowLeft") this.nudge(-1);
  }

  /** @param {string} selector */
  #focus(selector) {
    const control = /** @type {HTMLElement | null} */ (this.element.querySelector(selector));
    control?.focus({ preventScroll: true });
  }

  /** @param {number} step */
  #wordsAt(step) {
    const { words, frames } = this.source;
    return words.withNames(frames.namesAt(words, step));
  }

  /** @param {1 | -1} way */
  async #next(way) {
    const { viewer, step } = this.wanted;
    const next = await this.source.frames.decisionFrom(viewer, step, way);
    return { ...this.wanted, step: next, mistake: false };
  }

  async #autoplay() {
    const run = (this.#run = {});
    const atEnd = () => this.wanted.step === this.source.frames.about.steps;
    this.#draw();
    try {
      if (atEnd()) await this.#show({ ...this.wanted, step: this.start });
      while (run === this.#run) {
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
    this.wanted = place;
    this.#draw();
    try {
      await this.#present(place, staged);
    } catch (error) {
      if (place === this.wanted) this.wanted = this.shown.place;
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
    const { viewer, step } = place;
    const { frames, coach } = this.source;
    const { view, actors, events } = await frames.at(viewer, step);
    const { log, latest } = await narrate(frames, this.source.words, viewer, step);
    const wantsValues = (place.values || place.mistake) && !this.playing;
    const decider = wantsValues
      ? await frames.deciderAt(step)
      : (actors.find((at) => at >= 0) ?? null);
    if (place !== this.wanted) return;
    // Another seat's choices would give its secrets away, and could not be drawn without them.
    const judged = wantsValues && decider !== null && [decider, "all"].includes(viewer ?? "");
    const judgement = judged ? coach.at(step) : undefined;
    const words = this.#wordsAt(step);
    const follows = staged && viewer === this.shown.place.viewer;
    const from = follows ? this.#staged : 0;
    this.#staged = events.length;
    await this.#stage.present(
      {
        view,
        outcome: step === frames.about.steps ? frames.about.outcome : null,
        actors,
        events,
        words,
        names: frames.namesAt(words, step),
        seat: viewer === "all" ? null : viewer,
        ...question(judgement),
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
    const remark =
      Boolean(wantsValues && decider !== null && !judgement) &&
      words.say(judged ? "replay.values.coming" : "replay.values.hidden", { seat: decider });
    const title = headline(frames, words, step, actors, this.#stage.task(words, view));
    this.shown = { place, latest, headline: title, decider, judgement, remark };
    this.element.dataset.step = String(step);
    rememberHere("place", place);
    if (judged && !judgement) void this.#fetchValues(place);
  }

  /** @param {Place} place */
  async #fetchValues(place) {
    await new Promise((done) => setTimeout(done, LINGER_MS));
    try {
      if (place === this.wanted) await this.source.coach.step(place.step);
      if (place !== this.wanted) return;
      await this.#show(place);
      this.#announceJudgement();
    } catch (error) {
      if (place !== this.wanted) return;
      complain(/** @type {Error} */ (error));
      void this.jump({ values: false });
    }
  }

  #announceJudgement() {
    const lines = /** @type {HTMLElement | null} */ (this.element.querySelector(".replay-latest"));
    announce(lines?.innerText ?? "");
  }

  #draw() {
    const { place, judgement } = this.shown;
    for (const part of [this.#stage.element, this.log.element]) {
      part.classList.toggle("veiled", this.veiled);
    }
    this.review.mark(this.wanted.step);
    const words = this.#wordsAt(place.step);
    update(this.element, () =>
      place.mistake && judgement?.mistake
        ? mistakeControls(this, words, judgement)
        : stepControls(this, words),
    );
    measureRoom();
  }
}

/**
 * The part of a scene that lays a judged decision's choices on the table.
 * @param {Judgement | undefined} judgement
 */
function question(judgement) {
  if (!judgement) return { actions: [], promptId: null, suggested: [] };
  const { step, seat, choices, played, better, mistake } = judgement;
  return {
    actions: choices.map(({ action }) => action),
    promptId: `step ${step}`,
    suggested: mistake ? [better] : [],
    valuation: { seat, choices, played, mistake },
  };
}
