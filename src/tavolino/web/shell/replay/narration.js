// A moment of a replay in sentences.

import { overruling, verdictOf, whyItEnded } from "../outcome.js";

/** @typedef {import("./replay-frames.js").ReplayFrames} ReplayFrames */
/** @typedef {import("./replay-frames.js").Viewer} Viewer */
/** @typedef {import("../words.js").Words} Words */

/**
 * @param {ReplayFrames} frames
 * @param {Words} words
 * @param {Viewer} viewer
 * @param {number} step
 * @returns {Promise<{log: string[], latest: string}>} A sentence for each event so far, empty if it
 *   has none; and all that the last decision brought about.
 */
export async function narrate(frames, words, viewer, step) {
  const { events } = await frames.at(viewer, step);
  const { outcome, steps } = frames.about;
  const wordsAt = (/** @type {number} */ at) => words.withNames(frames.namesAt(words, at));
  // Each move is told under the name of whoever held the seat then.
  const handovers = frames.about.holders.map(({ from }) => from).filter((at) => at && at < step);
  /** @type {string[]} */
  let log = [];
  let since = 0;
  for (const until of [...handovers, step]) {
    const then = wordsAt(since);
    const { event_count } = await frames.at(viewer, until);
    const happened = events.slice(log.length, event_count);
    log = log.concat(
      happened.map((event) => overruling(then, outcome, event) ?? then.event(event)),
    );
    since = until;
  }

  if (step === steps && outcome && !outcome.as_played) {
    return { log, latest: whyItEnded(wordsAt(step), outcome, []) };
  }
  const decided = await frames.decisionFrom(viewer, step, -1);
  if (decided === step) return { log, latest: log.findLast(Boolean) ?? "" };
  const { event_count } = await frames.at(viewer, decided);
  const { actor: seat, chooser } = await frames.at(viewer, decided + 1);
  const key = `replay.chosen_by.${chooser}`;
  const substitute = words.has(key) && wordsAt(decided).say(key, { seat });
  return { log, latest: [substitute, ...log.slice(event_count)].filter(Boolean).join(" ") };
}

/**
 * Who is awaited at a step, or how the game ended.
 * @param {ReplayFrames} frames
 * @param {Words} words
 * @param {number} step
 * @param {number[]} actors
 * @param {string} task
 */
export function headline(frames, words, step, actors, task) {
  const { steps, ended, outcome } = frames.about;
  if (step === steps && outcome && !outcome.as_played) {
    return words.say("outcome.headline", verdictOf(outcome));
  }
  if (step === steps && ended) return words.say("replay.ended", ended);
  if (actors.length === 0) return words.say("status.over");
  if (step === steps) return words.say("replay.stops");
  if (actors[0] < 0) return words.say("status.chance");
  return words.say("status.waiting", { seats: actors, task });
}
