// Set up a tournament, or go back to one that this browser is in.

import { ask, newToken } from "../api.js";
import { h, live } from "../dom.js";
import { openPage } from "../edition.js";
import { field, form, select, textInput } from "../forms.js";
import { needStyles, showPage, themeSwitch } from "../frame.js";
import { defaultOptions, houseOptions, loadWords } from "../games.js";
import { PACE } from "../hosting.js";
import { houseRules } from "../lobby/house.js";
import { judged } from "../lobby/options.js";
import { resumeRules } from "../lobby/rules-sheet.js";
import { preference, recallHere, remember, rememberHere } from "../memory.js";
import { becomePlayer, overview } from "../player.js";
import { tournamentAddress } from "./entries.js";
import { panel } from "./parts.js";
import { lengthFields, numbers } from "./settings.js";

/** @typedef {import("../shapes.js").Game} Game */
/** @typedef {{game: string, table_size: number, options?: Record<string, any>}} Playing */
/** @typedef {import("./settings.js").Length & Playing} Choices */

const LESSON_MINUTES = 45;
/** For each round: reading the seating, and finding one's place. */
const CHANGE_MINUTES = 2;

/** Kept until there is an answer, so that the same request again finds the same tournament. */
let token = newToken();

/**
 * As many rounds as fit a lesson, of the short game if there is one.
 * @param {Game} game
 * @returns {Choices}
 */
function usual({ name, default_players, presets, round_minutes: minutes }) {
  const rounds = Math.max(1, Math.floor(LESSON_MINUTES / (minutes + CHANGE_MINUTES)));
  return { game: name, table_size: default_players, options: presets.short, rounds, minutes };
}

/** @param {import("../shapes.js").Visit} visit */
export default async function newTournament(visit) {
  const { site, theme } = visit;
  /** @type {Choices} */
  let choices = recallHere("tournament") ?? usual(site.games[0]);
  const chosenGame = () => site.games.find(({ name }) => name === choices.game) ?? site.games[0];
  const [first, { tournaments }] = await Promise.all([
    loadWords(chosenGame().name, theme),
    overview(),
    needStyles("lobby", "tournament"),
  ]);
  let words = first;
  /** @param {Partial<Choices>} change */
  const choose = (change) => {
    choices = { ...choices, ...change };
    rememberHere("tournament", choices);
    draw();
  };
  /** @param {Game} game */
  const chooseGame = async (game) => {
    words = await loadWords(game.name, theme);
    choose(usual(game));
  };

  /** @returns {import("../lobby/house.js").RulesHolder} */
  const rules = () => {
    const game = chosenGame();
    return {
      words,
      game,
      theme,
      site,
      options: () => ({ ...defaultOptions(game), ...choices.options }),
      isLive: () => true,
      save: async (given) => {
        const all = await judged(game, theme, given);
        choose({
          options: Object.fromEntries(houseOptions(game).map(({ name }) => [name, all[name]])),
        });
      },
    };
  };

  const setUp = () => {
    const game = chosenGame();
    const { rounds, minutes } = choices;
    const whole = { minutes: minutes && rounds * (minutes + CHANGE_MINUTES) };
    const name = textInput("title", { dir: "auto", autocomplete: "off" });
    const secret = { type: "password", value: preference("passphrase"), "data-key": "passphrase" };
    const passphrase = h("input", secret);
    const games = select({
      key: "game",
      value: game,
      choices: site.games.map((each) => [each, each.title[theme]]),
      onChange: chooseGame,
    });
    const sizes = select({
      key: "size",
      value: choices.table_size,
      choices: numbers(game.min_players, game.max_players),
      onChange: (size) => choose({ table_size: size }),
    });
    const onSubmit = () => {
      if (site.passphrase) remember("passphrase", live(passphrase).value);
      return create(live(name).value, choices, theme);
    };
    return form(
      { kind: "paper panel stack roomy", submit: words.say("tournament.new.submit"), onSubmit },
      field(words.say("tournament.new.name"), name, words.say("tournament.new.name.help")),
      h(
        "div",
        { class: "pair" },
        field(words.say("tournament.new.game"), games),
        field(words.say("tournament.new.size"), sizes),
      ),
      houseRules(rules(), true),
      lengthFields(words, choices, choose),
      h("p", { class: "note", role: "status" }, words.say("tournament.new.length", whole)),
      themeSwitch(visit, newTournament),
      site.passphrase &&
        field(words.say("new.passphrase"), passphrase, words.say("new.passphrase.help")),
    );
  };

  /** @param {{id: string, name: string}} entry */
  const kept = ({ id, name }) =>
    h("a", { class: "button", href: tournamentAddress(id), "data-key": id }, name);
  const title = words.say("tournament.new.title");
  const draw = () =>
    showPage(words, { title, width: "narrow", theme }, () => [
      h(
        "div",
        { class: "stack" },
        h("h1", null, title),
        h("p", { class: "lead" }, words.say("tournament.new.lead")),
      ),
      tournaments.length > 0 &&
        panel(words.say("tournament.yours"), h("div", { class: "row" }, tournaments.map(kept))),
      setUp(),
    ]);
  draw();
  resumeRules(rules());
}

/**
 * @param {string} name
 * @param {Choices} choices
 * @param {import("../scene.js").Theme} theme
 */
async function create(name, choices, theme) {
  const passphrase = preference("passphrase") || undefined;
  const body = {
    ...choices,
    name,
    settings: { theme, pace: PACE, hints: false },
    token,
    passphrase,
  };
  await becomePlayer();
  const made = await ask("POST", "tournaments", { body, tries: 3 });
  token = newToken();
  openPage(tournamentAddress(made.id));
  await new Promise((done) => addEventListener("pageshow", done, { once: true }));
}
