// One puzzle, on the game's own table. The server gives each position and its right moves.

import { ask, Refusal } from "../api.js";
import { h, update } from "../dom.js";
import { command, complain } from "../forms.js";
import { needStyles, setTitle, showBare, themed } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import { icon } from "../icons.js";
import { Log } from "../log.js";
import { recallHere, rememberHere } from "../memory.js";
import { play } from "../sound.js";
import { Stage } from "../stage.js";
import { bar, room } from "../table/room.js";
import { pagePath } from "../theme.js";
import { announce, dismissToast, toast } from "../widgets.js";
import { finished, loadPuzzles, nextPuzzle, noteFinish, puzzleAddress } from "./progress.js";

/** @typedef {import("../shapes.js").OfAnyGame<import("../api-types.js").PuzzleSeen>} Seen */
/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../words.js").Words} Words */
/** @typedef {{moves: string[], guided: boolean}} Place `guided` once the solution is asked for. */

/** @param {import("../shapes.js").Visit} visit */
export default async function puzzle(visit) {
  const { theme } = visit;
  const game = findGame(visit, visit.subject);
  const id = pagePath().split("/")[2].toLowerCase();
  const [words, stage, all, start] = await Promise.all([
    loadWords(game.name, theme),
    Stage.open(game.name),
    loadPuzzles(),
    ask("GET", `puzzles/${game.name}/${id}`),
    needStyles("room", "puzzles"),
  ]);
  const puzzles = all[game.name];
  const attempt = new Attempt({ game: game.name, id, theme, puzzles }, start, words, stage);
  await attempt.begin();
  const number = puzzles.findIndex((each) => each.id === id) + 1;
  const title = words.say("puzzles.number", { number });
  setTitle(words, title);
  const toList = {
    class: "button icon",
    href: themed(`puzzles/${game.name}`, theme),
    "aria-label": words.say("puzzles.all"),
  };
  const rules = { game: game.name, theme, options: start.options };
  showBare(
    bar(words, title, rules, h("a", toList, icon("puzzle"))),
    room({ pinned: [attempt.card], stage, side: [attempt.ways, attempt.log.element] }),
  );
}

class Attempt {
  card = h("div", { class: "puzzle-card paper", tabindex: -1 });
  ways = h("div", { class: "puzzle-ways paper" });

  /** @type {Place} */
  #place = { moves: [], guided: false };
  /** Counts the positions asked for, so that only the newest is shown. */
  #asked = 0;
  #prompts = 0;
  #puzzle;
  #start;
  #seen;
  #names;
  #words;
  #stage;

