// The sheet for changing the house rules. A draft stays until it is saved or discarded.

import { Refusal } from "../api.js";
import { h } from "../dom.js";
import { complain, form } from "../forms.js";
import { defaultOptions, houseOptions } from "../games.js";
import { recallHere, rememberHere } from "../memory.js";
import { button, sheet } from "../widgets.js";
import { loadHouse, optionEditor } from "./options.js";

/** @import { RulesHolder } from "./house.js" */

/**
 * Open the sheet again, if the page was left or reloaded with a draft in it.
 * @param {RulesHolder} holder
 */
export function resumeRules(holder) {
  const draft = recallHere("rules");
  if (draft) editRules(holder, draft).catch(complain);
}

/**
 * @param {RulesHolder} holder
 * @param {Record<string, any>} [values] By default, the holder's own.
 */
export async function editRules(holder, values = holder.options()) {
  const { words, game, theme, site } = holder;
  const house = await loadHouse(game);
  const place = { game, theme, base: site.base_url };
  const editors = houseOptions(game).map((option) => ({
    name: option.name,
    ...optionEditor(house, place, { words, option, value: values[option.name] }),
  }));
  let settled = false;
  /** @type {HTMLDialogElement} */
  let dialog;

  const keepDraft = () => {
    const options = holder.options();
    const drafts = editors.map(({ name, read, draft = read }) => [name, draft()]);
    const changed = drafts.some(
      ([name, value]) => canonical(value) !== canonical(options[`${name}`]),
    );
    rememberHere("rules", changed && !settled ? Object.fromEntries(drafts) : null);
  };
  const settle = () => {
    settled = true;
    rememberHere("rules", null);
    dialog.close();
  };
  const onSubmit = async () => {
    const options = Object.fromEntries(editors.map(({ name, read }) => [name, read()]));
    try {
      await holder.save(options);
    } catch (error) {
      // The engine calls an option by its key, which this sheet does not show.
      if (error instanceof Refusal && error.params.option in options) {
        const key = error.params.option;
        error.message = error.message.replace(key, words.say(`option.${key}`));
      }
      throw error;
    }
    settle();
  };
  const reset = () => {
    settle();
    void editRules(holder, defaultOptions(game));
  };
  const fields = form(
    { kind: "rules-form", submit: words.say("ui.save"), onSubmit },
    h(
      "div",
      { class: "stack roomy" },
      editors.map(({ element }) => element),
      button(
        { kind: "quiet", key: "reset", commits: true, onPress: reset },
        words.say("options.reset"),
      ),
    ),
  );
  for (const edit of ["input", "change", "click", "keyup"])
    fields.addEventListener(edit, keepDraft);

  // Asked after the sheet has closed, since a browser may not let Escape or Back be refused.
  const onClose = async () => {
    if (settled || !holder.isLive() || !recallHere("rules")) return;
    const answer = await askToSave(words);
    if (settled || !holder.isLive()) return;
    if (answer === "discard") return settle();
    open();
    // In the sheet, so that a refusal shows beside what is to be mended.
    if (answer === "save") fields.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  const open = () => {
    dialog = sheet(words, words.say("options.title"), fields);
    dialog.classList.add("rules-sheet");
    dialog.addEventListener("close", onClose);
  };
  open();
  keepDraft();
}

/**
 * The same text for values that differ only in the order of their parts.
 * @param {any} value
 * @returns {string}
 */
export function canonical(value) {
  if (typeof value !== "object" || value === null) return String(value);
  const parts = Array.isArray(value)
    ? [...value]
    : Object.entries(value).map(([key, part]) => `${key}:${canonical(part)}`);
  return parts.sort().join();
}

/**
 * @param {RulesHolder["words"]} words
 * @returns {Promise<string>} "save", "discard", or empty if the question was closed.
 */
function askToSave(words) {
  /** @type {(key: string, kind?: "primary") => HTMLElement} */
  const answer = (key, kind) =>
    button({ kind, key, commits: true, onPress: () => dialog.close(key) }, words.say(`ui.${key}`));
  const answers = h("div", { class: "row" }, answer("save", "primary"), answer("discard"));
  const dialog = sheet(words, words.say("options.unsaved"), answers);
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue)));
}
