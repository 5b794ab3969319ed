// Who sits at the table, who is away, and the running score.

import { levelFace } from "../../table-parts/faces.js";
import { ask, newToken } from "../api.js";
import { scannableLink } from "../copy.js";
import { h } from "../dom.js";
import { askFirst, command } from "../forms.js";
import { icon } from "../icons.js";
import { pickedAddress } from "../lobby/invite.js";
import { levelName, levelNumber } from "../lobby/ladder.js";
import { button, sheet } from "../widgets.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */
/** @typedef {import("./device.js").Device} Device */

/** @param {Sitting} sitting */
export function playersPanel(sitting) {
  const { words, device } = sitting;
  const { doc } = device.main;
  const rows = doc.seats.map((_, seat) =>
    h(
      "li",
      { class: "player", "data-key": `player-${seat}` },
      seatLabel(sitting, seat),
      canStandIn(device, seat) && standInButton(sitting, seat),
      doc.games > 0 && h("span", { class: "wins" }, wins(words, doc.score[seat])),
    ),
  );
  // The list takes the focus so that a keyboard can scroll the panel.
  const list = h("ul", { class: "plain-list", tabindex: 0 }, rows);
  return [h("h2", null, words.say("players.title")), list];
}

/**
 * A seat's name, with its marks.
 * @param {Sitting} sitting
 * @param {number} seat
 */
export function seatLabel({ words, site, device, theme }, seat) {
  const { doc } = device.main;
  const { kind, away, left, stand_in, resigned, level, program, hurried, taken_out } =
    doc.seats[seat];
  const figure = kind === "bot" || program ? "bot" : "person";
  const absence = stand_in ? "seat.stand_in" : left ? "seat.left" : away && "seat.away";
  const marks = [
    !device.shared && device.feedAt(seat) && "seat.you",
    doc.host_seat === seat && "seat.host",
    program && "seat.program",
    hurried && "seat.hurried",
    taken_out ? "tournament.out" : resigned ? "seat.resigned" : absence,
  ].map((key) => key && words.say(key));
  // Whoever can arrange the seats has a menu for the level.
  if (level && !doc.may.includes("arrange")) marks.push(levelName(words, site, level));
  return h(
    "span",
    { class: "seat-label" },
    h(
      "span",
      { class: ["avatar", figure], "data-seat": seat },
      (level && levelFace(levelNumber(site, level), theme)) || icon(figure),
    ),
    h(
      "span",
      null,
      h("bdi", null, doc.names[seat]),
      marks.map((mark) => mark && [" ", h("span", { class: "badge" }, mark)]),
    ),
  );
}

/**
 * @param {import("../words.js").Words} words
 * @param {number} count A shared win counts in part.
 */
export function wins(words, count) {
  return words.say("players.wins", { count: Math.round(count * 100) / 100 });
}

/**
 * @param {Device} device
 * @param {number} seat
 */
export function canStandIn(device, seat) {
  return !device.feedAt(seat) && device.main.mayStandIn.includes(seat);
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 */
export function standInButton({ words, device }, seat) {
  const onPress = () => device.main.send("stand-in", { seat });
  const control = command({ key: `stand-in-${seat}`, onPress }, words.say("away.seat_bot"));
  control.setAttribute("aria-description", words.name(seat));
  return control;
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 */
export function removeButton({ words, device }, seat) {
  const { names, status } = device.main.doc;
  const name = names[seat];
  const label = words.say("remove.title", { name });
  // Seats can move while the question is open; the name stays with the person.
  const onConfirm = async () => {
    const now = device.main.doc.names.indexOf(name);
    if (now >= 0) await device.main.send("remove", { seat: now });
  };
  const question = {
    title: label,
    text: words.say("remove.text", { name, status }),
    confirm: words.say("remove.confirm"),
    onConfirm,
  };
  return button(
    { kind: "icon", key: `remove-${seat}`, label, onPress: () => askFirst(words, question) },
    icon("cross"),
  );
}

/**
 * For someone whose phone has lost its seat.
 * @param {Sitting} sitting
 * @param {number} seat
 */
export function giveBackButton({ site, words, device }, seat) {
  const { names, may_give_back: lost } = device.main.doc;
  if (!lost.includes(seat) || device.feedAt(seat)) return null;
  const name = names[seat];
  const label = words.say("give_back.title", { name });
  const token = newToken();
  const onConfirm = async () => {
    const { handle, doc } = device.main;
    const body = { seat: doc.names.indexOf(name), token };
    const call = { handle, body, query: { base_url: pickedAddress(site) }, tries: 3 };
    const link = await ask("POST", `tables/${device.id}/give-back`, call);
    const about = words.say("move.link", { seats: [body.seat] });
    const text = h("p", null, words.say("give_back.link", { name }));
    sheet(words, label, h("div", { class: "stack" }, text, scannableLink(words, about, link)));
  };
  const question = {
    title: label,
    text: words.say("give_back.text", { name }),
    confirm: words.say("give_back.confirm"),
    onConfirm,
  };
  return button(
    { kind: "icon", key: `give-back-${seat}`, label, onPress: () => askFirst(words, question) },
    icon("phone"),
  );
}
