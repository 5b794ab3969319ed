// Now and then a bot says a set phrase. When, and which, follows from the table's id and the place
// of a public event alone, so it can tell no secret, and every page hears the same.

const ONE_IN = 6;
/** A game's first phrases are its bluffs, which fit any moment. */
const BLUFFS = 3;

/**
 * @param {import("../shapes.js").Doc} doc
 * @param {import("../scene.js").GameEvent[]} events
 * @param {number} from The first that is news.
 * @param {string[]} types Those at which the game's bots talk.
 */
export function banter({ id, seats, names }, events, from, types) {
  const remarks = events.slice(from).flatMap(({ type, seat }, index) => {
    const lot = hash(`${from + index} ${id}`);
    if (!types.includes(type) || !seats[seat].level || lot % ONE_IN !== 0) return [];
    const taunt = `taunt.${1 + (Math.floor(lot / ONE_IN) % BLUFFS)}`;
    return [{ id: 0, seat, name: names[seat], text: null, taunt }];
  });
  return remarks.at(-1);
}

/** FNV-1a, without its weak low bits. @param {string} text */
function hash(text) {
  const mix = (/** @type {number} */ sum, /** @type {string} */ letter) =>
    Math.imul(sum ^ letter.charCodeAt(0), 0x01000193);
  return [...text].reduce(mix, 0x811c9dc5) >>> 12;
}
