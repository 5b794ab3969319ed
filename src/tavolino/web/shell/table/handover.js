// One device, several players: whose view is on screen, and the cover that comes between them.

import { h, update } from "../dom.js";
import { icon } from "../icons.js";
import { announce, button, clearAnnouncements, dismissToast } from "../widgets.js";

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
  /** Which of the two screens is up, and for whom. */
  #showing = "";
  #device;
  #needsCover;
  #onChange;

  /**
   * @param {import("./device.js").Device} device
   * @param {(view: any) => boolean} needsCover
   * @param {() => void} onChange
   * @param {AbortSignal} signal Ends its watch on the page.
   */
  constructor(device, needsCover, onChange, signal) {
    this.#device = device;
    this.#needsCover = needsCover;
    this.#onChange = onChange;
    // Whoever unlocks the phone, or comes back to the tab, may be somebody else.
    const cover = () => document.hidden && this.#alone && this.#hand(null);
    document.addEventListener("visibilitychange", cover, { signal });
    // The screen is built afresh when a seat comes or goes.
    signal.addEventListener("abort", () => this.#alone && clearTraces());
  }

  get viewer() {
    const device = this.#device;
    if (device.covered) return device.watcher;
    if (!device.shared) return device.seated[0] ?? device.main;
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
    if (this.#device.covered) {
      const [last] = this.#device.seated;
      this.#show("last", () => this.#cover(words, last, () => this.#device.uncover()));
      return false;
    }
    if (!this.#device.shared || doc.status === "over") {
      this.#show("");
      this.holder = null;
      return this.viewer !== before;
    }
    // Each seat has its own socket. Until they agree, any choice could be undone by the next.
    const { seated, watcher } = this.#device;
    if ([...seated, watcher].some((feed) => feed.doc.version !== doc.version)) return false;
    const awaited = seated.filter((feed) => feed.doc.prompt);
    const next = awaited.find((feed) => feed.doc.seat === doc.timed[0]) ?? awaited.at(0);
    if (!this.#needsCover(doc.view)) {
      this.#alone = false;
      this.holder = next ?? this.holder;
      this.#show("");
    } else if (this.#alone && doc.prompt) {
      this.#seen = events.length;
      this.#show("");
    } else if (this.#alone && (!next || this.#learnedSecret(words, events))) {
      this.#show(`done ${next?.doc.seat}`, () => this.#done(words, next));
    } else {
      if (this.#alone) clearTraces();
      this.#alone = false;
      this.holder = null;
      // The cover goes up only once the public table is back.
      const ready = next && this.viewer === before;
      this.#show(
        ready ? `cover ${next.doc.seat}` : "",
        () => next && this.#cover(words, next, () => this.#hand(next)),
      );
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
   * @param {string} screen Empty for none.
   * @param {() => HTMLElement | undefined} [draw]
   */
  #show(screen, draw) {
    const isNews = screen !== "" && screen !== this.#showing;
    this.#showing = screen;
    update(this.element, () => screen !== "" && draw?.());
    if (!isNews) return;
    announce(this.element.querySelector("h2, p")?.textContent ?? "");
    this.element.querySelector("button")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Feed | null} holder */
  #hand(holder) {
    clearTraces();
    this.holder = holder;
    this.#alone = holder !== null;
    this.#show("");
    this.#onChange();
  }

  /**
   * @param {Words} words
   * @param {Feed | undefined} next
   */
  #done(words, next) {
    const hide = button(
      { kind: "primary", key: "hide", commits: true, onPress: () => this.#hand(null) },
      icon("hidden"),
      words.say("cover.hide"),
    );
    const text = words.say("cover.done", { seat: next?.doc.seat });
    return h("div", { class: "alert" }, h("p", null, text), hide);
  }

  /**
   * @param {Words} words
   * @param {Feed} next
   * @param {() => void} onPress
   */
  #cover(words, next, onPress) {
    const { seat } = next.doc;
    return h(
      "div",
      { class: "cover", "data-about": seat },
      h(
        "div",
        { class: "paper panel stack" },
        h("h2", null, words.say("cover.title", { seat })),
        h("p", { class: "soft" }, words.say("cover.text", { seat })),
        button(
          { kind: "primary", key: "uncover", commits: true, onPress },
          words.say("cover.open", { seat }),
        ),
      ),
    );
  }
}

/** A sheet, a hint or a reason may name one of the last holder's cards. */
function clearTraces() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  dismissToast();
  clearAnnouncements();
}
