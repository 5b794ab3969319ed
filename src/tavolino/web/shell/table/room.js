// The layout that a game, a tutorial and a replay share: a slim bar, the cloth, and side panels.

import { h } from "../dom.js";
import { command } from "../forms.js";
import { brand, soundSwitch } from "../frame.js";
import { loadGuide } from "../games.js";
import { icon } from "../icons.js";
import { sheet } from "../widgets.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../words.js").Words} Words */
/** @typedef {{game: string, theme: import("../scene.js").Theme, options: Record<string, any>}} Rules */

const WIDE = matchMedia("(min-width: 60rem)");

/**
 * @param {Words} words
 * @param {Child} title
 * @param {Rules} rules
 * @param {Child[]} controls
 */
export function bar(words, title, rules, ...controls) {
  const onPress = () => showRules(words, rules);
  return h(
    "header",
    { class: "bar" },
    brand(words, false),
    h("h1", null, title),
    command({ kind: "icon", key: "rules", label: words.say("rules.how"), onPress }, icon("book")),
    soundSwitch(words),
    controls,
  );
}

/**
 * @param {object} parts
 * @param {HTMLElement[]} parts.pinned What stays in view over the cloth as the page scrolls.
 * @param {Child[]} [parts.above] What comes between that and the cloth.
 * @param {HTMLElement} [parts.advice] Beside the cloth if there is room, so as not to shift it.
 * @param {import("../stage.js").Stage} parts.stage
 * @param {Child[]} parts.side
 */
export function room({ pinned, above, advice, stage, side }) {
  const top = h("div", { class: "room-top slot" }, pinned);
  const middle = h("div", { class: "room-middle" }, top, above, stage.element);
  const beside = h("div", { class: "room-side" }, side);
  const element = h("main", { class: "room" }, middle, beside);
  if (advice) {
    const place = () => (WIDE.matches ? beside.prepend(advice) : stage.element.before(advice));
    WIDE.onchange = place;
    place();
  }
  // Only the first part counts: a passing notice must not resize the table under a finger.
  const watcher = new ResizeObserver(([{ borderBoxSize }]) => {
    document.documentElement.style.setProperty(
      "--above",
      `${Math.ceil(borderBoxSize[0].blockSize)}px`,
    );
  });
  watcher.observe(pinned[0]);
  return element;
}

/**
 * The rules with this table's own options, without leaving the table.
 * @param {Words} words
 * @param {Rules} rules
 */
export async function showRules(words, { game, theme, options }) {
  const guide = await loadGuide(game);
  sheet(words, words.say("rules.how"), guide.rulesPage(words, theme, options)).classList.add(
    "wide",
  );
}
