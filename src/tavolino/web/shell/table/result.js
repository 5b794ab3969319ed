// The end of a game: who won and why, the running score, and what to do next.

import { address } from "../api.js";
import { h, refresh } from "../dom.js";
import { command } from "../forms.js";
import { icon } from "../icons.js";
import { play } from "../sound.js";
import { wins } from "./players.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("../shapes.js").Doc} Doc */

const CONFETTI = 24;

/**
 * @param {HTMLElement} root
 * @param {import("../pages/table.js").Sitting} sitting
 * @param {import("./feed.js").Feed} viewer
 */
export function drawResult(root, sitting, viewer) {
  const { doc, events } = viewer;
  const words = sitting.words.withNames(doc.names);
  const ended = events.findLast((event) => event.type === "ended");
  /** @type {number[]} */
  const winners = ended?.winners ?? [];
  const own = doc.seat !== null && winners.includes(doc.seat);
  const cheer = own || (doc.seat === null && winners.length > 0);
  const isNews = !root.firstChild;
  const { seated, main } = sitting.device;
  refresh(root, [doc.names, doc.score, seated.length, main.doc.host], () =>
    h(
      "div",
      { class: ["result paper", own && "won"] },
      cheer && isNews && confetti(),
      h(
        "div",
        { class: "result-words" },
        h("span", { class: "result-cup" }, icon("cup")),
        h(
          "div",
          null,
          h("h2", { tabindex: -1 }, words.say("result.headline", { winners, own })),
          ended && h("p", null, words.event(ended)),
        ),
      ),
      doc.games > 1 && score(words, doc),
      !sitting.tv && waysOn(words, sitting.device),
    ),
  );
  if (!isNews) return;
  play(cheer ? "win" : "clink");
  scrollTo(0, 0);
  if (!(document.activeElement instanceof HTMLInputElement)) root.querySelector("h2")?.focus();
}

/**
 * @param {Words} words
 * @param {Doc} doc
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
 * @param {Words} words
 * @param {import("./device.js").Device} device
 */
function waysOn(words, device) {
  const { doc } = device.main;
  /** @param {boolean} start */
  const rematch = (start) => () => device.main.send("rematch", { start }, 3);
  const record = {
    class: "button quiet",
    href: address(`api/tables/${doc.id}/record`),
    download: `${doc.game}-${doc.id}.json`,
  };
  return h(
    "div",
    { class: "result-ways" },
    device.seated.length > 0 &&
      command(
        { kind: "primary", key: "rematch", onPress: rematch(true) },
        icon("again"),
        words.say("result.rematch"),
      ),
    h(
      "a",
      { class: "button", href: address(`t/${doc.id}/replay`), "data-key": "replay" },
      icon("chart"),
      words.say("result.review"),
    ),
    doc.host &&
      command(
        { kind: "quiet", key: "change", onPress: rematch(false) },
        icon("pencil"),
        words.say("result.change"),
      ),
    h("a", { ...record, "data-key": "record" }, icon("download"), words.say("result.record")),
  );
}

function confetti() {
  const chips = Array.from({ length: CONFETTI }, (_, index) =>
    h("i", { style: { "--x": (index + 0.5) / CONFETTI, "--lag": Math.random() } }),
  );
  return h("div", { class: "confetti", "aria-hidden": true }, chips);
}
