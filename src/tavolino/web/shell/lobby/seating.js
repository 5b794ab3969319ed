// The seats of a waiting table, and the host's controls for filling, ordering and starting them.

import { h, refresh } from "../dom.js";
import { command, form, nameInput, select, toggle } from "../forms.js";
import { icon } from "../icons.js";
import { preference, remember } from "../memory.js";
import { removeButton, seatLabel, wins } from "../table/players.js";

/** @typedef {(number | string)[]} Layout For each seat: who moves there, "open" or a bot's level. */

/** Outlives the screen, which a change of theme draws anew. */
let shuffle = true;

export class Seating {
  #list = h("div", { class: "stack" });
  #newcomer = h("div", { class: "slot" });
  #start = h("div", { class: "slot" });
  element = h(
    "section",
    { class: "paper panel stack seating" },
    this.#list,
    this.#newcomer,
    this.#start,
  );
  #sitting;

  /** @param {import("../pages/table.js").Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  get #doc() {
    return this.#sitting.device.main.doc;
  }

  /** The seats that are not open. */
  get #taken() {
    return this.#doc.seats.flatMap(({ kind }, seat) => (kind === "open" ? [] : [seat]));
  }

  draw() {
    const { words, device } = this.#sitting;
    const doc = this.#doc;
    const taken = this.#taken;
    const free = doc.seats.length - taken.length;
    refresh(this.#list, [doc.seats, doc.seat, doc.host_seat, shuffle, device.shared], () => [
      h("h2", null, words.say("seating.title", { count: taken.length })),
      h(
        "ol",
        { class: "plain-list seats" },
        taken.map((seat, place) => this.#row(seat, taken[place - 1])),
        this.#vacancy(free),
      ),
    ]);
    const seatsHere = doc.host && doc.settings.shared && free > 0;
    refresh(this.#newcomer, seatsHere, () => seatsHere && this.#newcomerForm());
    refresh(this.#start, [doc.host, taken.length], () => doc.host && this.#starter(taken.length));
  }

  /** @param {(layout: Layout) => void} change */
  #relay(change) {
    const seats = this.#doc.seats.map(({ kind }, seat) => (kind === "open" ? "open" : seat));
    change(seats);
    return this.#sitting.device.main.send("", { seats });
  }

  /**
   * @param {number} seat
   * @param {number | undefined} above The seat listed before it.
   */
  #row(seat, above) {
    const { words, device } = this.#sitting;
    const doc = this.#doc;
    const name = doc.names[seat];
    const swap = () =>
      this.#relay((layout) => {
        if (above !== undefined) [layout[above], layout[seat]] = [seat, above];
      });
    const up = {
      key: `up-${name}`,
      label: words.say("seating.up", { name }),
      why: above === undefined && words.say("seating.top", { name }),
    };
    return h(
      "li",
      { class: "player" },
      seatLabel(words, device, seat),
      doc.games > 0 && h("span", { class: "wins" }, wins(words, doc.score[seat])),
      doc.host &&
        h(
          "span",
          { class: "seat-controls" },
          doc.seats[seat].kind === "bot"
            ? this.#botControls(seat)
            : seat !== doc.seat && removeButton(words, device, seat),
          !shuffle && command({ ...up, kind: "icon", onPress: swap }, icon("up")),
        ),
    );
  }

  /** @param {number} seat */
  #botControls(seat) {
    const { words, site } = this.#sitting;
    const name = this.#doc.names[seat];
    /** @param {string | null} entry */
    const put = (entry) => this.#relay((layout) => void (layout[seat] = entry ?? "open"));
    return [
      select({
        key: `level-${seat}`,
        label: words.say("seating.level", { name }),
        value: this.#doc.seats[seat].level,
        choices: site.levels.map((level) => [level, words.say(`level.${level}`)]),
        onChange: (level) => put(level).then(() => remember("level", level)),
      }),
      command(
        {
          kind: "icon",
          key: `remove-${seat}`,
          label: words.say("remove.title", { name }),
          onPress: () => put(null),
        },
        icon("cross"),
      ),
    ];
  }

  /** @param {number} free */
  #vacancy(free) {
    const { words, game } = this.#sitting;
    const { host, seats } = this.#doc;
    if (free === 0 && !(host && seats.length < game.max_players)) return null;
    /** @param {string} entry */
    const add = (entry) =>
      this.#relay(
        (layout) => void (layout[free > 0 ? layout.indexOf("open") : layout.length] = entry),
      );

    const label = h(
      "span",
      { class: "seat-label soft" },
      h("span", { class: "avatar open" }, icon("chair")),
      words.say("seating.free", { free }),
    );
    return h(
      "li",
      { class: "player vacancy" },
      free > 0
        ? label
        : command(
            { key: "add-seat", onPress: () => add("open") },
            icon("plus"),
            words.say("seating.add_seat"),
          ),
      host &&
        command(
          { key: "add-bot", onPress: () => add(preference("level")) },
          icon("plus"),
          words.say("seating.add_bot"),
        ),
    );
  }

  #newcomerForm() {
    const { words, device } = this.#sitting;
    const name = nameInput("", "newcomer");
    name.placeholder = words.say("seating.newcomer");
    name.setAttribute("aria-label", name.placeholder);
    const onSubmit = async () => {
      await device.sit(name.value);
      name.value = "";
    };
    return form({ kind: "joined", submit: words.say("seating.add"), onSubmit }, name);
  }

  /** @param {number} count */
  #starter(count) {
    const { words, game, device } = this.#sitting;
    const missing = Math.max(0, game.min_players - count);
    const onPress = async () => {
      const taken = this.#taken;
      if (taken.length < this.#doc.seats.length) {
        const bots = Array(Math.max(0, game.min_players - taken.length)).fill(preference("level"));
        await device.main.send("", { seats: [...taken, ...bots] });
      }
      await device.main.send("start", { shuffle });
    };
    const onChange = (/** @type {boolean} */ on) => {
      shuffle = on;
      this.draw();
    };
    const start = command(
      { kind: "primary", key: "start", onPress },
      icon("play"),
      words.say("seating.start", { count, missing }),
    );
    start.classList.add("large");
    return [
      toggle({ key: "shuffle", label: words.say("seating.shuffle"), on: shuffle, onChange }),
      start,
    ];
  }
}
