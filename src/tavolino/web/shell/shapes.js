// The shapes of the server's answers. docs/http.md explains each field.

/** @typedef {import("./scene.js").Theme} Theme */

/**
 * @typedef {object} GameOption
 * @property {string} name
 * @property {"int" | "board" | "amounts" | "colour_map" | "colour_sets"} kind
 * @property {any} default
 * @property {number} [min]
 * @property {number} [max]
 * @property {Record<string, string>} [presets]
 * @property {boolean} assumed
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {number} min_players
 * @property {number} max_players
 * @property {number} default_players
 * @property {GameOption[]} options
 * @property {Record<Theme, string>} title
 * @property {Record<Theme, string>} blurb
 */

/**
 * What this server offers.
 * @typedef {object} Site
 * @property {Game[]} games
 * @property {string[]} levels
 * @property {boolean} compiled
 * @property {boolean} reachable
 * @property {string} base_url
 * @property {boolean} passphrase
 * @property {{name_length: number, chat_length: number, upload_bytes: number}} limits
 */

/**
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {"open" | "person" | "bot"} kind
 * @property {string | null} level
 * @property {boolean} away
 * @property {boolean} left
 * @property {string | null} stand_in
 */

/**
 * @typedef {object} Settings
 * @property {Theme} theme
 * @property {number | null} clock
 * @property {boolean} hints
 * @property {boolean} chat
 * @property {number | null} first
 * @property {number} pace
 * @property {boolean} shared
 */

/** @typedef {{id: number, seat: number, name: string, text: string | null, taunt: string | null}} Remark */
/** @typedef {{id: number, kind: string, seat: number, name: string, event_count: number}} Notice */

/**
 * A table's document.
 * @typedef {object} Doc
 * @property {string} id
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} version
 * @property {number | null} seat
 * @property {boolean} host
 * @property {number | null} host_seat
 * @property {string} code
 * @property {string} invite_url
 * @property {Settings} settings
 * @property {Seat[]} seats
 * @property {string[]} names
 * @property {number[]} actors
 * @property {{id: string, actions: string[]} | null} prompt
 * @property {any} view
 * @property {import("./scene.js").GameEvent[]} events
 * @property {number} events_from
 * @property {number[]} returns
 * @property {number | null} deadline
 * @property {Remark[]} chat
 * @property {Notice[]} notices
 * @property {number[]} score
 * @property {number} games
 * @property {string | null} next
 */

/** @typedef {{key: string, params: Record<string, any>}} Reason */
/** @typedef {{prompt: string, mix: {action: string, probability: number}[], reason: Reason}} Hint */
/** @typedef {{step: number, seat: number, played: string, better: string, cost: number, reason: Reason}} Mistake */

/**
 * @typedef {object} Review
 * @property {{step: number, shares: number[]}[]} chances
 * @property {number} decisions Those with a real choice.
 * @property {number} judged How many of them the coach looked at.
 * @property {Mistake[]} mistakes
 * @property {(Reason & {seat: number})[]} habits
 */

/**
 * What a page is drawn from: the server's offer, the wording that belongs to no game, and the
 * variable part of its path.
 * @typedef {{site: Site, words: import("./words.js").Words, theme: Theme, subject: string}} Visit
 */

export {};
