// One seat's live copy of a table. It survives lost packets, sleeping phones, restarts and restores.

import { ask, Refusal } from "../api.js";
import { isTemporary, Socket } from "./socket.js";

/** @typedef {import("../shapes.js").Doc} Doc */

/** Heartbeats come every 4 seconds, so this long a silence means that two were lost. */
const SILENCE_MS = 9500;
/** A socket that closes and comes straight back is not worth a notice. */
const GRACE_MS = 1500;
const LONGEST_WAIT_MS = 4000;
const TRIES = 3;
const RESEND_MS = 1500;

export class Feed {
  /** @type {import("../scene.js").GameEvent[]} Replaced, never changed, so scenes can keep it. */
  events = [];
  /** How often the server has gone back on what it had said, as when a backup is restored. */
  rewinds = 0;
  /**
   * `polling` while plain requests get through and sockets do not, as behind some proxies.
   * @type {"live" | "polling" | "lost"}
   */
  link = "live";
  /** @type {string | null} Why the server says that the game is held up. */
  trouble = null;
  /** @type {number[]} The seats that have thought so long that a bot may soon be seated there. */
  warned = [];

  /** @type {Doc | null} */
  #doc = null;
  /** @type {number[] | null} From the last heartbeat, which also counts the time that has passed. */
  #mayStandIn = null;
  /** @type {Socket | null} */
  #socket = null;
  #stopped = false;
  #timer = 0;
  #grace = 0;
  #failures = 0;
  /** Plain requests that were answered since a socket last was. */
  #polls = 0;
  #heardAt = 0;
  /** @type {number | null} The server's time when this page's steady clock stood at zero. */
  #epoch = null;
  #id;
  #onChange;
  #onRefused;

  /**
   * @param {string} id
   * @param {string | null} handle Null for a spectator.
   * @param {() => void} onChange
   * @param {(refusal: Refusal) => void} onRefused For good, so the feed has stopped.
   */
  constructor(id, handle, onChange, onRefused) {
    this.#id = id;
    this.handle = handle;
    this.#onChange = onChange;
    this.#onRefused = onRefused;
    this.#connect();
  }

  get ready() {
    return this.#doc !== null;
  }

