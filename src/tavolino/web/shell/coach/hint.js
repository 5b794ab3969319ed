// A hint for the open prompt: the suggested play, or mix of plays, why, and every choice's worth.

import { ask } from "../api.js";
import { h, update } from "../dom.js";
import { command } from "../forms.js";
import { icon } from "../icons.js";
import { recallHere, rememberHere } from "../memory.js";
import { announce, button, clearAnnouncements } from "../widgets.js";
import { detailsButton, showDetails } from "./details.js";

/** @typedef {import("../table/feed.js").Feed} Feed */
/** @typedef {import("../shapes.js").Hint} Hint */

const THINKING_MS = 30_000;
const SHORT_MIX = 2;

export class Hints {
  /** The button that asks. */
  control = h("div", { class: "slot" });

  /** @type {{hint: Hint | null, open: boolean}} */
  #state = recallHere("hint") ?? { hint: null, open: false };
  /** @type {Feed | null} Whose view is on screen. */
  #viewer = null;
  /** The hint may still be in the screen reader's region. */
  #spoken = false;
  /** @type {HTMLDialogElement | null} */
  #details = null;
  #sitting;
  #onChange;

  /**
   * @param {import("../pages/table.js").Sitting} sitting
   * @param {() => void} onChange
   */
  constructor(sitting, onChange) {
    this.#sitting = sitting;
    this.#onChange = onChange;
  }

  /**
   * What the hint adds to the scene. It stays on the table when its card is closed.
   * @param {Feed} feed
   * @returns {Pick<import("../scene.js").Scene, "suggested" | "valuation">}
   */
  marks(feed) {
    const { hint } = this.#state;
    if (!hint || !this.#isFor(feed)) return { suggested: [] };
    const { mix, choices } = hint;
    const valuation = { seat: Number(feed.doc.seat), choices };
    return { suggested: mix.map(({ action }) => action), valuation };
  }

  /**
   * Draw the button.
   * @param {Feed} feed
   * @returns {boolean} Whether there is a card to show.
   */
  draw(feed) {
    const { words, device } = this.#sitting;
    const { seat, settings, may, prompt } = feed.doc;
    const current = this.#isFor(feed);
    this.#viewer = feed;
    if (this.#spoken && !current && device.shared) clearAnnouncements();
    this.#spoken &&= current;
    if (!current) this.#details?.close();
    const why =
      !(may.includes("hint") && prompt) && words.say(settings.hints ? "hint.not_now" : "hint.off");
    const asker = () =>
      command(
        { key: "hint", why, onPress: () => this.#ask(feed) },
        icon("hint"),
        h("span", null, words.say("hint.ask")),
      );
    update(this.control, () => seat !== null && asker());
    return current && this.#state.open;
  }

  /**
   * @param {Feed} feed
   * @param {HTMLElement} [clock] Where the card hides the status line.
   */
  card(feed, clock) {
    const { words } = this.#sitting;
    const { mix, reason } = /** @type {Hint} */ (this.#state.hint);
    const several = mix.length > 1;
    const title = words.say(several ? "hint.mix" : "hint.one");
    const plays = mix.map(({ action, probability }) =>
      h(
        "li",
        { style: { "--filled": several ? probability : 1 } },
        h("span", null, words.action(action, feed.doc.view.phase)),
        several && h("span", null, words.percent(probability)),
      ),
    );
    const list = h("ul", { class: "mix" }, plays);
    const why = h("p", { class: "hint-reason" }, words.say(reason.key, reason.params));
    const close = () => {
      this.#show({ ...this.#state, open: false });
      this.control.querySelector("button")?.focus({ preventScroll: true });
    };
    return h(
      "div",
      { class: "hint paper" },
      h(
        "section",
        { class: "hint-text", tabindex: 0, "aria-label": title },
        h("h2", null, title),
        // A long mix would push its reason out of a phone's small card.
        mix.length > SHORT_MIX ? [why, list] : [list, why],
        h("p", { class: "soft" }, words.say("worth.key")),
      ),
      button(
        { kind: "icon", key: "close-hint", label: words.say("ui.close"), onPress: close },
        icon("cross"),
      ),
      detailsButton(words, async () => this.#showDetails(feed)),
      clock,
    );
  }

  /** @param {Feed} feed */
  #showDetails(feed) {
    const { valuation } = this.marks(feed);
    if (!valuation || feed !== this.#viewer) return;
    const judged = { words: this.#sitting.words, view: feed.doc.view, valuation };
    this.#details = showDetails(judged, this.#state.hint?.insights ?? []);
  }

  /** @param {Feed} feed */
  #isFor(feed, hint = this.#state.hint) {
    return hint !== null && hint.prompt === feed.doc.prompt?.id;
  }

  /** @param {Feed} feed */
  async #ask(feed) {
    const { words } = this.#sitting;
    const call = { handle: feed.handle, body: {}, patience: THINKING_MS };
    const kept = this.#isFor(feed) && this.#state.hint;
    /** @type {Hint} */
    const hint = kept || (await ask("POST", `tables/${feed.doc.id}/hint`, call));
    // While the coach thought, the move may have been made and the device passed on.
    if (feed !== this.#viewer || !this.#isFor(feed, hint)) return;
    const { mix, reason } = hint;
    const { phase } = feed.doc.view;
    const only = mix.length === 1;
    for (const { action, probability } of mix) {
      announce(words.say("hint.play", { action: words.action(action, phase), probability, only }));
    }
    announce(words.say(reason.key, reason.params));
    this.#spoken = true;
    const hadFocus = this.control.contains(document.activeElement);
    this.#show({ hint, open: true });
    // On a phone the card has taken the button's place.
    const closer = /** @type {HTMLElement | null} */ (document.querySelector(".hint > button"));
    if (hadFocus && this.control.offsetParent === null) closer?.focus({ preventScroll: true });
  }

  /** @param {{hint: Hint | null, open: boolean}} state */
  #show(state) {
    this.#state = state;
    if (!this.#sitting.device.shared) rememberHere("hint", state);
    this.#onChange();
  }
}
