// Each seat's winning chances through a game, as lines told apart by colour and by dash.

import { h, live, s } from "../dom.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("../shapes.js").Review} Review */

const LEVELS = [0, 0.25, 0.5, 0.75, 1];

/**
 * The picture is for the eye and the pointer. The legend gives the same figures as text, for
 * whichever moment the replay's slider is on.
 * @param {Words} words
 * @param {object} game
 * @param {Review["chances"]} game.chances As far as they have been worked out.
 * @param {Review["mistakes"]} game.mistakes
 * @param {number} game.steps Its length.
 * @param {number} game.step Where the replay is.
 * @param {number} game.seat Whose line stands out.
 * @param {(step: number) => void} onPick
 */
export function chancesChart(words, { chances, mistakes, steps, step, seat: own }, onPick) {
  const start = chances[0].step;
  const seats = chances[0].shares.map((_, seat) => seat);
  /** @param {number} step */
  const across = (step) => (100 * Math.max(0, step - start)) / Math.max(1, steps - start);
  /** @param {number} step */
  const sharesAt = (step) => (chances.findLast((point) => point.step <= step) ?? chances[0]).shares;

  const lines = seats.map((seat) => {
    const points = chances.map(({ step, shares }) => `${across(step)},${100 * (1 - shares[seat])}`);
    return s("polyline", {
      class: ["trace", seat === own && "own"],
      "data-seat": seat,
      points: points.join(" "),
    });
  });
  const grid = LEVELS.map((level) => s("path", { class: "gridline", d: `M0 ${100 * level}h100` }));
  const pins = mistakes.map(({ step, seat }, index) =>
    h(
      "span",
      {
        class: "pin",
        "data-seat": seat,
        style: { left: `${across(step)}%`, bottom: `${100 * sharesAt(step)[seat]}%` },
      },
      words.number(index + 1),
    ),
  );
  const cursor = h("span", { class: "cursor", style: { left: `${across(step)}%` } });
  /** @param {MouseEvent} click */
  const onclick = ({ clientX }) => {
    const { left, width } = live(plot).getBoundingClientRect();
    onPick(Math.round(start + ((clientX - left) / width) * (steps - start)));
  };
  /** @type {HTMLElement} */
  const plot = h(
    "div",
    { class: "plot", onclick },
    s("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, grid, lines),
    cursor,
    pins,
  );

  const legend = seats.map((seat) => {
    const sample = s(
      "svg",
      { viewBox: "0 0 28 8", "aria-hidden": true },
      s("path", { class: "trace", "data-seat": seat, d: "M0 4h28" }),
    );
    const figure = h("strong", null, words.percent(sharesAt(step)[seat]));
    return h("li", null, sample, h("bdi", null, words.name(seat)), figure);
  });
  const scale = h(
    "div",
    { class: "scale" },
    [1, 0.5, 0].map((level) => h("span", null, words.percent(level))),
  );
  return h(
    "figure",
    { class: "chances" },
    h("div", { class: "axes", role: "img", "aria-label": words.say("review.chart") }, scale, plot),
    h("figcaption", null, h("ul", { class: "legend" }, legend)),
  );
}
