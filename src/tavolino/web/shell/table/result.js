// The end of a game: who won and why, the running score, and what to do next.

import { address } from "../api.js";
import { h, once, update } from "../dom.js";
import { command } from "../forms.js";
import { icon } from "../icons.js";
import { verdictOf, whyItEnded } from "../outcome.js";
import { practiceNotes, startPractice } from "../practice.js";
import { play } from "../sound.js";
import { tournamentAddress } from "../tournament/entries.js";
import { whatIsNext } from "../tournament/next.js";
import { evenRematch, noticedButton } from "./bots.js";
import { glance } from "./notes.js";
import { wins } from "./players.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */
/** @typedef {import("./feed.js").Feed} Feed */

const CONFETTI = 24;
const LOOK_MS = 3000;

/** @type {Map<string, boolean>} */
const rooms = new Map();

export class Result {
  element = h("div", { class: "slot" });
  #sitting;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  /** @param {Feed} viewer */
  draw(viewer) {
    const sitting = this.#sitting;
    const { words, tv } = sitting;
    const { doc } = viewer;
    if (!doc.outcome) return;
    const verdict = verdictOf(doc.outcome, doc.seat);
    const { own } = verdict;
    const cheer = own || (doc.seat === null && verdict.winners.length > 0);
    const reader = words.withNames(doc.names, sitting.device.shared ? null : doc.seat);
    const cause = whyItEnded(reader, doc.outcome, viewer.events);
    const isNews = !this.element.firstChild;
    update(this.element, () =>
      h(
        "div",
        { class: ["result paper", own && "won"] },
        cheer && once("confetti", confetti),
        h(
          "div",
          { class: "result-words" },
          h(
            "div",
            null,
            h("h2", { tabindex: -1 }, words.say("outcome.headline", verdict)),
            cause && h("p", null, cause),
          ),
        ),
        doc.games > 1 && score(words, doc),
        doc.tournament && !tv && once("next", () => whatIsNext(String(doc.tournament))),
        !tv && waysOn(sitting),
      ),
    );
    if (!isNews) return;
    play(cheer ? "win" : "clink");
    if (document.activeElement instanceof HTMLInputElement) return;
    scrollTo(0, 0);
    this.element.querySelector("h2")?.focus();
  }
}

/**
 * @param {import("../words.js").Words} words
 * @param {import("../shapes.js").Doc} doc
 */
function score(words, doc) {
  const seats = doc.names.map((_, seat) => seat).sort((a, b) => doc.score[b] - doc.score[a]);
  const tallies = seats.map((seat) =>
    h(
      "span",
      { class: "badge" },
      h("bdi", null, doc.names[seat]),
      " · ",
      wins(words, doc.score[seat]),
    ),
  );
  return h(
    "p",
    { class: "row score" },
    h("span", { class: "soft small" }, words.say("result.after", { games: doc.games })),
    tallies,
  );
}

/**
 * Two choices: to play on, or to look back.
 * @param {Sitting} sitting
 */
function waysOn(sitting) {
  const { words, device } = sitting;
  const { doc } = device.main;
  const replay = address(`t/${doc.id}/replay`, { review: device.shared ? null : doc.seat });
  const tournament = doc.tournament && {
    class: "button primary",
    href: tournamentAddress(doc.tournament),
    "data-key": "tournament",
  };
  return h(
    "div",
    { class: "result-ways" },
    tournament && h("a", tournament, icon("cup"), words.say("tournament.back")),
    evenRematch(sitting) ?? rematchButton(sitting, "primary"),
    tryAgain(sitting),
    h(
      "a",
      { class: "button", href: replay, "data-key": "replay" },
      icon("chart"),
      words.say("result.review"),
    ),
  );
}

/**
 * What else can be done after a game, for the menu.
 * @param {Sitting} sitting
 */
export function afterItems(sitting) {
  const { words, device } = sitting;
  const { doc } = device.main;
  if (doc.status !== "over") return null;
  const record = { class: "button quiet", href: address(`api/tables/${doc.id}/record`) };
  return [
    evenRematch(sitting) && rematchButton(sitting, "quiet"),
    doc.host &&
      device.able("rematch").length > 0 &&
      !doc.next &&
      command(
        { kind: "quiet", key: "change", onPress: () => rematch(sitting, false) },
        icon("pencil"),
        words.say("result.change"),
      ),
    h(
      "a",
      { ...record, download: true, "data-key": "record" },
      icon("download"),
      words.say("result.record"),
    ),
    noticedButton(sitting),
  ];
}

/**
 * @param {Sitting} sitting
 * @param {"primary" | "quiet"} kind
 */
function rematchButton(sitting, kind) {
  const { words, device } = sitting;
  if (device.able("rematch").length === 0) return null;
  const { next } = device.main.doc;
  const way = !next ? "rematch" : hasRoom(device, next) ? "join" : "watch";
  const onPress = () => rematch(sitting, true);
  return command({ kind, key: "rematch", onPress }, icon("again"), words.say(`result.${way}`));
}

/**
 * Whether the newest rematch has a seat for someone who had left, as far as is known.
 * @param {Sitting["device"]} device
 * @param {string} next
 */
function hasRoom(device, next) {
  const look = async () => {
    let newest = await glance(next);
    while (newest.next) newest = await glance(newest.next);
    rooms.set(next, newest.seat !== null || newest.seats.some(({ kind }) => kind === "open"));
    device.report();
  };
  const keepLooking = () =>
    look()
      .catch(() => {})
      .then(() => setTimeout(keepLooking, LOOK_MS));
  if (!rooms.has(next)) {
    rooms.set(next, false);
    void keepLooking();
  }
  return rooms.get(next);
}

/**
 * @param {Sitting} sitting
 * @param {boolean} start
 */
async function rematch({ device, follow }, start) {
  const able = device.able("rematch");
  // A rematch that was made without them seats each leaver on that person's own request.
  for (const feed of device.main.doc.next ? able : able.slice(0, 1)) {
    await feed.send("rematch", { start });
  }
  const { next } = able[0].doc;
  if (next) follow(next);
}

/** @param {Sitting} sitting */
function tryAgain(sitting) {
  const { words, device, theme } = sitting;
  const { id, practice } = device.main.doc;
  if (!practice || device.seated.length === 0) return null;
  const { step, seat, fresh } = practice;
  const same = { source: id, step, seat, fresh, theme, ...practiceNotes(id) };
  return command(
    { kind: "primary", key: "try-again", onPress: () => startPractice(sitting, same) },
    icon("again"),
    words.say("practice.again"),
  );
}

function confetti() {
  const chips = Array.from({ length: CONFETTI }, (_, index) =>
    h("i", { style: { "--x": (index + 0.5) / CONFETTI, "--lag": Math.random() } }),
  );
  return h("div", { class: "confetti", "aria-hidden": true }, chips);
}
