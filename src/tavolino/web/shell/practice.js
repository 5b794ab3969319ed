// Lay a table that goes on from some step of a finished game, and go to it.

import { ask } from "./api.js";
import { BRISK, goToTable, layTable } from "./hosting.js";
import { preference, recall, remember } from "./memory.js";

const MOST_NOTED = 20;

/**
 * @typedef {object} Practice
 * @property {string | Blob} source A finished table's id, or a record's file.
 * @property {number} step
 * @property {number} seat
 * @property {boolean} fresh Deal again what was hidden from the seat.
 * @property {import("./scene.js").Theme} theme
 * @property {string} [level]
 * @property {URL | string} [back] The replay to go back to.
 * @property {any} [lesson] What the coach needs to judge the first choice.
 */

/**
 * @param {{words: import("./words.js").Words}} page
 * @param {Practice} practice
 */
export async function startPractice({ words }, practice) {
  const { source, step, seat, fresh, theme, level, back, lesson } = practice;
  const game = typeof source === "string" ? { table: source } : { record: await base64(source) };
  const name = preference("name") || words.say("name.guest");
  const table = { ...game, step, seat, fresh, level, name, settings: { theme, pace: BRISK } };
  const { id } = await layTable("practice", table);
  const notes = { id, back: back && String(back), lesson };
  remember("practice", [notes, ...noted()].slice(0, MOST_NOTED));
  await goToTable(id);
}

/**
 * The replay and the mistake that led to a practice table, if that was in this browser.
 * @param {string} id
 * @returns {{back?: string, lesson?: any}}
 */
export function practiceNotes(id) {
  return noted().find((notes) => notes?.id === id) ?? {};
}

/**
 * A mistake that was offered again is mended if its player has found a best move unaided.
 * @param {import("./shapes.js").Doc} doc A practice table's, after the first move.
 */
export function noteRetry({ id, practice, notices }) {
  const { lesson } = practiceNotes(id);
  const isRight = lesson?.choices.some(
    (/** @type {any} */ each) => each.best && each.action === practice?.tried,
  );
  if (isRight && lesson.table && !notices.some(({ kind }) => kind === "hint")) {
    // If this is lost, the mistake is only offered once more.
    ask("DELETE", `me/reviews/${lesson.table}/${lesson.step}`, { tries: 3 }).catch(() => {});
  }
}

/** @returns {any[]} */
function noted() {
  const kept = recall("practice");
  return Array.isArray(kept) ? kept : [];
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => fail(reader.error);
    reader.readAsDataURL(file);
  });
}
