// Table talk: typed, or one tap on a taunt.

import { h, live, update } from "../dom.js";
import { command, form, textInput } from "../forms.js";
import { icon } from "../icons.js";
import { play } from "../sound.js";
import { announce, button } from "../widgets.js";
import { liveSheet } from "./live-sheet.js";

/** @typedef {import("../shapes.js").Remark} Remark */

const BUBBLE_MS = 4500;

export class Chat {
  element = h("div", { class: "chat paper" });
  /** On a phone, the button in the bar and the latest remark stand for the panel. */
  opener = h("div", { class: "slot" });
  bubble = h("div", { class: "bubbles", "aria-hidden": true });

  /** @type {Remark[] | null} The document holds only the last few, so earlier ones are kept here. */
  #remarks = null;
  /** @type {Remark | null} */
  #bubble = null;
  #bubbleTimer = 0;
  #listed = 0;
  #unread = false;
  #sheetOpen = false;
  #sitting;

  /** @param {import("../pages/table.js").Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  draw() {
    const { words, device } = this.#sitting;
    const { chat } = device.main.doc;
    const heard = this.#remarks;
    // The list gets shorter only when somebody's words are erased, and those must not stay here.
    const erased = chat.length < this.#listed;
    const earlier = (!erased && heard?.filter(({ id }) => id < chat[0]?.id)) || [];
    this.#listed = chat.length;
    if (erased) this.#bubble = null;
    this.#remarks = [...earlier, ...chat];
    for (const remark of chat)
      if (heard && remark.id > (heard.at(-1)?.id ?? -1)) this.#hear(remark);

    const hidden = chat.length === 0 && !(this.#speaker && device.hasCompany);
    const title = words.say("chat.title");
    const label = this.#unread ? words.say("chat.unread") : title;
    const opener = () =>
      button(
        { kind: "icon", key: "chat", label, onPress: () => this.#openSheet() },
        icon("chat"),
        this.#unread && h("span", { class: "unread" }),
      );
    this.element.hidden = hidden;
    update(this.opener, () => !hidden && opener());
    update(
      this.bubble,
      () => this.#bubble && h("p", { class: "bubble" }, this.#line(this.#bubble)),
    );
    update(this.element, () => [h("h2", null, title), this.#conversation(title, () => {})]);
  }

  /** Null for an onlooker, and around one device, where people can simply speak. */
  get #speaker() {
    const { device } = this.#sitting;
    return device.main.doc.settings.shared ? null : (device.able("taunt").at(0) ?? null);
  }

  /** @param {Remark} remark */
  #hear(remark) {
    const { words, device } = this.#sitting;
    announce(words.say("chat.says", { name: remark.name, text: this.#text(remark) }));
    play("chat");
    if (this.#sheetOpen) return;
    this.#unread ||= !device.feedAt(remark.seat);
    this.pop(remark);
  }

  /**
   * Show a remark for a moment.
   * @param {Remark} remark
   */
  pop(remark) {
    this.#bubble = remark;
    clearTimeout(this.#bubbleTimer);
    this.#bubbleTimer = setTimeout(() => {
      this.#bubble = null;
      this.#sitting.device.report();
    }, BUBBLE_MS);
  }

  /** @param {Remark} remark */
  #text({ text, taunt }) {
    return taunt ? this.#sitting.words.say(taunt) : text;
  }

  /** @param {Remark} remark */
  #line(remark) {
    return [h("bdi", { class: "speaker" }, remark.name), " ", h("bdi", null, this.#text(remark))];
  }

  #openSheet() {
    const { words, device } = this.#sitting;
    const dialog = liveSheet(this.#sitting, words.say("chat.title"), (close) =>
      this.#conversation(words.say("chat.so_far"), close),
    );
    dialog.classList.add("chat-sheet");
    dialog.addEventListener("close", () => (this.#sheetOpen = false));
    this.#sheetOpen = true;
    this.#unread = false;
    this.#bubble = null;
    device.report();
  }

  /**
   * @param {string} label
   * @param {() => void} onTaunted
   */
  #conversation(label, onTaunted) {
    const { words } = this.#sitting;
    const speaker = this.#speaker;
    const lines = (this.#remarks ?? []).map((remark) => h("li", null, this.#line(remark)));
    const scroller = { class: "scroller", tabindex: 0, "aria-label": label };
    const taunts = words.keys("taunt.").map((taunt) => {
      const onPress = async () => speaker?.send("chat", { taunt }).then(onTaunted);
      return command({ key: taunt, onPress }, words.say(taunt));
    });
    const group = { class: "taunts", role: "group", "aria-label": words.say("chat.taunts") };
    return [
      lines.length > 0 && h("section", scroller, h("ol", null, lines)),
      speaker?.doc.may.includes("chat") && this.#composer(speaker),
      speaker && h("div", group, taunts),
    ];
  }

  /** @param {import("./feed.js").Feed} speaker */
  #composer(speaker) {
    const { words } = this.#sitting;
    const label = words.say("chat.type");
    const box = textInput("say", {
      "aria-label": label,
      placeholder: label,
      dir: "auto",
      autocomplete: "off",
      enterkeyhint: "send",
    });
    const onSubmit = async () => {
      const typed = live(box);
      const text = typed.value;
      await speaker.send("chat", { text });
      if (typed.value === text) typed.value = "";
    };
    const submit = [icon("send"), h("span", { class: "visually-hidden" }, words.say("chat.send"))];
    return form({ kind: "joined", submit, onSubmit }, box);
  }
}
