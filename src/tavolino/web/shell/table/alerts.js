// What holds a game up, and the button that gets it going again.

import { h, refresh } from "../dom.js";
import { command } from "../forms.js";
import { icon } from "../icons.js";
import { announce } from "../widgets.js";
import { canStandIn, standInButton } from "./players.js";

/** @typedef {{key: string, text: string, remedy?: () => HTMLElement}} Alert */

export class Alerts {
  element = h("div", { class: "slot" });

  /** @type {Alert[]} */
  #shown = [];
  #sitting;

  /** @param {import("../pages/table.js").Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  draw() {
    const alerts = this.#current();
    for (const { key, text } of alerts) {
      if (!this.#shown.some((old) => old.key === key)) announce(text);
    }
    if (this.#shown[0]?.key === "lost" && alerts[0]?.key !== "lost") {
      announce(this.#sitting.words.say("link.back"));
    }
    this.#shown = alerts;
    refresh(this.element, alerts, () =>
      alerts.map(({ key, text, remedy }) =>
        h("div", { class: "alert", "data-alert": key }, h("p", null, text), remedy?.()),
      ),
    );
  }

  /** @returns {Alert[]} */
  #current() {
    const { device } = this.#sitting;
    const { doc, trouble } = device.main;
    const words = this.#sitting.words.withNames(doc.names);
    if (device.lost) return [{ key: "lost", text: words.say("link.lost") }];
    if (doc.status !== "playing") return [];
    /** @type {Alert[]} */
    const alerts = trouble ? [{ key: "trouble", text: trouble }] : [];
    doc.seats.forEach((occupant, seat) => {
      const own = device.feedAt(seat);
      if (own && (occupant.stand_in || occupant.left)) {
        const remedy = () =>
          command(
            { kind: "primary", key: "reclaim", onPress: () => own.send("reclaim", {}, 3) },
            icon("chair"),
            words.say("away.reclaim"),
          );
        alerts.push({
          key: `stood-in-${seat}`,
          text: words.say("away.stood_in", { seat, named: device.shared }),
          remedy,
        });
      } else if (doc.actors.includes(seat) && canStandIn(device, seat)) {
        const text = words.say(occupant.away ? "away.away" : "away.slow", { seat });
        alerts.push({
          key: `away-${seat}`,
          text,
          remedy: () => standInButton(words, device, seat),
        });
      }
    });
    return alerts;
  }
}
