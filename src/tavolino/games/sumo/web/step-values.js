// What each step is worth: an arrow from its coin, and a tag on the space that it leads to.

import { h, s } from "../../shell/dom.js";
import { CREAM, picture, placed, shape, turned } from "../../table-parts/svg.js";
import { valueTag } from "../../table-parts/valuation.js";

/** @import { Floor } from "./tiles.js" */
/** @import { Scene } from "./types.js" */

/** Each points from the middle of a coin, 100 units short of the middle of the next space. */
const ARROWS = {
  slim: "M36-3H60V-10L78 0 60 10V3H36Z",
  bold: "M6-9H50V-23L84 0 50 23V9H6Z",
  // With the tag on the edge between the spaces, the head must show beyond it.
  slimPast: "M36-3H76V-9L92 0 76 9V3H36Z",
  boldPast: "M6-9H74V-19L102 0 74 19V9H6Z",
};
/** How far along its step a tag lies: on the space, or on its edge if the space is not its own. */
const [ON_SPACE, ON_EDGE] = [1, 0.54];
const FEW = 3;

/**
 * The steps to show before a coin is chosen: the suggested, the one that was played, and the best.
 * @param {Scene} scene
 */
export function bestFew({ valuation, suggested }) {
  const best = valuation?.choices.slice(0, FEW).map(({ action }) => action) ?? [];
  const few = [...new Set([...suggested, ...best])].slice(0, FEW);
  return valuation?.played ? [...few, valuation.played] : few;
}

/**
 * @param {Scene} scene
 * @param {Floor} floor
 * @param {string[]} shown The actions to draw.
 */
export function stepValues(scene, floor, shown) {
  const { valuation, view, suggested } = scene;
  const steps = valuation?.choices.filter(
    ({ action }) => shown.includes(action) && action.includes("-"),
  );
  if (!valuation || !steps?.length) return null;
  const claimed = [...view.coins.flat(), ...steps.map(({ action }) => action.split("-")[1])];
  // The best are drawn last, so that they lie on top.
  const drawn = steps.reverse().map(({ action, best }) => {
    const [from, to] = action.split("-");
    const [a, b] = [floor.point(from), floor.point(to)];
    const shared = claimed.indexOf(to) !== claimed.lastIndexOf(to);
    const along = shared ? ON_EDGE : ON_SPACE;
    const played = action === valuation.played;
    const weight = played || suggested.includes(action) ? "bold" : "slim";
    const outline = ARROWS[shared ? /** @type {const} */ (`${weight}Past`) : weight];
    const fill = best ? "var(--best)" : played && valuation.mistake ? "var(--blamed)" : "#5f4b31";
    const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
    const arrow = placed(
      a.x,
      a.y,
      1,
      turned(degrees, 0, 0, shape(outline, "currentColor", CREAM, 2.5)),
    );
    const style = floor.place({
      x: a.x + along * (b.x - a.x),
      y: a.y + along * (b.y - a.y),
    });
    return {
      arrow: s("g", { class: weight, "data-step": action, style: { color: fill } }, arrow),
      tag: h("span", { class: "step-valuation", style }, valueTag(scene, [action], { bare: true })),
    };
  });
  const arrows = drawn.map(({ arrow }) => arrow);
  return [picture("arrows", floor.width, floor.height, arrows), drawn.map(({ tag }) => tag)];
}
