// The board in play: coins, the steps on offer, and the marks of a battle.

import { h, s } from "../../shell/dom.js";
import { eventsOf } from "../../table-parts/action-bar.js";
import { INK, LEMON, disc, line, picture, placed, shape, turned } from "../../table-parts/svg.js";
import { decider } from "../../table-parts/valuation.js";
import { coin } from "./art.js";
import { bestFew, stepValues } from "./step-values.js";
import { coordinates, Floor } from "./tiles.js";
import { walk } from "./walk.js";

/** @import { Choice } from "../../table-parts/choice.js" */
/** @import { Scene } from "./types.js" */

/** As many columns as the narrowest phone has room for. */
const MOST_COLUMNS = 13;

/** @param {{columns: number}} board */
export function isBroad({ columns }) {
  return columns > MOST_COLUMNS;
}

/** The space of the coin that is about to step. @param {Choice} choice */
export function lifted(choice) {
  return choice.picked("coin")?.replace("find-", "");
}

/** @param {Scene} scene */
export function floorOf({ view, seat }) {
  return new Floor(view.board, seat === 1);
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
export function ring(scene, choice) {
  const { view, words } = scene;
  const floor = floorOf(scene);
  const from = lifted(choice);
  const judged = inQuestion(scene, choice);
  const coins = view.coins.map((spaces, seat) =>
    spaces.map((space) =>
      h(
        "span",
        {
          class: ["coin", space === from && "lifted"],
          "data-coin": space,
          style: floor.position(space),
        },
        coin(seat, undefined, view.locked[seat].includes(space)),
      ),
    ),
  );
  const board = h(
    "div",
    {
      class: "ring",
      role: "group",
      "aria-label": words.say("sumo.board"),
      onkeydown: walk,
    },
    picture("floor", floor.width, floor.height, floor.tiles(false, false), lastSteps(scene, floor)),
    edges(floor),
    coins,
    view.battle && picture("clash", floor.width, floor.height, clash(floor, view.battle)),
    floor.board.spaces.map((space) => {
      const control = spaceControl(scene, choice, floor, space);
      Object.assign(control.style, floor.position(space));
      control.toggleAttribute("data-spotlight", judged.includes(space));
      return control;
    }),
    stepValues(scene, floor, from ? choice.legal(from) : bestFew(scene)),
  );
  // With no button inside it, a frame that scrolls must take the focus itself.
  const frame = isBroad(view.board) && scene.mode !== "play" && { tabindex: 0 };
  const style = { "--across": floor.width / 100, "--down": floor.height / 100 };
  const look = [
    "ringside pans",
    isBroad(view.board) && "broad",
    view.phase === "battle" && "still",
  ];
  return h("div", { class: look, style, ...frame }, board);
}

/**
 * The rows' numbers and the columns' letters, by which the log names spaces.
 * @param {Floor} floor
 */
function edges(floor) {
  const marks = new Map();
  for (const space of floor.board.spaces) {
    const { left, top } = floor.position(space);
    marks.set(space[0], { left, top: "100%" });
    marks.set(String(coordinates(space).row), { left: 0, top });
  }
  return h(
    "div",
    { class: "edges", "aria-hidden": true },
    [...marks].map(([text, style]) => h("span", { class: !style.left && "rank", style }, text)),
  );
}

/**
 * The spaces that must be in view: a battle, a lifted coin and its steps, the player's own coins,
 * or for someone who waits, the last move.
 * @param {Scene} scene
 * @param {Choice} choice
 */
function inQuestion({ view, seat, actions, events }, choice) {
  const from = lifted(choice);
  if (view.battle) return [view.battle.from, view.battle.to];
  if (from) return choice.legal(from).flatMap((step) => step.split("-"));
  if (actions.length > 0) return actions.flatMap((step) => step.split("-"));
  const last = eventsOf(events, "moved", "followed").at(-1);
  return last ? [last.from, last.to] : view.coins[seat ?? 0];
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {Floor} floor
 * @param {string} space
 */
function spaceControl(scene, choice, floor, space) {
  const { view, words } = scene;
  const seat = view.coins.findIndex((own) => own.includes(space));
  const locked = seat >= 0 && view.locked[seat].includes(space);
  const home = floor.home(space);
  const ground = space === view.board.centre ? "centre" : (home ?? "plain");
  const what = words.say("sumo.space", { space, seat: seat < 0 ? null : seat, locked });
  const label = words.say("sumo.ground", { what, ground, seat: home });
  if (scene.mode !== "play" && !scene.valuation) {
    return h("span", { class: "space", role: "img", "aria-label": label });
  }

  const from = lifted(choice);
  const mine = seat === decider(scene);
  const leads = mine ? choice.legal(space) : from ? choice.legal(from, space) : [];
  const why = words.say(`sumo.why.${obstacle(scene, space, from, mine, locked)}`);
  const offer = { key: space, leads, label, why, look: "space", tags: [] };
  let control;
  if (mine) control = choice.option({ ...offer, slot: "coin" });
  else if (seat >= 0 && leads.length) control = choice.option({ ...offer, look: "space attack" });
  else control = choice.sender({ ...offer, look: leads.length ? "space step" : "space" });
  control.toggleAttribute("data-next", !mine && leads.length > 0 && !choice.action);
  // Tab stops only where a step can be made; the arrow keys reach every space.
  if (!leads.length && !(mine && !scene.actions.length)) control.tabIndex = -1;
  return control;
}

/**
 * Why a space cannot be tapped, if it cannot.
 * @param {Scene} scene
 * @param {string} space
 * @param {string | undefined} from
 * @param {boolean} mine
 * @param {boolean} locked
 */
function obstacle({ view, actions }, space, from, mine, locked) {
  if (mine && locked) return "locked";
  if (view.battle) return "battle";
  if (!actions.length) return view.result ? "over" : "waiting";
  if (mine) return "stuck";
  if (!from) return "coin_first";
  return view.barred === `${from}-${space}` ? "back" : "far";
}

/**
 * Footprints of the latest turn in which anything moved.
 * @param {Scene} scene
 * @param {Floor} floor
 */
function lastSteps({ events }, floor) {
  const moves = eventsOf(events, "turn", "moved", "attacked", "followed", "pushed");
  const last = moves.findLastIndex(({ type }) => type !== "turn");
  const first = moves.findLastIndex(({ type }, i) => i < last && type === "turn");
  const tracks = moves.slice(first + 1, last + 1).map((move) => {
    if (move.type === "turn" || !move.to) return null;
    const { from, to } = move;
    const [a, b] = [floor.point(from), floor.point(to)];
    return [line(`M${a.x} ${a.y}L${b.x} ${b.y}`, INK, 7), disc(a.x, a.y, 30, "none", INK, 5)];
  });
  return s("g", { opacity: 0.3, "stroke-dasharray": "1 12" }, tracks);
}

/**
 * An arrow between the two coins, pointing at the defender.
 * @param {Floor} floor
 * @param {{from: string, to: string}} battle
 */
export function clash(floor, { from, to }) {
  const [a, b] = [floor.point(from), floor.point(to)];
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  const arrow = shape("M-22-9H0V-21L25 0 0 21V9H-22Z", LEMON, INK, 4);
  return [
    [a, b].map(({ x, y }) => disc(x, y, 44, "none", "#d2351b", 7)),
    placed((a.x + b.x) / 2, (a.y + b.y) / 2, 0.75, turned(degrees, 0, 0, arrow)),
  ];
}
