// What holds a game up, with the button that gets it going again; and asides that can be put away.

import { verdict } from "../coach/verdict.js";
import { h, update } from "../dom.js";
import { command } from "../forms.js";
import { icon } from "../icons.js";
import { noteRetry, practiceNotes } from "../practice.js";
import { play } from "../sound.js";
import { announce, button } from "../widgets.js";
import { awaitsOthers, isOverDays, tellButton } from "./over-days.js";
import { canStandIn, standInButton } from "./players.js";

/** @typedef {{key: string, text: string, remedy?: import("../dom.js").Draw, aside?: boolean}} Alert */

export class Alerts {
  /** What must stay in view. */
  element = h("div", { class: "slot" });
  /** What may scroll away. */
  asides = h("div", { class: "slot" });

  /** @type {Alert[]} */
  #shown = [];
  #late;
  #rewinds = 0;
  #verdictRead = false;
  #noted = false;
  #sitting;

  /**
   * @param {import("../pages/table.js").Sitting} sitting
   * @param {boolean} [justStarted] The lobby was open on this page until now.
   */
  constructor(sitting, justStarted = false) {
    const { device, tv } = sitting;
    this.#sitting = sitting;
    this.#late = justStarted && !tv && !device.removed && device.held.length === 0;
    if (justStarted) this.#rewinds = device.rewinds;
  }

  draw() {
    const { words } = this.#sitting;
    const alerts = [
      ...this.#ofLink(),
      ...this.#ofSeats(),
      ...this.#ofPractice(),
      ...this.#asides(),
    ];
    const has = (/** @type {Alert[]} */ list, /** @type {string} */ key) =>
      list.some((alert) => alert.key === key);
    for (const { key, text } of alerts) if (!has(this.#shown, key)) announce(text);
    if (has(alerts, "warned") && !has(this.#shown, "warned")) play("turn");
    if (has(this.#shown, "lost") && !has(alerts, "lost")) announce(words.say("link.back"));
    this.#shown = alerts;
    update(this.element, () => alerts.filter(({ aside }) => !aside).map(banner));
    update(this.asides, () => alerts.filter(({ aside }) => aside).map(banner));
  }

  /** @returns {Alert[]} */
  #ofLink() {
    const { words, device } = this.#sitting;
    const { doc, trouble } = device.main;
    if (device.link === "lost") {
      const key = device.seated.length > 0 ? "link.lost" : "link.lost_watching";
      return [{ key: "lost", text: words.say(key) }];
    }
    if (device.link === "polling") {
      return [{ key: "polling", text: words.say("link.polling"), aside: true }];
    }
    return trouble && doc.status === "playing" ? [{ key: "trouble", text: trouble }] : [];
  }

  /** @returns {Alert[]} */
  #ofSeats() {
    const sitting = this.#sitting;
    const { words, device } = sitting;
    const { doc, warned } = device.main;
    if (doc.status !== "playing" || device.link === "lost") return [];
    const named = device.shared;
    /** @type {Alert[]} */
    const alerts = [];

    const [host] = device.able("resume");
    if (host) {
      const onPress = () => host.send("resume");
      const remedy = () =>
        command(
          { kind: "primary", key: "resume", onPress },
          icon("play"),
          words.say("menu.resume"),
        );
      alerts.push({ key: "paused", text: words.say("pause.text"), remedy });
    }
    const playedFor = device.able("reclaim").map((feed) => feed.doc.seat);
    if (playedFor.length > 0) {
      const resigned = playedFor.every((seat) => doc.seats[Number(seat)].resigned);
      const params = { seats: playedFor, named, resigned, tournament: doc.tournament };
      const remedy = () =>
        command(
          { kind: "primary", key: "reclaim", onPress: () => device.reclaim() },
          icon("chair"),
          words.say("away.reclaim", params),
        );
      const waits = !doc.seats[Number(playedFor[0])].stand_in;
      const text = words.say(waits ? "tournament.left_table" : "away.stood_in", params);
      alerts.push({ key: "stood-in", text, remedy });
    }
    const slow = warned.find((seat) => device.feedAt(seat)?.doc.prompt);
    if (slow !== undefined && device.hasCompany) {
      alerts.push({ key: "warned", text: words.say("away.warned", { seat: slow, named }) });
    }
    for (const seat of doc.actors.filter((each) => canStandIn(device, each))) {
      const text = words.say(doc.seats[seat].away ? "away.away" : "away.slow", { seat });
      alerts.push({ key: `away-${seat}`, text, remedy: () => standInButton(sitting, seat) });
    }
    return alerts;
  }

  /** @returns {Alert[]} */
  #ofPractice() {
    const { words, device } = this.#sitting;
    const { id, practice } = device.main.doc;
    if (!practice) return [];
    const { back, lesson } = practiceNotes(id);
    const link = { class: "button quiet", href: back, "data-key": "back-to-replay" };
    const label = words.say(lesson ? "practice.to_review" : "practice.to_replay");
    const remedy = () => back && h("a", link, label);
    const tried = practice.tried ?? null;
    if (tried !== null && !this.#noted) noteRetry(device.main.doc);
    this.#noted = tried !== null;
    const judged = lesson && verdict(words, lesson, tried);
    const bar = { key: "practice", text: words.say("practice.note"), remedy, aside: true };
    if (!judged || this.#verdictRead) return [bar];
    // One line at a time, with no words on its buttons, leaves the table its room.
    const small = { ...link, class: "button icon", "aria-label": label };
    const toReview = () => back && h("a", small, icon("chart"));
    if (tried === null) return [{ key: "task", text: judged, remedy: toReview }];
    const onPress = () => {
      this.#verdictRead = true;
      this.draw();
    };
    const close = { key: "close-verdict", label: words.say("ui.close"), onPress };
    const putAway = () => button({ ...close, kind: "icon" }, icon("cross"));
    return [{ key: "verdict", text: judged, remedy: () => [toReview(), putAway()] }];
  }

  /** @returns {Alert[]} */
  #asides() {
    const sitting = this.#sitting;
    const { words, device, tv } = sitting;
    const { doc } = device.main;
    /** @type {Alert[]} */
    const asides = [];
    /** @type {(key: string, putAway: () => void) => void} */
    const add = (key, putAway) => {
      const onPress = () => {
        putAway();
        this.draw();
      };
      const close = { key: `close-${key}`, label: words.say("ui.close"), onPress };
      const remedy = () => button({ ...close, kind: "icon" }, icon("cross"));
      asides.push({ key, text: words.say(`aside.${key}`), remedy, aside: true });
    };
    if (!tv && device.rewinds > this.#rewinds)
      add("rewound", () => (this.#rewinds = device.rewinds));
    if (doc.status !== "playing") return asides;
    if (isOverDays(doc) && awaitsOthers(device)) {
      const remedy = () => tellButton(sitting);
      asides.push({ key: "days", text: words.say("days.rule"), remedy, aside: true });
    }
    if (this.#late) add("late", () => (this.#late = false));
    if (!device.shared && doc.seat !== null && doc.seats[doc.seat].resigned) {
      asides.push({ key: "resigned", text: words.say("resign.done"), aside: true });
    }
    return asides;
  }
}

/** @param {Alert} alert */
function banner({ key, text, remedy }) {
  const attributes = { class: "alert", "data-alert": key, "data-key": `alert-${key}` };
  return h("div", attributes, h("p", null, text), remedy);
}
