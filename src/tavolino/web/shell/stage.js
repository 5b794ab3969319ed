// The game area with a game's table on it. Scenes are shown in order, each after the one before.

import { h } from "./dom.js";
import { loadTable } from "./games.js";
import { setTempo, skip } from "./motion.js";
import { guardTap } from "./taps.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").GameEvent} GameEvent */

/** With more scenes than this still to come, the table jumps ahead instead of acting them out. */
const LONGEST_BACKLOG = 6;

export class Stage {
  element = h("div", { class: "game-area", role: "group", tabindex: -1 });
  /** @type {(action: string, scene: Scene, then?: string) => void} */
  onAct = () => {};

  #table;
  /** @type {Scene | null} */
  #shown = null;
  /** @type {Scene | null} */
  #newest = null;
  /** How many of the waiting scenes have events to act out. */
  #backlog = 0;
  #queue = Promise.resolve();

  /** @param {string} game */
  static async open(game) {
    return new Stage(await loadTable(game));
  }

  /** @param {import("./scene.js").GameTableClass} Table */
  constructor(Table) {
    this.needsCover = Table.needsCover?.bind(Table) ?? (() => true);
    this.bluffs = Table.bluffs ?? [];
    /** @type {(words: import("./words.js").Words, view: any) => string} What the actors must do. */
    this.task = (words, view) => {
      const key = `phase.${Table.task?.(view) ?? view.phase}`;
      return words.say(words.has(key) ? key : "plain.task", view);
    };
    this.#table = new Table();
    this.element.append(this.#table);
    this.element.addEventListener("act", (event) => {
      const scene = this.#newest;
      // An answer counts only for the question that is both on screen and still open.
      if (!scene?.promptId || scene.busy || scene.promptId !== this.#shown?.promptId) return;
      const { action, then } = /** @type {CustomEvent} */ (event).detail;
      this.onAct(action, scene, then);
    });
    this.element.addEventListener("click", (tap) => this.#skip(tap), true);
    this.element.addEventListener("keydown", (press) => {
      if (["Enter", " ", "Escape"].includes(press.key)) this.#skip(press);
    });
  }

  /**
   * Act out the `news`, if any, and end on the scene. Resolves once it is on screen.
   * @param {Scene} given
   * @param {GameEvent[]} news
   */
  present(given, news = []) {
    // The rules' own verdict would name a winner who is none.
    const overruled = given.outcome && !given.outcome.as_played;
    const told = (/** @type {GameEvent[]} */ all) =>
      overruled ? all.filter(({ type }) => type !== "ended") : all;
    const [scene, events] = [{ ...given, events: told(given.events) }, told(news)];
    this.#newest = scene;
    this.element.setAttribute("aria-label", scene.words.say("room.cloth"));
    const work = Math.sign(events.length);
    this.#backlog += work;
    delete this.element.dataset.prompt;
    setTempo(scene.unhurried ? 1 : Math.max(1, this.#backlog - 1));
    this.#queue = this.#queue.then(async () => {
      // A fault in one scene must not keep the later ones from the screen.
      await this.#perform(scene, events).catch(reportError);
      this.#shown = scene;
      this.#backlog -= work;
      if (scene !== this.#newest) return;
      // Against bots, one tap skips all the way to the player's turn.
      if (scene.promptId || !scene.unhurried || scene.actors.length === 0) skip(false);
      this.element.dataset.status = scene.view.phase === "over" ? "over" : "playing";
      if (scene.promptId && !scene.busy) this.element.dataset.prompt = scene.promptId;
    });
    return this.#queue;
  }

  /**
   * A tap on anything but a working control skips what is being acted out.
   * @param {Event} tap
   */
  #skip(tap) {
    const waiting = this.#newest?.unhurried && !this.#newest.promptId && this.#newest.actors.length;
    const control = /** @type {Element} */ (tap.target).closest("button:not([aria-disabled])");
    if (control || !(this.#backlog > 0 || waiting)) return;
    tap.preventDefault();
    tap.stopPropagation();
    guardTap();
    skip(true);
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent[]} events
   */
  async #perform(scene, events) {
    const shown = this.#shown;
    const hadFocus = this.element.contains(document.activeElement);
    if (shown && events.length > 0 && (scene.unhurried || this.#backlog <= LONGEST_BACKLOG)) {
      await this.#table.stage(events, scene);
    } else if (!shown || looks(shown) !== looks(scene)) this.#table.show(scene);
    if (hadFocus && document.activeElement === document.body) {
      this.element.focus({ preventScroll: true });
    }
  }
}

/**
 * Equal for scenes that draw alike, so that a chat message never redraws a table under a finger.
 * @param {Scene} scene
 */
function looks(scene) {
  return JSON.stringify({ ...scene, words: null, events: scene.events.length });
}
