// The controls over a replay's table: one set for moving about, and one for a review's mistake.

import { detailsButton } from "../coach/details.js";
import { judgementInWords } from "../coach/judgement.js";
import { h, live } from "../dom.js";
import { command, select } from "../forms.js";
import { icon } from "../icons.js";
import { button } from "../widgets.js";

/** @typedef {import("./replay-frames.js").Viewer} Viewer */
/** @typedef {import("./viewer.js").ReplayViewer} ReplayViewer */
/** @typedef {import("../words.js").Words} Words */

/**
 * @param {ReplayViewer} replay
 * @param {Words} words With the names of the moment.
 */
export function stepControls(replay, words) {
  const { wanted, shown, veiled, source } = replay;
  const values = button(
    { key: "values", chosen: Boolean(wanted.values), onPress: () => replay.toggleValues() },
    icon("hint"),
    h("span", null, words.say("replay.values")),
  );
  values.classList.add("stacked");
  const told = shown.judgement
    ? judgementInWords(words, shown.judgement, source.reader)
    : [shown.latest, shown.remark && h("p", { class: "remark" }, shown.remark)];
  const playFrom = button(
    { key: "play-from", why: whyNotPlay(replay, words), onPress: () => replay.playFromHere() },
    words.say("play_from.title"),
  );
  return [
    h(
      "div",
      { class: "replay-head" },
      h(
        "div",
        { class: ["status-text", veiled && "veiled"] },
        h("p", { class: "status-headline" }, shown.headline),
        h("div", { class: ["replay-latest", wanted.values && "taller"], tabindex: 0 }, told),
      ),
      h(
        "div",
        { class: "beside" },
        values,
        shown.judgement && !veiled && detailsButton(words, () => replay.showDetails()),
      ),
    ),
    h("div", { class: "replay-as" }, viewerMenu(replay, words)),
    slider(replay, words),
    h("div", { class: "transport" }, transport(replay, words), playFrom),
  ];
}

/**
 * @param {ReplayViewer} replay
 * @param {Words} words
 * @param {import("../shapes.js").Mistake} mistake
 */
export function mistakeControls(replay, words, mistake) {
  const { review, source } = replay;
  const { mistakes } = review;
  const index = mistakes.findIndex(({ step }) => step === mistake.step);
  /** @type {(name: "back" | "forward", to: number) => HTMLElement} */
  const neighbour = (name, to) =>
    button(
      {
        kind: "icon",
        key: `${name}-mistake`,
        label: words.say(`review.${name}`),
        why: !mistakes[to] && words.say("review.no_more"),
        onPress: () => replay.showMistake(mistakes[to]),
      },
      icon(name),
    );
  const close = {
    key: "close-mistake",
    label: words.say("review.leave"),
    onPress: () => replay.leaveMistake(),
  };
  const retry = {
    key: "retry",
    why: whyNotPlay(replay, words),
    onPress: () => replay.retry(mistake),
  };
  const title = words.say("review.mistake", { seat: mistake.seat, cost: mistake.cost });
  return [
    h(
      "div",
      { class: "replay-head" },
      h(
        "div",
        { class: "status-text" },
        h("p", { class: "status-headline" }, title),
        h(
          "div",
          { class: "replay-latest explaining", tabindex: 0 },
          judgementInWords(words, mistake, source.reader),
        ),
      ),
      h("div", { class: "beside" }, button({ ...close, kind: "icon" }, icon("cross"))),
    ),
    h(
      "div",
      { class: "transport mistake-ways" },
      neighbour("back", index - 1),
      command({ ...retry, kind: "primary" }, words.say("review.retry")),
      detailsButton(words, () => replay.showDetails()),
      neighbour("forward", index + 1),
    ),
  ];
}

/**
 * @param {ReplayViewer} replay
 * @param {Words} words
 */
function whyNotPlay({ source: { frames }, wanted }, words) {
  if (frames.unfinished) return words.say("play_from.unfinished");
  return wanted.step === frames.about.steps && words.say("play_from.over");
}

/**
 * @param {ReplayViewer} replay
 * @param {Words} words
 */
function slider(replay, words) {
  const [{ step }, { steps }, { start }] = [replay.wanted, replay.source.frames.about, replay];
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "range",
    min: start,
    max: steps,
    value: step,
    style: { "--filled": (step - start) / Math.max(1, steps - start) },
    "data-key": "scrub",
    "aria-label": words.say("replay.scrub"),
    "aria-valuetext": words.say("replay.step", { step, steps }),
    oninput: () => replay.jump({ step: live(input).valueAsNumber }),
  });
  return input;
}

/**
 * @param {ReplayViewer} replay
 * @param {Words} words
 */
function transport(replay, words) {
  const [{ step }, { steps }] = [replay.wanted, replay.source.frames.about];
  const atStart = step <= replay.start && words.say("replay.at_start");
  const atEnd = step === steps && words.say("replay.at_end");
  /**
   * @param {import("../icons.js").IconName} name
   * @param {string | false} why
   * @param {() => void} onPress
   */
  const control = (name, why, onPress) => {
    const [key, label] = [name === "pause" ? "play" : name, words.say(`replay.${name}`)];
    return button({ kind: "icon", key, label, why, onPress }, icon(name));
  };
  return [
    control("first", atStart, () => replay.jump({ step: 0 })),
    control("back", atStart, () => replay.nudge(-1)),
    control(replay.playing ? "pause" : "play", false, () => replay.togglePlaying()),
    control("forward", atEnd, () => replay.nudge(1)),
    control("last", atEnd, () => replay.jump({ step: steps })),
  ];
}

/**
 * @param {ReplayViewer} replay
 * @param {Words} words
 */
function viewerMenu(replay, words) {
  /** @type {[Viewer, string][]} */
  const seats = replay.source.frames.about.returns.map((_, seat) => [
    seat,
    words.say("replay.as_seat", { seat }),
  ]);
  return select({
    key: "viewer",
    label: words.say("replay.as"),
    value: replay.wanted.viewer,
    choices: [
      ["all", words.say("replay.as_all")],
      ...seats,
      [null, words.say("replay.as_spectator")],
    ],
    onChange: (/** @type {Viewer} */ viewer) => replay.jump({ viewer }),
  });
}
