// The seats around the table, and the goblet on its way between them.

import { h, s } from "../../shell/dom.js";
import { clockwise, eventsOf, nameTag, seatLook, times } from "../../table-parts/action-bar.js";
import { described } from "../../table-parts/svg.js";
import { decider, valueTag } from "../../table-parts/valuation.js";
import { bowTie, emptyGoblet, eye, goblet, gobletCard, plate } from "./art.js";

/** @import { Choice } from "../../table-parts/choice.js" */
/** @import { Scene } from "./types.js" */

/** By player count: percent across and down, clockwise from the player's own place. */
// prettier-ignore
const PLACES = /** @type {Record<number, number[][]>} */ ({
  2: [[50, 100], [50, 0]],
  3: [[50, 100], [4, 6], [96, 6]],
  4: [[50, 100], [0, 50], [50, 0], [100, 50]],
  5: [[50, 100], [0, 62], [16, 0], [84, 0], [100, 62]],
  6: [[50, 100], [0, 78], [0, 22], [50, 0], [100, 22], [100, 78]],
});

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
export function roundTable(scene, choice) {
  const count = scene.view.seats.length;
  // Long names take more lines, and the seats must not then run into each other.
  const crowded = count > 3 && scene.names.some((name) => name.length > 12);
  const order = clockwise(count, scene.seat ?? 0);
  /** @param {number} seat */
  const spot = (seat) => {
    const [x, y] = PLACES[count][order.indexOf(seat)];
    return { "--x": `${x}%`, "--y": `${y}%` };
  };
  return h(
    "div",
    {
      class: [
        "round-table",
        (scene.mode !== "play" || scene.view.result) && !scene.valuation && "no-action-bar",
        crowded && "crowded",
      ],
      "data-spotlight": true,
    },
    h(
      "div",
      { class: "middle" },
      plate(),
      trail(scene.view.path.map(spot)),
      card(scene, choice, spot),
    ),
    h(
      "ul",
      { "aria-label": scene.words.say("cloth.seats") },
      order.map((seat) =>
        h(
          "li",
          { class: "spot", "data-seat": seat, style: spot(seat) },
          guest(scene, choice, seat),
        ),
      ),
    ),
  );
}

/** @param {Record<string, string>[]} stops */
function trail(stops) {
  const legs = stops.slice(1).map((to, i) => {
    const from = stops[i];
    return s("line", { x1: from["--x"], y1: from["--y"], x2: to["--x"], y2: to["--y"] });
  });
  return s("svg", { class: "trail", "aria-hidden": true }, legs);
}

/**
 * Between rounds the last goblet stays face up before its drinker, for whoever missed the moment.
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {(seat: number) => Record<string, string>} spot
 */
function card({ view, events, words, theme }, choice, spot) {
  const pouring = view.phase === "serve" ? choice.picked() : undefined;
  const inPlay = pouring || (view.path.length > 0 && !view.result);
  const drunk = inPlay ? null : eventsOf(events, "drank").at(-1);
  const seat = drunk?.seat ?? view.holder ?? view.sommelier;
  if (seat === null) return null;
  const drink = /** @type {import("./art.js").Drink | null} */ (
    drunk?.goblet ?? pouring ?? view.goblet
  );
  const past = drunk && view.phase === "serve";
  const secret = !drunk && drink;
  const label = words.say(drunk ? "wine.drunk" : "wine.held", { seat, goblet: drink });
  return h(
    "div",
    { class: "spot", style: spot(seat) },
    h(
      "div",
      { class: ["served", past && "past"] },
      described("turning", label, gobletCard(drink, theme)),
      drink &&
        h(
          "span",
          { class: ["tag", drink], "aria-hidden": true },
          secret && eye(),
          past ? words.say("wine.was", { goblet: drink }) : words.say(`wine.${drink}`),
        ),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {number} seat
 */
function guest(scene, choice, seat) {
  const { view, words } = scene;
  const { out, seen } = view.seats[seat];
  const serving = view.sommelier === seat && !view.result;
  const face = [
    nameTag(scene, seat),
    h(
      "span",
      { class: ["tallies", Math.max(view.safe_limit, view.poison_limit) > 2 && "tight"] },
      tally(scene, seat, "safe"),
      tally(scene, seat, "poisoned"),
    ),
    serving && described("badge serving", words.say("wine.sommelier"), bowTie()),
    seen && !view.result && described("badge seen", words.say("wine.seen"), eye()),
    out && h("span", { class: "tag stamp" }, words.say("wine.out")),
  ];
  const look = `guest ${seatLook(scene, seat)} ${out ? "out" : ""}`;
  if (!choice.legal("serve").length && !choice.legal("pass").length) {
    return h("div", { class: look }, face);
  }
  const leads = [...choice.legal("serve", null, seat), ...choice.legal("pass", seat)];
  const reason = seat === decider(scene) ? "self" : out ? "out" : seen && "seen";
  const why = reason && words.say(`wine.why.${reason}`, { seat });
  const offer = { key: `seat-${seat}`, look, leads, why };
  if (view.phase === "pass") return choice.sender(offer, face);
  return choice.option({ ...offer, slot: "guest", tags: servingTags(scene, choice, seat) }, face);
}

/**
 * What it is worth to serve this guest each goblet.
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {number} seat
 */
function servingTags(scene, choice, seat) {
  const tags = /** @type {const} */ (["safe", "poisoned"]).map((drink) =>
    valueTag(scene, choice.legal("serve", drink, seat), { mark: goblet(drink, scene.theme) }),
  );
  return tags.some(Boolean) && h("span", { class: "valuations" }, tags);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {import("./art.js").Drink} drink
 */
function tally({ view, words, theme }, seat, drink) {
  const count = view.seats[seat][drink];
  const limit = drink === "safe" ? view.safe_limit : view.poison_limit;
  // Long games have too many drinks to line up on a seat.
  const drinks =
    view.safe_limit + view.poison_limit > 5
      ? [
          count ? goblet(drink, theme) : emptyGoblet(theme),
          words.say("cloth.out_of", { count, limit }),
        ]
      : times(limit, (i) => (i < count ? goblet(drink, theme) : emptyGoblet(theme)));
  return described(
    `tally ${drink}`,
    words.say("wine.tally", { count, limit, goblet: drink }),
    h("span", null, drinks),
    h("small", null, words.say(`goblet.${drink}`)),
  );
}
