// The goblet slides across, is peeked at, and turns over.

import { animate, offset, pause } from "../../shell/motion.js";
import { play } from "../../shell/sound.js";
import { pop, shake, turnOver } from "../../table-parts/table.js";

/** @import { Moments, Scene, Table } from "./types.js" */

/** @type {(table: Table, event: {seat: number, to: number}, view: Scene["view"]) => Promise<void>} */
async function slide(table, { seat, to }, view) {
  view.holder = to;
  view.path.push(to);
  view.seats[seat].seen = true;
  table.paint();
  const [card, giver] = [table.find(".served"), table.find(`[data-seat="${seat}"]`)];
  if (!card || !giver) return;
  const { x, y } = offset(card, giver);
  play("slide");
  await animate(card, { transform: [`translate(${x}px, ${y}px) rotate(-24deg)`, "none"] }, 650);
}

/** @type {Partial<Moments>} */
export const moments = {
  async round(_, { seat }, view) {
    Object.assign(view, { phase: "serve", sommelier: seat, holder: null, goblet: null, path: [] });
    for (const guest of view.seats) guest.seen = false;
  },

  served(table, event, view) {
    Object.assign(view, { phase: "decide", goblet: event.goblet, path: [event.seat] });
    return slide(table, event, view);
  },

  passed: slide,

  async peeked(table, { seat, goblet }, view) {
    view.seats[seat].seen = true;
    table.paint();
    play("flip");
    if (!goblet) {
      const lifted = "perspective(12em) rotateX(50deg) translateY(-12%)";
      await animate(table.find(".turning"), { transform: ["none", lifted, lifted, "none"] }, 750);
      return;
    }
    await turnOver(table, ".turning", () => {
      view.goblet = goblet;
      table.paint();
    });
  },

  async drank(table, { seat, goblet, poisoned, safe }, view) {
    // No paint yet: the caption would give the answer away before the card has turned.
    play("clink");
    const [card, plate] = [table.find(".served"), table.find(".plate")];
    const { x, y } = card && plate ? offset(card, plate) : { x: 0, y: 0 };
    const raised = `translate(${x}px, ${y}px) scale(2.1)`;
    await animate(card, { transform: ["none", raised] }, 350);
    await animate(
      table.find(".turning"),
      { transform: [0, -7, 7, -4, 0].map((degrees) => `rotate(${degrees}deg)`) },
      450,
    );
    await turnOver(table, ".turning", () => {
      Object.assign(view.seats[seat], { poisoned, safe });
      view.path = [];
      table.paint();
      void animate(table.find(".served"), { transform: [raised, raised] }, 200);
    });
    play(goblet === "safe" ? "good" : "bad");
    await Promise.all([
      animate(
        table.find(".served"),
        { transform: [raised, raised, raised, "none"] },
        { duration: 900, easing: "ease-in" },
      ),
      pop(table.find(`[data-seat="${seat}"] .tally.${goblet}`)),
      goblet === "poisoned" && shake(table.find(`[data-seat="${seat}"] .guest`)),
    ]);
  },

  async out(table, { seat }, view) {
    view.seats[seat].out = true;
    table.paint();
    play("thud");
    await animate(table.find(`[data-seat="${seat}"] .stamp`), {
      transform: ["rotate(8deg) scale(4)", "rotate(8deg) scale(1)"],
      opacity: [0, 1],
    });
    await pause(500);
  },
};
