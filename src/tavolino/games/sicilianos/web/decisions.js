// The action bar: the player's hand, and what each phase offers.

import { h } from "../../shell/dom.js";
import { button, toast } from "../../shell/widgets.js";
import { actionBar, eventsOf, nameTag } from "../../table-parts/action-bar.js";
import { decider } from "../../table-parts/valuation.js";
import { card, cardBack, cardFace, explanation } from "./cards.js";
import { crest } from "./families.js";
import { cardsOf, hasActionBar } from "./mats.js";
import { lookUp } from "./notebook.js";
import { actionDie, banknote, magnifier, shopFront } from "./props.js";
import { spoilsOf, undecided } from "./war.js";

/** @import { Choice } from "../../table-parts/choice.js" */
/** @import { Scene } from "./types.js" */
/** @import { Child } from "../../shell/dom.js" */
/** @typedef {{note?: string, pieces?: Child, buttons?: Child}} Question */

/** As many cards as lie side by side on a phone. */
const ROW = 8;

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
  const power = verb === "play" && explanation(colour, Number(value), scene);
  return actionBar(scene, {
    prompt: [
      h("span", null, power || choice.prompt(note || words.say(`ask.${phase}`))),
      !buttons && lookUp(scene),
    ],
    pieces: [
      pieces &&
        h(
          "div",
          { class: ["pieces", phase === "take" && "laid", actions.length > ROW && "long"] },
          pieces,
        ),
      !["special", "choose", "open"].includes(phase) && hand(scene, choice, seat, phase),
    ],
    buttons: buttons && [buttons, lookUp(scene)],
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
      { key, leads: choice.legal("play", colour, value), why: why.trim(), undoes: true },
      face,
    );
  });
  const look = ["hand", playing ? "pieces" : "fan", cards.length > ROW && "long"];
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
    switch (phase) {
      case "turn":
        return this.#turn();
      case "one":
        return this.#search();
      case "join":
      case "add":
        return this.#withCard(phase, this.#plain("pass", words.say(`do.pass.${phase}`)));
      case "take":
        return {
          pieces: this.#offer("take", (colour, value) => card(colour, +value, this.#scene)),
        };
      case "steal":
        return { pieces: this.#byOwner("steal", (_, seat) => +seat, cardBack) };
      case "stake":
        return { pieces: this.#offer("stake", (note) => banknote(+note, this.#scene)) };
      case "special":
        return {
          ...this.#special(),
          buttons: [
            this.#plain("keep", words.say("do.keep")),
            this.#choice.action && this.#choice.confirm(""),
          ],
        };
      case "choose":
        return this.#spoils();
      case "open": {
        const shop = (/** @type {string} */ kind) => [
          shopFront(view.opening?.colour ?? "", kind),
          h("small", null, words.say(`kind.${kind}`)),
        ];
        return { pieces: this.#offer("open", shop) };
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
    const dice = this.#choice.sender(roll, actionDie("two"), words.say("do.roll"));
    return { note: forced ? full : undefined, ...this.#withCard("turn", dice) };
  }

  /** A tap on a deck draws from it, and these search the rolled ones. */
  #search() {
    const { words } = this.#scene;
    const buttons = this.#choice.legal("search").map((action) => {
      const colour = action.split(" ")[1];
      const offer = { key: action, leads: [action], look: "button primary search" };
      return this.#choice.sender(
        offer,
        magnifier(),
        crest(colour),
        words.say("do.search", { colour }),
      );
    });
    return buttons.length > 0 ? { buttons } : { note: words.say("ask.one.draw") };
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
      this.#choice.sender(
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

  /**
   * Playing a card is costly, so it takes a second tap: on its stake, where it needs one.
   * @param {string} phase
   * @param {Child} instead The control for playing none.
   * @returns {Question}
   */
  #withCard(phase, instead) {
    const { view, words, seat, chains, valuation } = this.#scene;
    const { action } = this.#choice;
    if (!action) return { buttons: instead };
    const [, colour, value] = action.split(" ");
    // The coach values a card and its stake apart, and a lesson teaches them so.
    if (phase === "add" || !chains || valuation || seat === null) {
      const text = words.say(`do.confirm.${phase}`, { colour, value });
      return { buttons: [instead, this.#choice.confirm("", text)] };
    }
    const notes = [...new Set(view.seats[seat].dirty)].map((note) => {
      const control = this.#choice.sender(
        {
          key: `note-${note}`,
          leads: [action],
          then: `stake ${note}`,
          look: "piece stake",
          label: words.say("do.note", { colour, value, note }),
        },
        banknote(note, this.#scene),
      );
      control.toggleAttribute("data-next", true);
      return control;
    });
    return { note: words.say("ask.note"), buttons: notes };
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
        nameTag({ ...this.#scene, levels: [] }, seat),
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
        // Only a Bomb is spent for good, and so confirmed.
        this.#choice[verb === "bomb" ? "option" : "sender"](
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
    return this.#choice.sender(
      { key: action, leads: this.#choice.legal(action), look: "button" },
      text,
    );
  }
}
