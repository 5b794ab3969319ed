// Dice land, cards change hands, a round flips, a Bomb goes off.

import { h } from "../../shell/dom.js";
import { animate, isStill, pause } from "../../shell/motion.js";
import { play } from "../../shell/sound.js";
import { pop, shake, turnOver } from "../../table-parts/table.js";
import { BOMB, TURNCOAT, cardBack, cardFace } from "./cards.js";
import { count } from "./payday.js";
import { banknote, blast, missile, shopFront } from "./props.js";
import { familyOf } from "./war.js";

/** @import { SicilianosGot } from "../../shell/api-types.js" */
/** @import { Moments, Table, View, WarCard } from "./types.js" */

const COUNTING_STEPS = 6;

const mat = (/** @type {number} */ seat) => `[data-seat="${seat}"]`;
const front = (/** @type {number} */ seat) => `[data-front="${seat}"]`;
const deck = (/** @type {string} */ colour) => `[data-deck="${colour}"] .pile`;

/** @type {(view: View, seat: number, value: number, status: WarCard["status"]) => void} */
function mark(view, seat, value, status) {
  for (const one of familyOf(view, seat).cards) if (one.value === value) one.status = status;
}

/**
 * Put a card into a hand, or with -1 take it out.
 * @param {View["seats"][number]} holder
 * @param {{colour: string, value: number | null}} card
 * @param {1 | -1} change
 */
function hold(holder, { colour, value }, change) {
  holder.backs[colour] += change;
  if (!holder.hand || value === null) return;
  const others = holder.hand[colour].filter((one) => one !== value);
  holder.hand[colour] = change > 0 ? [...others, value].sort((a, b) => a - b) : others;
}

/** @type {(table: Table, event: SicilianosGot, view: View) => Promise<void>} */
async function draw(table, event, view) {
  view.decks[event.colour].size -= 1;
  table.paint();
  play("slide");
  await table.fly(cardBack(event.colour), deck(event.colour), mat(event.seat), 150);
  hold(view.seats[event.seat], event, 1);
}

/** Leave the caption up long enough to be read. @param {Table} table */
function linger(table) {
  table.paint();
  return pause(350);
}

