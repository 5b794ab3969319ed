// A place in a replay, as an address: `?step=12&as=1&review=1&mistake=1`.

import { themed } from "../theme.js";

/** @typedef {import("./replay-frames.js").Viewer} Viewer */

/**
 * @typedef {object} Link
 * @property {number | null} step
 * @property {Viewer} viewer
 * @property {number | null} review The seat under review.
 * @property {boolean} [mistake] The step is one of that review's mistakes, and is shown as such.
 */

/**
 * @param {import("./viewer.js").ReplaySource} source
 * @param {Link} link
 */
export function replayAddress({ table, frames, upload }, { step, viewer, review, mistake }) {
  const parts = { upload, step, as: viewer ?? "spectator", review, mistake: mistake ? 1 : null };
  const given = Object.entries(parts).filter(([, value]) => value !== null);
  const query = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  return themed(table ? `t/${table}/replay` : "replay", frames.theme, query);
}

/**
 * What this page's address asks for. A step that the record lacks is left out, and explained.
 * @param {import("./viewer.js").ReplaySource} source
 * @returns {Link & {fault: string | null}}
 */
export function readAddress({ words, frames }) {
  const query = new URLSearchParams(location.search);
  const { steps, returns } = frames.about;
  /** @type {(name: string, most: number) => number | null} */
  const whole = (name, most) => {
    const text = query.get(name) ?? "";
    return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : null;
  };
  const step = whole("step", steps);
  const missing = step === null && query.has("step");
  return {
    step,
    viewer: query.get("as") === "spectator" ? null : (whole("as", returns.length - 1) ?? "all"),
    review: whole("review", returns.length - 1),
    mistake: step !== null && query.has("mistake"),
    fault: missing ? words.say("replay.no_step", { steps }) : null,
  };
}
