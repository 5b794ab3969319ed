// A business card to print: each game's own side, and QR codes to their rules on this server.
// All that is chosen here is kept in the address, so it outlives a reload and can be passed on.

import { picture } from "../api.js";
import { h, update } from "../dom.js";
import { field, select, toggle } from "../forms.js";
import { needStyles, showPage, themeSwitch } from "../frame.js";
import { defaultOptions, loadOwn, loadWords } from "../games.js";
import { icon } from "../icons.js";
import { loadHouse, optionEditor, parsed } from "../lobby/options.js";
import { button } from "../widgets.js";

/** @import { CardSide } from "../scene.js" */
/** @import { Game, Visit } from "../shapes.js" */
/** @typedef {NonNullable<Awaited<ReturnType<typeof loadSide>>>} Side */

const CARDS_ON_A_SHEET = 4;
/** The room inside the margin of a pocket card's side. */
const FACE_MM = [81.6, 51.6];
const CONTENTS = ["all", "cards", "full"];

/** @param {Visit} visit */
export default async function card(visit) {
  const { site, words, theme } = visit;
  const [sheets, advice] = [h("div"), h("div", { class: "stack" })];
  /** @type {Side[]} */
  let sides = [];
  const draw = () => {
    update(sheets, () => printed(sides));
    update(advice, () => controls(visit, sides, draw));
  };
  const [all] = await Promise.all([
    Promise.all(site.games.map((game) => loadSide(visit, game, draw))),
    needStyles("card"),
  ]);
  sides = all.filter((side) => side !== null);
  draw();
  const title = words.say("card.title");
  showPage(
    words,
    { title, width: "reading", theme },
    h(
      "div",
      { class: "stack screen-only" },
      h("h1", null, title),
      h("p", { class: "lead" }, words.say("print.lead")),
    ),
    sheets,
    h(
      "div",
      { class: "paper panel stack roomy screen-only" },
      advice,
      sides.map(({ editors }) => editors),
      themeSwitch(visit, card),
    ),
  );
}

/** @param {string} name */
function chosen(name) {
  return new URLSearchParams(location.search).get(name);
}

/**
 * @param {string} name
 * @param {string | null} value
 */
function choose(name, value) {
  const url = new URL(location.href);
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  history.replaceState(history.state, "", url);
}

/**
 * One game's part of the card; null if it has none.
 * @param {Visit} visit
 * @param {Game} game
 * @param {() => void} onChange
 */
async function loadSide({ site, theme }, game, onChange) {
  /** @type {CardSide | null} */
  const part = await loadOwn(game.name, "card.js");
  if (!part) return null;
  const [words, house, qr] = await Promise.all([
    loadWords(game.name, theme),
    loadHouse(game),
    picture(`games/${game.name}/qr.svg`, { theme }),
  ]);
  const options = defaultOptions(game);
  const given = chosen(game.name);
  const linked = given === null ? {} : parsed(given);
  const broken = linked?.constructor !== Object;
  const drafts = broken ? {} : linked;
  /** The options whose drafts the engine has not taken, so that the card does not show them. */
  const unsettled = new Set(part.options?.filter((name) => name in drafts));
  const editors = game.options
    .filter(({ name }) => part.options?.includes(name))
    .map((option) => {
      const { name } = option;
      /** @type {(draft: unknown, value: unknown) => void} */
      const changed = (draft, value) => {
        if (value === null) {
          drafts[name] = draft;
          choose(game.name, JSON.stringify(drafts));
          unsettled.add(name);
        } else {
          options[name] = value;
          unsettled.delete(name);
        }
        onChange();
      };
      const setup = { words, option, value: drafts[name] ?? options[name], onChange: changed };
      return optionEditor(house, { game, theme, base: site.base_url }, setup).element;
    });
  return { part, game, qr, editors, unsettled, broken, printing: { words, theme, options } };
}

/** @param {Side[]} sides */
function printed(sides) {
  const large = chosen("large") !== null;
  const contents = chosen("print");
  /** @param {string} which */
  const faces = (which) =>
    sides
      .filter(({ part }) => part.side === which)
      .map(({ part, printing }) => h("div", { class: "card-face" }, part.face(printing)));
  // The back is what a rival sees when the card is served face down, so it must look the same from
  // both ends. All the print goes on the front.
  const copies = Array.from({ length: large ? 1 : CARDS_ON_A_SHEET }, () => {
    const [first, ...others] = sides.map(margin);
    return h(
      "div",
      { class: "card-pair" },
      h("div", { class: "card-side" }, first, faces("front"), others),
      h("div", { class: "card-side" }, faces("back")),
    );
  });
  const pages = sides.flatMap(({ part, printing }) => part.fullSize?.(printing) ?? []);
  return [
    h(
      "div",
      { class: ["card-sheet", large && "large", contents === "full" && "screen-only"] },
      copies,
    ),
    contents !== "cards" &&
      h("div", { class: ["full-size", contents !== "full" && "after-cards"] }, pages),
  ];
}

/** @param {Side} side */
function margin({ game, qr, printing: { words, theme } }) {
  const title = game.title[theme];
  return h(
    "div",
    { class: "card-margin" },
    h("strong", null, title),
    h("img", { src: qr, alt: words.say("print.qr", { title }) }),
    h("span", null, words.say("print.scan")),
  );
}

/**
 * @param {Visit} visit
 * @param {Side[]} sides
 * @param {() => void} draw
 */
function controls({ site, words }, sides, draw) {
  const large = chosen("large") !== null;
  const [width, height] = FACE_MM.map((mm) => (large ? 2 * mm : mm));
  const notes = sides.flatMap(({ part, printing }) => part.notes?.(printing, width, height) ?? []);
  /** @type {(name: string, value: string | null) => void} */
  const change = (name, value) => {
    choose(name, value);
    draw();
  };
  const contents = select({
    key: "contents",
    choices: CONTENTS.map((name) => [name, words.say(`print.contents.${name}`)]),
    value: chosen("print") ?? "all",
    onChange: (name) => change("print", name),
  });
  const why = sides.some(({ unsettled }) => unsettled.size > 0) && words.say("print.unsettled");
  return [
    sides.some(({ broken }) => broken) &&
      h("p", { class: "refusal" }, words.say("options.cut_off")),
    h("p", null, words.say("print.how", { large })),
    h("p", { class: "card-notes" }, notes.join(" ")),
    !site.reachable && h("p", { class: "note" }, words.say("print.unreachable")),
    field(words.say("print.contents"), contents),
    toggle({
      key: "large",
      label: words.say("print.large"),
      on: large,
      onChange: (on) => change("large", on ? "1" : null),
    }),
    button(
      { kind: "primary", key: "print", why, onPress: () => print() },
      icon("print"),
      words.say("print.now"),
    ),
  ];
}
