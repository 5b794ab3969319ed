// The line that always says who is awaited and for what, with the turn clock.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { play } from "../sound.js";
import { announce } from "../widgets.js";

/** @typedef {import("../words.js").Words} Words */

const HURRY_SECONDS = 10;

export class Status {
  headline = "";
  /** Whether the present prompt came after a spell without one. */
  afterWaiting = true;

  #headline = h("p", { class: "status-headline" });
  #latest = h("p", { class: "status-latest" });
  #time = h("span");
  #clock = h("p", { class: "clock", role: "timer", hidden: true }, icon("clock"), this.#time);
  #ticker = 0;
  /** @type {string | null} */
  #prompt = null;
  /** @type {string | null} */
  #warned = null;

  /** @param {HTMLElement} hint */
  constructor(hint) {
    const text = h("div", { class: "status-text" }, this.#headline, this.#latest);
    this.element = h("div", { class: "status paper" }, text, this.#clock, hint);
  }

  /**
   * @param {Words} words
   * @param {import("./feed.js").Feed} feed
   * @param {import("../shapes.js").Doc} doc The one on screen, which may be behind the feed's.
   * @param {{latest: string, named: boolean}} extra `named` where "your" would not say whose.
   */
  draw(words, feed, doc, { latest, named }) {
    const prompt = doc.prompt?.id ?? null;
    if (prompt !== this.#prompt) this.afterWaiting = this.#prompt === null;
    this.#prompt = prompt;
    this.element.hidden = doc.status === "over";
    this.element.classList.toggle("yours", prompt !== null);
    this.headline = prompt
      ? words.say(named ? "status.named" : "status.yours", {
          seat: doc.seat,
          task: task(words, doc.view),
        })
      : awaited(words, doc.actors, doc.view);
    this.#headline.textContent = this.headline;
    this.#latest.textContent = latest;

    clearInterval(this.#ticker);
    const { deadline } = doc;
    this.#clock.hidden = deadline === null;
    if (deadline === null) return;
    this.#clock.setAttribute("aria-label", words.say("status.clock"));
    const tick = () => this.#tick(words, Math.max(0, Math.ceil(deadline - feed.now())));
    this.#ticker = setInterval(tick, 250);
    tick();
  }

  /**
   * @param {Words} words
   * @param {number} seconds
   */
  #tick(words, seconds) {
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    this.#time.textContent =
      hours > 0
        ? words.say("status.hours", { hours, minutes })
        : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
    const hurry = seconds <= HURRY_SECONDS;
    this.#clock.classList.toggle("hurry", hurry);
    if (!hurry || !this.#prompt || this.#warned === this.#prompt) return;
    this.#warned = this.#prompt;
    announce(words.say("status.hurry", { seconds }));
    play("tap");
  }
}

/**
 * @param {Words} words
 * @param {number[]} actors
 * @param {any} view
 */
export function awaited(words, actors, view) {
  if (actors.length === 0) return words.say("status.over");
  const key = actors[0] < 0 ? "status.chance" : "status.waiting";
  return words.say(key, { seats: actors, task: task(words, view) });
}

/**
 * @param {Words} words
 * @param {any} view
 */
function task(words, view) {
  return words.say(`phase.${view.phase}`, view);
}
