// The layout that a game, a tutorial and a replay share: a slim bar, the game area, and side panels.

import { h } from "../dom.js";
import { command, complain } from "../forms.js";
import { brand, languageSwitch, soundSwitch } from "../frame.js";
import { loadGuide } from "../games.js";
import { icon } from "../icons.js";
import { sheet } from "../widgets.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../words.js").Words} Words */
/** @typedef {{game: string, theme: import("../scene.js").Theme, options: Record<string, any>}} Rules */

/** There is room for panels beside the game area. */
export const WIDE = matchMedia("(min-width: 60rem)");

const sizes = new ResizeObserver(measureRoom);

/**
 * @param {Words} words
 * @param {Child} title
 * @param {Rules} rules
 * @param {Child[]} controls
 */
export function bar(words, title, rules, ...controls) {
  const onPress = () => showRules(words, rules);
  // A bar with a menu is full, so the switch is in the menu.
  const hasMenu = controls
    .flat()
    .some((each) => each instanceof HTMLElement && each.dataset.key === "menu");
  return h(
    "header",
    { class: "bar" },
    brand(words, false),
    h("h1", null, title),
    command(
      { kind: "icon", key: "rules", commits: false, label: words.say("rules.how"), onPress },
      icon("book"),
    ),
    soundSwitch(words),
    !hasMenu && languageSwitch(words),
    controls,
  );
}

/**
 * @param {object} parts
 * @param {HTMLElement[]} parts.pinned What stays in view over the game area as the page scrolls.
 * @param {Child[]} [parts.above] What comes between that and the game area.
 * @param {import("../stage.js").Stage} parts.stage
 * @param {Child[]} parts.side
 */
export function room({ pinned, above, stage, side }) {
  const top = h("div", { class: "room-top slot" }, pinned);
  const lead = h("div", { class: "room-lead" }, top, above);
  const middle = h("div", { class: "room-middle" }, lead, stage.element);
  sizes.disconnect();
  sizes.observe(top);
  return h("main", { class: "room" }, middle, h("div", { class: "room-side" }, side));
}

/**
 * Tell the style sheets how tall the pinned parts are: `--above` all of them, to scroll clear of,
 * and `--pinned` the first, since a passing notice must not resize the table under a finger.
 */
export function measureRoom() {
  const top = document.querySelector(".room-top");
  const [all, first] = [top, top?.firstElementChild].map((part) =>
    Math.ceil(part?.getBoundingClientRect().height ?? 0),
  );
  const { style } = document.documentElement;
  style.setProperty("--above", `${all}px`);
  if (first > 0) style.setProperty("--pinned", `${first}px`);
}

/**
 * The rules with this table's own options, without leaving the table.
 * @param {Words} words
 * @param {Rules} rules
 */
export async function showRules(words, { game, theme, options }) {
  const guide = await loadGuide(game).catch(complain);
  if (!guide) return;
  sheet(words, words.say("rules.how"), guide.rulesPage(words, theme, options)).classList.add(
    "wide",
  );
}
