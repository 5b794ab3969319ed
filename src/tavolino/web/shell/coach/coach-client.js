// The coach's judgements of one record: a seat's review a part at a time, or one step by itself.

import { ask } from "../api.js";

/** @typedef {import("../shapes.js").Mistake} Judgement */
/** @typedef {import("../api-types.js").ReviewPart} Part */
/** @typedef {import("../api-types.js").StepReview} StepReview */

/** A whole class may be asking at once. */
const PATIENCE_MS = 60_000;

export class CoachClient {
  /** @type {Map<number, Judgement>} */
  #known = new Map();
  /** @type {Map<string, Promise<any>>} */
  #asked = new Map();
  #frames;

  /** @param {import("../replay/replay-frames.js").ReplayFrames} frames */
  constructor(frames) {
    this.#frames = frames;
  }

  /** The judgement of a step, if it has come. @param {number} step */
  at(step) {
    return this.#known.get(step);
  }

  /**
   * @param {number} seat
   * @param {number} part
   * @returns {Promise<Part>}
   */
  async part(seat, part) {
    /** @type {Part} */
    const answer = await this.#ask("parts", { seat, part });
    for (const each of answer.judgements) this.#known.set(each.step, each);
    return answer;
  }

  /**
   * @param {number} step
   * @returns {Promise<StepReview>}
   */
  async step(step) {
    // A review of the whole table gives each decision less effort, and the figures must agree.
    const answer = await this.#ask("steps", { step, effort: this.at(step)?.effort ?? null });
    this.#known.set(step, answer);
    return answer;
  }

  /**
   * Each question is put once, unless it fails.
   * @param {string} route
   * @param {Record<string, number | null>} question
   */
  #ask(route, question) {
    const { record: body, theme } = this.#frames;
    const key = JSON.stringify(question);
    const call = { body, query: { ...question, theme }, tries: 3, patience: PATIENCE_MS };
    const answer = this.#asked.get(key) ?? ask("POST", `reviews/${route}`, call);
    this.#asked.set(key, answer);
    answer.catch(() => this.#asked.delete(key));
    return answer;
  }
}
