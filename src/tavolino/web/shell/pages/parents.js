// A short page for parents and teachers, always in the family theme's words.

import { address } from "../api.js";
import { h } from "../dom.js";
import { facts, showPage, themeSwitch } from "../frame.js";
import { emblem, loadWords } from "../games.js";

const TOPICS = ["bluffing", "classroom", "privacy"];

/** @param {import("../shapes.js").Visit} visit */
export default async function parents(visit) {
  const { site, words } = visit;
  const games = await Promise.all(site.games.map(whatItExercises));
  const title = words.say("parents.title");
  const topics = TOPICS.map((topic) => [
    h("h2", null, words.say(`parents.${topic}`)),
    words.keys(`parents.${topic}.`).map((key) => h("p", null, words.say(key))),
  ]);
  showPage(
    words,
    { title, width: "reading", theme: visit.theme },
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
      themeSwitch(visit, parents),
    ),
    h("section", { class: "stack" }, h("h2", null, words.say("parents.exercises")), games),
    h("div", { class: "prose" }, topics),
  );
}

/** @param {import("../shapes.js").Game} game */
async function whatItExercises(game) {
  const words = await loadWords(game.name, "family");
  const tutorial = address(`learn/${game.name}`, { theme: "family" });
  return h(
    "article",
    { class: "paper panel stack" },
    h(
      "div",
      { class: "game-heading" },
      emblem(game.name, "family"),
      h("div", { class: "stack" }, h("h3", null, game.title.family), facts(words, game)),
    ),
    h("p", null, words.say("game.exercises")),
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
