// The board in play: coins, the steps on offer, and arrow keys to walk over the spaces.

import { h, s } from "../../shell/dom.js";
import { offset } from "../../shell/motion.js";
import { INK, LEMON, disc, line, picture, placed, shape, turned } from "../../table-parts/svg.js";
import { coin } from "./art.js";
import { Floor } from "./tiles.js";

/** @typedef {import("../../shell/scene.js").Scene} Scene */
/** @typedef {import("../../table-parts/choice.js").Choice} Choice */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
  const from = choice.picked("coin");
  // Of two battling coins, the nearer is the one that the bidding dock might cover.
  const battling = view.battle ? [view.battle.from, view.battle.to] : [];
  const [nearer] = battling.sort((a, b) => floor.point(b).y - floor.point(a).y);
  const coins = /** @type {string[][]} */ (view.coins).map((spaces, seat) =>
    spaces.map((space) =>
      h(
        "span",
        {
          class: ["coin", space === from && "lifted"],
          "data-coin": space,
          "data-spotlight": space === nearer,
          style: floor.position(space),
        },
        coin(seat, view.locked[seat].includes(space)),
      ),
    ),
  );
  const board = h(
    "div",
    { class: "ring", role: "group", "aria-label": words.say("sumo.board"), onkeydown: walk },
    picture("floor", floor.width, floor.height, floor.tiles(), lastSteps(scene, floor)),
    coins,
    view.battle && picture("clash", floor.width, floor.height, clash(floor, view.battle)),
    floor.board.spaces.map((space) => {
      const control = spaceControl(scene, choice, floor, space);
      Object.assign(control.style, floor.position(space));
      return control;
    }),
  );
  const style = { "--across": floor.width / 100, "--down": floor.height / 100 };
  const look = [
    "ringside",
    scene.mode === "play" && "playable",
    view.board.columns > 13 && "broad",
  ];
  return h("div", { class: look, style }, board);
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {Floor} floor
 * @param {string} space
 */
function spaceControl(scene, choice, floor, space) {
  const { view, words } = scene;
  const seat = /** @type {string[][]} */ (view.coins).findIndex((own) => own.includes(space));
  const locked = seat >= 0 && view.locked[seat].includes(space);
  const home = floor.home(space);
  const label = [
    words.say("sumo.space", { space, seat: seat < 0 ? null : seat, locked }),
    space === view.board.centre && words.say("sumo.centre"),
    home !== null && words.say("sumo.home", { seat: home }),
  ]
    .filter(Boolean)
    .join(", ");
  if (scene.mode !== "play") {
    return h("span", { class: "space", role: "img", "aria-label": label });
  }

  const from = choice.picked("coin");
  const mine = seat === scene.seat;
  const leads = mine ? choice.legal(space) : from ? choice.legal(from, space) : [];
  const why = words.say(`sumo.why.${obstacle(scene, space, from, mine, locked)}`);
  const offer = { key: space, leads, label, why, look: "space" };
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
  const last = events.findLastIndex((event) => event.from);
  const first = events.findLastIndex(({ type }, i) => i < last && type === "turn");
  const steps = events.slice(first + 1, last + 1).filter((event) => event.from && event.to);
  const tracks = steps.map(({ from, to }) => {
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
    placed((a.x + b.x) / 2, (a.y + b.y) / 2, 1, turned(degrees, 0, 0, arrow)),
  ];
}

/** Move the focus to the nearest space in an arrow key's direction. @param {KeyboardEvent} event */
function walk(event) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const here = /** @type {HTMLElement} */ (event.target);
  const ahead = [...(here.parentElement?.querySelectorAll("button") ?? [])]
    .map((space) => {
      const { x, y } = offset(here, space);
      const along = x * arrow[0] + y * arrow[1];
      return { space, along, cost: along + 1.5 * Math.abs(x * arrow[1] + y * arrow[0]) };
    })
    .filter(({ along }) => along > 1);
  ahead.sort((a, b) => a.cost - b.cost)[0]?.space.focus();
}
