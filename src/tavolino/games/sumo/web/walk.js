// The arrow keys, on a board whose spaces are buttons.

import { offset } from "../../shell/motion.js";

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Move the focus to the nearest space in an arrow key's direction. @param {KeyboardEvent} event */
export function walk(event) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const here = /** @type {HTMLElement} */ (event.target);
  const ahead = [...(here.parentElement?.querySelectorAll("button") ?? [])]
    .map((space) => {
      const { x, y } = offset(here, space);
      const along = x * arrow[0] + y * arrow[1];
      return { space, along, cost: along + 1.5 * Math.abs(x * arrow[1] + y * arrow[0]) };
    })
    .filter(({ along }) => along > 1);
  // Of two that are as near, the first, however the pixels round.
  const least = Math.min(...ahead.map(({ cost }) => cost));
  ahead.find(({ cost }) => cost < least + 2)?.space.focus();
}
