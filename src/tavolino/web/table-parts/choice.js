// Turn taps into one of the legal actions. Each control lists the actions that it leads towards;
// one that leads nowhere is disabled, so no table has to know a rule.

import { h } from "../shell/dom.js";
import { act } from "../shell/scene.js";
import { pressable, toast } from "../shell/widgets.js";
import { bestOf, spokenValue, valueTag } from "./valuation.js";

/** @typedef {import("../shell/dom.js").Child} Child */

/**
 * @typedef {object} Offer
 * @property {string} key Unique on the table, and never made from a value that the seat cannot see.
 * @property {string[]} leads The legal actions that this control is a step towards.
 * @property {string} [look] Its classes.
 * @property {string} [label]
 * @property {string | false} [why] What to say if it leads nowhere.
 * @property {boolean} [undoes] Whether a second tap puts it back, as a lifted card.
 * @property {Child} [tags] What it shows of the coach's values, if not the best that it leads to.
 */

/** A half-made decision: at most one pick in each slot, such as a goblet and a guest. */
export class Choice {
  #table;
  /** @type {Map<string, Offer>} */
  #picks = new Map();

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  clear() {
    this.#picks.clear();
  }

  /**
   * The legal actions with these words; null stands for any word.
   * @param {(string | number | null)[]} pattern
   */
  legal(...pattern) {
    return this.#table.scene.actions.filter((action) => {
      const words = action.split(/[ -]/);
      return pattern.every((word, i) => word === null || words[i] === String(word));
    });
  }

  /** @param {string} [slot] */
  picked(slot = "main") {
    return this.#picks.get(slot)?.key;
  }

  /** The one action that the picks agree on, if they have narrowed it down that far. */
  get action() {
    const picks = [...this.#picks.values()];
    const left = this.legal().filter((action) =>
      picks.every(({ leads }) => leads.includes(action)),
    );
    return picks.length && left.length === 1 ? left[0] : undefined;
  }

  /**
   * What the action bar says. Nothing is asked in a replay, so there it is the key to the values.
   * @param {string} request
   * @param {string} [fact] What of it must still be said beside the key.
   */
  prompt(request, fact) {
    const { words, valuation, mode } = this.#table.scene;
    if (!valuation || mode === "play") return request;
    return [fact, words.say("worth.key")].filter(Boolean).join(" ");
  }

  /**
   * A control that chooses, and sends nothing.
   * @param {Offer & {slot?: string}} offer
   * @param {Child[]} face
   */
  option({ slot = "main", ...offer }, ...face) {
    const chosen = this.picked(slot) === offer.key;
    const tags = offer.tags ?? valueTag(this.#table.scene, this.#narrowed(slot, offer.leads));
    return this.#control({ ...offer, tags }, face, chosen, () => this.#pick(slot, offer));
  }

  /**
   * A control that sends its action at once.
   * @param {Offer & {then?: string}} offer `then` answers the prompt that follows.
   * @param {Child[]} face
   */
  sender({ then, ...offer }, ...face) {
    const control = this.#control(offer, face, undefined, () => this.#send(offer.leads[0], then));
    if (then) control.dataset.then = then;
    control.toggleAttribute("data-sends", offer.leads.length > 0);
    return control;
  }

  /**
   * The second tap of a costly action. It keeps its place while disabled, so that nothing jumps
   * under a finger.
   * @param {string} why What is still to be chosen.
   * @param {string} [text] What it reads, where the action's own wording would say too little.
   */
  confirm(why, text) {
    const { words, busy, mode } = this.#table.scene;
    if (mode === "replay") return null;
    const { action } = this;
    text ??= action && words.say("cloth.confirm", { action: words.action(action) });
    return this.sender(
      { key: "confirm", look: "button primary", leads: action ? [action] : [], why, tags: [] },
      busy ? words.say("cloth.sending") : (text ?? words.say("ui.confirm")),
    );
  }

  /**
   * Those of an option's actions that agree with the other slots' picks, if any do.
   * @param {string} slot
   * @param {string[]} leads
   */
  #narrowed(slot, leads) {
    const others = [...this.#picks].filter(([other]) => other !== slot);
    const left = leads.filter((action) => others.every(([, pick]) => pick.leads.includes(action)));
    return left.length > 0 ? left : leads;
  }

  /**
   * @param {string} action
   * @param {string} [then]
   */
  #send(action, then) {
    const { scene } = this.#table;
    const valued = bestOf(scene, [action]);
    if (scene.mode === "replay" && valued) toast(spokenValue(scene, valued));
    else act(this.#table, action, then);
  }

  /**
   * @param {string} slot
   * @param {Offer} offer
   */
  #pick(slot, offer) {
    const byKeyboard = this.#table.querySelector(":focus-visible") !== null;
    const again = offer.undoes && this.picked(slot) === offer.key;
    for (const [other, { leads }] of this.#picks) {
      if (!leads.some((action) => offer.leads.includes(action))) this.#picks.delete(other);
    }
    if (again) this.#picks.delete(slot);
    else this.#picks.set(slot, offer);
    this.#table.paint();
    this.#table.spotlight(undefined, "sideways");
    if (byKeyboard) this.#table.find("[data-sends][data-key=confirm], [data-next]")?.focus();
  }

  /**
   * @param {Offer} offer
   * @param {Child[]} face
   * @param {boolean | undefined} chosen Undefined for a control that sends.
   * @param {() => void} onPress
   */
  #control({ key, leads, look = "piece", label, why, tags }, face, chosen, onPress) {
    const { scene } = this.#table;
    const { words, suggested } = scene;
    const valued = bestOf(scene, leads);
    const button = h(
      "button",
      { type: "button", class: look },
      face,
      tags ?? valueTag(scene, leads),
    );
    if (leads.some((action) => action === scene.valuation?.played))
      button.classList.add("was-played");
    if (leads.length) button.dataset.leads = leads.join("|");
    return pressable(button, {
      key,
      label: label && valued ? spokenValue(scene, valued, label) : label,
      chosen,
      commits: chosen === undefined && scene.mode !== "replay",
      why: !leads.length && (why || words.say("cloth.not_now")),
      suggested: !chosen && leads.some((action) => suggested.includes(action)),
      onPress: () => this.#table.scene.busy || onPress(),
    });
  }
}
