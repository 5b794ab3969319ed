// The frame around a game's rules: where the printed card's QR code leads.

import { h, once } from "../dom.js";
import { command } from "../forms.js";
import { gameHeading, showPage, themed, themeSwitch } from "../frame.js";
import { defaultOptions, findGame, loadGuide, loadWords } from "../games.js";
import { playBots } from "../hosting.js";
import { icon } from "../icons.js";

/** @param {import("../shapes.js").Visit} visit */
export default async function rules(visit) {
  const { site, theme } = visit;
  const game = findGame(visit, visit.subject);
  const [words, guide] = await Promise.all([loadWords(game.name, theme), loadGuide(game.name)]);
  const options = { players: game.default_players, ...defaultOptions(game) };
  const others = () =>
    site.games
      .filter((other) => other !== game)
      .map((other) =>
        h("a", { class: "button", href: themed(`rules/${other.name}`, theme) }, other.title[theme]),
      );
  showPage(
    words,
    { title: words.say("rules.title", { title: game.title[theme] }), width: "reading", theme },
    () => [
      gameHeading(words, game, theme, words.say("rules.how")),
      h("p", { class: "lead" }, game.blurb[theme]),
      h(
        "div",
        { class: "row spread screen-only" },
        h(
          "a",
          { class: "button primary", href: themed(`learn/${game.name}`, theme) },
          icon("learn"),
          words.say("rules.learn"),
        ),
        command(
          { key: "bots", onPress: () => playBots(visit, game) },
          icon("play"),
          words.say("home.bots"),
        ),
        h(
          "a",
          { class: "button", href: themed(`new/${game.name}`, theme) },
          icon("people"),
          words.say("home.new"),
        ),
      ),
      h(
        "article",
        { class: "paper panel" },
        once(theme, () => guide.rulesPage(words, theme, options)),
      ),
      h("div", { class: "screen-only" }, themeSwitch(visit, rules)),
      h(
        "nav",
        { class: "row screen-only", "aria-label": words.say("rules.others") },
        h("span", { class: "soft" }, words.say("rules.others")),
        others,
      ),
    ],
  );
}