  get doc() {
    if (!this.#doc) throw new Error("The feed has no document yet");
    return this.#doc;
  }

  /** The seats for which this feed's holder may seat a bot now. */
  get mayStandIn() {
    return this.#mayStandIn ?? this.doc.may_stand_in;
  }

  /** The server's time in seconds, or null until it has told it. A phone's own is never used. */
  now() {
    return this.#epoch === null ? null : this.#epoch + performance.now() / 1000;
  }

  /**
   * Answer a prompt. However many ways it is sent, it counts once. What has been sent cannot be
   * called back, so it is sent again until the server takes it, refuses it or stops asking.
   * @param {string} prompt
   * @param {string} action
   * @param {() => void} onDoubt Called once, if the first tries bring no answer.
   */
  async act(prompt, action, onDoubt) {
    const { rewinds } = this;
    const isOpen = () =>
      !this.#stopped && rewinds === this.rewinds && this.#doc?.prompt?.id === prompt;
    if (await this.#socket?.act(prompt, action)) return;
    if ((await this.#post(prompt, action, TRIES)) || !isOpen()) return;
    onDoubt();
    do await new Promise((done) => setTimeout(done, RESEND_MS));
    while (isOpen() && (this.link === "lost" || !(await this.#post(prompt, action, 1))));
  }

  /**
   * Send a command that answers with the document. It is repeated if need be, and counts once.
   * @param {string} route Empty to change the table itself.
   * @param {object} [body]
   */
  async send(route, body = {}) {
    const call = { body, query: { since: this.events.length }, tries: TRIES, once: true };
    await this.#request(route ? "POST" : "PATCH", route && `/${route}`, call);
  }

  /** Fetch the document now, for a command that builds on a change which another feed made. */
  refresh() {
    return this.#request("GET", "", { query: { since: this.events.length } });
  }

  /** After a sleep or a change of network, do not wait for a timer to find the socket dead. */
  wake() {
    // The steady clock stops while a phone sleeps, and the calendar does not.
    if (this.#socket && Math.abs(Date.now() - this.#heardAt) < SILENCE_MS / 2) return;
    this.#epoch = null;
    this.#connect();
  }

  stop() {
    this.#stopped = true;
    this.#hangUp();
    clearTimeout(this.#grace);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {import("../api.js").Call} call
   */
  async #request(method, path, call) {
    const { rewinds } = this;
    const doc = await ask(method, `tables/${this.#id}${path}`, { ...call, handle: this.handle });
    if (rewinds === this.rewinds) this.#advance(doc);
  }

  /**
   * @param {string} prompt
   * @param {string} action
   * @param {number} tries
   * @returns {Promise<boolean>} Whether it is known to be stored.
   */
  async #post(prompt, action, tries) {
    const body = { prompt, action, since: this.events.length };
    try {
      await this.#request("POST", "/actions", { body, tries });
      return true;
    } catch (error) {
      // A fault in the server itself would only happen again.
      if (error instanceof Refusal && isTemporary(error) && error.code !== "internal") return false;
      throw error;
    }
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
  }

  #connect() {
    this.#hangUp();
    let version = this.#doc?.version ?? 0;
    this.#socket = new Socket(this.#id, this.handle, {
      onDocument: (doc, first) => {
        // One socket's documents come in order, so a lower version begins another history.
        if (!first && doc.version < version) return this.#connect();
        this.#hear();
        if (first) this.#reconcile(doc, version);
        else this.#advance(doc);
        version = doc.version;
      },
      onHeartbeat: ({ heartbeat, trouble, warned = [], may_stand_in = null }) => {
        this.#hear();
        this.#epoch = heartbeat - performance.now() / 1000;
        this.trouble = trouble?.detail ?? null;
        this.warned = warned;
        this.#mayStandIn = may_stand_in;
        this.#onChange();
      },
      onClose: (refusal) => {
        if (refusal && !isTemporary(refusal)) this.#giveUp(refusal);
        else this.#retry();
      },
    });
    this.#watch();
  }

  /** @param {Refusal} refusal */
  #giveUp(refusal) {
    this.stop();
    this.#onRefused(refusal);
  }

  #retry() {
    this.#hangUp();
    this.#grace ||= setTimeout(() => this.#lose(), GRACE_MS);
    // Jitter keeps a whole room from knocking at once on a server that has just come back.
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#connect(), wait);
    if (this.#failures++ > 0 || !this.ready) void this.#poll();
  }

  async #poll() {
    const failures = this.#failures;
    const version = this.#doc?.version ?? 0;
    const call = { handle: this.handle, query: { now: "true" }, tries: 1 };
    const answer = await ask("GET", `tables/${this.#id}`, call).catch((refusal) => refusal);
    if (this.#stopped || this.#failures < failures) return;
    if (answer instanceof Refusal) {
      if (!isTemporary(answer)) return this.#giveUp(answer);
      this.#polls = 0;
      if (this.link === "polling") this.#lose();
      return;
    }
    // The first answer may only mean that the server has just come back.
    if (++this.#polls > 1) this.link = "polling";
    this.#epoch = answer.now - performance.now() / 1000;
    this.#reconcile(answer, version);
  }

  #watch() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#lose();
      this.#retry();
    }, SILENCE_MS);
  }

  #lose() {
    if (this.#polls > 1) return;
    this.link = "lost";
    this.#onChange();
  }

  #hear() {
    this.#watch();
    clearTimeout(this.#grace);
    this.#grace = this.#failures = this.#polls = 0;
    this.#heardAt = Date.now();
    this.link = "live";
  }

  /**
   * Take a document with all its events as the truth, even if it undoes what the page has shown.
   * @param {Doc} doc
   * @param {number} known The version that the page held when it asked.
   */
  #reconcile(doc, known) {
    const differs = this.events
      .slice(0, doc.events.length)
      .some((event, index) => JSON.stringify(event) !== JSON.stringify(doc.events[index]));
    const shorter =
      doc.version >= (this.#doc?.version ?? 0) && doc.events.length < this.events.length;
    if (doc.version < known || differs || shorter) {
      this.rewinds++;
      this.#doc = null;
      this.events = [];
    }
    this.#advance(doc);
  }

  /** @param {Doc} doc Dropped if a newer one has overtaken it. */
  #advance(doc) {
    if (this.#stopped || doc.version < (this.#doc?.version ?? 0)) return;
    if (doc.events_from > this.events.length) return this.#connect();
    if (doc.events_from + doc.events.length !== this.events.length) {
      this.events = [...this.events.slice(0, doc.events_from), ...doc.events];
    }
    if (this.#doc && waitingFor(doc) !== waitingFor(this.#doc)) {
      this.warned = [];
      this.#mayStandIn = null;
    }
    this.#doc = doc;
    this.#onChange();
  }
}

/**
 * While this stays the same, so does what the last heartbeat said about who is holding the game up.
 * @param {Doc} doc
 */
function waitingFor({ events, events_from, seats, paused, settings }) {
  return JSON.stringify([events_from + events.length, seats, paused, settings.clock]);
}
