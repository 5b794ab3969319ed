// After a game against bots: a rematch at a level that suits, and what the top level noticed.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { command } from "../forms.js";
import { icon } from "../icons.js";
import { levelNumber } from "../lobby/ladder.js";
import { remember } from "../memory.js";
import { sheet } from "../widgets.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */

/** @param {Sitting} sitting */
export function evenRematch({ words, site, device, follow }) {
  const host = device.main;
  const { even_level: level, seats, next, may } = host.doc;
  if (!level || next || !host.doc.host || !may.includes("rematch")) return null;
  const number = levelNumber(site, level);
  const present = seats.flatMap((seat) => (seat.level ? [levelNumber(site, seat.level)] : []));
  const change = number > present[0] ? "harder" : "easier";
  // Whether the step is onto the top level, or off it.
  const top = Math.max(number, Math.min(...present)) === site.ladder.length;
  const onPress = async () => {
    // First, since the page may go on to the rematch before the answer comes.
    remember("level", level);
    await host.send("rematch", { level });
    if (host.doc.next) follow(host.doc.next);
  };
  const text = words.say("ladder.rematch", { number });
  const control = command({ kind: "primary", key: "even", onPress }, icon("again"), text);
  control.title = words.say("ladder.why", { number, change, top });
  return control;
}

/**
 * Only a game whose top level reads its rivals has words for this.
 * @param {Sitting} sitting
 */
export function noticedButton({ words, site, device }) {
  const { id, seats, practice } = device.main.doc;
  const watched = !practice && seats.some(({ level }) => level === site.ladder.at(-1));
  if (!watched || !words.has("noticed.title")) return null;
  const title = words.say("noticed.title");
  const onPress = async () => {
    /** @type {{games: number, habits: {key: string, params: Record<string, any>}[]}} */
    const { games, habits } = await ask("GET", `tables/${id}/noticed`);
    const lines = habits.map(({ key, params }) => words.say(key, params));
    if (games > 0 && lines.length === 0) lines.push(words.say("noticed.nothing"));
    const told = [words.say("noticed.games", { count: games }), ...lines];
    const paragraphs = told.map((line) => h("p", null, line));
    sheet(words, title, h("div", { class: "stack" }, paragraphs));
  };
  return command({ kind: "quiet", key: "noticed", commits: false, onPress }, icon("bot"), title);
}
