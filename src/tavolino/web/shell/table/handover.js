// One device, several players: whose view is on screen, and the cover that comes between them.

import { h, refresh } from "../dom.js";
import { icon } from "../icons.js";
import { guardTap } from "../taps.js";
import { announce, button, dismissToast } from "../widgets.js";

/** @typedef {import("./feed.js").Feed} Feed */
/** @typedef {import("../words.js").Words} Words */

export class Handover {
  element = h("div", { class: "slot" });
  /** @type {Feed | null} Null while only the public table shows. */
  holder = null;

  /** The holder came through the cover, so nobody else is looking. */
  #alone = false;
  /** How many events the holder had seen when last asked to decide. */
  #seen = 0;
  #device;
  #needsCover;
  #onChange;

  /**
   * @param {import("./device.js").Device} device
   * @param {(view: any) => boolean} needsCover
   * @param {() => void} onChange
   */
  constructor(device, needsCover, onChange) {
    this.#device = device;
    this.#needsCover = needsCover;
    this.#onChange = onChange;
  }

  get viewer() {
    const device = this.#device;
    if (!device.shared) return device.main;
    return this.holder && device.seated.includes(this.holder) ? this.holder : device.watcher;
  }

  /**
   * Decide what comes next, now that the table has caught up.
   * @param {Words} words
   * @returns {boolean} Whether the viewer changed, so that the table must be drawn again.
   */
  settle(words) {
    const before = this.viewer;
    const { doc, events } = before;
    if (!this.#device.shared || doc.status === "over") {
      this.#show(null);
      this.holder = null;
      return this.viewer !== before;
    }
    // Each seat has its own socket. Until they agree, any choice could be undone by the next.
    const { seated, watcher } = this.#device;
    if ([...seated, watcher].some((feed) => feed.doc.version !== doc.version)) return false;
    const next = seated.find((feed) => feed.doc.prompt);
    if (!this.#needsCover(doc.view)) {
      this.#alone = false;
      this.holder = next ?? this.holder;
      this.#show(null);
    } else if (this.#alone && doc.prompt) {
      this.#seen = events.length;
      this.#show(null);
    } else if (this.#alone && (!next || this.#learnedSecret(words, events))) {
      this.#show(["done", next?.doc.seat], () => this.#done(words, next));
    } else {
      this.#alone = false;
      this.holder = null;
      // The cover goes up only once the public table is back.
      const ready = next && this.viewer === before;
      this.#show(ready ? ["cover", next.doc.seat] : null, () => next && this.#cover(words, next));
    }
    return this.viewer !== before;
  }

  /**
   * @param {Words} words
   * @param {Feed["events"]} events
   */
  #learnedSecret(words, events) {
    return events.slice(this.#seen).some((event) => words.aloud(event) !== words.event(event));
  }

  /**
   * @param {unknown} facts Null for nothing.
   * @param {() => HTMLElement | undefined} [draw]
   */
  #show(facts, draw) {
    const old = this.element.firstChild;
    refresh(this.element, facts, () => (facts ? draw?.() : null));
    if (this.element.firstChild === old || !this.element.firstChild) return;
    announce(this.element.querySelector("h2, p")?.textContent ?? "");
    this.element.querySelector("button")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Feed | null} holder */
  #hand(holder) {
    guardTap();
    // A reason still on show may name one of the last holder's cards.
    dismissToast();
    this.holder = holder;
    this.#alone = holder !== null;
    this.#show(null);
    this.#onChange();
  }

  /**
   * @param {Words} words
   * @param {Feed | undefined} next
   */
  #done(words, next) {
    const hide = button(
      { kind: "primary", key: "hide", onPress: () => this.#hand(null) },
      icon("hidden"),
      words.say("cover.hide"),
    );
    const text = words.say("cover.done", { seat: next?.doc.seat });
    return h("div", { class: "alert" }, h("p", null, text), hide);
  }

  /**
   * @param {Words} words
   * @param {Feed} next
   */
  #cover(words, next) {
    const { seat } = next.doc;
    return h(
      "div",
      { class: "cover" },
      h(
        "div",
        { class: "paper panel stack" },
        h("h2", null, words.say("cover.title", { seat })),
        h("p", { class: "soft" }, words.say("cover.text", { seat })),
        button(
          { kind: "primary", key: "uncover", onPress: () => this.#hand(next) },
          words.say("cover.open", { seat }),
        ),
      ),
    );
  }
}
