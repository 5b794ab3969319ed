// Choose a board, draw one by tapping, or type its picture. The engine judges every change.

import { Refusal } from "../../shell/api.js";
import { copyableLink } from "../../shell/copy.js";
import { h, update } from "../../shell/dom.js";
import { field } from "../../shell/forms.js";
import { optionGroup, presetOf } from "../../shell/lobby/options.js";
import { button } from "../../shell/widgets.js";
import { pan } from "../../table-parts/spotlight.js";
import { described } from "../../table-parts/svg.js";
import { diagram, toolArt } from "./diagram.js";
import { MARKS, sketchPad } from "./sketch-pad.js";
import { BLANK, Sketch } from "./sketch.js";

/** @import { EditorSetup, House } from "../../shell/scene.js" */

/** A run of taps or keys is judged once. */
const PAUSE_MS = 150;

/** @type {House["editors"]} */
export const editors = { board: (setup) => new BoardEditor(setup) };

/** @type {NonNullable<House["preview"]>} */
export function preview(words, { board }) {
  return described("set-up", words.say("sketch.preview"), diagram(board));
}

class BoardEditor {
  element = h("div", { class: "board-editor" });

  #tool = ".";
  /** @type {string | undefined} */
  #cursor;
  /** @type {Sketch[]} */
  #past = [];
  /** @type {{picture: string} | {fault: string, space?: string} | null} Of the last draft judged. */
  #verdict = null;
  #waiting = true;
  #timer = 0;
  #setup;
  #sketch;
  #text;

