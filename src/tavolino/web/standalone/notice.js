// The one line in which the engine says what holds it up, and the bar of its progress.

import { say } from "./facts.js";

/** The most pressing first. */
const KINDS = /** @type {const} */ (["old", "failed", "elsewhere", "starting", "unsaved"]);

/** @type {Map<(typeof KINDS)[number], (() => void) | undefined>} Each with its button's remedy. */
const standing = new Map();
const line = /** @type {HTMLElement} */ (document.getElementById("notice"));
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/**
 * @param {(typeof KINDS)[number]} kind
 * @param {boolean} holds
 * @param {() => void} [remedy]
 */
export function notice(kind, holds, remedy) {
  if (holds === standing.has(kind)) return;
  if (holds) standing.set(kind, remedy);
  else standing.delete(kind);
  redraw();
}

export function redraw() {
  const kind = KINDS.find((each) => standing.has(each));
  const [button, remedy] = [document.createElement("button"), kind && standing.get(kind)];
  button.textContent = say(`${kind}.button`);
  button.onclick = remedy ?? null;
  line.hidden = !kind;
  line.dataset.kind = kind;
  line.replaceChildren(kind ? say(kind) : "", remedy ? button : "");
  bar.setAttribute("aria-label", say("starting"));
}

/** @param {number | null} share Null once there is nothing to wait for. */
export function progress(share) {
  bar.hidden = share === null;
  bar.value = share ?? 0;
}