  /**
   * @param {object} puzzle
   * @param {string} puzzle.game
   * @param {string} puzzle.id
   * @param {import("../scene.js").Theme} puzzle.theme
   * @param {import("./progress.js").Listed[]} puzzle.puzzles All of that game's.
   * @param {Seen} start
   * @param {Words} words
   * @param {Stage} stage
   */
  constructor(puzzle, start, words, stage) {
    const players = start.returns.length;
    this.#puzzle = puzzle;
    this.#seen = this.#start = start;
    this.#names = start.returns.map((_, seat) => {
      const after = (seat - start.seat + players) % players;
      return words.say(after ? `puzzle.rival.${after}` : "lesson.learner");
    });
    this.#words = words.withNames(this.#names, start.seat);
    this.#stage = stage;
    this.log = new Log(words);
    stage.onAct = (action) => void this.#answer(action).catch(complain);
  }

  /** Start, or after a reload go on from the same place. */
  async begin() {
    try {
      await this.#goTo(recallHere("puzzle") ?? this.#place);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "not_a_solution")) throw error;
      await this.#goTo(this.#place);
    }
  }

  /** @param {string} action */
  async #answer(action) {
    const { moves, guided } = this.#place;
    if (!this.#seen.answers.includes(action)) return this.#refute(action);
    void this.#stage.present({ ...this.#scene(), busy: true });
    try {
      await this.#goTo({ moves: [...moves, action], guided }, true);
    } catch (error) {
      await this.#stage.present(this.#scene());
      throw error;
    }
  }

  /**
   * Play out a line in which a wrong move fails.
   * @param {string} move
   */
  async #refute(move) {
    const [words, { game, id }, asked] = [this.#words, this.#puzzle, ++this.#asked];
    const action = this.#name(move);
    noteFinish(game, id, "tried").catch(complain);
    void this.#stage.present({ ...this.#scene(), busy: true });
    const query = { moves: this.#place.moves.join(), move };
    /** @type {Seen | null} */
    const end = await ask("GET", `puzzles/${game}/${id}/refutation`, { query }).catch(() => null);
    if (asked !== this.#asked) return;
    if (!end) {
      toast(words.say("puzzle.wrong", { action }));
      return this.#stage.present(this.#scene());
    }
    const headline = words.say("puzzle.refuted", { action });
    const retry = { key: "retry", onPress: () => this.#goTo(this.#place) };
    update(this.card, () =>
      h(
        "div",
        { class: "row" },
        h("p", { class: "puzzle-headline" }, headline),
        command({ ...retry, kind: "primary" }, words.say("puzzle.retry")),
      ),
    );
    announce(headline);
    const { view, actors } = end;
    const events = [...this.#seen.events, ...end.events];
    const scene = {
      ...this.#scene(),
      view,
      actors,
      events,
      actions: [],
      promptId: null,
      suggested: [],
    };
    await this.#stage.present(scene, end.events);
    if (asked !== this.#asked) return;
    this.log.add(end.events.map((event) => words.event(event)));
    for (const event of end.events) announce(words.aloud(event));
    /** @type {HTMLElement | null} */ (this.card.querySelector(".primary"))?.focus();
  }

  /**
   * @param {Place} place
   * @param {boolean} [onward] It follows from what is on the table, so it is acted out.
   */
  async #goTo(place, onward = false) {
    const [words, { game, id }, asked] = [this.#words, this.#puzzle, ++this.#asked];
    dismissToast();
    const query = { moves: place.moves.join() };
    /** @type {Seen} */
    const told = query.moves ? await ask("GET", `puzzles/${game}/${id}`, { query }) : this.#start;
    if (asked !== this.#asked) return;
    const seen = {
      ...told,
      events: [...this.#start.events.slice(0, told.events_from), ...told.events],
    };
    const fresh = seen.events.slice(onward ? this.#seen.events.length : 0);
    [this.#place, this.#seen] = [place, seen];
    rememberHere("puzzle", place);
    const won = seen.answers.length === 0;
    const finish = !won ? "tried" : place.guided ? "shown" : "solved";
    if (won || place.guided) noteFinish(game, id, finish).catch(complain);
    this.card.setAttribute("aria-busy", "true");
    await this.#stage.present(this.#scene(), onward ? fresh : []);
    if (asked !== this.#asked) return;
    this.card.removeAttribute("aria-busy");
    if (!onward) this.log.clear();
    this.log.add(fresh.map((event) => words.event(event)));
    if (onward) for (const event of fresh) announce(words.aloud(event));
    if (onward && won) play("clink");
    if (onward && !won && !place.guided) toast(words.say("puzzle.right"));
    this.#draw();
  }

  /** @returns {Scene} */
  #scene() {
    const { view, seat, actors, actions, options, events, answers } = this.#seen;
    return {
      view,
      seat,
      names: this.#names,
      actors,
      actions,
      promptId: answers.length > 0 ? `puzzle-${++this.#prompts}` : null,
      busy: false,
      options,
      events,
      words: this.#words,
      theme: this.#puzzle.theme,
      mode: "play",
      suggested: this.#place.guided ? answers.slice(0, 1) : [],
    };
  }

  /** @param {string} action */
  #name(action) {
    return this.#words.action(action, this.#seen.view.phase);
  }

  #draw() {
    const [words, { reasons, answers }] = [this.#words, this.#seen];
    const { moves, guided } = this.#place;
    const won = answers.length === 0;
    const headline = this.#headline();
    // The reasons are about the first move.
    const told = won || (guided && moves.length === 0) ? reasons : [];
    const why = told.map(({ key, params }) => words.say(key, params)).join(" ");
    const { id, puzzles } = this.#puzzle;
    const count = puzzles.find((each) => each.id === id)?.grade;
    const playIt = async () => {
      if (!this.card.hasAttribute("aria-busy")) await this.#answer(answers[0]);
    };
    const restart = () => this.#goTo({ moves: [], guided: !won && !guided });
    const hadFocus = [this.card, this.ways].some((part) => part.contains(document.activeElement));
    this.card.classList.toggle("won", won);
    this.card.dataset.moves = String(moves.length);
    update(this.card, () => [
      h(
        "div",
        { class: "row" },
        h("p", { class: "puzzle-headline" }, headline),
        won && this.#onward("primary"),
        !won &&
          guided &&
          command({ kind: "primary", key: "play", onPress: playIt }, words.say("puzzle.play")),
      ),
      why && h("p", { class: "puzzle-reason" }, why),
    ]);
    update(this.ways, () => [
      h("span", { class: "badge" }, words.say("puzzles.grade", { count })),
      command(
        { kind: "quiet", key: won || guided ? "again" : "show", onPress: restart },
        words.say(won || guided ? "puzzle.again" : "puzzle.show"),
      ),
      !won && this.#onward("quiet"),
    ]);
    const main = /** @type {HTMLElement | null} */ (this.card.querySelector(".primary"));
    if (won || hadFocus) (main ?? this.card).focus({ preventScroll: true });
    announce(headline);
    announce(why);
  }

  #headline() {
    const [words, { guided }, { goal, answers }] = [this.#words, this.#place, this.#seen];
    const isSolved = finished(this.#puzzle.game)[this.#puzzle.id] === "solved";
    if (answers.length === 0)
      return words.say(!guided && isSolved ? "puzzle.solved" : "puzzle.shown");
    if (guided) return words.say("puzzle.move", { action: this.#name(answers[0]) });
    return words.say(goal.key, goal.params);
  }

  /** @param {string} kind */
  #onward(kind) {
    const { game, id, theme, puzzles } = this.#puzzle;
    const next = nextPuzzle(game, puzzles, id);
    const href = next ? puzzleAddress(game, next.id, theme) : themed(`puzzles/${game}`, theme);
    return h(
      "a",
      { class: ["button", kind], href, "data-key": "next" },
      this.#words.say(next ? "puzzles.next" : "puzzles.all"),
      icon("forward"),
    );
  }
}
