// Line icons on a 24-unit grid. They are decoration: the control that holds one carries the name.

import { s } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  up: "M5 15l7-7 7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  cross: "M6 6l12 12M18 6L6 18",
  log: "M9 7h11M9 12h11M9 17h7M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  book: "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  learn: "M2 9l10-4 10 4-10 4zM6 11v5c3 3 9 3 12 0v-5M22 9v6",
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  send: "M4 12L3 4l18 8-18 8zh8",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  loud: "M3 9v6h4l5 4V5L7 9zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
  silent: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  moon: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 21c0-8 16-8 16 0",
  people:
    "M5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M2 20c0-7 13-7 13 0M15 5c4 0 4 6 0 6.5M18 15c3 1 4 3 4 5",
  bot: "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM12 8V4M9 13v2M15 13v2",
  chair: "M7 21V4h10v17M5 14h14M7 9h10",
  phone: "M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM11 18h2",
  tv: "M3 5h18v12H3zM8 21h8M12 17v4",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 7v5l3 2",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  link: "M10 14l4-4M9 10l-4 4a3.5 3.5 0 0 0 5 5l4-4M15 14l4-4a3.5 3.5 0 0 0-5-5l-4 4",
  leave: "M10 4H4v16h6M10 12h11M17 8l4 4-4 4",
  again: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  chart: "M3 4v16h18M7 15l4-5 3 3 6-7",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  hidden: "M3 10c4 7 14 7 18 0M12 15v4M6 14l-2 3M18 14l2 3",
  flag: "M5 21V4M5 4h13l-3 4 3 4H5",
  puzzle: "M4 8h5a2.6 2.6 0 1 1 3 0h5v5a2.6 2.6 0 1 1 0 3v5H4v-5a2.6 2.6 0 1 0 0-3z",
  tick: "M4 13l5 5L20 7",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return s(
    "svg",
    { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true },
    s("path", { d: PATHS[name] }),
  );
}
