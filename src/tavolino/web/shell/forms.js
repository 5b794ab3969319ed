// Labelled form controls. Each takes a `key`, by which `update` knows it again.

import { h, listen, live, once, uniqueId } from "./dom.js";
import { recallHere, rememberHere } from "./memory.js";
import { guardTap } from "./taps.js";
import { button, sheet, toast } from "./widgets.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [help]
 */
export function field(label, control, help) {
  return h("div", { class: "field" }, caption(control, label), control, describe(control, help));
}

/**
 * @template Value
 * @param {object} menu
 * @param {string} menu.key
 * @param {[Value, string][]} menu.choices Each value with its wording.
 * @param {Value} menu.value
 * @param {(value: Value) => unknown} menu.onChange If its promise fails, the menu goes back.
 * @param {string} [menu.label] Needed outside a `field`.
 */
export function select({ key, choices, value, onChange, label }) {
  const options = choices.map(([each, text]) => h("option", { selected: each === value }, text));
  const menu = h("select", { "data-key": key, "aria-label": label }, options);
  listen(menu, "change", async () => {
    const { options, selectedIndex: picked } = live(menu);
    const taken = await succeeds(onChange(choices[picked][0]));
    for (const option of options) {
      if (taken) option.defaultSelected = option.selected;
      else option.selected = option.defaultSelected;
    }
  });
  return menu;
}

/**
 * @param {object} toggle
 * @param {string} toggle.key
 * @param {string} toggle.label
 * @param {string} [toggle.help]
 * @param {boolean} toggle.on
 * @param {(on: boolean) => unknown} toggle.onChange If its promise fails, the switch goes back.
 */
export function toggle({ key, label, help, on, onChange }) {
  const box = h("input", { type: "checkbox", role: "switch", checked: on, "data-key": key });
  listen(box, "change", async () => {
    const { checked } = live(box);
    if (!(await succeeds(onChange(checked)))) live(box).checked = live(box).defaultChecked;
  });
  return h(
    "div",
    { class: "toggle", "data-commits": true },
    box,
    h("div", null, caption(box, label), describe(box, help)),
  );
}

/**
 * A box for text. What is typed survives a reload, until its `form` has been sent.
 * @param {string} key
 * @param {Record<string, any>} [attributes]
 */
export function textInput(key, { value, ...attributes } = {}) {
  const box = h("input", {
    ...attributes,
    value: recallHere(`typed.${key}`) ?? value,
    "data-key": key,
  });
  listen(box, "input", () => rememberHere(`typed.${key}`, live(box).value));
  return box;
}

/**
 * @param {string} value
 * @param {string} [key]
 */
export function nameInput(value, key = "name") {
  return textInput(key, {
    value,
    dir: "auto",
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
}

/**
 * A form that is sent once at a time, and that shows a refusal in place with all input kept.
 * @param {object} form
 * @param {Child} form.submit The face of its button.
 * @param {() => Promise<unknown>} form.onSubmit
 * @param {string} [form.kind] A class for its layout.
 * @param {Child[]} fields
 */
export function form({ submit, onSubmit, kind = "stack" }, ...fields) {
  const refusal = once("refusal", () => h("p", { class: "refusal", role: "alert" }));
  const send = h(
    "button",
    { class: "button primary", "data-key": "submit", "data-commits": true },
    submit,
  );
  const element = h("form", { class: kind, novalidate: true }, fields, refusal, send);
  listen(element, "submit", async (event) => {
    event.preventDefault();
    const sender = live(send);
    const reason = /** @type {Element} */ (sender.previousElementSibling);
    if (sender.hasAttribute("aria-disabled")) return;
    guardTap();
    sender.setAttribute("aria-disabled", "true");
    reason.textContent = "";
    const sent = [...live(element).querySelectorAll("input")].map((box) => ({
      box,
      text: box.value,
    }));
    try {
      await onSubmit();
      for (const { box, text } of sent) {
        // What has been typed since is the start of the next one.
        if (box.value === text || box.value === "") rememberHere(`typed.${box.dataset.key}`, null);
      }
    } catch (error) {
      reason.textContent = /** @type {Error} */ (error).message;
    }
    sender.removeAttribute("aria-disabled");
  });
  return element;
}

/**
 * A button that calls the server: busy until the call ends, with any refusal shown as a toast.
 * One that only fetches something to read passes `commits: false`.
 * @param {Omit<Parameters<typeof button>[0], "onPress"> & {onPress: () => Promise<unknown>}} control
 * @param {Child[]} face
 */
export function command(control, ...face) {
  const onPress = async () => {
    const pressed = live(element);
    if (pressed.hasAttribute("aria-busy")) return;
    pressed.setAttribute("aria-busy", "true");
    await control.onPress().catch(complain);
    pressed.removeAttribute("aria-busy");
  };
  const element = button({ commits: true, ...control, onPress }, face);
  return element;
}

/**
 * Ask before something that cannot be undone.
 * @param {import("./words.js").Words} words
 * @param {{title: string, text: string, confirm: string, onConfirm: () => Promise<unknown>}} question
 */
export function askFirst(words, { title, text, confirm, onConfirm }) {
  const onPress = () => onConfirm().then(() => dialog.close());
  const dialog = sheet(
    words,
    title,
    h("p", null, text),
    h(
      "div",
      { class: "row" },
      command({ kind: "danger", key: "sure", onPress }, confirm),
      button({ key: "cancel", onPress: () => dialog.close() }, words.say("ui.cancel")),
    ),
  );
}

/** @param {Error} error */
export function complain(error) {
  toast(error.message);
}

/** @param {unknown} work A promise, or anything else for work that is already done. */
async function succeeds(work) {
  try {
    await work;
    return true;
  } catch (error) {
    complain(/** @type {Error} */ (error));
    return false;
  }
}

/**
 * @param {HTMLElement} control
 * @param {string} label
 */
function caption(control, label) {
  control.id ||= uniqueId(control.dataset.key);
  return h("label", { class: "field-name", for: control.id }, label);
}

/**
 * Help is a control's description and not part of its name, so that it is read last.
 * @param {HTMLElement} control One that has its caption.
 * @param {Child} help
 */
function describe(control, help) {
  if (!help) return null;
  const id = `${control.id}-help`;
  control.setAttribute("aria-describedby", id);
  return h("p", { class: "soft small", id }, help);
}
