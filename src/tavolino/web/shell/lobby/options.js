// An editor for each option: the game's own, or a box to type in. The engine judges the values.

import { address, ask } from "../api.js";
import { h, loadStyles } from "../dom.js";
import { field } from "../forms.js";
import { loadOwn } from "../games.js";
import { slug } from "../theme.js";

/** @import { Editor, EditorSetup, House, Theme } from "../scene.js" */
/** @import { Game, GameOption } from "../shapes.js" */
/** @import { Words } from "../words.js" */

/**
 * @param {Game} game
 * @returns {Promise<House>}
 */
export async function loadHouse(game) {
  const styles = loadStyles(address("static/table-parts/house.css"));
  const [own] = await Promise.all([loadOwn(game.name, "house.js"), styles]);
  return own ?? { editors: {} };
}

/**
 * All of a game's options as the engine reads them. Rejects with its Refusal.
 * @param {Game} game
 * @param {Theme} theme
 * @param {unknown} options
 * @returns {Promise<Record<string, any>>}
 */
export async function judged(game, theme, options) {
  const body = { game: game.name, options, theme };
  return (await ask("POST", "positions", { body, tries: 3 })).options;
}

/**
 * @param {House} house
 * @param {{game: Game, theme: Theme, base: string}} place `base` is the address that others reach.
 * @param {Omit<EditorSetup, "judge" | "links">} setup
 * @returns {Editor}
 */
export function optionEditor(house, { game, theme, base }, setup) {
  const { name } = setup.option;
  /** @type {(path: string, field: string, value: unknown) => string} */
  const link = (path, field, value) => {
    const query = new URLSearchParams({ [field]: JSON.stringify({ [name]: value }) });
    if (theme !== "classic") query.set("theme", theme);
    return `${path}?${query}`;
  };
  const page = `new/${slug(game.name, theme)}`;
  return (house.editors[name] ?? typedEditor)({
    ...setup,
    judge: async (value) => (await judged(game, theme, { [name]: value }))[name],
    links: (value) => ({
      table: link(base + page, "rules", value),
      card: game.web.includes("card.js") ? address(link("card", game.name, value)).href : null,
    }),
  });
}

/**
 * The frame of an option that takes several controls.
 * @param {Words} words
 * @param {GameOption} option
 * @param {import("../dom.js").Child[]} controls
 */
export function optionGroup(words, { name, assumed }, ...controls) {
  return h(
    "fieldset",
    { "data-option": name },
    h(
      "legend",
      { class: "field-name" },
      words.say(`option.${name}`),
      assumed && [" ", h("span", { class: "badge" }, words.say("options.assumed"))],
    ),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "soft small" }, words.say(`option.${name}.help`)),
      controls,
    ),
  );
}

/**
 * A whole number as people type it, thousands grouped or not. Anything else goes to the engine as
 * typed, so that its refusal can quote it.
 * @param {string} typed
 */
export function whole(typed) {
  const text = typed.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}([ ,.']\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : text;
}

/**
 * A box for a number or a word; any other value is typed as JSON.
 * @param {EditorSetup} setup
 * @returns {Editor}
 */
function typedEditor({ words, option, value }) {
  const { name, kind } = option;
  const plain = typeof value === "string";
  const box = h("input", {
    value: plain ? value : JSON.stringify(value),
    inputmode: kind === "int" && "numeric",
    "data-key": name,
  });
  const help = [
    words.say(`option.${name}.help`),
    kind === "int" && [" ", words.say("options.range", option)],
  ];
  const read = () => (kind === "int" ? whole(box.value) : plain ? box.value : parsed(box.value));
  return { element: field(words.say(`option.${name}`), box, help), read };
}

/** Text that is not JSON stays text, for the engine to refuse. @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * The name of the option's preset that has this value, if one has.
 * @param {GameOption} option
 * @param {unknown} value
 */
export function presetOf({ presets }, value) {
  return Object.entries(presets ?? {}).find(([, preset]) => preset === value)?.[0];
}
