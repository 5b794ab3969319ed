// Whether a second try at a mistake was better than the first.

/** @typedef {Pick<import("../shapes.js").Mistake, "choices" | "played" | "phase">} Lesson */

/**
 * The coach gives equal values to choices that it cannot tell apart, so they can just be compared.
 * @param {import("../words.js").Words} words
 * @param {Lesson} lesson
 * @param {string | null} tried Null until the new choice is made.
 * @returns {string | null}
 */
export function verdict(words, { choices, played, phase }, tried) {
  if (tried === null) return words.say("retry.task", { action: words.action(played, phase) });
  if (tried === played) return words.say("retry.repeated");
  const [now, before] = [tried, played].map((made) =>
    choices.find(({ action }) => action === made),
  );
  if (!now || !before) return null;
  const gain = Math.round(100 * now.value) - Math.round(100 * before.value);
  const outcome = now.best ? "best" : gain > 0 ? "better" : gain < 0 ? "worse" : "same";
  return words.say(`retry.${outcome}`, { now: now.value, before: before.value });
}
