// The tutorial runner. A game gives the script; the real engine gives every position.

import { address, ask, Refusal } from "../api.js";
import { h, update } from "../dom.js";
import { command, complain } from "../forms.js";
import { needStyles, setTitle, showBare, themed } from "../frame.js";
import { findGame, loadGuide, loadWords } from "../games.js";
import { playBots } from "../hosting.js";
import { icon } from "../icons.js";
import { Log } from "../log.js";
import { recallHere, rememberHere } from "../memory.js";
import { Stage } from "../stage.js";
import { bar, room } from "../table/room.js";
import { wayBack } from "../table/way-back.js";
import { announce, toast } from "../widgets.js";

/** @typedef {import("../scene.js").Step} Step */
/** @typedef {import("../scene.js").Scene} Scene */

/** @param {import("../shapes.js").Visit} visit */
export default async function learn(visit) {
  const game = findGame(visit, visit.subject);
  const [words, { tutorial }, stage] = await Promise.all([
    loadWords(game.name, visit.theme),
    loadGuide(game.name),
    Stage.open(game.name),
    needStyles("room", "lesson"),
  ]);
  const lesson = new Lesson(visit, game, tutorial, words, stage);
  await lesson.begin();
  const title = words.say("learn.title", { title: game.title[visit.theme] });
  setTitle(words, title);
  const table = new URLSearchParams(location.search).get("table");
  const back = table ? [wayBack(words, encodeURIComponent(table), true)] : [];
  const page = room({ pinned: [lesson.card, ...back], stage, side: [lesson.log.element] });
  showBare(
    bar(words, title, { game: game.name, theme: visit.theme, options: lesson.options }),
    page,
  );
}

class Lesson {
  card = h("div", { class: "lesson paper" });
  /** @type {Record<string, any>} */
  options = {};

  #index = Infinity;
  /** @type {Step[][]} For each step reached, the actions before its own. */
  #before = [];
  /** @type {Step[]} */
  #actions = [];
  /** @type {Scene["events"]} */
  #events = [];
  #prompts = 0;
  #visit;
  #game;
  #script;
  #names;
  #words;
  #stage;

  /**
   * @param {import("../shapes.js").Visit} visit
   * @param {import("../shapes.js").Game} game
   * @param {import("../scene.js").Tutorial} script
   * @param {import("../words.js").Words} words
   * @param {Stage} stage
   */
  constructor(visit, game, script, words, stage) {
    this.#visit = visit;
    this.#game = game;
    this.#script = script;
    this.#names = script.names.map((name) => (words.has(name) ? words.say(name) : name));
    this.#words = words.withNames(this.#names, script.seat);
    this.#stage = stage;
    this.log = new Log(words);
    stage.onAct = (action, scene) => void this.#answer(action, scene);
  }

  /** Start, or after a reload go on from where the learner was. */
  async begin() {
    this.#before = recallHere("lesson") ?? [[]];
    const index = this.#before.length - 1;
    try {
      await this.goTo(index, this.#before[index]);
    } catch (error) {
      if (index === 0 || (error instanceof Refusal && error.passing)) throw error;
      // The script has changed since.
      await this.goTo(0, []);
    }
  }

  /**
   * @param {number} index
   * @param {Step[]} before The actions that lead to this step.
   */
  async goTo(index, before) {
    const { options, seat, steps } = this.#script;
    const { theme } = this.#visit;
    const { auto = [], expect = [], say, look } = steps[index];
    const actions = [...before, ...auto];
    const body = { game: this.#game.name, options, actions, seat, theme };
    const position = await ask("POST", "positions", { body, tries: 3 });
    const forwards = index > this.#index;
    /** @type {Scene["events"]} */
    const fresh = position.events.slice(forwards ? this.#events.length : 0);
    this.#index = index;
    this.#before = [...this.#before.slice(0, index), before];
    rememberHere("lesson", this.#before);
    this.#actions = actions;
    this.#events = position.events;
    this.options = position.options;
    const asks = expect.length > 0;
    /** @type {Scene} */
    const scene = {
      view: position.view,
      seat,
      names: this.#names,
      actors: position.actors,
      actions: asks ? position.actions : [],
      promptId: asks ? `lesson-${++this.#prompts}` : null,
      busy: false,
      options: position.options,
      events: position.events,
      words: this.#words,
      theme,
      mode: "play",
      suggested: expect,
      spotlight: look,
    };
    await this.#stage.present(scene, forwards ? fresh : []);
    if (index !== this.#index) return;
    if (!forwards) this.log.clear();
    this.log.add(fresh.map((event) => this.#words.event(event)));
    if (forwards) for (const event of fresh) announce(this.#words.aloud(event));
    announce(this.#words.say(say));
    this.#drawCard();
  }

  /**
   * @param {string} action
   * @param {Scene} scene
   */
  async #answer(action, scene) {
    const { expect = [] } = this.#script.steps[this.#index];
    const again = () => this.#stage.present({ ...scene, promptId: `lesson-${++this.#prompts}` });
    if (!expect.includes(action)) {
      toast(
        this.#words.say("learn.not_now", {
          action: this.#words.action(expect[0], scene.view.phase),
        }),
      );
      return again();
    }
    void this.#stage.present({ ...scene, busy: true });
    try {
      await this.goTo(this.#index + 1, [...this.#actions, [this.#script.seat, action]]);
    } catch (error) {
      complain(/** @type {Error} */ (error));
      await again();
    }
  }

  #drawCard() {
    const words = this.#words;
    const index = this.#index;
    const { steps } = this.#script;
    const back = () =>
      command(
        {
          kind: "quiet",
          key: "back",
          why: index === 0 && words.say("learn.at_start"),
          onPress: () => this.goTo(index - 1, this.#before[index - 1]),
        },
        icon("back"),
        words.say("learn.back"),
      );
    const progress = words.say("learn.progress", { step: index + 1, steps: steps.length });
    this.card.dataset.step = String(index);
    update(this.card, () => [
      h("div", { class: "meter", style: { "--filled": (index + 1) / steps.length } }),
      h("p", { class: "lesson-text" }, words.say(steps[index].say)),
      h(
        "div",
        { class: "row" },
        back,
        h("span", { class: "soft small lesson-count" }, progress),
        this.#waysOn(),
      ),
    ]);
  }

  #waysOn() {
    const words = this.#words;
    const { steps } = this.#script;
    const [index, actions] = [this.#index, this.#actions];
    if (steps[index].expect?.length)
      return h("span", { class: "badge urgent" }, words.say("learn.your_move"));
    if (index + 1 < steps.length) {
      return command(
        { kind: "primary", key: "next", onPress: () => this.goTo(index + 1, actions) },
        words.say("learn.next"),
        icon("forward"),
      );
    }
    const table = new URLSearchParams(location.search).get("table");
    if (table) {
      return h(
        "a",
        { class: "button primary", href: address(`t/${encodeURIComponent(table)}`) },
        words.say("learn.to_table"),
      );
    }
    return h(
      "div",
      { class: "row spread" },
      command(
        { kind: "primary", key: "bots", onPress: () => playBots(this.#visit, this.#game) },
        words.say("home.bots"),
      ),
      h(
        "a",
        { class: "button", href: themed(`new/${this.#game.name}`, this.#visit.theme) },
        words.say("home.new"),
      ),
    );
  }
}
