// Before the lobby: who is hosting, and how people will sit.

import { h, redraw } from "../dom.js";
import { field, form, nameInput } from "../forms.js";
import { gameHeading, showPage, themeSwitch } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import { againstBots, hostTable } from "../hosting.js";
import { icon } from "../icons.js";
import { preference, remember } from "../memory.js";
import { button } from "../widgets.js";

/** @type {Record<string, import("../icons.js").IconName>} */
const WAYS = { phones: "phone", shared: "people", bots: "bot" };

// These outlive a change of theme, which draws the page again.
const name = nameInput(preference("name"));
const passphrase = h("input", {
  type: "password",
  value: preference("passphrase"),
  "data-key": "passphrase",
});
let way = new URLSearchParams(location.search).get("way") === "bots" ? "bots" : "phones";

/** @param {import("../shapes.js").Visit} visit */
export default async function newTable(visit) {
  const { site, theme } = visit;
  const game = findGame(visit, visit.subject);
  const words = await loadWords(game.name, theme);
  const ways = h("div", { class: "choices" });
  /** @param {string} chosen */
  const choose = (chosen) => {
    way = chosen;
    const choices = Object.entries(WAYS).map(([key, picture]) =>
      button(
        { key, chosen: key === way, onPress: () => choose(key) },
        icon(picture),
        h("span", null, words.say(`way.${key}`)),
        h("span", { class: "small" }, words.say(`way.${key}.help`)),
      ),
    );
    redraw(ways, choices);
  };
  choose(way);

  const onSubmit = () => {
    remember("passphrase", passphrase.value);
    // Every seat is open to friends; those that nobody takes are closed at the start.
    const seats = way === "bots" ? againstBots(game) : Array(game.max_players).fill("open");
    return hostTable({
      game: game.name,
      name: name.value,
      seats,
      settings: { theme, shared: way === "shared" },
    });
  };
  showPage(
    words,
    { title: game.title[theme], width: "narrow", theme },
    gameHeading(words, game, theme, words.say("new.title")),
    form(
      { kind: "paper panel stack roomy", submit: words.say("new.submit"), onSubmit },
      field(words.say("name.label"), name),
      h("fieldset", null, h("legend", { class: "field-name" }, words.say("new.way")), ways),
      themeSwitch(visit, newTable),
      site.passphrase &&
        field(words.say("new.passphrase"), passphrase, words.say("new.passphrase.help")),
    ),
  );
}
