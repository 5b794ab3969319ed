// What each rival has gained since the player's last turn, in pictures.

import { h } from "../../shell/dom.js";
import { clockwise, eventsOf, nameTag } from "../../table-parts/action-bar.js";
import { described } from "../../table-parts/svg.js";
import { cardBack, cardFace } from "./cards.js";
import { crest } from "./families.js";
import { magnifier, shopFront, slip } from "./props.js";

/** @import { Scene } from "./types.js" */

const DEEDS = /** @type {const} */ (["drew", "took", "stole", "laundered", "opened"]);

/**
 * Nothing, unless the player's turn has just come.
 * @param {Scene} scene
 */
export function recap(scene) {
  const { view, events, seat, mode, actions, words } = scene;
  if (mode !== "play" || seat === null || view.phase !== "turn" || !actions.length) return null;
  const turns = eventsOf(events, "turn");
  const last = turns.filter((turn) => turn.seat === seat).at(-2) ?? turns[0];
  const deeds = eventsOf(events.slice(events.indexOf(last)), ...DEEDS);
  const rows = clockwise(view.seats.length, seat)
    .slice(1)
    .map((rival) => ({ rival, done: deeds.filter((deed) => deed.seat === rival) }))
    .filter(({ done }) => done.length > 0)
    .map(({ rival, done }) =>
      h(
        "li",
        null,
        nameTag({ ...scene, levels: [] }, rival),
        done.map((deed) => described(`deed ${deed.type}`, words.aloud(deed), picture(scene, deed))),
      ),
    );
  return rows.length > 0
    ? h("ul", { class: "recap", "aria-label": words.say("recap.title") }, rows)
    : null;
}

/**
 * @param {Scene} scene
 * @param {Scene["events"][number] & {type: (typeof DEEDS)[number]}} deed
 */
function picture(scene, deed) {
  switch (deed.type) {
    case "laundered":
      return slip(deed.amount, scene);
    case "opened":
      return shopFront(deed.colour, null);
    case "took":
      return [magnifier(), crest(deed.colour)];
    case "stole":
      if (deed.victim !== scene.seat || deed.value === null) {
        return [cardBack(deed.colour), "←", h("bdi", null, scene.words.name(deed.victim))];
      }
      return h(
        "b",
        { class: "from-you" },
        cardFace(deed.colour, deed.value, scene),
        "←",
        scene.words.say("cloth.you"),
      );
    default:
      return ["+", crest(deed.colour)];
  }
}
