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

const GAP_PX = 8;
const sizes = new ResizeObserver(measureRoom);

/**
 * @param {Words} words
 * @param {Child} title
 * @param {Rules} rules
 * @param {Child[]} controls
 */
export function bar(words, title, rules, ...controls) {
  const onPress = () => showRules(words, rules);
  // A bar with a menu is full, so the switches are in the menu.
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
    !hasMenu && [soundSwitch(words), languageSwitch(words)],
    controls,
  );
}

/**
 * @param {object} parts
 * @param {HTMLElement[]} parts.pinned What stays in view over the game area as the page scrolls.
 * @param {Child[]} [parts.above] What comes between that and the game area.
 * @param {import("../stage.js").Stage} parts.stage
 * @param {Child[]} parts.side
 * @param {boolean} [parts.folded] Whether the side panels are left out where they would not fit.
 */
export function room({ pinned, above, stage, side, folded }) {
  const top = h("div", { class: "room-top slot" }, pinned);
  const lead = h("div", { class: "room-lead" }, top, above);
  const middle = h("div", { class: "room-middle" }, lead, stage.element);
  sizes.disconnect();
  for (const part of lead.children) sizes.observe(part);
  return h(
    "main",
    { class: ["room", folded && "folded"] },
    middle,
    h("div", { class: "room-side" }, side),
  );
}

/**
 * Tell the style sheets how much lies over the game area: `--above` is pinned, and must be
 * scrolled clear of, and `--lead-height` is all of it, which the table makes room for.
 */
export function measureRoom() {
  const shown = [...document.querySelectorAll(".room-lead > *")].filter(
    (part) => part.getClientRects().length > 0,
  );
  const heights = shown.map((part) => Math.ceil(part.getBoundingClientRect().height));
  const lead = heights.reduce((sum, height) => sum + height + GAP_PX, 0);
  const { style } = document.documentElement;
  style.setProperty("--above", `${heights[0] ?? 0}px`);
  if (lead > 0) style.setProperty("--lead-height", `${lead}px`);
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
