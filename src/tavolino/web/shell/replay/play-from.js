// From a step of a replay to a practice table, and the address that leads back.

import { field, form, select, toggle } from "../forms.js";
import { h } from "../dom.js";
import { levelSelect } from "../lobby/ladder.js";
import { preference } from "../memory.js";
import { startPractice } from "../practice.js";
import { sheet } from "../widgets.js";
import { replayAddress } from "./place.js";

/** @typedef {import("./viewer.js").ReplaySource} ReplaySource */

/**
 * Ask which seat, which secrets and which bots.
 * @param {ReplaySource} source
 * @param {import("./place.js").Link & {step: number}} link Where the replay is.
 * @param {number} seat The one to offer first.
 */
export function offerPractice(source, link, seat) {
  const { frames, site } = source;
  const words = source.words.withNames(frames.namesAt(source.words, link.step));
  const chosen = { seat, fresh: false, level: preference("level") };
  const seats = select({
    key: "practice-seat",
    value: seat,
    choices: frames.about.returns.map((_, each) => [each, words.name(each)]),
    onChange: (/** @type {number} */ each) => (chosen.seat = each),
  });
  const levels = levelSelect(words, site, {
    key: "practice-level",
    value: chosen.level,
    onChange: (level) => (chosen.level = level),
  });
  const fresh = toggle({
    key: "practice-fresh",
    label: words.say("play_from.fresh"),
    help: words.say("play_from.fresh.help"),
    on: false,
    onChange: (on) => (chosen.fresh = on),
  });
  sheet(
    words,
    words.say("play_from.title"),
    h("p", { class: "soft" }, words.say("play_from.lead")),
    form(
      { submit: words.say("play_from.start"), onSubmit: () => practise(source, link, chosen) },
      field(words.say("play_from.seat"), seats),
      field(words.say("play_from.level"), levels),
      fresh,
    ),
  );
}

/**
 * The same decision again, with the same secrets.
 * @param {ReplaySource} source
 * @param {import("../shapes.js").Mistake} mistake
 */
export function tryAgain(source, { step, seat, choices, played, phase }) {
  const link = { step, viewer: seat, review: seat, mistake: true };
  return practise(source, link, { seat, fresh: false, lesson: { choices, played, phase } });
}

/**
 * @param {ReplaySource} source
 * @param {import("./place.js").Link & {step: number}} link
 * @param {{seat: number, fresh: boolean, level?: string, lesson?: unknown}} chosen
 */
function practise(source, link, chosen) {
  const { table, frames } = source;
  return startPractice(source, {
    ...chosen,
    source: table ?? frames.record,
    step: link.step,
    theme: frames.theme,
    back: replayAddress(source, link),
  });
}
