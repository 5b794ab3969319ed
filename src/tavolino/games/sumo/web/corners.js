// Each player's corner (stones, progress, fist), and what the action bar offers.

import { h } from "../../shell/dom.js";
import { actionBar, eventsOf, nameTag, seatLook, times } from "../../table-parts/action-bar.js";
import { described } from "../../table-parts/svg.js";
import { decider } from "../../table-parts/valuation.js";
import { coin, fist, hollow, openHand, stone } from "./art.js";
import { isBroad, lifted } from "./ring.js";

/** @import { Choice } from "../../table-parts/choice.js" */
/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {"near" | "far"} side
 */
export function corner(scene, seat, side) {
  const { view, words, options } = scene;
  const count = view.stones[seat];
  const bidder = hand(scene, seat);
  /** @type {(goal: string, count: number, needed: number, piece: () => Element) => HTMLElement} */
  const progress = (goal, count, needed, piece) =>
    described(
      "goal",
      words.say(`sumo.${goal}.count`, { count, needed }),
      h("small", null, words.say(`sumo.${goal}`)),
      times(needed, (i) => (i < count ? piece() : hollow())),
    );
  return h(
    "div",
    {
      class: [
        "corner",
        side,
        bidder && "bidding",
        side === "near" && view.battle && scene.actions.length > 0 && "asked",
        seatLook(scene, seat),
      ],
      "data-seat": seat,
    },
    described("side", words.say(`coin.${seat}`), coin(seat)),
    nameTag(scene, seat),
    described(
      "pool",
      words.say("stones", { count }),
      h("b", null, count),
      times(view.max_stones, (i) => (i < count ? stone() : hollow())),
    ),
    h(
      "span",
      { class: "progress" },
      progress("locked", view.locked[seat].length, options.coins_to_win, () => coin(seat)),
      progress("knocked", view.knocked_out[1 - seat], options.knockouts_to_win, () =>
        coin(1 - seat),
      ),
    ),
    bidder,
  );
}

/**
 * A fist during a battle, and afterwards the open hand, until the next coin moves.
 * @param {Scene} scene
 * @param {number} seat
 */
function hand({ view, events, words }, seat) {
  /** @type {(state: string, stones: number | null, art: Element) => HTMLElement} */
  const shown = (state, stones, art) =>
    described(
      `bidder ${state}`,
      words.say(`sumo.hand.${state}`, { stones }),
      art,
      h("small", null, words.say(`sumo.hand.${state}.short`, { stones })),
    );
  if (view.battle) {
    if (!view.battle.has_bid[seat]) return shown("thinking", null, openHand(seat, 0));
    const bid = eventsOf(events, "bid").findLast((event) => event.seat === seat);
    return shown("sealed", bid?.stones ?? null, fist(seat));
  }
  const last = eventsOf(events, "battle", "moved").at(-1);
  return last?.type === "battle" && shown("open", last.bids[seat], openHand(seat, last.bids[seat]));
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
export function decision(scene, choice) {
  const { view, words } = scene;
  if (!scene.actions.length) {
    // A step shows on the board, and only what came of a battle needs words.
    const last = eventsOf(scene.events, "moved", "attacked", "battle", "held", "pushed").at(-1);
    const told = last && last.type !== "moved" && last.type !== "attacked" && !view.result;
    return h("p", { class: "caption" }, told && words.aloud(last));
  }
  if (view.battle) return bidding(scene, choice);
  const passing = choice.legal("pass");
  if (passing.length) {
    const pass = { key: "pass", leads: passing, look: "button primary" };
    const buttons = choice.sender(pass, words.action("pass"));
    return actionBar(scene, { prompt: words.say("sumo.ask.pass"), buttons });
  }
  const stage = choice.picked() ? "attack" : lifted(choice) ? "space" : "coin";
  const ask = words.say(`sumo.ask.${stage}`, view);
  return actionBar(scene, {
    prompt: choice.prompt(ask),
    pieces: isBroad(view.board) && stage !== "attack" && ownCoins(scene, choice),
    buttons: stage === "attack" && choice.confirm(ask, words.say("sumo.attack")),
  });
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
function bidding(scene, choice) {
  const { view, words } = scene;
  const seat = decider(scene) ?? 0;
  const chosen = Number(choice.action?.split(" ")[1] ?? 0);
  const rival = { seat: 1 - seat, count: view.stones[1 - seat] };
  const prompt = choice.prompt(
    words.say("sumo.ask.bid", rival),
    words.say("sumo.rival_pool", rival),
  );
  if (scene.actions.length === 1) {
    const only = { key: "bid-0", leads: scene.actions, look: "button primary" };
    return actionBar(scene, {
      prompt,
      buttons: choice.sender(only, words.action(scene.actions[0])),
    });
  }
  const bids = times(view.stones[seat] + 1, (count) =>
    choice.option(
      {
        key: `bid-${count}`,
        leads: choice.legal("bid", count),
        label: words.action(`bid ${count}`),
        look: `piece bid ${count > 0 && count <= chosen ? "palmed" : ""}`,
      },
      count > 0 && stone(),
      h("b", null, count),
    ),
  );
  const confirm = choice.confirm(words.say("sumo.why.bid"));
  return actionBar(scene, {
    prompt,
    pieces: h("div", { class: "pieces" }, bids),
    buttons: confirm,
  });
}

/**
 * On a board that is wider than the screen, the way to a coin that is out of sight.
 * @param {Scene} scene
 * @param {Choice} choice
 */
function ownCoins(scene, choice) {
  const { view, words } = scene;
  const side = decider(scene) ?? 0;
  const coins = view.coins[side]
    .filter((space) => choice.legal(space).length > 0)
    .map((space) =>
      choice.option(
        {
          slot: "coin",
          key: `find-${space}`,
          leads: choice.legal(space),
          label: words.say("sumo.find", { space }),
          look: "piece find",
        },
        coin(side, space),
      ),
    );
  return h("div", { class: "pieces" }, coins);
}
