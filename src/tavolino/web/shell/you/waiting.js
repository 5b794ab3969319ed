// The top of a returning player's home page: the games that are waiting, and what to play next.

import { ask } from "../api.js";
import { h, update } from "../dom.js";
import { standalone } from "../edition.js";
import { icon } from "../icons.js";
import { preference } from "../memory.js";
import { onSeatsChanged, overview, ownAddress } from "../player.js";
import { leftOverDays, note, notesOn } from "../table/notes.js";
import { button, toast } from "../widgets.js";
import { dailyPuzzle, nextLevel, nextMistake } from "./next.js";
import { notYou } from "./not-you.js";
import { tableRow } from "./rows.js";

/** @typedef {import("../shapes.js").Visit} Visit */

const MOST_LISTED = 6;
const RETRY_MS = 3000;

/** @param {import("../player.js").Overview} known */
function unseenEndings({ known, open }) {
  return known ? leftOverDays().filter((id) => !open.some((table) => table.id === id)) : [];
}

/**
 * The games over days that have ended since this device last showed them.
 * @param {import("../player.js").Overview} known
 */
async function endedMeanwhile(known) {
  const ids = unseenEndings(known);
  if (ids.length === 0) return [];
  /** @type {import("../shapes.js").Api["Page"]} */
  const { tables } = await ask("GET", "me");
  for (const id of ids) if (!tables.some((table) => table.id === id)) note(id, { over: true });
  return tables.filter(({ id }) => ids.includes(id));
}

export class Waiting {
  element = h("div", { class: "slot" });
  #failure = "";
  #retry = 0;
  /** @type {import("../player.js").Overview["open"]} */
  #ended = [];
  #known;

  /**
   * @param {Visit} visit
   * @param {import("../player.js").Overview | null} known Null if it has yet to come.
   */
  constructor(visit, known) {
    this.visit = visit;
    this.#known = known;
    document.addEventListener("visibilitychange", () => document.hidden || void this.#load());
    onSeatsChanged(() => void this.#load());
    if (!known || unseenEndings(known).length > 0) void this.#load(known);
  }

  draw() {
    const [{ words }, known] = [this.visit, this.#known];
    const failure = this.#failure && words.say("yours.failed", { reason: this.#failure });
    const notice = failure || (!known && words.say("yours.slow"));
    update(this.element, () =>
      h(
        "section",
        { class: "stack" },
        known && this.#tables(known),
        notice && h("p", { class: "note", role: "status" }, notice),
        known?.known && this.#next(known),
      ),
    );
  }

  /** @param {import("../player.js").Overview | null} [fresh] One that has only just come. */
  async #load(fresh) {
    clearTimeout(this.#retry);
    try {
      [this.#known, this.#failure] = [fresh ?? (await overview()), ""];
      this.#ended = await endedMeanwhile(this.#known);
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
      this.#retry = setTimeout(() => this.#load(), RETRY_MS);
    }
    this.draw();
  }

  /** @param {import("../player.js").Overview} known */
  #tables({ open, tournaments }) {
    const { site, words, theme } = this.visit;
    const shown = [...this.#ended, ...open].filter(
      ({ id, practice }) => !practice && !notesOn(id).dismissed,
    );
    shown.sort((one, other) => Number(other.your_turn) - Number(one.your_turn));
    const rows = shown.slice(0, MOST_LISTED).map((table) => {
      const { id, code } = table;
      const title = site.games.find(({ name }) => name === table.game)?.title[theme];
      const onPress = () => {
        note(id, { dismissed: true });
        toast(words.say("yours.dismissed", { code }));
        this.draw();
      };
      const label = words.say("yours.dismiss", { title, code });
      const dismiss = { key: "dismiss", label, onPress, commits: true };
      const control = button({ ...dismiss, kind: "icon" }, icon("cross"));
      return tableRow(this.visit, table, control, ownAddress(`t/${id}`));
    });
    const running = tournaments
      .filter(({ status }) => status !== "over")
      .map(({ id, name }) =>
        h(
          "a",
          { class: "button", href: ownAddress(`tournament/${id}`), "data-key": id },
          icon("cup"),
          h("bdi", null, name),
        ),
      );
    return [
      rows.length + running.length > 0 && h("h2", null, words.say("yours.open")),
      rows.length > 0 && h("ul", { class: "plain-list your-tables" }, rows),
      running.length > 0 && h("div", { class: "row" }, running),
    ];
  }

  /** @param {import("../player.js").Overview} known */
  #next(known) {
    const { visit } = this;
    const [climbed] = Object.keys(known.ladders);
    const game = visit.site.games.find(({ name }) => name === climbed);
    const you = { class: "button quiet", href: ownAddress("you"), "data-key": "you" };
    return [
      h(
        "div",
        { class: "up-next" },
        game && nextLevel(visit, game, known.ladders[climbed].next, true),
        nextMistake(visit, known),
        dailyPuzzle(visit, known),
      ),
      h(
        "div",
        { class: "row spread" },
        h("a", you, icon("person"), visit.words.say("me.more")),
        !standalone && preference("name") && notYou(visit, preference("name")),
      ),
    ];
  }
}
