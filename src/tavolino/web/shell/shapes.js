// The shell's names for the server's answers, whose types are generated into api-types.d.ts.

/** @typedef {import("./api-types.js").components["schemas"]} Api */
/** @typedef {import("./scene.js").Theme} Theme */

/** @typedef {Omit<Api["GameOption"], "default"> & {default: any}} GameOption */
/** @typedef {Omit<Api["Game"], "options"> & {options: GameOption[]}} Game */
/** @typedef {Omit<Api["Games"], "games"> & {games: Game[]}} Site What this server offers. */
/** @typedef {Api["SeatShown"]} Seat */
/** @typedef {Required<Api["Settings"]> & {theme: Theme}} Settings */
/** @typedef {Api["ChatLine"]} Remark */
/** @typedef {Api["Notice"]} Notice */
/** @typedef {Api["Reason"]} Reason */
/** @typedef {Api["Hint"]} Hint */
/** @typedef {Api["Judgement"]} Mistake */
/** @typedef {Api["Review"]} Review */

/**
 * The shell names no game, so it leaves open whatever differs between games.
 * @template Answer
 * @typedef {Omit<Answer, "view" | "events" | "options" | "settings"> & {
 *   view: any,
 *   events: import("./scene.js").GameEvent[],
 *   options: Record<string, any>,
 * }} OfAnyGame
 */

/** @typedef {OfAnyGame<Api["Document"]> & {settings: Settings}} Doc A table's document. */

/**
 * What a page is drawn from: the server's offer, the wording that belongs to no game, and the
 * variable part of its path.
 * @typedef {{site: Site, words: import("./words.js").Words, theme: Theme, subject: string}} Visit
 */

export {};
