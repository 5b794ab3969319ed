// A short page for parents and teachers, always in the family theme's words.

import { h } from "../dom.js";
import { facts, showPage, themeSwitch } from "../frame.js";
import { emblem, loadWords } from "../games.js";
import { recall } from "../memory.js";
import { enterTheme, themed } from "../theme.js";

const TOPICS = ["bluffing", "classroom", "privacy"];

/** @param {import("../shapes.js").Visit} visit */
export default function parents(visit) {
  // Coming here is coming in by the family theme, on a device where nobody has chosen yet.
  if (recall("theme") !== null) return draw(visit);
  enterTheme("family");
  return draw({ ...visit, theme: "family" });
}

/** @param {import("../shapes.js").Visit} visit */
async function draw(visit) {
  const { site, words } = visit;
  const games = await Promise.all(site.games.map(whatItExercises));
  const title = words.say("parents.title");
  const topics = () =>
    TOPICS.map((topic) => [
      h("h2", null, words.say(`parents.${topic}`)),
      words.keys(`parents.${topic}.`).map((key) => h("p", null, words.say(key))),
    ]);
  showPage(words, { title, width: "reading", theme: visit.theme }, () => [
    h(
      "div",
      { class: "stack" },
      h("h1", null, title),
      h("p", { class: "lead" }, words.say("parents.lead")),
    ),
    h(
      "div",
      { class: "paper panel stack" },
      h("p", null, words.say("parents.theme")),
      themeSwitch(visit, draw),
    ),
    h("section", { class: "stack" }, h("h2", null, words.say("parents.exercises")), games),
    h("div", { class: "prose" }, topics),
  ]);
}

/** @param {import("../shapes.js").Game} game */
async function whatItExercises(game) {
  const words = await loadWords(game.name, "family");
  const tutorial = themed(`learn/${game.name}`, "family");
  return h(
    "article",
    { class: "paper panel stack" },
    h(
      "div",
      { class: "game-heading" },
      emblem(game.name, "family"),
      h("div", { class: "stack" }, h("h3", null, game.title.family), facts(words, game)),
    ),
    h("p", null, words.has("game.exercises") ? words.say("game.exercises") : game.blurb.family),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button", href: tutorial, "aria-description": game.title.family },
        words.say("rules.learn"),
      ),
    ),
  );
}