  /** @param {EditorSetup} setup */
  constructor(setup) {
    const value = String(setup.value);
    this.#setup = setup;
    this.#sketch = Sketch.of(value) ?? Sketch.empty("hexagonal");
    this.#text = h("textarea", {
      rows: 9,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      "data-key": "picture",
      oninput: () => this.#typed(),
    });
    this.#text.value = value;
    this.#draw();
    void this.#judge(false);
    // The grid has no width to centre the drawing in until it is on the page.
    const sized = new ResizeObserver(() => {
      if (!this.element.clientWidth) return;
      sized.disconnect();
      this.#centre();
    });
    sized.observe(this.element);
  }

  read = () => {
    if (this.#hasGap()) throw new Error(this.#setup.words.say("sketch.fault.gap"));
    return this.#text.value;
  };

  draft = () => this.#text.value;

  #hasGap() {
    return this.#sketch.hasEmptyRow && this.#sketch.picture === this.#text.value;
  }

  /**
   * @param {number} row
   * @param {number} place
   * @param {string} [typed]
   */
  #mark(row, place, typed) {
    // A second tap with the same tool takes the mark back.
    const again = this.#sketch.marks[row][place] === this.#tool;
    const under = [".", BLANK].includes(this.#tool) ? BLANK : ".";
    this.#edit(this.#sketch.marked(row, place, typed ?? (again ? under : this.#tool)));
  }

  /** @param {Sketch} sketch */
  #edit(sketch) {
    this.#past.push(this.#sketch);
    this.#show(sketch);
  }

  /** @param {Sketch} sketch */
  #show(sketch) {
    this.#sketch = sketch;
    this.#text.value = sketch.picture;
    this.#changed(false);
  }

  #typed() {
    const lines = this.#text.value.toLowerCase().split("\n");
    this.#follow(lines.filter((line) => line.trim()).join("\n"));
    this.#changed(true);
  }

  /** Put a typed picture on the grid, if it fits on one. @param {string} picture */
  #follow(picture) {
    const sketch = Sketch.of(picture);
    if (!sketch || sketch.picture === this.#sketch.picture) return;
    this.#past.push(this.#sketch);
    this.#sketch = sketch;
  }

  /** @param {boolean} typed */
  #changed(typed) {
    this.#waiting = true;
    this.#draw();
    this.#setup.onChange?.(this.#text.value, null);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#judge(typed), PAUSE_MS);
  }

  /** @param {boolean} typed Then the engine's own sentence, which speaks of characters, is best. */
  async #judge(typed) {
    const { words, judge, onChange } = this.#setup;
    const draft = this.#text.value;
    const verdict = await Promise.resolve()
      .then(() => judge(this.read()))
      .then(
        (picture) => ({ picture }),
        (/** @type {Error} */ error) => {
          if (!(error instanceof Refusal)) return { fault: error.message };
          const { code, params } = error;
          const key = `sketch.fault.${code}`;
          const fault = !typed && words.has(key) ? words.say(key, params) : error.message;
          return { fault, space: params.space };
        },
      );
    if (draft !== this.#text.value) return;
    this.#verdict = verdict;
    this.#waiting = false;
    if ("picture" in verdict) {
      this.#follow(verdict.picture);
      onChange?.(draft, verdict.picture);
    }
    this.#draw();
    if (typed) this.#centre();
  }

  #centre() {
    const drawn = [...this.element.querySelectorAll(".drawn")];
    pan(drawn.length > 0 ? drawn : [...this.element.querySelectorAll(".ring [tabindex='0']")]);
  }

  #draw() {
    const { words, option } = this.#setup;
    const verdict = this.#verdict;
    const refused = verdict && "fault" in verdict ? verdict : null;
    this.#text.setAttribute("aria-invalid", String(refused !== null));
    update(this.element, () =>
      optionGroup(
        words,
        option,
        this.#starts(),
        this.#tools(),
        sketchPad({
          words,
          sketch: this.#sketch,
          cursor: this.#cursor,
          faulty: refused?.space,
          onMark: (row, place, mark) => this.#mark(row, place, mark),
          onCursor: (key) => this.#moveCursor(key),
        }),
        h(
          "p",
          { class: ["verdict", refused && "refusal"], role: "status", "aria-busy": this.#waiting },
          refused?.fault ?? (verdict && words.say("sketch.fine")),
        ),
        this.#shapes(),
        this.#sharing(),
        h(
          "details",
          null,
          h("summary", { "data-key": "as-text" }, words.say("sketch.text")),
          field(words.say("sketch.text.label"), this.#text, words.say("sketch.text.help")),
        ),
      ),
    );
  }

  /** @param {string} key */
  #moveCursor(key) {
    this.#cursor = key;
    for (const place of this.element.querySelectorAll(".ring button")) {
      place.setAttribute("tabindex", place.getAttribute("data-key") === key ? "0" : "-1");
    }
  }

  #starts() {
    const { words, option } = this.#setup;
    const chosen = presetOf(option, this.#text.value);
    /** @param {Sketch} sketch */
    const start = (sketch) => {
      this.#edit(sketch);
      this.#centre();
    };
    const presets = Object.entries(option.presets ?? {}).map(([name, picture]) =>
      button(
        {
          key: `preset-${name}`,
          chosen: name === chosen,
          onPress: () => start(/** @type {Sketch} */ (Sketch.of(picture))),
        },
        words.say(`preset.${name}`),
      ),
    );
    const clear = { key: "clear", onPress: () => start(Sketch.empty(this.#sketch.shape)) };
    return h("div", { class: "even" }, presets, button(clear, words.say("sketch.clear")));
  }

  #tools() {
    const { words } = this.#setup;
    const tools = Object.entries(MARKS).map(([mark, name]) => {
      const count = this.#sketch.drawn.filter((cell) => cell.mark === mark).length;
      const onPress = () => {
        this.#tool = mark;
        this.#draw();
      };
      return button(
        { key: `tool-${name}`, chosen: mark === this.#tool, onPress },
        toolArt(mark),
        words.say(`sketch.tool.${name}`, { count }),
      );
    });
    return h(
      "div",
      { class: "even tools", role: "group", "aria-label": words.say("sketch.tools") },
      tools,
    );
  }

  #shapes() {
    const { words } = this.#setup;
    const shapes = ["hexagonal", "square"].map((shape) =>
      button(
        {
          key: shape,
          chosen: shape === this.#sketch.shape,
          onPress: () => this.#edit(this.#sketch.shaped(shape)),
        },
        words.say(`sketch.${shape}`),
      ),
    );
    const undo = {
      key: "undo",
      why: this.#past.length === 0 && words.say("sketch.undo.why"),
      onPress: () => this.#show(this.#past.pop() ?? this.#sketch),
    };
    return h("div", { class: "even" }, shapes, button(undo, words.say("sketch.undo")));
  }

  /** Only a board that the engine has taken as it now stands can be passed on. */
  #sharing() {
    const { words, links, onChange } = this.#setup;
    const verdict = this.#verdict;
    if (!verdict || !("picture" in verdict)) return null;
    const { table, card } = links(verdict.picture);
    return h(
      "div",
      { class: ["stack sharing", this.#waiting && "stale"] },
      h("p", { class: "soft small" }, words.say("sketch.share")),
      copyableLink(words, words.say("sketch.link"), table),
      // The page that prints listens for changes, and needs no link to itself.
      card &&
        !onChange &&
        h("a", { class: "button", href: card, target: "_blank" }, words.say("sketch.print")),
    );
  }
}
