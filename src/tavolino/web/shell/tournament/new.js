// Set up a tournament, or go back to one that this browser is in.

import { ask, newToken } from "../api.js";
import { h, live } from "../dom.js";
import { field, form, select, textInput } from "../forms.js";
import { needStyles, showPage, themeSwitch } from "../frame.js";
import { PACE } from "../hosting.js";
import { preference, recallHere, remember, rememberHere } from "../memory.js";
import { entries, noteEntry, tournamentAddress } from "./entries.js";
import { panel } from "./parts.js";
import { lengthFields, numbers } from "./settings.js";

/** @typedef {import("./settings.js").Length & {game: string, table_size: number}} Choices */

/** Kept until there is an answer, so that the same request again finds the same tournament. */
let token = newToken();

/** @param {import("../shapes.js").Visit} visit */
export default async function newTournament(visit) {
  const { site, words, theme } = visit;
  await needStyles("tournament");
  const usual = (/** @type {import("../shapes.js").Game} */ game) => ({
    game: game.name,
    table_size: game.default_players,
  });
  /** @type {Choices} */
  let choices = recallHere("tournament") ?? { ...usual(site.games[0]), rounds: 4, minutes: 10 };
  /** @param {Partial<Choices>} change */
  const choose = (change) => {
    choices = { ...choices, ...change };
    rememberHere("tournament", choices);
    draw();
  };

  const setUp = () => {
    const game = site.games.find(({ name }) => name === choices.game) ?? site.games[0];
    const name = textInput("title", { dir: "auto", autocomplete: "off" });
    const secret = { type: "password", value: preference("passphrase"), "data-key": "passphrase" };
    const passphrase = h("input", secret);
    const games = select({
      key: "game",
      value: game,
      choices: site.games.map((each) => [each, each.title[theme]]),
      onChange: (picked) => choose(usual(picked)),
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
      lengthFields(words, choices, choose),
      themeSwitch(visit, newTournament),
      site.passphrase &&
        field(words.say("new.passphrase"), passphrase, words.say("new.passphrase.help")),
    );
  };

  /** @param {import("./entries.js").Entry} entry */
  const kept = ({ id, name, token }) =>
    h("a", { class: "button", href: tournamentAddress(id, token), "data-key": id }, name);
  const title = words.say("tournament.new.title");
  const draw = () =>
    showPage(words, { title, width: "narrow", theme }, () => [
      h(
        "div",
        { class: "stack" },
        h("h1", null, title),
        h("p", { class: "lead" }, words.say("tournament.new.lead")),
      ),
      entries().length > 0 &&
        panel(words.say("tournament.yours"), h("div", { class: "row" }, entries().map(kept))),
      setUp(),
    ]);
  draw();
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
  const made = await ask("POST", "tournaments", { body, tries: 3 });
  token = newToken();
  noteEntry(made.id, { token: made.token, name, organiser: true });
  location.assign(tournamentAddress(made.id, made.token));
  await new Promise((done) => addEventListener("pageshow", done, { once: true }));
}
