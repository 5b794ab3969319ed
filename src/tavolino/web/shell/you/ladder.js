// One game's ladder: the levels that the player has beaten, and their strength over time.

import { levelFace } from "../../table-parts/faces.js";
import { h, s } from "../dom.js";
import { icon } from "../icons.js";
import { nextLevel } from "./next.js";
import { dateOf } from "./rows.js";

/** @typedef {import("../shapes.js").Visit} Visit */
/** @typedef {import("../shapes.js").Api["StrengthAt"]} Point */

/**
 * @param {Visit} visit
 * @param {import("../shapes.js").Game} game
 * @param {import("../shapes.js").Api["Ladder"] | undefined} ladder
 * @param {Point[]} points
 */
export function ladderPanel(visit, game, ladder, points) {
  const { site, words, theme } = visit;
  const { beaten = [], next = 1 } = ladder ?? {};
  const rungs = site.ladder.map((_, index) => {
    const [number, isBeaten] = [index + 1, beaten.includes(index + 1)];
    const label = words.say(isBeaten ? "me.beaten" : "level.number", { number });
    return h(
      "li",
      { class: isBeaten && "beaten" },
      h(
        "span",
        { role: "img", "aria-label": label },
        levelFace(number, theme),
        h("b", null, words.number(number), isBeaten && icon("tick")),
      ),
    );
  });
  return h(
    "section",
    { class: "paper panel stack", "data-game": game.name },
    h("h2", null, game.title[theme]),
    h("ol", { class: "rungs" }, rungs),
    points.length > 0 && strength(visit, points),
    nextLevel(visit, game, next),
  );
}

/**
 * @param {Visit} visit
 * @param {Point[]} points
 */
function strength({ site, words }, points) {
  const top = site.ladder.length;
  const onLadder = (/** @type {number} */ level) => Math.min(top, Math.max(1, level));
  const { level, low, high } = points[points.length - 1];
  const edge = level > top + 0.5 ? "above" : level < 0.5 ? "below" : "on";
  const ends = { low: Math.floor(onLadder(low)), high: Math.ceil(onLadder(high)) };
  const text = words.say("me.strength", { edge, level: Math.round(onLadder(level)), ...ends });
  if (points.length < 2) return h("p", { class: "strength" }, text);
  /** @param {"level" | "low" | "high"} end */
  const line = (end) =>
    points.map((point, index) => {
      return `${(100 * index) / (points.length - 1)},${(100 * (top - onLadder(point[end]))) / (top - 1)}`;
    });
  const band = [...line("high"), ...line("low").reverse()].join(" ");
  const axis = (/** @type {string} */ kind, /** @type {string[]} */ marks) =>
    h(
      "div",
      { class: kind },
      marks.map((mark) => h("span", null, mark)),
    );
  return h(
    "figure",
    { class: "strength" },
    h(
      "div",
      { class: "strength-chart", "aria-hidden": true },
      axis(
        "levels",
        [top, 1].map((mark) => words.number(mark)),
      ),
      s(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        s("polygon", { points: band }),
        s("polyline", { points: line("level").join(" ") }),
      ),
      axis("dates", [points[0].at, points[points.length - 1].at].map(dateOf)),
    ),
    h("figcaption", null, text),
  );
}
