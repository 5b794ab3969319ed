// The action bar: the player's hand, and what each phase offers.

import { h } from "../../shell/dom.js";
import { button, toast } from "../../shell/widgets.js";
import { actionBar, eventsOf, nameTag } from "../../table-parts/action-bar.js";
import { decider } from "../../table-parts/valuation.js";
import { card, cardBack, cardFace, explanation } from "./cards.js";
import { canSearch } from "./centre.js";
import { cardsOf, handRests, hasActionBar } from "./mats.js";
import { lookUp } from "./notebook.js";
import { actionDie, banknote, shopFront } from "./props.js";
import { spoilsOf, undecided } from "./war.js";

/** @import { Choice } from "../../table-parts/choice.js" */
/** @import { Scene } from "./types.js" */
/** @import { Child } from "../../shell/dom.js" */
/** @typedef {{note?: string, pieces?: Child, buttons?: Child}} Question */

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
export function decision(scene, choice) {
  const { view, words, mode, actions } = scene;
  const seat = decider(scene);
  if (mode === "tv" || view.result) return null;
  if (seat === null || !hasActionBar(scene))
    return h("div", { class: "action-bar-buttons" }, lookUp(scene));
  if (!actions.length) {
    const idle = h("div", { class: "idle" }, hand(scene, choice, seat, "waiting"), lookUp(scene));
    return actionBar(scene, { pieces: idle });
  }
  const { phase } = view;
  const { note, pieces, buttons } = new Questions(scene, choice).ask(phase);
  const [verb, colour, value] = choice.action?.split(" ") ?? [];
  const power = ["play", "take"].includes(verb) && explanation(colour, Number(value), scene);
  return actionBar(scene, {
    prompt: [
      h("span", null, power || choice.prompt(note || words.say(`ask.${phase}`))),
      lookUp(scene),
    ],
    pieces: [
      pieces && h("div", { class: "pieces" }, pieces),
      !handRests(scene) && hand(scene, choice, seat, phase),
    ],
    buttons,
  });
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {number} seat
 * @param {string} phase
 */
function hand(scene, choice, seat, phase) {
  const { view, words } = scene;
  const playing = ["turn", "join", "add"].includes(phase);
  const cards = cardsOf(view.seats[seat].hand ?? {}).map(({ colour, value }) => {
    const key = `card-${colour}-${value}`;
    const power = explanation(colour, value, scene);
    const face = card(colour, value, scene);
    if (!playing) return power ? button({ key, onPress: () => toast(power) }, face) : face;
    const taken = view.war?.families.some((one) => one.colour === colour);
    const own = view.war?.families.find((one) => one.seat === seat)?.colour;
    const reason = own ? own !== colour && "other_colour" : taken && "taken";
    const why = `${words.say(reason ? `why.${reason}` : "cloth.not_now", { colour, own })} ${power}`;
    return choice.option(
      { key, leads: choice.legal("play", colour, value), why: why.trim() },
      face,
    );
  });
  const look = ["hand", playing ? "pieces" : "fan"];
  return h("div", { class: look, role: "group", "aria-label": words.say("hand.label") }, cards);
}

/** The pieces and buttons of each phase. */
class Questions {
  #scene;
  #choice;

  /**
   * @param {Scene} scene
   * @param {Choice} choice
   */
  constructor(scene, choice) {
    this.#scene = scene;
    this.#choice = choice;
  }

  /**
   * @param {string} phase
   * @returns {Question}
   */
  ask(phase) {
    const { view, words } = this.#scene;
    const confirm = () => this.#choice.confirm(words.say("why.choose"));
    switch (phase) {
      case "turn":
        return this.#turn();
      case "one":
        return this.#drawOrSearch();
      case "join":
      case "add":
        return {
          buttons: [this.#plain("pass", words.say(`do.pass.${phase}`)), this.#confirmCard(phase)],
        };
      case "take":
        return {
          pieces: this.#offer("take", (colour, value) => card(colour, +value, this.#scene)),
          buttons: confirm(),
        };
      case "steal":
        return {
          pieces: this.#byOwner("steal", (_, seat) => +seat, cardBack),
          buttons: confirm(),
        };
      case "stake":
        return {
          pieces: this.#offer("stake", (note) => banknote(+note, this.#scene)),
          buttons: confirm(),
        };
      case "special":
        return {
          ...this.#special(),
          buttons: [this.#plain("keep", words.say("do.keep")), confirm()],
        };
      case "choose":
        return { ...this.#spoils(), buttons: confirm() };
      case "open": {
        const shop = (/** @type {string} */ kind) => [
          shopFront(view.opening?.colour ?? "", kind),
          h("small", null, words.say(`kind.${kind}`)),
        ];
        return { pieces: this.#offer("open", shop), buttons: confirm() };
      }
      default:
        return {};
    }
  }

  #turn() {
    const { view, words, events } = this.#scene;
    const forced = eventsOf(events, "turn").at(-1)?.forced;
    const full = words.say("why.full", view);
    const roll = {
      key: "roll",
      look: "button roll",
      leads: this.#choice.legal("roll"),
      why: forced && full,
    };
    const buttons = [
      this.#choice.sender(roll, actionDie("two"), words.say("do.roll")),
      this.#confirmCard("turn"),
    ];
    return { note: forced ? full : undefined, buttons };
  }

  #drawOrSearch() {
    const { view, words, mode } = this.#scene;
    if (mode === "replay") return {};
    const colour = this.#choice.picked()?.replace("deck-", "");
    const buttons = ["draw", "search"].map((verb) => {
      const leads = colour ? this.#choice.legal(verb, colour) : [];
      const why = words.say(colour ? `why.${verb}` : "why.deck_first");
      const control = this.#choice.sender(
        { key: verb, look: "button primary", leads, why },
        words.say(`do.${verb}`),
      );
      control.toggleAttribute("data-next", leads.length > 0);
      return control;
    });
    return {
      buttons,
      note: canSearch(view.decks, view.dice) ? undefined : words.say("ask.one.draw"),
    };
  }

  #special() {
    const { view, words } = this.#scene;
    const mine = undecided(this.#scene, decider(this.#scene));
    const targets = this.#byOwner(
      "bomb",
      (colour) => view.war?.families.find((one) => one.colour === colour)?.seat ?? 0,
      (colour, value) => cardFace(colour, +value, this.#scene),
    );
    const defecting = this.#choice.legal("defect");
    const turncoat =
      mine &&
      defecting.length > 0 &&
      this.#choice.option(
        { key: "defect", leads: defecting, look: "piece labelled" },
        cardFace(mine.colour, mine.value, this.#scene),
        words.action("defect"),
      );
    return {
      note: mine && explanation(mine.colour, mine.value, this.#scene),
      pieces: [targets, turncoat],
    };
  }

  #spoils() {
    const { view, words } = this.#scene;
    const spoils = spoilsOf(view);
    const art = {
      money: banknote(spoils.money, this.#scene),
      business: shopFront(spoils.colour, null),
    };
    const pieces = Object.entries(art).map(([prize, picture]) =>
      this.#choice.option(
        {
          key: prize,
          leads: this.#choice.legal("choose", prize),
          look: "piece labelled",
          why: spoils.soldOut && words.say("why.sold_out", spoils),
        },
        picture,
        words.action(`choose ${prize}`),
      ),
    );
    return { pieces, note: words.say("ask.choose", spoils) };
  }

  /** @param {string} phase */
  #confirmCard(phase) {
    const { words } = this.#scene;
    const [verb, colour, value] = this.#choice.action?.split(" ") ?? [];
    const text = words.say(`do.confirm.${phase}`, { verb, colour, value });
    return this.#choice.confirm(words.say(`why.card_first.${phase}`), text);
  }

  /**
   * The cards that an action may aim at, under their owners' names.
   * @param {string} verb
   * @param {(...words: string[]) => number} ownerOf
   * @param {(...words: string[]) => Child} draw
   */
  #byOwner(verb, ownerOf, draw) {
    const legal = this.#choice.legal(verb);
    const owner = (/** @type {string} */ action) => ownerOf(...action.split(" ").slice(1));
    return [...new Set(legal.map(owner))].map((seat) =>
      h(
        "div",
        { class: "targets" },
        nameTag(this.#scene, seat),
        this.#offer(
          verb,
          draw,
          legal.filter((action) => owner(action) === seat),
        ),
      ),
    );
  }

  /**
   * One piece for each legal action with this verb, drawn from the words that follow it.
   * @param {string} verb
   * @param {(...words: string[]) => Child} draw
   */
  #offer(verb, draw, legal = this.#choice.legal(verb)) {
    const { view, words } = this.#scene;
    // A searched deck is laid out from the top down, since its order is worth remembering.
    const place = (/** @type {string} */ action) =>
      view.search?.cards?.indexOf(+action.split(" ")[2]) ?? 0;
    return [...legal]
      .sort((a, b) => place(a) - place(b))
      .map((action) =>
        this.#choice.option(
          { key: action, leads: [action], look: `piece ${verb}` },
          h("span", { class: "visually-hidden" }, words.action(action)),
          draw(...action.split(" ").slice(1)),
        ),
      );
  }

  /**
   * @param {string} action
   * @param {string} text
   */
  #plain(action, text) {
    return this.#choice.option(
      { key: action, leads: this.#choice.legal(action), look: "button" },
      text,
    );
  }
}
