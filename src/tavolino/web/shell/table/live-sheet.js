// A sheet over a table that keeps up with it, so that nothing in it goes stale while it is open.

import { h, update } from "../dom.js";
import { sheet } from "../widgets.js";

/**
 * @param {import("../pages/table.js").Sitting} sitting
 * @param {string} title
 * @param {(close: () => void) => import("../dom.js").Child} draw The sheet closes if this gives null.
 */
export function liveSheet({ words, device }, title, draw) {
  const body = h("div", { class: "stack" });
  const dialog = sheet(words, title, body);
  const close = () => dialog.close();
  const redraw = () => {
    update(body, () => draw(close));
    if (!body.firstChild) close();
  };
  dialog.addEventListener("close", device.watch(redraw));
  redraw();
  return dialog;
}
