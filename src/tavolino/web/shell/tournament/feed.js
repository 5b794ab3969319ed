// A tournament's document, kept up to date.

import { ask } from "../api.js";
import { answerCall, noteEntry } from "./entries.js";
import { keepAsking } from "./polling.js";

/** @typedef {import("../shapes.js").Api} Api */
/** @typedef {Api["TournamentDocument"] & {settings: import("../shapes.js").Settings}} Doc */
/** @typedef {import("../api.js").Refusal} Refusal */

/** The document grows with the players, and so does the number of phones that fetch it. */
const REST_MS_A_PLAYER = 30;

export class Feed {
  /** Why the document may be out of date. */
  trouble = "";
  /** @type {(refusal?: Refusal) => void} The player is no longer in it, and not by their own doing. */
  onDropped = () => {};

  /** @type {Set<() => void>} */
  #listeners = new Set();
  #heardAt = Date.now();
  /** Counts commands, so that an answer from before one is not shown after it. */
  #commands = 0;

  /**
   * @param {Doc} doc
   * @param {boolean} watches As a spectator, whoever the player is.
   */
  constructor(doc, watches) {
    this.doc = doc;
    this.watches = watches;
    keepAsking(() => this.#poll());
  }

  /** What is left of the round, if it is timed. */
  get secondsLeft() {
    const { seconds_left: left, paused } = this.doc;
    if (left === null || paused) return left;
    return Math.max(0, left - (Date.now() - this.#heardAt) / 1000);
  }

  /**
   * @param {() => void} listener
   * @returns {() => void} Ends that.
   */
  watch(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  report() {
    for (const listener of [...this.#listeners]) listener();
  }

  /**
   * Every call about a tournament is safe to repeat.
   * @param {string} method
   * @param {string} route
   * @param {import("../api.js").Call} [call]
   */
  ask(method, route, call) {
    const path = `tournaments/${this.doc.id}${route}`;
    return ask(method, path, { handle: this.watches ? null : undefined, tries: 3, ...call });
  }

  /**
   * Make a call that answers with the document.
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  async send(method, route, body) {
    const doc = await this.ask(method, route, { body });
    this.#commands++;
    this.#show(doc);
  }

  async #poll() {
    const commands = this.#commands;
    try {
      const doc = (await this.#isBehind()) && (await this.ask("GET", "", { tries: 1 }));
      if (doc && commands === this.#commands) {
        if (this.doc.organiser && !doc.organiser) location.reload();
        if (this.doc.player !== null && doc.player === null) this.#drop();
        this.#show(doc);
      }
      this.#say("");
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      const { code, message } = refusal;
      if (commands !== this.#commands) return;
      if (code !== "not_entered") return this.#say(message);
      this.#drop(refusal);
      this.watches = true;
      await this.send("GET", "").catch(() => (this.#heardAt = 0));
    }
  }

  /** @param {Refusal} [refusal] */
  #drop(refusal) {
    noteEntry(this.doc.id, { activeAt: 0 });
    this.onDropped(refusal);
  }

  /** The organiser follows each table's progress, which is not news to anyone else. */
  async #isBehind() {
    const { id, organiser, version, standings } = this.doc;
    if (organiser) return true;
    /** @type {Api["News"]} */
    const news = await this.ask("GET", "/news", { tries: 1 });
    answerCall(id, news.playing_at);
    const rested = Date.now() >= this.#heardAt + REST_MS_A_PLAYER * standings.length;
    return (
      (rested && news.version !== version) || (news.state === null) !== (this.doc.state === null)
    );
  }

  /** @param {Doc} doc */
  #show(doc) {
    this.doc = doc;
    this.#heardAt = Date.now();
    this.report();
  }

  /** @param {string} trouble */
  #say(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.report();
  }
}
