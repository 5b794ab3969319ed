// Keep what a decision is about in view: under what is pinned above, and over the action bar.

import { isStill } from "../shell/motion.js";

const CLEARANCE = 6;

/**
 * @param {HTMLElement} table
 * @param {string} selector All that matches is shown together.
 * @param {"sideways"} [only]
 */
export function spotlight(table, selector, only) {
  const things = [...table.querySelectorAll(selector)];
  const framed = things.filter((thing) => thing.closest(".pans"));
  if (framed.length > 0) pan(framed);
  if (only || !things.length || document.activeElement?.matches("input, textarea")) return;

  const { top, bottom, left, right } = around(things);
  /** On a phone held sideways these stand beside the table. @param {Element | null} part */
  const heightOver = (part) => {
    if (!part || getComputedStyle(part).position !== "sticky") return 0;
    const box = part.getBoundingClientRect();
    return box.left < right && left < box.right ? box.height : 0;
  };
  const pinned = heightOver(document.querySelector(".room-top"));
  const actionBar = heightOver(table.querySelector(".action-bar.sticky"));
  // With nothing over it, a table that fits the screen is shown whole.
  const whole = table.getBoundingClientRect();
  const fits = !pinned && whole.height <= innerHeight + CLEARANCE;
  const under = fits
    ? whole.bottom - innerHeight
    : bottom + CLEARANCE - (innerHeight - (actionBar && actionBar + CLEARANCE));
  const spare = fits ? whole.top : top - CLEARANCE - pinned;
  // What is too tall to fit is shown from its top.
  scrollBy({ top: Math.min(Math.max(under, 0), spare), behavior: isStill() ? "auto" : "smooth" });
}

/**
 * Centre things in the `.pans` frame that holds them, unless they are all in it already.
 * @param {Element[]} things
 */
export function pan(things) {
  const frame = /** @type {Element} */ (things[0].closest(".pans"));
  const [inner, outer] = [around(things), frame.getBoundingClientRect()];
  if (inner.left >= outer.left && inner.right <= outer.right) return;
  const tooWide = inner.right - inner.left > outer.width;
  const { left, right } = tooWide ? around(things.slice(0, 1)) : inner;
  frame.scrollLeft += (left + right - outer.left - outer.right) / 2;
}

/** @param {Element[]} things */
function around(things) {
  const boxes = things.map((thing) => thing.getBoundingClientRect());
  return {
    top: Math.min(...boxes.map((box) => box.top)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
    left: Math.min(...boxes.map((box) => box.left)),
    right: Math.max(...boxes.map((box) => box.right)),
  };
}
