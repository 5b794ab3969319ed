// A table before its game: who has sat down, how to bring the others, and the rules agreed on.

import { h, live } from "../dom.js";
import { standalone } from "../edition.js";
import { command, field, form, nameInput } from "../forms.js";
import { gameHeading, showPage, soundToggle, themed } from "../frame.js";
import { icon } from "../icons.js";
import { preference, recall, remember } from "../memory.js";
import { play } from "../sound.js";
import { Alerts } from "../table/alerts.js";
import { Chat } from "../table/chat.js";
import { liveSheet } from "../table/live-sheet.js";
import { ownItems } from "../table/menu.js";
import { isOverDays } from "../table/over-days.js";
import { showRules } from "../table/room.js";
import { announce, button } from "../widgets.js";
import { notifySwitch } from "../you/notifications.js";
import { Caveats } from "./caveats.js";
import { follows, houseRules, tableRules } from "./house.js";
import { invitation, televisionLink } from "./invite.js";
import { goal } from "./prelude.js";
import { resumeRules } from "./rules-sheet.js";
import { seating } from "./seating.js";
import { clockLength, hostSettings, settingsInWords } from "./settings.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */

export class Lobby {
  /** @type {string[] | null} */
  #people = null;
  #sitting;
  #alerts;
  #chat;
  #caveats;
  #offersSound = recall("sound") === null;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
    this.#alerts = new Alerts(sitting);
    this.#chat = new Chat(sitting);
    this.#caveats = new Caveats(sitting);
    if (sitting.device.main.doc.host) resumeRules(tableRules(sitting));
  }

  close() {}

  update() {
    const sitting = this.#sitting;
    const { words, game, theme, tv } = sitting;
    this.#alerts.draw();
    this.#chat.draw();
    this.#greet();
    const caveats = this.#caveats.sentences();
    showPage(words, { title: game.title[theme], theme }, () => {
      const first = [!tv && welcome(sitting), invite(sitting), overDays(sitting)];
      return [
        gameHeading(words, asPlayed(this.#sitting), theme, words.say("lobby.title")),
        this.#alerts.element,
        this.#alerts.asides,
        h(
          "div",
          { class: ["lobby", !first.some(Boolean) && "uninviting"] },
          h("div", { class: "lobby-column" }, first, !tv && this.#chat.element),
          h("div", { class: "lobby-column" }, seating(sitting, caveats), !tv && rules(sitting)),
        ),
        h("div", { class: "row own-seat" }, sitDownButton(sitting), ownItems(sitting)),
        !tv && this.#offersSound && soundToggle(words),
      ];
    });
  }

  /** Say who has just sat down. A new name alone is no arrival. */
  #greet() {
    const { words, device } = this.#sitting;
    const { names, seats } = device.main.doc;
    const before = this.#people;
    this.#people = names.filter((_, seat) => seats[seat].kind === "person");
    if (!before || this.#people.length <= before.length) return;
    for (const name of this.#people.filter((each) => !before.includes(each))) {
      announce(words.say("lobby.arrived", { name }));
    }
    play("clink");
  }
}

/**
 * What a guest sees first: the form to sit down, or why there is none.
 * @param {Sitting} sitting
 */
function welcome(sitting) {
  const { words, device, game, theme } = sitting;
  const { host, host_seat, host_away, may, settings } = device.main.doc;
  if (host) return null;
  const section = { class: "paper panel stack", "data-key": "door" };
  if (device.seated.length > 0) {
    const key = host_away ? "lobby.host_away" : "lobby.waiting";
    return h(
      "section",
      { ...section, "data-door": "seated" },
      h("h2", null, words.say("lobby.seated")),
      h("p", null, words.say(key, { seat: host_seat })),
      goal(sitting),
      studies(sitting),
    );
  }
  const expected = device.expected && device.main.doc.seats.some(({ kind }) => kind === "open");
  if (expected || (may.includes("join") && !device.removed)) {
    return h(
      "section",
      { ...section, "data-door": "open" },
      h("h2", null, words.say("lobby.welcome")),
      h("p", { class: "soft" }, game.blurb[theme]),
      nameForm(sitting),
      televisionLink(sitting),
    );
  }
  const reason = device.removed ? "removed" : settings.locked ? "locked" : "full";
  return h(
    "section",
    { ...section, "data-door": reason },
    h("h2", null, words.say(`lobby.${reason}`)),
    h("p", null, words.say("lobby.watch")),
    studies(sitting),
    televisionLink(sitting),
  );
}

/**
 * @param {Sitting} sitting
 * @param {() => void} [onSeated]
 */
function nameForm({ words, device }, onSeated) {
  const box = nameInput(preference("name"));
  const onSubmit = async () => {
    const name = live(box).value;
    await device.sit(name);
    remember("name", name);
    onSeated?.();
  };
  return form({ submit: words.say("lobby.join"), onSubmit }, field(words.say("name.label"), box));
}

/**
 * For a host who has no seat.
 * @param {Sitting} sitting
 */
function sitDownButton(sitting) {
  const { words, device } = sitting;
  if (device.seated.length > 0 || device.able("join").length === 0) return null;
  const title = words.say("lobby.play_too");
  const onPress = () => void liveSheet(sitting, title, (close) => nameForm(sitting, close));
  return button({ kind: "quiet", key: "sit", onPress }, icon("chair"), title);
}

/** @param {Sitting} sitting */
function studies({ words, game, theme, device }) {
  const read = () => showRules(words, { game: game.name, theme, options: device.main.doc.options });
  const tutorial = themed(`learn/${game.name}`, theme, { table: device.id });
  return h(
    "div",
    { class: "row spread" },
    command({ key: "rules", commits: false, onPress: read }, icon("book"), words.say("rules.how")),
    h(
      "a",
      { class: "button", href: tutorial, "data-key": "learn" },
      icon("learn"),
      words.say("rules.learn"),
    ),
  );
}

/** @param {Sitting} sitting */
function overDays({ words, device }) {
  const { doc } = device.main;
  if (standalone || !isOverDays(doc) || device.seated.length === 0) return null;
  const length = clockLength(words, doc.settings.clock);
  return h(
    "section",
    { class: "paper panel stack", "data-key": "over-days" },
    h("h2", null, words.say("way.days")),
    h("p", null, `${words.say("setting.clock")}: ${length}. ${words.say("days.rule")}`),
    notifySwitch(words),
  );
}

/** @param {Sitting} sitting */
function invite(sitting) {
  const { words, device, tv } = sitting;
  const { seats, settings } = device.main.doc;
  if (standalone || (!tv && (device.held.length === 0 || settings.shared))) return null;
  const open = !settings.locked && seats.some(({ kind }) => kind === "open");
  const purpose = open ? "join" : "watch";
  return h(
    "section",
    { class: "paper panel stack", "data-key": "invite" },
    h("h2", null, words.say(`invite.${tv ? "scan" : "title"}.${purpose}`)),
    invitation(sitting, purpose),
  );
}

/** @param {Sitting} sitting */
function rules(sitting) {
  const { words, device } = sitting;
  return h(
    "section",
    { class: "paper panel stack roomy", "data-key": "table-rules" },
    houseRules(tableRules(sitting), sitting.device.main.doc.host),
    h(
      "details",
      { class: "folded-part", "data-key": "settings" },
      h("summary", null, words.say("lobby.rules")),
      h(
        "div",
        { class: "stack roomy" },
        device.able("arrange").length > 0 ? hostSettings(sitting) : settingsInWords(sitting),
      ),
    ),
  );
}

/**
 * The game without its usual length, if this table plays the short one.
 * @param {Sitting} sitting
 */
function asPlayed({ game, device }) {
  const { short } = game.presets;
  return short && follows(device.main.doc.options, short) ? { ...game, minutes: null } : game;
}
