// The end of the game: a café bill for each player, or the Godfather's businesses.

import { h } from "../../shell/dom.js";
import { animate, pause } from "../../shell/motion.js";
import { play } from "../../shell/sound.js";
import { hasWon, nameTag } from "../../table-parts/action-bar.js";
import { pop } from "../../table-parts/table.js";
import { signed } from "./forecast.js";
import { business } from "./props.js";

/** @import { SicilianosResult, SicilianosScore } from "../../shell/api-types.js" */
/** @import { Moments, Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Partial<SicilianosResult>} result A game that was stopped has only `scores`.
 */
export function ending(scene, { scores, colour, winners = [] }) {
  const { view, words } = scene;
  if (!scores) {
    return h(
      "section",
      { class: "ending" },
      h("h2", null, words.say("payday.godfather", { winners })),
      h(
        "div",
        { class: "empire" },
        view.seats[winners[0]].businesses
          .filter((one) => one.colour === colour)
          .map((one) => business(one, scene)),
      ),
    );
  }
  return h(
    "section",
    { class: "ending" },
    h("h2", null, words.say("payday.title")),
    h(
      "ul",
      { class: "bills" },
      scores.map((score) => bill(scene, score)),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {SicilianosScore} score
 */
function bill(scene, { seat, clean, dirty, variety, majorities, bonus, total }) {
  const { words } = scene;
  /** @type {(row: string, amount: number, params?: object) => HTMLElement} */
  const entry = (row, amount, params) =>
    h(
      "div",
      { "data-row": row },
      h("dt", null, words.say(`payday.${row}`, params)),
      h("dd", null, signed(words, amount)),
    );
  const won = hasWon(scene, seat);
  return h(
    "li",
    { class: ["bill", won && "won"], "data-bill": seat },
    h(
      "div",
      { class: "bill-head" },
      nameTag({ ...scene, levels: [] }, seat),
      won && h("span", { class: "tag" }, words.say("payday.winner")),
    ),
    h(
      "div",
      { class: "holdings" },
      scene.view.seats[seat].businesses.map((one) => business(one, scene)),
    ),
    h(
      "dl",
      null,
      entry("clean", clean),
      entry("dirty", -dirty),
      variety > 0 && entry("variety", variety),
      bonus > variety &&
        majorities.map((kind) =>
          entry("majority", (bonus - variety) / majorities.length, { kind }),
        ),
      entry("total", total),
    ),
  );
}

/**
 * The bills are written a line at a time, the totals from the lowest up, and the winner last.
 * @type {Moments["ended"]}
 */
export async function count(table, event, view) {
  view.result = { ...event, winners: event.scores ? [] : event.winners };
  table.paint();
  const all = (/** @type {string} */ selector) => [...table.querySelectorAll(selector)];
  /** @param {Element[]} lines */
  const write = async (lines) => {
    if (!lines.length) return;
    play("coin");
    const entrance = { opacity: [0, 1], transform: ["translateY(-0.5em)", "none"] };
    await Promise.all(lines.map((one) => animate(one, entrance, 280)));
  };
  for (const line of all("[data-row], .empire > *")) line.classList.add("unwritten");
  for (const shop of all(".empire > *")) await write([shop]);
  for (const row of ["clean", "dirty", "variety", "majority"])
    await write(all(`[data-row=${row}]`));
  const rising = [...(event.scores ?? [])].sort((a, b) => a.total - b.total);
  for (const { seat } of rising) {
    const totals = all(`[data-bill="${seat}"] [data-row=total]`);
    await Promise.all([write(totals), pop(totals[0].lastElementChild)]);
  }
  await pause(400);
}
