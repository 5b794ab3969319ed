// A finished game's outcome in words. The server decides it; no page works out a winner.

/** @typedef {import("./shapes.js").Api["Outcome"]} Outcome */
/** @typedef {import("./words.js").Words} Words */
/** @typedef {import("./scene.js").GameEvent} GameEvent */

/**
 * What the sentences about an outcome are filled from.
 * @param {Outcome} outcome
 * @param {number | null} [seat] The reader's.
 */
export function verdictOf({ winners, shares }, seat = null) {
  return {
    winners,
    own: seat !== null && winners.includes(seat),
    whole: shares.includes(1),
    drawn: winners.length === 0 && shares.some(Boolean),
  };
}

/**
 * @param {Words} words
 * @param {Outcome} outcome
 * @param {GameEvent[]} events
 */
export function whyItEnded(words, { why, as_played }, events) {
  const ended = as_played && events.findLast(({ type }) => type === "ended");
  const sentences = why.map(({ key, params }) => words.say(key, params));
  return [ended && words.event(ended), ...sentences].filter(Boolean).join(" ");
}

/**
 * What a log says in place of the `ended` event, where that would name a winner who is none.
 * @param {Words} words
 * @param {Outcome | null} outcome
 * @param {GameEvent} event
 */
export function overruling(words, outcome, event) {
  if (event.type !== "ended" || !outcome || outcome.as_played) return null;
  return `${whyItEnded(words, outcome, [])} ${words.say("outcome.winners", outcome)}`;
}
