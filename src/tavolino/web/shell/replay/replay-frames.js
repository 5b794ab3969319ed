// A record's frames, fetched a page at a time for whichever seat is looking.

import { ask } from "../api.js";

/** @typedef {import("../api-types.js").Replay} Replay */
/** @typedef {import("../scene.js").Theme} Theme */
/** @typedef {number | "all" | null} Viewer Null is a spectator. */
/** @typedef {{pages: Map<number, Replay["frames"]>, events: import("../scene.js").GameEvent[]}} Track */

const PAGE = 200;
const PATIENCE_MS = 30_000;

export class ReplayFrames {
  /** @type {Map<Viewer, Track>} */
  #tracks = new Map();

  /**
   * @param {Blob} record The file's own bytes: the server reads whatever encoding it was saved in.
   * @param {Theme} theme A record from a family table is in that theme, whatever this says.
   */
  static async open(record, theme) {
    const first = await fetchPage(record, { theme, seat: "all", from: 0, since: 0 });
    return new ReplayFrames(record, first.theme === "family" ? "family" : theme, first);
  }

  /**
   * @param {Blob} record
   * @param {Theme} theme
   * @param {Replay} first The first page, with all secrets shown.
   */
  constructor(record, theme, first) {
    this.record = record;
    this.theme = theme;
    /** What the record says of the whole game. */
    this.about = first;
    this.#tracks.set("all", { pages: new Map([[0, first.frames]]), events: first.events });
  }

  get unfinished() {
    return this.about.outcome === null;
  }

  /** The first seat that a person began in, as far as the record says. */
  get firstPerson() {
    return this.about.holders.find(({ level }) => level === null)?.seat ?? 0;
  }

  /**
   * The seat that chose next after a step; null if chance did, or nobody.
   * @param {number} step
   */
  async deciderAt(step) {
    const actor = step < this.about.steps ? (await this.at("all", step + 1)).actor : null;
    return actor !== null && actor >= 0 ? actor : null;
  }

  /**
   * Who held each seat at a step, since one can change hands.
   * @param {import("../words.js").Words} words
   * @param {number} step
   */
  namesAt(words, step) {
    const { returns, names, holders } = this.about;
    return returns.map((_, seat) => {
      const holder = holders.findLast((each) => each.seat === seat && each.from <= step);
      return holder?.name ?? names?.[seat] ?? words.say("seat.unnamed", { seat });
    });
  }

  /**
   * @param {Viewer} viewer
   * @param {number} step
   */
  async at(viewer, step) {
    /** @type {Track} */
    const track = this.#tracks.get(viewer) ?? { pages: new Map(), events: [] };
    this.#tracks.set(viewer, track);
    const from = step - (step % PAGE);
    const frames = track.pages.get(from) ?? (await this.#fetch(viewer, track, from));
    const frame = frames[step - from];
    return { ...frame, events: track.events.slice(0, frame.event_count) };
  }

  /**
   * The nearest moment, one way or the other, that is not in the middle of a shuffle or a roll.
   * @param {Viewer} viewer
   * @param {number} step
   * @param {1 | -1} way
   */
  async decisionFrom(viewer, step, way) {
    const { steps } = this.about;
    for (let next = step + way; next >= 0 && next <= steps; next += way) {
      const { actors } = await this.at(viewer, next);
      if (!(actors[0] < 0)) return next;
    }
    return way > 0 ? steps : step;
  }

  /**
   * @param {Viewer} seat
   * @param {Track} track
   * @param {number} from
   */
  async #fetch(seat, track, from) {
    const since = track.events.length;
    const page = await fetchPage(this.record, { theme: this.theme, seat, from, since });
    if (page.events_from + page.events.length > track.events.length) {
      track.events = [...track.events.slice(0, page.events_from), ...page.events];
    }
    track.pages.set(from, page.frames);
    return page.frames;
  }
}

/**
 * @param {Blob} body
 * @param {{theme: Theme, seat: Viewer, from: number, since: number}} query
 * @returns {Promise<Replay>}
 */
function fetchPage(body, query) {
  const call = { body, query: { ...query, count: PAGE }, tries: 2, patience: PATIENCE_MS };
  return ask("POST", "replays", call);
}
