// The home page: the games, the way in by code, and the reader's own tables.

import { h, once } from "../dom.js";
import { standalone } from "../edition.js";
import { command } from "../forms.js";
import { facts, needStyles, showPage, themed, themeSwitch } from "../frame.js";
import { emblem } from "../games.js";
import { playBots } from "../hosting.js";
import { icon } from "../icons.js";
import { isKnown, overview } from "../player.js";
import { codeForm } from "./join.js";

/** @typedef {import("../shapes.js").Visit} Visit */

/** How long the page waits for what is the player's own, so that it need not jump. */
const PATIENCE_MS = standalone?.isReady() === false ? 0 : 1000;

/** @type {import("../you/waiting.js").Waiting | null} It outlives a change of theme. */
let waiting = null;

/** @param {Visit} visit */
export default async function home(visit) {
  const { site, words } = visit;
  await Promise.all([needStyles("home"), welcomeBack(visit)]);
  /** @type {(page: string, picture: import("../icons.js").IconName, text: string) => Element} */
  const quietLink = (page, picture, text) =>
    h(
      "a",
      { class: "button quiet", href: themed(page, visit.theme), "data-key": page },
      icon(picture),
      text,
    );
  const returning = waiting !== null;
  // Back from a first game, to a page that was drawn for a stranger.
  window.onpageshow = ({ persisted }) => void (persisted && !returning && home(visit));
  showPage(words, { title: words.say("home.title"), theme: visit.theme }, () => [
    waiting?.element,
    h(
      "div",
      { class: ["hero", returning && "returning"] },
      h(
        "div",
        { class: "stack" },
        h("h1", { class: returning && "visually-hidden" }, words.say("home.headline")),
        !returning && h("p", { class: "lead" }, words.say("home.lead")),
      ),
      !standalone && codeForm(words),
    ),
    h("div", { class: "theme-choice" }, themeSwitch(visit, home)),
    h(
      "div",
      { class: "game-cards" },
      site.games.map((game) => gameCard(visit, game)),
    ),
    h(
      "div",
      { class: "row spread" },
      quietLink("puzzles", "puzzle", words.say("home.puzzles")),
      !standalone && quietLink("tournament", "cup", words.say("tournament.home")),
    ),
    standalone &&
      h(
        "p",
        { class: "soft small more" },
        words.say("standalone.more"),
        standalone.source && [
          " ",
          h("a", { href: standalone.source, target: "_blank" }, words.say("standalone.source")),
        ],
      ),
  ]);
}

/**
 * A cookie can outlast what the browser remembers, so the server is always asked.
 * @param {Visit} visit
 */
async function welcomeBack(visit) {
  if (!waiting) {
    const asked = overview().catch(() => null);
    const known = await Promise.race([
      asked,
      new Promise((done) => setTimeout(done, PATIENCE_MS, null)),
    ]);
    if (!isKnown()) return void asked.then((late) => (late?.known ? home(visit) : undefined));
    waiting = new (await import("../you/waiting.js")).Waiting(visit, known);
  }
  waiting.visit = visit;
  waiting.draw();
}

/**
 * @param {Visit} visit
 * @param {import("../shapes.js").Game} game
 */
function gameCard(visit, game) {
  const { words, theme } = visit;
  const title = game.title[theme];
  /**
   * @param {string} page
   * @param {import("../icons.js").IconName} picture
   * @param {string} [kind]
   */
  const link = (page, picture, kind) =>
    h(
      "a",
      {
        class: ["button", kind],
        href: themed(`${page}/${game.name}`, theme),
        "data-key": page,
        "aria-description": title,
      },
      icon(picture),
      words.say(`home.${page}`),
    );
  const bots = command(
    { kind: "primary", key: "bots", onPress: () => playBots(visit, game) },
    icon("play"),
    words.say("home.bots"),
  );
  bots.setAttribute("aria-description", title);
  return h(
    "article",
    { class: "game-card paper", "data-game": game.name },
    once(theme, () => emblem(game.name, theme)),
    h("div", { class: "game-name" }, h("h2", null, title), facts(words, game)),
    h("p", { class: "game-blurb" }, game.blurb[theme]),
    h(
      "div",
      { class: "game-ways" },
      bots,
      link("new", "people"),
      link("learn", "learn", "quiet"),
      link("rules", "book", "quiet"),
    ),
  );
}
