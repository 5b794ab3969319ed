// One of the player's games, as a row in a list.

import { address } from "../api.js";
import { h, once } from "../dom.js";
import { emblem } from "../games.js";
import { language } from "../language.js";
import { levelNumber } from "../lobby/ladder.js";
import { ownAddress } from "../player.js";

/** @typedef {import("../shapes.js").Api["ListedTable"]} Listed */

const DATE = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/** @param {number} seconds */
export function dateOf(seconds) {
  return DATE.format(1000 * seconds);
}

/**
 * @param {import("../shapes.js").Visit} visit
 * @param {Listed} table
 * @param {import("../dom.js").Child} [control]
 * @param {URL} [to] By default the table, or once it is over its replay.
 */
export function tableRow(visit, table, control, to) {
  const { site, words } = visit;
  const { id, game, code, status, number, practice, uncounted } = table;
  const theme = /** @type {import("../scene.js").Theme} */ (table.theme);
  const over = status === "over";
  const place = words.say(practice ? "practice.name" : "yours.name", { code, game: number });
  const details = [over ? dateOf(table.began_at) : place];
  if (uncounted && uncounted !== "people") details.push(words.say(`me.uncounted.${uncounted}`));
  const state = over
    ? resultOf(table)
    : table.your_turn
      ? "turn"
      : table.paused
        ? "paused"
        : status;
  return h(
    "li",
    { class: "your-row paper", "data-key": id },
    h(
      "a",
      {
        class: "your-table",
        href: to ?? (over ? address(`t/${id}/replay`) : ownAddress(`t/${id}`)),
      },
      once(`${game} ${theme}`, () => emblem(game, theme)),
      h(
        "span",
        null,
        h("strong", null, site.games.find(({ name }) => name === game)?.title[theme]),
        h("span", { class: "soft small" }, rivals(visit, table)),
        h("span", { class: "soft small" }, details.join(" · ")),
      ),
      h("span", { class: ["badge", state === "turn" && "urgent"] }, words.say(`yours.${state}`)),
    ),
    control,
  );
}

/**
 * @param {import("../shapes.js").Visit} visit
 * @param {Listed} table
 */
function rivals({ site, words }, { names, seats, levels }) {
  const others = names.filter((name, seat) => name && (seats.length > 1 || seat !== seats[0]));
  const numbers = [...new Set(levels.map((level) => levelNumber(site, level)))].sort();
  const strengths = numbers.map((number) =>
    words.say(number ? "level.number" : "level.random", { number }),
  );
  return [...strengths, others.length > levels.length && words.list(others)]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Listed} table */
function resultOf({ share, winners, seats }) {
  if (share === null || seats.length > 1) return "over";
  return share === 1 ? "won" : share === 0 ? "lost" : winners.length > 0 ? "shared" : "drawn";
}
