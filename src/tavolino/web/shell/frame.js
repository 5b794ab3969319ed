// What surrounds a page: masthead, footer, the tab's title, and the reader's own switches.

import { address } from "./api.js";
import { h, live, loadStyles, once, update } from "./dom.js";
import { standalone } from "./edition.js";
import { toggle } from "./forms.js";
import { emblem, loadWords } from "./games.js";
import { icon } from "./icons.js";
import { language, languageNames, languages, switchLanguage } from "./language.js";
import { preference, remember } from "./memory.js";
import { play } from "./sound.js";
import { showThemeInAddress, themed } from "./theme.js";
import { button, sheet } from "./widgets.js";

export { themed };

/** @typedef {import("./words.js").Words} Words */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./scene.js").Theme} Theme */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {string | null} */
let contact = null;

/** @param {string | null} line How to reach whoever runs the server, for every footer. */
export function showContact(line) {
  contact = line;
}

/** @param {string[]} names Style sheets in the styles folder. */
export function needStyles(...names) {
  return Promise.all(names.map((name) => loadStyles(address(`static/styles/${name}.css`))));
}

/**
 * @param {Words} words
 * @param {string} title
 */
export function setTitle(words, title) {
  document.title = words.say("app.tab", { title });
}

/**
 * A page with the masthead and the footer.
 * @param {Words} words
 * @param {{title: string, width?: "narrow" | "reading", theme?: Theme}} page
 * @param {Child[]} content
 */
export function showPage(words, { title, width, theme }, ...content) {
  setTitle(words, title);
  const link = (/** @type {string} */ path) =>
    h("a", { href: themed(path, theme) }, words.say(`${path}.title`));
  showBare(() => [
    h("div", { class: "tiles" }),
    h(
      "header",
      { class: "masthead" },
      brand(words, true),
      languageSwitch(words),
      schemeSwitch(words),
    ),
    h("main", { class: ["column", width] }, content),
    h(
      "footer",
      { class: "footer" },
      h(
        "nav",
        { "aria-label": words.say("app.more") },
        ["you", "parents", "replay", "card"].map(link),
        standalone &&
          h(
            "a",
            { href: address("static/licences.txt"), target: "_blank" },
            words.say("standalone.licences"),
          ),
      ),
      contact && h("p", { class: "contact" }, words.say("app.contact", { text: contact })),
      h("p", null, words.say("app.unofficial")),
    ),
  ]);
}

/** @param {Child[]} content */
export function showBare(...content) {
  update(app, () => content);
}

/**
 * @param {Words} words
 * @param {string} reason
 * @param {Child} [remedy]
 */
export function showTrouble(words, reason, remedy) {
  const title = words.say("trouble.title");
  const again = () => button({ onPress: () => location.reload() }, words.say("trouble.again"));
  const home = () => h("a", { class: "button", href: themed("./") }, words.say("app.home"));
  showPage(words, { title, width: "narrow" }, () =>
    h(
      "section",
      { class: "paper panel stack" },
      h("h1", null, title),
      h("p", null, reason),
      remedy,
      h("div", { class: "row" }, !remedy && again, home),
    ),
  );
}

/**
 * @param {Words} words
 * @param {boolean} named
 */
export function brand(words, named) {
  const label = named ? null : words.say("app.home");
  const tile = h("img", { src: "static/icon.svg", alt: "" });
  return h(
    "a",
    { class: "brand", href: themed("./"), "aria-label": label },
    tile,
    named && words.say("app.name"),
  );
}

/**
 * @param {Words} words
 * @param {import("./shapes.js").Game} game
 */
export function facts(words, { min_players: min, max_players: max, minutes }) {
  return h(
    "p",
    { class: "facts" },
    h("span", null, icon("people"), words.say("facts.players", { min, max, fixed: min === max })),
    minutes && h("span", null, icon("clock"), minutes),
  );
}

/**
 * @param {Words} words The game's.
 * @param {import("./shapes.js").Game} game
 * @param {Theme} theme
 * @param {string} [eyebrow]
 */
export function gameHeading(words, game, theme, eyebrow) {
  return h(
    "div",
    { class: "game-heading" },
    once(`${game.name} ${theme}`, () => emblem(game.name, theme)),
    h(
      "div",
      { class: "stack" },
      eyebrow && h("p", { class: "eyebrow" }, eyebrow),
      h("h1", null, game.title[theme]),
      facts(words, game),
    ),
  );
}

/**
 * Switch the reader's theme, and draw the page again in it.
 * @param {import("./shapes.js").Visit} visit
 * @param {(visit: import("./shapes.js").Visit) => unknown} page
 */
export function themeSwitch(visit, page) {
  const { words } = visit;
  return toggle({
    key: "family",
    label: words.say("setting.family"),
    help: words.say("setting.family.help"),
    on: visit.theme === "family",
    async onChange(on) {
      const theme = on ? "family" : "classic";
      const before = preference("theme");
      remember("theme", theme);
      try {
        await page({ ...visit, theme, words: await loadWords(null, theme) });
      } catch (error) {
        remember("theme", before);
        throw error;
      }
      showThemeInAddress(theme);
    },
  });
}

export function applyScheme() {
  const scheme = preference("scheme");
  if (scheme) document.documentElement.dataset.scheme = scheme;
}

export function isDark() {
  const scheme = preference("scheme");
  return scheme ? scheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** @param {boolean} dark */
export function setDark(dark) {
  remember("scheme", dark ? "dark" : "light");
  applyScheme();
}

/** @param {Words} words */
export function soundToggle(words) {
  const onChange = (/** @type {boolean} */ on) => {
    remember("sound", on);
    play("clink");
  };
  const label = words.say("setting.sound");
  return toggle({ key: "sound", label, on: preference("sound"), onChange });
}

/** @param {Words} words */
export function soundSwitch(words) {
  const face = () => icon(preference("sound") ? "loud" : "silent");
  const onPress = () => {
    remember("sound", !preference("sound"));
    live(control).setAttribute("aria-pressed", String(preference("sound")));
    update(live(control), face);
    play("clink");
  };
  const control = button(
    {
      kind: "icon",
      key: "sound",
      label: words.say("setting.sound"),
      chosen: preference("sound"),
      onPress,
    },
    face(),
  );
  return control;
}

/**
 * @param {Words} words
 * @param {boolean} [named] For a menu, where it is more than an icon.
 */
export function languageSwitch(words, named) {
  const label = words.say("app.language");
  const choice = (/** @type {string[]} */ [tag, name]) => {
    const onPress = () => switchLanguage(tag);
    return button(
      { key: tag, commits: true, chosen: tag === language, onPress },
      h("span", { lang: tag }, name),
    );
  };
  const onPress = () =>
    sheet(words, label, h("div", { class: "stack" }, languageNames().map(choice)));
  const kind = named ? "quiet" : "icon";
  return (
    languages.length > 1 &&
    button({ kind, key: "language", label, onPress }, icon("globe"), named && label)
  );
}

/** @param {Words} words */
function schemeSwitch(words) {
  const onPress = () => {
    setDark(!isDark());
    live(control).setAttribute("aria-pressed", String(isDark()));
  };
  const control = button(
    { kind: "icon", key: "dark", label: words.say("setting.dark"), chosen: isDark(), onPress },
    icon("moon"),
  );
  return control;
}
