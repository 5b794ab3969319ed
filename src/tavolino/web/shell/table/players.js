// Who sits at the table, who is away, and the running score.

import { h, refresh } from "../dom.js";
import { askFirst, command } from "../forms.js";
import { icon } from "../icons.js";
import { button } from "../widgets.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("./device.js").Device} Device */

/**
 * @param {HTMLElement} root
 * @param {import("../pages/table.js").Sitting} sitting
 */
export function drawPlayers(root, { words, device }) {
  const { doc } = device.main;
  const helpable = doc.seats.map((_, seat) => canStandIn(device, seat));
  refresh(root, [doc.seats, doc.score, doc.seat, helpable], () => {
    const rows = doc.seats.map((_, seat) =>
      h(
        "li",
        { class: "player" },
        seatLabel(words, device, seat),
        helpable[seat] && standInButton(words, device, seat),
        doc.games > 0 && h("span", { class: "wins" }, wins(words, doc.score[seat])),
      ),
    );
    return [h("h2", null, words.say("players.title")), h("ul", { class: "plain-list" }, rows)];
  });
}

/**
 * A seat's name, with its marks.
 * @param {Words} words
 * @param {Device} device
 * @param {number} seat
 */
export function seatLabel(words, device, seat) {
  const { doc } = device.main;
  const { kind, away, left, stand_in, level } = doc.seats[seat];
  const marks = [
    !device.shared && device.feedAt(seat) && "seat.you",
    doc.host_seat === seat && "seat.host",
    stand_in ? "seat.stand_in" : left ? "seat.left" : away && "seat.away",
    level && !(doc.host && doc.status === "waiting") && `level.${level}`,
  ];
  return h(
    "span",
    { class: "seat-label" },
    h(
      "span",
      { class: ["avatar", kind], "data-seat": seat },
      icon(kind === "bot" ? "bot" : "person"),
    ),
    h(
      "span",
      null,
      h("bdi", null, doc.names[seat]),
      marks.map((mark) => mark && [" ", h("span", { class: "badge" }, words.say(mark))]),
    ),
  );
}

/**
 * @param {Words} words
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
  const { doc, overdue } = device.main;
  const { kind, away, stand_in } = doc.seats[seat];
  const missed = kind === "person" && !stand_in && (away || overdue.includes(seat));
  return missed && doc.status === "playing" && device.seated.length > 0 && !device.feedAt(seat);
}

/**
 * @param {Words} words
 * @param {Device} device
 * @param {number} seat
 */
export function standInButton(words, device, seat) {
  const onPress = () => device.main.send("stand-in", { seat });
  const control = command({ key: `stand-in-${seat}`, onPress }, words.say("away.seat_bot"));
  control.setAttribute("aria-description", device.main.doc.names[seat]);
  return control;
}

/**
 * @param {Words} words
 * @param {Device} device
 * @param {number} seat
 */
export function removeButton(words, device, seat) {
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
