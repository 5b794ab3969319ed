// The seats of a waiting table, and the host's controls for filling, ordering and starting them.

import { h, listen, live } from "../dom.js";
import { command, form, nameInput, toggle } from "../forms.js";
import { icon } from "../icons.js";
import { preference, recallHere, remember, rememberHere } from "../memory.js";
import { note, notesOn } from "../table/notes.js";
import { giveBackButton, removeButton, seatLabel, wins } from "../table/players.js";
import { levelSelect } from "./ladder.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */
/** @typedef {(number | string)[]} Layout For each seat: who moves there, "open" or a bot's level. */

/**
 * @param {Sitting} sitting
 * @param {string[]} caveats About the bots.
 */
export function seating(sitting, caveats) {
  const { words, device } = sitting;
  const { seats, may, settings } = device.main.doc;
  const taken = takenSeats(sitting);
  const free = seats.length - taken.length;
  const arranges = may.includes("arrange");
  return h(
    "section",
    { class: "paper panel stack seating", "data-key": "seating" },
    h("h2", null, words.say("seating.title", { count: taken.length })),
    h(
      "ol",
      { class: "plain-list seats" },
      taken.map((seat, place) => row(sitting, seat, taken[place - 1])),
      vacancy(sitting, free),
    ),
    caveats.map((text) => h("p", { class: "note caveat" }, text)),
    arranges && settings.shared && (free > 0 || newcomer(sitting) !== "") && newcomerForm(sitting),
    arranges && starter(sitting, taken.length + Number(free > 0 && newcomer(sitting) !== "")),
  );
}

/** @param {Sitting} sitting */
function takenSeats({ device }) {
  return device.main.doc.seats.flatMap(({ kind }, seat) => (kind === "open" ? [] : [seat]));
}

/** @param {Sitting} sitting */
function shuffles({ device }) {
  return notesOn(device.id).shuffle ?? true;
}

/**
 * @param {Sitting} sitting
 * @param {(layout: Layout) => void} change
 */
function arrange({ device }, change) {
  const seats = device.main.doc.seats.map(({ kind }, seat) => (kind === "open" ? "open" : seat));
  change(seats);
  return device.main.send("", { seats });
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 * @param {number | undefined} above The seat listed before it.
 */
function row(sitting, seat, above) {
  const { words, device } = sitting;
  const { doc } = device.main;
  const name = doc.names[seat];
  const swap = () =>
    arrange(sitting, (layout) => {
      if (above !== undefined) [layout[above], layout[seat]] = [seat, above];
    });
  const up = {
    key: `up-${name}`,
    label: words.say("seating.up", { name }),
    why: above === undefined && words.say("seating.top", { name }),
  };
  return h(
    "li",
    { class: "player", "data-key": `player-${name}` },
    seatLabel(sitting, seat),
    doc.games > 0 && h("span", { class: "wins" }, wins(words, doc.score[seat])),
    doc.may.includes("arrange") &&
      h(
        "span",
        { class: "seat-controls" },
        doc.seats[seat].kind === "bot" && botControls(sitting, seat),
        doc.seats[seat].away && giveBackButton(sitting, seat),
        doc.may_remove.includes(seat) && removeButton(sitting, seat),
        !shuffles(sitting) && command({ ...up, kind: "icon", onPress: swap }, icon("up")),
      ),
  );
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 */
function botControls(sitting, seat) {
  const { words, site, device } = sitting;
  const { names, seats } = device.main.doc;
  const name = names[seat];
  /** @param {string | null} entry */
  const put = (entry) => arrange(sitting, (layout) => void (layout[seat] = entry ?? "open"));
  return [
    levelSelect(words, site, {
      key: `level-${seat}`,
      label: words.say("seating.level", { name }),
      value: String(seats[seat].level),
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

/**
 * @param {Sitting} sitting
 * @param {number} free
 */
function vacancy(sitting, free) {
  const { words, game, device } = sitting;
  const { may, seats } = device.main.doc;
  const arranges = may.includes("arrange");
  if (free === 0 && !(arranges && seats.length < game.max_players)) return null;
  /** @type {(key: string, text: string, entry: () => string) => HTMLElement} */
  const adder = (key, text, entry) => {
    const fill = (/** @type {Layout} */ layout) =>
      void (layout[free > 0 ? layout.indexOf("open") : layout.length] = entry());
    return command({ key, onPress: () => arrange(sitting, fill) }, icon("plus"), words.say(text));
  };
  return h(
    "li",
    { class: "player vacancy", "data-key": "vacancy" },
    free > 0
      ? h(
          "span",
          { class: "seat-label soft" },
          h("span", { class: "avatar open" }, icon("chair")),
          words.say("seating.free", { free }),
        )
      : adder("add-seat", "seating.add_seat", () => "open"),
    arranges && adder("add-bot", "seating.add_bot", () => preference("level")),
  );
}

/**
 * The name that has been typed for the next player, and not yet added.
 * @param {Sitting} sitting
 * @returns {string}
 */
function newcomer({ device }) {
  return (device.main.doc.settings.shared && recallHere("typed.newcomer")?.trim()) || "";
}

/** @param {Sitting} sitting */
function newcomerForm({ words, device }) {
  const box = nameInput("", "newcomer");
  box.placeholder = words.say("seating.newcomer");
  box.setAttribute("aria-label", box.placeholder);
  // The Start button counts this player in.
  listen(box, "input", () => device.report());
  const onSubmit = () => seatNewcomer(device, live(box).value);
  return form({ kind: "joined", submit: words.say("seating.add"), onSubmit }, box);
}

/**
 * @param {Sitting["device"]} device
 * @param {string} name
 */
async function seatNewcomer(device, name) {
  await device.sit(name);
  const box = document.querySelector("[data-key=newcomer]");
  if (box instanceof HTMLInputElement && box.value.trim() === name.trim()) {
    box.value = "";
    rememberHere("typed.newcomer", null);
  }
  device.report();
}

/**
 * @param {Sitting} sitting
 * @param {number} count
 */
function starter(sitting, count) {
  const { words, game, device } = sitting;
  const missing = Math.max(0, game.min_players - count);
  const onPress = async () => {
    if (newcomer(sitting)) {
      await seatNewcomer(device, newcomer(sitting));
      await device.main.refresh();
    }
    if (!device.main.doc.may.includes("start")) {
      const taken = takenSeats(sitting);
      const bots = Array(Math.max(0, game.min_players - taken.length)).fill(preference("level"));
      await device.main.send("", { seats: [...taken, ...bots] });
    }
    await device.main.send("start", { shuffle: shuffles(sitting) });
  };
  const onChange = (/** @type {boolean} */ shuffle) => {
    note(device.id, { shuffle });
    device.report();
  };
  const start = command(
    { kind: "primary", key: "start", onPress },
    icon("play"),
    words.say("seating.start", { count, missing }),
  );
  start.classList.add("large");
  const label = words.say("seating.shuffle");
  return [toggle({ key: "shuffle", label, on: shuffles(sitting), onChange }), start];
}
