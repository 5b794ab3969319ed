// A record's frames, fetched a page at a time for whichever seat is looking.

import { ask } from "../api.js";

/** @typedef {number | "all" | null} Viewer Null is a spectator. */
/** @typedef {{step: number, view: any, actors: number[], event_count: number}} Frame */
/** @typedef {{pages: Map<number, Frame[]>, events: import("../scene.js").GameEvent[]}} Track */

const PAGE = 200;
const PATIENCE_MS = 30_000;

export class Reel {
  game = "";
  steps = 0;
  /** @type {Record<string, any>} */
  options = {};
  /** @type {string[] | null} */
  names = null;
  /** @type {{reason: string, seat: number | null} | null} */
  ended = null;
  players = 0;

  /** @type {Map<Viewer, Track>} */
  #tracks = new Map();

  /**
   * @param {Blob} record The file's own bytes: the server reads whatever encoding it was saved in.
   * @param {import("../scene.js").Theme} theme
   */
  constructor(record, theme) {
    this.record = record;
    this.theme = theme;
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
    for (let next = step + way; next >= 0 && next <= this.steps; next += way) {
      const { actors } = await this.at(viewer, next);
      if (!(actors[0] < 0)) return next;
    }
    return way > 0 ? this.steps : step;
  }

  /**
   * @param {Viewer} viewer
   * @param {Track} track
   * @param {number} from
   * @returns {Promise<Frame[]>}
   */
  async #fetch(viewer, track, from) {
    const query = {
      seat: viewer,
      from,
      count: PAGE,
      since: track.events.length,
      theme: this.theme,
    };
    const page = await ask("POST", "replays", {
      body: this.record,
      query,
      tries: 2,
      patience: PATIENCE_MS,
    });
    ({
      game: this.game,
      steps: this.steps,
      options: this.options,
      names: this.names,
      ended: this.ended,
    } = page);
    this.players = page.returns.length;
    if (page.events_from + page.events.length > track.events.length) {
      track.events = [...track.events.slice(0, page.events_from), ...page.events];
    }
    track.pages.set(from, page.frames);
    return page.frames;
  }
}
