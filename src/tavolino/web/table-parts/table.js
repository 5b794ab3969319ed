// What all tables share: when to draw, and how new events are acted out one by one.

import { h, update } from "../shell/dom.js";
import { animate, offset } from "../shell/motion.js";
import { Choice } from "./choice.js";
import { spotlight } from "./spotlight.js";

/** @import { GameEvent, Scene } from "../shell/scene.js" */
/** @import { Child } from "../shell/dom.js" */

/**
 * For each type of event, how to act it out. `view` is a scratch copy of what is on screen: a
 * moment writes the event's own fields into it and paints. The true view replaces it at the end.
 * @template View
 * @template {GameEvent} Event
 * @typedef {{
 *   [Type in Event["type"]]?:
 *     (table: Table<View, Event>, event: Event & {type: Type}, view: View) => Promise<void>
 * }} Moments
 */

/** After a long absence, jump to the present instead of replaying it all. */
const MOST_MOMENTS = 30;

/**
 * @template [View=any]
 * @template {GameEvent} [Event=any]
 */
export class Table extends HTMLElement {
  choice = new Choice(this);
  #draw;
  #pointedAt = "";
  /** @type {Moments<View, any>} */
  #moments;
  /** @type {Scene<View, Event> | undefined} */
  #scene;

  /**
   * @param {(scene: Scene<View, Event>, choice: Choice) => Child} draw
   * @param {Moments<View, Event>} moments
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

  /** @param {Scene<View, Event>} scene */
  show(scene) {
    const before = this.#scene;
    const asked = scene.promptId !== before?.promptId;
    if (asked) this.choice.clear();
    this.#scene = scene;
    this.paint();
    const pointed = `${scene.suggested} ${scene.spotlight}` !== this.#pointedAt;
    this.#pointedAt = `${scene.suggested} ${scene.spotlight}`;
    if (scene.spotlight ? pointed : scene.actions.length > 0 && (asked || pointed)) {
      this.spotlight(scene.spotlight);
    } else if (!before || !scene.actions.length) this.spotlight(undefined, "sideways");
  }

  /**
   * @param {Event[]} events
   * @param {Scene<View, Event>} scene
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
    this.classList.toggle("valued", Boolean(this.scene.valuation));
    this.classList.toggle("replayed", this.scene.mode === "replay");
    this.dataset.about = String(this.scene.promptId);
    // Elements outlive a drawing, and would keep the last frame of a moment.
    for (const animation of this.getAnimations({ subtree: true })) {
      if (animation.constructor === Animation) animation.cancel();
    }
    update(this, () => this.#draw(this.scene, this.choice));
    this.style.setProperty(
      "--action-bar",
      `${this.find(".action-bar.sticky")?.offsetHeight ?? 0}px`,
    );
  }

  /**
   * Bring what is to be judged into view, once the page around the table has settled.
   * @param {string} [selector]
   * @param {"sideways"} [only] Leave the page where it is.
   */
  spotlight(selector = "[data-spotlight]", only) {
    requestAnimationFrame(() => requestAnimationFrame(() => spotlight(this, selector, only)));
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
    const transform = [
      `translate(${a.x}px, ${a.y}px) rotate(-8deg) scale(1)`,
      `translate(${(a.x + b.x) / 2}px, ${(a.y + b.y) / 2}px) rotate(-2deg) scale(1.25)`,
      `translate(${b.x}px, ${b.y}px) rotate(4deg) scale(0.9)`,
    ];
    await animate(ghost, { transform }, ms);
    ghost.remove();
  }

  /**
   * @param {Event[]} events
   * @param {Scene<View, Event>} before
   * @param {Scene<View, Event>} after
   */
  async #perform(events, before, after) {
    const view = structuredClone(before.view);
    const seen = after.events.slice(0, after.events.length - events.length);
    // A rival's sealed bid arrives while ours is still being chosen, and must not disturb it.
    const stillAsked = after.promptId !== null && after.promptId === before.promptId;
    if (!stillAsked) this.choice.clear();
    const idle = { actions: [], actors: [], promptId: null, suggested: [], busy: false };
    const question = stillAsked ? {} : { ...idle, valuation: undefined };
    this.#scene = { ...before, ...question, view, events: seen };
    for (const event of events) {
      seen.push(event);
      await this.#moments[event.type]?.(this, event, view);
    }
  }
}

/**
 * Turn things over: they narrow to an edge, `swap` paints their other side, and that widens.
 * @param {Table} table
 * @param {string} selector
 * @param {() => void} swap
 */
export async function turnOver(table, selector, swap) {
  /** @type {(transform: string[], easing: string) => Promise<unknown>} */
  const squeeze = (transform, easing) =>
    Promise.all(
      [...table.querySelectorAll(selector)].map((thing) =>
        animate(thing, { transform }, { duration: 200, easing }),
      ),
    );
  await squeeze(["scale(1)", "scale(0, 1.15)"], "ease-in");
  swap();
  await squeeze(["scale(0, 1.15)", "scale(1)"], "ease-out");
}

/** @param {Element | null} element */
export function shake(element) {
  return animate(element, { transform: [0, -4, 4, -3, 2, 0].map((x) => `translateX(${x}%)`) }, 420);
}

/** @param {Element | null} element */
export function pop(element) {
  return animate(element, { transform: ["scale(1)", "scale(1.3)", "scale(1)"] }, 340);
}
