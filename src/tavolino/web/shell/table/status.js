// The line that always says who is awaited and for what, with the turn clock.

import { h, update } from "../dom.js";
import { icon } from "../icons.js";
import { play } from "../sound.js";
import { announce } from "../widgets.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("../shapes.js").Doc} Doc */

const HURRY_SECONDS = 10;
const TICK_MS = 250;

export class Status {
  element = h("div", { class: "status paper" });
  headline = "";
  /** Whether the present prompt came after a spell without one. */
  afterWaiting = true;

  #time = h("span");
  clock = h("p", { class: "clock", role: "timer", hidden: true }, icon("clock"), this.#time);

  #latest = "";
  #over = false;
  #givenWay = false;
  /** @type {string | null} */
  #prompt = null;
  /** The prompt on show has been answered, though the table has yet to act that out. */
  #withdrawn = false;
  /** @type {string | null} */
  #warned = null;
  #tick = () => {};
  #stage;
  #hintButton;

  /**
   * @param {import("../stage.js").Stage} stage
   * @param {HTMLElement} hintButton
   * @param {AbortSignal} signal Stops the clock.
   */
  constructor(stage, hintButton, signal) {
    this.#stage = stage;
    this.#hintButton = hintButton;
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /**
   * @param {Words} words
   * @param {import("./feed.js").Feed} feed
   * @param {Doc} doc The one on screen, which may be behind the feed's.
   * @param {{latest: string, named: boolean}} extra `named` where "your" would not say whose.
   */
  draw(words, feed, doc, { latest, named }) {
    const prompt = doc.prompt?.id ?? null;
    if (prompt !== this.#prompt) this.afterWaiting = this.#prompt === null;
    this.#prompt = prompt;
    this.#withdrawn = false;
    this.#over = doc.status === "over";
    this.#latest = latest;
    this.headline = this.#headlineOf(words, doc, named);
    this.clock.setAttribute("aria-label", words.say("status.clock"));
    this.#tick = () => this.#showTime(words, doc, feed.now());
    this.#render();
  }

  /**
   * Stop asking for a decision that is no longer open, without giving away what came of it.
   * @param {string | null} open The prompt that can be answered now.
   * @param {Words} words
   */
  withdrawUnless(open, words) {
    if (this.#prompt === null || this.#prompt === open) return;
    this.#withdrawn = true;
    this.headline = words.say("status.moment");
    this.#render();
  }

  /** @param {boolean} givenWay Whether a hint has this line's place, and its clock. */
  giveWay(givenWay) {
    this.#givenWay = givenWay;
    this.#render();
  }

  #render() {
    this.element.hidden = this.#over || this.#givenWay;
    this.element.classList.toggle("yours", this.#prompt !== null && !this.#withdrawn);
    update(this.element, () => [
      h(
        "div",
        { class: "status-text" },
        h("p", { class: "status-headline" }, this.headline),
        this.#latest && h("p", { class: "status-latest" }, this.#latest),
      ),
      !this.#givenWay && this.clock,
      this.#hintButton,
    ]);
    this.#tick();
  }

  /**
   * @param {Words} words
   * @param {Doc} doc
   * @param {boolean} named
   */
  #headlineOf(words, { paused, deserted, prompt, seat, actors, view }, named) {
    if (paused) return words.say("status.paused", paused);
    if (deserted) return words.say("status.deserted");
    if (actors.length === 0) return words.say("status.over");
    const task = this.#stage.task(words, view);
    if (!prompt) return words.say("status.waiting", { seats: actors, task });
    return words.say(named ? "status.named" : "status.yours", { seat, task });
  }

  /**
   * @param {Words} words
   * @param {Doc} doc
   * @param {number | null} now The server's time.
   */
  #showTime(words, { deadline, timed, seat }, now) {
    this.clock.hidden = deadline === null || now === null || this.#withdrawn;
    if (deadline === null || now === null || this.#withdrawn) return;
    const seconds = Math.max(0, Math.ceil(deadline - now));
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    this.#time.textContent =
      hours >= 24
        ? words.say("days.left", { count: Math.floor(hours / 24), hours: hours % 24 })
        : hours > 0
          ? words.say("status.hours", { hours, minutes })
          : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
    const hurry = seconds <= HURRY_SECONDS;
    this.clock.classList.toggle("hurry", hurry);
    const own = this.#prompt !== null && timed.includes(Number(seat));
    if (!hurry || !own || this.#warned === this.#prompt) return;
    this.#warned = this.#prompt;
    announce(words.say("status.hurry", { seconds }));
    play("tap");
  }
}
