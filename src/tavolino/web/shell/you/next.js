// What a player might play next: a level, a puzzle, or a mistake of their own.

import { h } from "../dom.js";
import { command } from "../forms.js";
import { playBots } from "../hosting.js";
import { icon } from "../icons.js";
import { startPractice } from "../practice.js";
import { puzzleAddress } from "../puzzles/progress.js";

/** @typedef {import("../shapes.js").Visit} Visit */
/** @typedef {import("../player.js").Overview} Overview */

/**
 * @param {Visit} visit
 * @param {import("../shapes.js").Game} game
 * @param {number} number
 * @param {boolean} [named] Where the game is not plain from the page.
 */
export function nextLevel(visit, game, number, named) {
  const { site, words, theme } = visit;
  const onPress = () => playBots(visit, game, site.ladder[number - 1]);
  const text = words.say("me.next", { number });
  const face = named ? `${text} · ${game.title[theme]}` : text;
  const control = command(
    { kind: "primary", key: `next-${game.name}`, onPress },
    icon("play"),
    face,
  );
  if (!named) control.setAttribute("aria-description", game.title[theme]);
  return control;
}

/**
 * @param {Visit} visit
 * @param {Overview} known
 */
export function dailyPuzzle({ words, theme }, { daily, puzzles }) {
  if (!daily) return null;
  const done = ["solved", "shown"].includes(puzzles[daily.game]?.[daily.id]);
  const link = {
    class: "button",
    href: puzzleAddress(daily.game, daily.id, theme),
    "data-key": "daily",
  };
  return h("a", link, icon(done ? "tick" : "puzzle"), words.say("me.daily"));
}

/**
 * The costliest that is still to be put right.
 * @param {Visit} visit
 * @param {Overview} known
 */
export function nextMistake(visit, { mistakes: [lesson] }) {
  if (!lesson) return null;
  const { table: source, step, seat } = lesson;
  const theme = /** @type {import("../scene.js").Theme} */ (lesson.theme);
  const onPress = () => startPractice(visit, { source, step, seat, theme, lesson, fresh: false });
  return command({ key: "mistake", onPress }, icon("again"), visit.words.say("me.mistake"));
}
