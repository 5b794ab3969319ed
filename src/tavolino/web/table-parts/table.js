// What all tables share: when to draw, and how new events are acted out one by one.

import { h, redraw } from "../shell/dom.js";
import { animate, isStill, offset } from "../shell/motion.js";
import { Choice } from "./choice.js";

/** @typedef {import("../shell/scene.js").Scene} Scene */
/** @typedef {import("../shell/scene.js").GameEvent} GameEvent */
/** @typedef {import("../shell/dom.js").Child} Child */

/**
 * Acts out one event. `view` is a scratch copy of what is on screen: a moment writes the event's
 * own fields into it and paints. The true view replaces it when the last moment ends.
 * @typedef {(table: Table, event: GameEvent, view: any) => Promise<void>} Moment
 */

/** After a long absence, jump to the present instead of replaying it all. */
const MOST_MOMENTS = 30;

/** @template [View=any] */
export class Table extends HTMLElement {
  choice = new Choice(this);
  #draw;
  #moments;
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {(scene: Scene, choice: Choice) => Child} draw
   * @param {Record<string, Moment>} moments By event type.
   */
  constructor(draw, moments) {
    super();
    this.#draw = draw;
    this.#moments = moments;
    this.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.choice.clear();
      this.paint();
    });
  }

  get scene() {
    if (!this.#scene) throw new Error("The table has not been shown a scene yet");
    return this.#scene;
  }

  /** @param {Scene} scene */
  show(scene) {
    const asked = scene.promptId !== this.#scene?.promptId;
    if (asked) this.choice.clear();
    this.#scene = scene;
    this.paint();
    if (asked && scene.actions.length) this.#spotlight();
  }

  /**
   * @param {GameEvent[]} events
   * @param {Scene} scene
   */
  async stage(events, scene) {
    const before = this.#scene;
    const count = events.filter(({ type }) => type in this.#moments).length;
    // A device that has changed hands must not go on showing the last seat's secrets.
    const sameEyes = before && [before.seat, null].includes(scene.seat);
    if (sameEyes && count <= MOST_MOMENTS) await this.#perform(events, before, scene);
    this.show(scene);
  }

  paint() {
    this.classList.add("tabletop");
    redraw(this, this.#draw(this.scene, this.choice));
    const dock = this.find(".dock:has(button)");
    this.style.setProperty("--dock", `${dock?.offsetHeight ?? 0}px`);
  }

  /** @param {string} selector */
  find(selector) {
    return /** @type {HTMLElement | null} */ (this.querySelector(selector));
  }

  /**
   * Send a picture from one place on the table to another.
   * @param {Element} art
   * @param {string} from
   * @param {string} to
   */
  async fly(art, from, to, ms = 420) {
    const [start, end] = [this.find(from), this.find(to)];
    if (!start || !end) return;
    const ghost = this.appendChild(h("span", { class: "in-flight" }, art));
    const [a, b] = [offset(ghost, start), offset(ghost, end)];
    const translate = [`${a.x}px ${a.y}px`, `${b.x}px ${b.y}px`];
    await animate(ghost, { translate, scale: [1, 1.25, 0.9], rotate: ["-8deg", "4deg"] }, ms);
    ghost.remove();
  }

  /**
   * @param {GameEvent[]} events
   * @param {Scene} before
   * @param {Scene} after
   */
  async #perform(events, before, after) {
    const view = structuredClone(before.view);
    const seen = after.events.slice(0, after.events.length - events.length);
    // A rival's sealed bid arrives while ours is still being chosen, and must not disturb it.
    const stillAsked = after.promptId !== null && after.promptId === before.promptId;
    if (!stillAsked) this.choice.clear();
    const idle = { actions: [], actors: [], promptId: null, suggested: [], busy: false };
    this.#scene = { ...before, ...(stillAsked ? {} : idle), view, events: seen };
    for (const event of events) {
      seen.push(event);
      await this.#moments[event.type]?.(this, event, view);
    }
  }

  /** On a short screen, bring what the new decision is about out from under the dock. */
  #spotlight() {
    if (document.activeElement?.matches("input, textarea")) return;
    const behavior = isStill() ? "instant" : "smooth";
    this.find("[data-spotlight]")?.scrollIntoView({ block: "nearest", behavior });
  }
}

/**
 * Turn things over: they narrow to an edge, `swap` paints their other side, and that widens.
 * @param {Table} table
 * @param {string} selector
 * @param {() => void} swap
 */
export async function turnOver(table, selector, swap) {
  /** @type {(scale: string[], easing: string) => Promise<unknown>} */
  const squeeze = (scale, easing) =>
    Promise.all(
      [...table.querySelectorAll(selector)].map((thing) =>
        animate(thing, { scale }, { duration: 200, easing }),
      ),
    );
  await squeeze(["1 1", "0 1.15"], "ease-in");
  swap();
  await squeeze(["0 1.15", "1 1"], "ease-out");
}

/** @param {Element | null} element */
export function shake(element) {
  return animate(element, { translate: ["0", "-4%", "4%", "-3%", "2%", "0"] }, 420);
}

/** @param {Element | null} element */
export function pop(element) {
  return animate(element, { scale: [1, 1.3, 1] }, 340);
}
