// Controls that the shell and every game's table share.

import { h, listen } from "./dom.js";
import { guardTap } from "./taps.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @typedef {object} Control
 * @property {() => void} onPress
 * @property {string | null | false} [why] Set to disable it: a tap then shows this reason.
 * @property {string} [key] Its `data-key`, by which `update` knows it again.
 * @property {string} [label] Its spoken name, where what is drawn on it does not say enough.
 * @property {boolean} [chosen] For one choice among several.
 * @property {boolean} [suggested] A hint or the tutorial points at it.
 * @property {boolean} [commits] It sends, reveals or drops something, so a double tap presses it once.
 */

/** @type {string | null | undefined} What the press now under way began on, if there is one. */
let pressedAbout;

addEventListener("pointerdown", (press) => (pressedAbout = about(press)), true);
addEventListener(
  "keydown",
  (press) => (pressedAbout = press.key === " " ? about(press) : undefined),
  true,
);
for (const end of ["pointercancel", "click"])
  addEventListener(end, () => (pressedAbout = undefined));

/**
 * Make any element, HTML or SVG, a control. A disabled one stays focusable and says why, on a
 * tap, on hover and to a screen reader.
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Control} control
 */
export function pressable(element, { onPress, why, key, label, chosen, suggested, commits }) {
  const press = () => {
    if (why) return toast(why);
    if (commits) guardTap();
    onPress();
  };
  listen(element, "click", (click) => isMeant(click) && press());
  if (!(element instanceof HTMLButtonElement)) actAsButton(element, press);
  if (key) element.dataset.key = key;
  if (label) element.setAttribute("aria-label", label);
  if (chosen !== undefined) element.setAttribute("aria-pressed", String(chosen));
  if (commits) element.setAttribute("data-commits", "");
  if (suggested) element.classList.add("suggested");
  if (why) {
    element.setAttribute("aria-disabled", "true");
    element.setAttribute("aria-description", why);
    if (element instanceof HTMLElement) element.title = why;
  }
  return element;
}

/**
 * @param {Control & {kind?: "primary" | "danger" | "quiet" | "icon"}} control
 * @param {Child[]} face
 */
export function button(control, ...face) {
  return pressable(h("button", { type: "button", class: ["button", control.kind] }, face), control);
}

/**
 * A modal sheet, closed by its button, by Escape or by a tap outside it.
 * @param {import("./words.js").Words} words
 * @param {string} title
 * @param {Child[]} content
 */
export function sheet(words, title, ...content) {
  const close = { kind: /** @type {const} */ ("icon"), key: "close", label: words.say("ui.close") };
  const dialog = h("dialog", { class: "sheet paper", "aria-label": title });
  dialog.append(
    h(
      "div",
      { class: "sheet-head" },
      h("h2", null, title),
      button({ ...close, onPress: () => dialog.close() }, "×"),
    ),
    h("div", { class: "sheet-body", tabindex: 0 }, content),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    raiseAnnouncer();
    dialog.remove();
  });
  guardTap();
  document.body.append(dialog);
  dialog.showModal();
  raiseAnnouncer();
  return dialog;
}

/**
 * Show a sentence for a few seconds, and read it aloud.
 * @param {string} text
 */
export function toast(text) {
  dismissToast();
  const note = h("p", { class: "toast", role: "alert" }, text);
  topmost().append(note);
  setTimeout(() => note.remove(), 3000 + 50 * text.length);
}

export function dismissToast() {
  document.querySelector(".toast")?.remove();
}

/**
 * Have a screen reader say a sentence, once.
 * @param {string} text
 */
export function announce(text) {
  const region = document.getElementById("announcer");
  if (!region || !text) return;
  const line = h("p", null, text);
  region.append(line);
  setTimeout(() => line.remove(), 20_000);
}

/** Take back what was announced, as when a device changes hands. */
export function clearAnnouncements() {
  document.getElementById("announcer")?.replaceChildren();
}

/** @param {Event} event */
function about({ target }) {
  const region = target instanceof Element ? target.closest("[data-about]") : null;
  return region && region.getAttribute("data-about");
}

/**
 * A control outlives the question that it answers. Where a region names its question in
 * `data-about`, a press that began under one does not count for the next.
 * @param {Event} click
 */
function isMeant(click) {
  return pressedAbout === undefined || pressedAbout === about(click);
}

/**
 * @param {Element} element
 * @param {() => void} press
 */
function actAsButton(element, press) {
  element.setAttribute("role", "button");
  element.setAttribute("tabindex", "0");
  listen(element, "keydown", (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    press();
  });
}

/** All that is outside an open sheet lies under it, and is hidden from screen readers. */
function topmost() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/** Keep the game audible while a sheet is open. Emptied first, or the move would repeat it. */
function raiseAnnouncer() {
  const region = document.getElementById("announcer");
  if (!region || region.parentElement === topmost()) return;
  region.replaceChildren();
  topmost().append(region);
}
