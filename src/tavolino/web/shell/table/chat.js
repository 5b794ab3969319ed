// Table talk: typed, or one tap on a taunt.

import { h, refresh } from "../dom.js";
import { command, form } from "../forms.js";
import { icon } from "../icons.js";
import { play } from "../sound.js";
import { announce, button, sheet } from "../widgets.js";

/** @typedef {import("../shapes.js").Remark} Remark */

const BUBBLE_MS = 4500;
const MOST_BUBBLES = 2;

export class Chat {
  #remarks = h("ol");
  #composer = h("div", { class: "stack" });
  #bubbles = h("div", { class: "bubbles", "aria-hidden": true });
  /** @type {number | null} The last remark's id; null until those from before have been drawn. */
  #heard = null;
  #sitting;
  #speaker;

  /**
   * @param {import("../pages/table.js").Sitting} sitting
   * @param {() => import("./feed.js").Feed} speaker
   */
  constructor(sitting, speaker) {
    const label = sitting.words.say("chat.title");
    this.#sitting = sitting;
    this.#speaker = speaker;
    this.opener = button(
      { kind: "icon", key: "chat", label, onPress: () => this.#openSheet() },
      icon("chat"),
    );
    this.element = h(
      "div",
      { class: "chat paper" },
      h("h2", null, label),
      h("section", { class: "scroller", tabindex: 0, "aria-label": label }, this.#remarks),
      this.#composer,
      this.#bubbles,
    );
  }

  draw() {
    const { device, words } = this.#sitting;
    const { doc } = device.main;
    // People around one device can simply speak.
    const talks = doc.seat !== null && !doc.settings.shared;
    this.opener.hidden = !talks;
    this.element.hidden = !talks && doc.chat.length === 0;
    refresh(this.#composer, [talks, doc.settings.chat], () => talks && this.#compose(() => {}));

    const fresh = doc.chat.filter(({ id }) => id > (this.#heard ?? -1));
    for (const remark of fresh) {
      this.#remarks.append(h("li", null, this.#line(remark)));
      if (this.#heard === null) continue;
      announce(words.say("chat.says", { name: remark.name, text: this.#text(remark) }));
      this.#bubble(remark);
    }
    this.#heard = fresh.at(-1)?.id ?? this.#heard ?? -1;
  }

  /** @param {Remark} remark */
  #text({ text, taunt }) {
    return taunt ? this.#sitting.words.say(taunt) : text;
  }

  /** @param {Remark} remark */
  #line(remark) {
    return [h("bdi", { class: "speaker" }, remark.name), " ", h("bdi", null, this.#text(remark))];
  }

  /** @param {Remark} remark */
  #bubble(remark) {
    const bubble = h("p", null, this.#line(remark));
    this.#bubbles.append(bubble);
    if (this.#bubbles.childElementCount > MOST_BUBBLES) this.#bubbles.firstElementChild?.remove();
    setTimeout(() => bubble.remove(), BUBBLE_MS);
    play("chat");
  }

  #openSheet() {
    const { words } = this.#sitting;
    const dialog = sheet(
      words,
      words.say("chat.title"),
      this.#compose(() => dialog.close()),
    );
  }

  /**
   * @param {() => void} onSaid
   * @returns {import("../dom.js").Child}
   */
  #compose(onSaid) {
    const { words, device } = this.#sitting;
    /** @param {object} remark */
    const say = (remark) => this.#speaker().send("chat", remark).then(onSaid);
    const taunts = words
      .keys("taunt.")
      .map((taunt) => command({ key: taunt, onPress: () => say({ taunt }) }, words.say(taunt)));
    const label = words.say("chat.type");
    const box = h("input", {
      "aria-label": label,
      placeholder: label,
      dir: "auto",
      autocomplete: "off",
      enterkeyhint: "send",
      "data-key": "say",
    });
    const onSubmit = async () => {
      const text = box.value;
      await say({ text });
      if (box.value === text) box.value = "";
    };
    const submit = [icon("send"), h("span", { class: "visually-hidden" }, words.say("chat.send"))];
    return [
      h("div", { class: "taunts", role: "group", "aria-label": words.say("chat.taunts") }, taunts),
      device.main.doc.settings.chat && form({ kind: "joined", submit, onSubmit }, box),
    ];
  }
}
