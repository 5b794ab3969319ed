// The seam between the shell, which names no game, and a game's folder, which holds no rules.

/** @typedef {import("./words.js").Words} Words */
/** @typedef {"classic" | "family"} Theme */
/** @typedef {{type: string, [field: string]: any}} GameEvent */
/** @typedef {[seat: number, action: string]} Step */

/** @typedef {{action: string, value: number, best: boolean}} Valued `value` is a share of the win. */

/**
 * What the coach makes of one decision.
 * @typedef {object} Valuation
 * @property {number} seat Who decides.
 * @property {Valued[]} choices Every legal action, the best first.
 * @property {string} [played] In a replay, what was chosen.
 * @property {boolean} [mistake] Whether the coach blames that. A choice can fall short without.
 */

/**
 * All that a game's table needs to draw one moment.
 * @template [View=any]
 * @template {GameEvent} [Event=GameEvent]
 * @typedef {object} Scene
 * @property {View} view What lies before the seat.
 * @property {import("./shapes.js").Api["Outcome"] | null} [outcome] Once there is one, it names the
 *   winners, and the view's `result` does not.
 * @property {number | null} seat Null to watch.
 * @property {string[]} names By seat.
 * @property {number[]} actors The seats that are awaited.
 * @property {string[]} actions The seat's legal actions; empty if it is not to act. A replay has
 *   them only with `valuation`, to be looked at: nothing can be sent.
 * @property {string | null} promptId Changes with each decision: drop a half-made choice then.
 * @property {boolean} busy An answer is on its way, so nothing may be sent.
 * @property {Record<string, any>} options
 * @property {Event[]} events All that the seat has seen so far.
 * @property {Words} words
 * @property {Theme} theme
 * @property {"play" | "watch" | "tv" | "replay"} mode
 * @property {(number | null)[]} [levels] By seat: a bot's level, whose face it wears.
 * @property {boolean} [chains] Whether an answer may bring the next one with it.
 * @property {boolean} [unhurried] Only bots are waiting, so every moment can take its time.
 * @property {string[]} suggested The actions that a hint or a tutorial points at.
 * @property {Valuation} [valuation] To be drawn on the pieces.
 * @property {string} [spotlight] A selector for what must be in view, where a tutorial has its own.
 */

/**
 * A game's table. `show` draws at once. `stage` acts out new events, starting from what is on
 * screen, and ends as `show` would. The shell calls neither while a `stage` is running.
 * @typedef {HTMLElement & {
 *   show(scene: Scene): void,
 *   stage(events: GameEvent[], scene: Scene): Promise<void>,
 * }} GameTable
 */

/**
 * The default export of `games/GAME/table.js`.
 * `needsCover` says whether a shared device must change hands behind the cover screen at this
 * public view; without it, the cover is always used. `task` picks the `phase.…` sentence that says
 * what is awaited, where the view's phase alone would promise a choice that is not there.
 * `bluffs` are the types of event at which a bot may say a set phrase.
 * @typedef {{
 *   new (): GameTable,
 *   bluffs?: string[],
 *   needsCover?(view: any): boolean,
 *   task?(view: any): string,
 * }} GameTableClass
 */

/**
 * `auto` is applied first; then the shell waits for one of `expect`, or for Next if there is none.
 * `look` is the scene's spotlight.
 * @typedef {{say: string, auto?: Step[], expect?: string[], look?: string}} TutorialStep
 * @typedef {object} Tutorial
 * @property {Record<string, any>} options
 * @property {number} seat
 * @property {string[]} names Catalogue keys, or the names themselves.
 * @property {TutorialStep[]} steps
 */

/**
 * The exports of `games/GAME/guide.js`.
 * @typedef {object} Guide
 * @property {(words: Words, theme: Theme, options: Record<string, any>) => Element} rulesPage
 * @property {Tutorial} tutorial
 */

/**
 * What the editor of one option starts from.
 * @typedef {object} EditorSetup
 * @property {Words} words
 * @property {import("./shapes.js").GameOption} option
 * @property {any} value
 * @property {(value: unknown) => Promise<any>} judge Asks the engine: resolves to the value in its
 *   one written form, or rejects with the Refusal.
 * @property {(value: unknown) => {table: string, card: string | null}} links To a new table with
 *   this value, and to the page that prints it.
 * @property {(draft: unknown, value: unknown) => void} [onChange] Told of each draft at once, with
 *   null, and again with its value once the engine has taken it.
 */

/**
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {() => unknown} read It may throw a sentence.
 * @property {() => unknown} [draft] Needed if `read` can throw: the work so far, to start from again.
 */

/**
 * The exports of `games/GAME/house.js`.
 * @typedef {object} House
 * @property {Record<string, (setup: EditorSetup) => Editor>} editors By option.
 * @property {(words: Words, options: Record<string, any>) => Element} [preview] The set-up.
 */

/** @typedef {{words: Words, theme: Theme, options: Record<string, any>}} Printing */

/**
 * The exports of `games/GAME/card.js`: the game's part of the printed card.
 * @typedef {object} CardSide
 * @property {"front" | "back"} side The back bears nothing else.
 * @property {(printing: Printing) => import("./dom.js").Child} face
 * @property {string[]} [options] Those that change the face, and so can be edited beside it.
 * @property {(printing: Printing, widthMm: number, heightMm: number) => string[]} [notes] What to
 *   know before printing the face at that size.
 * @property {(printing: Printing) => Element[]} [fullSize] Whole pages for real pieces.
 */

/**
 * Answer the current prompt from inside a game's table.
 * @param {Element} table
 * @param {string} action
 * @param {string} [then] The answer to the next prompt, where the scene `chains`.
 */
export function act(table, action, then) {
  table.dispatchEvent(new CustomEvent("act", { bubbles: true, detail: { action, then } }));
}
