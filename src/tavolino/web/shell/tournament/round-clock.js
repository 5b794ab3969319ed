// The time left in a round. Each of these keeps its own time, so no page is drawn each second.

import { h, update } from "../dom.js";
import { icon } from "../icons.js";

/** @typedef {import("../words.js").Words} Words */

const TICK_MS = 500;

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * @param {Words} words
 * @param {import("./feed.js").Feed} feed
 */
export function roundClock(words, feed) {
  const element = h("div", { class: "slot" });
  const draw = () => {
    const left = feed.secondsLeft;
    const { paused } = feed.doc;
    update(element, () => {
      if (left === null && !paused) return null;
      const look = { class: ["round-clock", (paused || left === 0) && "urgent"], role: "timer" };
      return h("p", look, icon("clock"), timeLeft(words, left, paused));
    });
  };
  setInterval(draw, TICK_MS);
  feed.watch(draw);
  draw();
  return element;
}

/**
 * For the bar of a tournament's table: its number, and the time left while it is playing.
 * @param {Words} words
 * @param {import("../table/device.js").Device} device
 * @param {AbortSignal} signal
 */
export function tableInRound(words, device, signal) {
  const element = h("span", { class: "table-in-round" });
  const draw = () => {
    if (!device.ready) return;
    const { place, status } = device.main.doc;
    if (!place) return;
    const until = place.paused_at ?? device.main.now();
    const timed = status === "playing" && place.ends_at !== null && until !== null;
    const time = timed && timeLeft(words, Number(place.ends_at) - Number(until), false);
    update(element, () => [
      h("span", null, words.say("tournament.table", { number: place.table })),
      time && [" ", h("small", { role: "timer" }, time)],
    ]);
  };
  const ticker = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  draw();
  return element;
}

/**
 * @param {Words} words
 * @param {number | null} left
 * @param {boolean} paused
 */
function timeLeft(words, left, paused) {
  const state = left === null ? "untimed" : left > 0 ? "running" : "up";
  return words.say("tournament.clock", { paused, state, time: minutesAndSeconds(left ?? 0) });
}
