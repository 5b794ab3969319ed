// Choose a board or paste a picture of one, and see it drawn as the engine reads it.

import { ask } from "../api.js";
import { h, redraw } from "../dom.js";
import { field } from "../forms.js";
import { loadGuide } from "../games.js";
import { button } from "../widgets.js";
import { optionGroup } from "./options.js";

/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("../scene.js").Theme} Theme */
/** @typedef {import("../shapes.js").GameOption} GameOption */

const TYPING_MS = 250;

/**
 * @param {object} board
 * @param {Words} board.words
 * @param {string} board.game
 * @param {Theme} board.theme
 * @param {GameOption} board.option
 * @param {string} board.value A picture.
 * @param {(view: unknown, picture: string) => void} [board.onDrawn] Told of each valid picture.
 * @returns {import("./options.js").Editor}
 */
export function boardEditor({ words, game, theme, option, value, onDrawn }) {
  const presets = h("div", { class: "row spread" });
  const picture = h(
    "textarea",
    {
      class: "picture",
      rows: 9,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      "data-key": "picture",
    },
    value,
  );
  const preview = frame(words);
  const refusal = h("p", { class: "refusal", role: "status" });
  let timer = 0;

  async function check() {
    const typed = picture.value;
    const chosen = presetOf(option, typed);
    const choices = Object.entries(option.presets ?? {}).map(([name, drawing]) => {
      const onPress = () => {
        picture.value = drawing;
        void check();
      };
      return button(
        { key: `preset-${name}`, chosen: name === chosen, onPress },
        words.say(`preset.${name}`),
      );
    });
    redraw(presets, choices);
    const drawn = await draw(game, theme, { [option.name]: typed }).catch(
      (/** @type {Error} */ error) => error,
    );
    if (typed !== picture.value) return;
    const failed = drawn instanceof Error;
    refusal.textContent = failed ? drawn.message : "";
    picture.setAttribute("aria-invalid", String(failed));
    preview.classList.toggle("stale", failed);
    if (failed) return;
    redraw(preview, drawn.face);
    onDrawn?.(drawn.view, typed);
  }

  picture.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(check, TYPING_MS);
  });
  void check();
  const pair = h("div", { class: "pair" }, field(words.say("board.picture"), picture), preview);
  return { element: optionGroup(words, option, presets, pair, refusal), read: () => picture.value };
}

/**
 * @param {Words} words
 * @param {string} game
 * @param {Theme} theme
 * @param {Record<string, any>} options
 */
export function boardPreview(words, game, theme, options) {
  const preview = frame(words);
  draw(game, theme, options).then(
    ({ face }) => redraw(preview, face),
    () => preview.remove(),
  );
  return preview;
}

/**
 * @param {GameOption} option
 * @param {unknown} picture
 */
export function presetOf({ presets = {} }, picture) {
  return Object.keys(presets).find((name) => presets[name].trimEnd() === String(picture).trimEnd());
}

/** @param {Words} words */
function frame(words) {
  return h("div", {
    class: "board-preview",
    role: "img",
    "aria-label": words.say("board.preview"),
  });
}

/**
 * @param {string} game
 * @param {Theme} theme
 * @param {Record<string, any>} options
 */
async function draw(game, theme, options) {
  const [{ view }, guide] = await Promise.all([
    ask("POST", "positions", { body: { game, options, theme } }),
    loadGuide(game),
  ]);
  return { view, face: guide.preview?.(view) };
}