/** @type {Partial<Moments>} */
export const moments = {
  drew: draw,
  took: draw,
  nothing: linger,
  sold_out: linger,
  ended: count,

  async turn(_table, _event, view) {
    view.war = null;
  },

  async dice(table) {
    table.paint();
    play("dice");
    const throws = [...table.querySelectorAll(".dice .die")].map((die, i) => {
      const transform = ["-5em, -4em", "-1.6em, 0", "-0.7em, -0.9em", "0, 0"].map(
        (place, bounce) => `translate(${place}) rotate(${(bounce - 3) * 173}deg)`,
      );
      const timing = { duration: 190 + 30 * i, easing: "ease-out" };
      return animate(die, { transform, opacity: [0, 1, 1, 1] }, timing);
    });
    await Promise.all(throws);
  },

  searched(table, { colour }) {
    table.paint();
    play("flip");
    return shake(table.find(deck(colour)));
  },

  async stole(table, event, view) {
    hold(view.seats[event.victim], event, -1);
    table.paint();
    play("slide");
    await table.fly(cardBack(event.colour), mat(event.victim), mat(event.seat), 450);
    hold(view.seats[event.seat], event, 1);
  },

  async played(table, event, view) {
    const { seat, colour, value, role } = event;
    view.war ??= {
      starter: seat,
      round: 1,
      families: [],
      stayed_out: [],
      shut_out: [],
      winner: null,
    };
    const blank = { stake: null, influence: 0, passed: false, ally: null, supports: null };
    if (role !== "add") view.war.families.push({ seat, colour, cards: [], ...blank });
    hold(view.seats[seat], event, -1);
    table.paint();
    play("slide");
    await table.fly(cardBack(colour), mat(seat), front(seat), 220);
    familyOf(view, seat).cards.push({ value, status: "down" });
  },

  async staked(table, { seat, note }, view) {
    view.seats[seat].dirty.splice(view.seats[seat].dirty.indexOf(note), 1);
    table.paint();
    await table.fly(banknote(note, table.scene), mat(seat), front(seat), 160);
    play("tap");
    familyOf(view, seat).stake = note;
  },

  async stayed_out(_, { seat }, view) {
    view.war?.stayed_out.push(seat);
  },

  async stopped(_, { seat }, view) {
    familyOf(view, seat).passed = true;
  },

  shut_out(table, event, view) {
    view.war?.shut_out.push(event.seat);
    return linger(table);
  },

  async flipped(table, event, view) {
    // The caption must not name the cards before they have turned.
    table.scene.events.pop();
    if (view.war) view.war.round = event.round;
    table.paint();
    await pause(200);
    play("flip");
    await turnOver(table, ".front .down, .front .turned", () => {
      table.scene.events.push(event);
      for (const { seat, value } of event.cards) {
        const family = Object.assign(familyOf(view, seat), { influence: null });
        family.cards.splice(-1, 1, { value, status: "counting" });
      }
      table.paint();
      for (const { seat } of event.cards)
        table.find(`${front(seat)} .held:last-child`)?.classList.add("turned");
    });
    await pause(event.cards.length < 2 ? 150 : 400);
  },

  async bombed(table, { seat, victim, value }, view) {
    const { theme } = table.scene;
    const family = familyOf(view, victim);
    const place = family.cards.findIndex((one) => one.value === value);
    const target = `${front(victim)} .held:nth-child(${place + 1})`;
    mark(view, seat, BOMB, "exploded");
    familyOf(view, seat).influence = null;
    table.paint();
    await table.fly(missile(theme), front(seat), target, 600);
    mark(view, victim, value, "bombed");
    family.influence = null;
    table.paint();
    play(theme === "family" ? "fall" : "boom");
    const flash = table.find(target)?.appendChild(h("span", { class: "flash" }, blast(theme)));
    const burst = {
      transform: ["rotate(0) scale(0.2)", "rotate(25deg) scale(1)", "rotate(50deg) scale(1.25)"],
      opacity: [1, 1, 0],
    };
    await Promise.all([
      animate(flash, burst, { duration: 850, easing: "ease-out" }),
      shake(table.find(".arena")),
    ]);
  },

  async defected(table, { seat, to }, view) {
    const family = Object.assign(familyOf(view, seat), { supports: to });
    table.paint();
    play("slide");
    await table.fly(cardFace(family.colour, TURNCOAT, table.scene), front(seat), front(to), 700);
    Object.assign(familyOf(view, to), { ally: seat, influence: null });
  },

  async cancelled(table, { seats, influence }, view) {
    for (const seat of seats) Object.assign(familyOf(view, seat), { influence, cancelled: true });
    table.paint();
    play("bad");
    await Promise.all(seats.map((seat) => shake(table.find(front(seat)))));
    await pause(700);
  },

  async settled(table, event, view) {
    const { winner, influence } = event;
    // The totals are counted up together, so the winner's is the last to stop.
    table.scene.events.pop();
    const highest = Math.max(...influence.map((total) => total.influence));
    for (let step = 1; step <= COUNTING_STEPS; step++) {
      const reached = Math.round((highest * step) / COUNTING_STEPS);
      for (const total of influence)
        familyOf(view, total.seat).influence = Math.min(total.influence, reached);
      if (isStill() || influence.length < 2) continue;
      table.paint();
      await pause(70);
    }
    table.scene.events.push(event);
    if (view.war) view.war.winner = winner;
    table.paint();
    play(winner === null ? "bad" : "good");
    const total = winner === null ? null : table.find(`${front(winner)} .influence`);
    await Promise.all([pop(total), pause(influence.length < 2 ? 350 : 700)]);
  },

  async laundered(table, { seat, amount, clean }, view) {
    const note = banknote(amount, table.scene);
    await table.fly(note, ".arena", mat(seat), 240);
    view.seats[seat].clean = clean;
    table.paint();
    play("coin");
  },

  async opened(table, { seat, colour, kind }, view) {
    view.decks[colour].businesses -= 1;
    table.paint();
    await table.fly(shopFront(colour, null), deck(colour), `${mat(seat)} .holdings`, 320);
    play("clink");
    view.seats[seat].businesses.push({ colour, kind });
  },
};
