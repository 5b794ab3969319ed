// A table before its game: who has sat down, how to bring the others, and the rules agreed on.

import { h, refresh } from "../dom.js";
import { command, field, form, nameInput } from "../forms.js";
import { gameHeading, showPage, themed } from "../frame.js";
import { icon } from "../icons.js";
import { preference, remember } from "../memory.js";
import { play } from "../sound.js";
import { Alerts } from "../table/alerts.js";
import { Chat } from "../table/chat.js";
import { askToLeave, openPrivateLink, openRename } from "../table/menu.js";
import { showRules } from "../table/room.js";
import { announce, button } from "../widgets.js";
import { houseRules } from "./house.js";
import { invitation } from "./invite.js";
import { Seating } from "./seating.js";
import { hostSettings, settingsInWords } from "./settings.js";

export class Lobby {
  #welcome = h("div", { class: "slot" });
  #invite = h("div", { class: "slot" });
  #house = h("div");
  #settings = h("div", { class: "stack roomy" });
  #own = h("div", { class: "row own-seat" });
  /** @type {string[] | null} */
  #people = null;
  #sitting;
  #seating;
  #alerts;
  #chat;

  /** @param {import("../pages/table.js").Sitting} sitting */
  constructor(sitting) {
    const { words, game, theme, device, tv } = sitting;
    this.#sitting = sitting;
    this.#seating = new Seating(sitting);
    this.#alerts = new Alerts(sitting);
    this.#chat = new Chat(sitting, () => device.main);
    const rules = h(
      "section",
      { class: "paper panel stack roomy" },
      h("h2", null, words.say("lobby.rules")),
      this.#house,
      this.#settings,
    );
    // Filled first, so that the switch that changed the theme is there to keep the focus.
    this.update();
    showPage(
      words,
      { title: game.title[theme], theme },
      gameHeading(words, game, theme, words.say("lobby.title")),
      this.#alerts.element,
      h(
        "div",
        { class: "lobby" },
        h("div", { class: "lobby-column" }, this.#welcome, this.#invite, !tv && this.#chat.element),
        h("div", { class: "lobby-column" }, this.#seating.element, !tv && rules),
      ),
      this.#own,
    );
  }

  update() {
    const sitting = this.#sitting;
    const { words, device, tv } = sitting;
    const { doc } = device.main;
    const full = doc.seats.every(({ kind }) => kind !== "open");
    const seated = device.seated.length > 0;
    const hostName = doc.host_seat === null ? null : doc.names[doc.host_seat];
    this.#alerts.draw();
    this.#chat.draw();
    this.#seating.draw();
    this.#greet();

    refresh(
      this.#welcome,
      seated ? [doc.host, hostName] : full,
      () => !tv && !doc.host && (seated ? this.#waiting(hostName) : this.#door(full)),
    );
    const invites = tv || (seated && !doc.settings.shared);
    refresh(
      this.#invite,
      invites,
      () =>
        invites &&
        h(
          "section",
          { class: "paper panel stack" },
          h("h2", null, words.say(tv ? "invite.scan" : "invite.title")),
          invitation(sitting, "join"),
        ),
    );
    refresh(this.#house, [doc.host, { ...doc.options, players: null }], () => houseRules(sitting));
    const roster = [doc.names, doc.seats.map(({ level }) => level)];
    refresh(this.#settings, [doc.host, doc.settings, roster], () =>
      doc.host ? hostSettings(sitting) : settingsInWords(sitting),
    );
    refresh(
      this.#own,
      [doc.seat !== null, device.shared],
      () => doc.seat !== null && this.#ownSeat(),
    );
  }

  /** Say who has just sat down. */
  #greet() {
    const { words, device } = this.#sitting;
    const { doc } = device.main;
    const people = doc.names.filter((_, seat) => doc.seats[seat].kind === "person");
    for (const name of people.filter((each) => this.#people?.includes(each) === false)) {
      announce(words.say("lobby.arrived", { name }));
      play("clink");
    }
    this.#people = people;
  }

  /** @param {boolean} full */
  #door(full) {
    const { words, device, game, theme } = this.#sitting;
    if (full) {
      return h(
        "section",
        { class: "paper panel stack", "data-door": "full" },
        h("h2", null, words.say("lobby.full")),
        h("p", null, words.say("lobby.watch")),
        this.#studies(),
      );
    }
    const name = nameInput(preference("name"));
    const onSubmit = async () => {
      await device.sit(name.value);
      remember("name", name.value);
    };
    return form(
      { kind: "paper panel stack", submit: words.say("lobby.join"), onSubmit },
      h("h2", null, words.say("lobby.welcome")),
      h("p", { class: "soft" }, game.blurb[theme]),
      field(words.say("name.label"), name),
    );
  }

  /** @param {string | null} host */
  #waiting(host) {
    const { words } = this.#sitting;
    return h(
      "section",
      { class: "paper panel stack", "data-door": "seated" },
      h("h2", null, words.say("lobby.seated")),
      h("p", null, words.say("lobby.waiting", { host, known: host !== null })),
      this.#studies(),
    );
  }

  #studies() {
    const { words, game, theme, device } = this.#sitting;
    const read = () =>
      showRules(words, { game: game.name, theme, options: device.main.doc.options });
    return h(
      "div",
      { class: "row spread" },
      command({ key: "rules", onPress: read }, icon("book"), words.say("rules.how")),
      h(
        "a",
        { class: "button", href: themed(`learn/${game.name}`, theme, { table: device.id }) },
        icon("learn"),
        words.say("rules.learn"),
      ),
    );
  }

  #ownSeat() {
    const sitting = this.#sitting;
    const { words, device } = sitting;
    return [
      !device.shared &&
        button(
          { kind: "quiet", key: "rename", onPress: () => openRename(sitting) },
          icon("pencil"),
          words.say("menu.rename"),
        ),
      button(
        { kind: "quiet", key: "move", onPress: () => openPrivateLink(sitting) },
        icon("link"),
        words.say("menu.move"),
      ),
      button(
        { kind: "quiet", key: "leave", onPress: () => askToLeave(sitting) },
        icon("leave"),
        words.say("menu.leave"),
      ),
    ];
  }
}
