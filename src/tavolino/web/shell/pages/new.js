// Before the lobby: who is hosting, and how people will sit.

import { h, live } from "../dom.js";
import { standalone } from "../edition.js";
import { field, form, nameInput, toggle } from "../forms.js";
import { gameHeading, showPage, themeSwitch } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import { againstBots, BRISK, hostTable, PACE } from "../hosting.js";
import { icon } from "../icons.js";
import { linkedRules } from "../lobby/house.js";
import { preference, recallHere, remember, rememberHere } from "../memory.js";
import { button } from "../widgets.js";

/** @typedef {{way: string, sit: boolean}} Choices */

/** @type {Record<string, import("../icons.js").IconName>} */
const WAYS = {
  ...(!standalone && { phones: "phone", days: "clock" }),
  shared: "people",
  bots: "bot",
};
const THREE_DAYS = 3 * 86_400;

/** @param {import("../shapes.js").Visit} visit */
export default async function newTable(visit) {
  const { site, theme } = visit;
  const game = findGame(visit, visit.subject);
  const words = await loadWords(game.name, theme);
  const linked = await linkedRules(visit, game, words);
  const asked =
    new URLSearchParams(location.search).get("way") === "bots" ? "bots" : Object.keys(WAYS)[0];
  /** @type {Choices} */
  let choices = recallHere("new") ?? { way: asked, sit: true };

  /** @param {Partial<Choices>} change */
  const choose = (change) => {
    choices = { ...choices, ...change };
    rememberHere("new", choices);
    draw();
  };

  const setUp = () => {
    const { way } = choices;
    const sit = choices.sit || way !== "phones";
    const name = nameInput(preference("name"));
    const passphrase = h("input", {
      type: "password",
      value: preference("passphrase"),
      "data-key": "passphrase",
    });
    const onSubmit = () => {
      if (site.passphrase) remember("passphrase", live(passphrase).value);
      return hostTable({
        game: game.name,
        name: sit ? live(name).value : undefined,
        // Every seat is open to friends; those that nobody takes are closed at the start.
        seats: way === "bots" ? againstBots(game) : Array(game.max_players).fill("open"),
        options: linked.options,
        settings: {
          theme,
          shared: way === "shared",
          pace: way === "bots" ? BRISK : PACE,
          clock: way === "days" ? THREE_DAYS : null,
        },
      });
    };
    const ways = Object.entries(WAYS).map(([key, picture]) =>
      button(
        { key, chosen: key === way, onPress: () => choose({ way: key }) },
        icon(picture),
        h("span", null, words.say(`way.${key}`)),
        h("span", { class: "small" }, words.say(`way.${key}.help`)),
      ),
    );
    return form(
      { kind: "paper panel stack roomy", submit: words.say("new.submit"), onSubmit },
      linked.element,
      sit && field(words.say("name.label"), name),
      h(
        "fieldset",
        null,
        h("legend", { class: "field-name" }, words.say("new.way")),
        h("div", { class: "choices" }, ways),
      ),
      way === "phones" &&
        toggle({
          key: "host-only",
          label: words.say("new.host_only"),
          help: words.say("new.host_only.help"),
          on: !sit,
          onChange: (on) => choose({ sit: !on }),
        }),
      themeSwitch(visit, newTable),
      site.passphrase &&
        field(words.say("new.passphrase"), passphrase, words.say("new.passphrase.help")),
    );
  };

  const draw = () =>
    showPage(words, { title: game.title[theme], width: "narrow", theme }, () => [
      gameHeading(words, game, theme, words.say("new.title")),
      setUp(),
    ]);
  draw();
}
