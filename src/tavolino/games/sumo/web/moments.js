// Coins slide, two fists open on their stones, and a loser is shoved off the edge.

import { h } from "../../shell/dom.js";
import { animate, hold } from "../../shell/motion.js";
import { play } from "../../shell/sound.js";
import { nameTag } from "../../table-parts/action-bar.js";
import { pop, shake } from "../../table-parts/table.js";
import { fist, openHand, stone } from "./art.js";
import { floorOf } from "./ring.js";
import { coordinates } from "./tiles.js";

/** @import { SumoPushed } from "../../shell/api-types.js" */
/** @import { Moments, Scene, Table } from "./types.js" */

/** @type {(table: Table, space: string) => HTMLElement | null} */
const coinOn = (table, space) => table.find(`[data-coin="${space}"]`);

/**
 * @param {Table} table
 * @param {{seat: number, from: string, to: string, path?: string[]}} event
 * @param {Scene["view"]} view
 */
async function slide(table, { seat, from, to, path = [to] }, view) {
  const { position } = floorOf(table.scene);
  view.coins[seat][view.coins[seat].indexOf(from)] = to;
  table.paint();
  await animate(coinOn(table, to), [position(from), position(to)], 160 + 130 * path.length);
  play("tap");
}

/** @type {(table: Table, event: SumoPushed, view: Scene["view"]) => Promise<void>} */
async function shoveOff(table, { seat, from, path, direction }, view) {
  const { position } = floorOf(table.scene);
  const brink = position(path.at(-1) ?? from, direction);
  table.paint();
  const loser = coinOn(table, from);
  await animate(loser, [position(from), brink], 260 + 130 * path.length);
  play("fall");
  const tumble = {
    transform: ["rotate(0) scale(1)", "rotate(150deg) scale(1.15)", "rotate(300deg) scale(0.2)"],
    opacity: [1, 1, 0],
  };
  await animate(loser, tumble, { duration: 600, easing: "ease-in" });
  view.coins[seat].splice(view.coins[seat].indexOf(from), 1);
  view.knocked_out[seat] += 1;
  table.paint();
  await pop(table.find(`[data-seat="${1 - seat}"] .progress`));
}

/** @type {Moments["battle"]} */
async function showdown(table, { bids, winner }, view) {
  const { scene } = table;
  const sides = scene.seat === 1 ? [1, 0] : [0, 1];
  const hands = sides.map((seat) => h("span", { class: "palm" }, fist(seat)));
  const counts = sides.map(() => h("b", null, "?"));
  const panels = sides.map((seat, i) => h("div", null, hands[i], counts[i], nameTag(scene, seat)));
  const overlay = h("div", { class: "showdown", "aria-hidden": true }, panels);
  table.append(overlay);

  const pump = { transform: ["none", "translateY(-16%)", "none"] };
  for (let beat = 0; beat < 2; beat++) {
    await Promise.all(hands.map((hand) => animate(hand, pump, 300)));
    play("tap");
  }
  sides.forEach((seat, i) => {
    hands[i].replaceChildren(openHand(seat, bids[seat]));
    counts[i].textContent = String(bids[seat]);
    panels[i].classList.toggle("higher", seat === winner);
    view.stones[seat] -= bids[seat];
  });
  play("clink");
  await Promise.all(hands.map(pop));
  await hold(900);
  view.battle = null;
  table.paint();
}

/** @type {Partial<Moments>} */
export const moments = {
  moved: slide,
  followed: slide,
  battle: showdown,

  async attacked(table, { from, to }, view) {
    const { position } = floorOf(table.scene);
    view.battle = { from, to, has_bid: [false, false], bid: null };
    table.paint();
    // There and back, a third of the way.
    const lunge = { duration: 210, iterations: 2, direction: /** @type {const} */ ("alternate") };
    const [a, b] = [coordinates(from), coordinates(to)];
    const reach = position(from, [(b.column - a.column) / 3, (b.row - a.row) / 3]);
    await animate(coinOn(table, from), [position(from), reach], lunge);
    play("thud");
  },

  async bid(table, { seat }, view) {
    if (view.battle) view.battle.has_bid[seat] = true;
    table.paint();
    play("tap");
    await pop(table.find(`[data-seat="${seat}"] .bidder`));
  },

  pushed(table, event, view) {
    play("thud");
    const { to } = event;
    return to ? slide(table, { ...event, to }, view) : shoveOff(table, event, view);
  },

  held(table, { space }) {
    table.paint();
    play("thud");
    return shake(coinOn(table, space)?.firstElementChild ?? null);
  },

  locked(table, { seat, space }, view) {
    view.locked[seat].push(space);
    table.paint();
    play("good");
    return pop(coinOn(table, space));
  },

  async stones(table, { seat, reason, gained, total }, view) {
    if (!gained) return;
    const pool = `[data-seat="${seat}"] .pool`;
    if (reason === "centre") await table.fly(stone(), `[data-coin="${view.board.centre}"]`, pool);
    view.stones[seat] = total;
    table.paint();
    play("coin");
    await pop(table.find(`${pool} b`));
  },
};
