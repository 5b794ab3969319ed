// One seat's live copy of a table. It survives lost packets, sleeping phones and restarts.

import { address, ask } from "../api.js";

/** @typedef {import("../shapes.js").Doc} Doc */

/** Heartbeats come every 4 seconds, so this long a silence means that two were lost. */
const SILENCE_MS = 9500;
/** A socket that closes and comes straight back is not worth a notice. */
const GRACE_MS = 1500;
const LONGEST_WAIT_MS = 4000;
const WORTH_RETRYING = [4408, 4429, 4503];

export class Feed {
  /** @type {import("../scene.js").GameEvent[]} Replaced, never changed, so scenes can keep it. */
  events = [];
  /** The connection has been down long enough to say so. */
  lost = false;
  /** @type {number[]} */
  overdue = [];
  /** @type {string | null} */
  trouble = null;

  /** @type {Doc | null} */
  #doc = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #grace = 0;
  #failures = 0;
  #heardAt = 0;
  #skew = 0;
  #id;
  #onChange;
  #onRefused;

  /**
   * @param {string} id
   * @param {string | null} token Null for a spectator.
   * @param {() => void} onChange
   * @param {(status: number, detail: string) => void} onRefused For good, so the feed has stopped.
   */
  constructor(id, token, onChange, onRefused) {
    this.#id = id;
    this.token = token;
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

  /** The server's time, in seconds: a phone's own clock may be minutes out. */
  now() {
    return Date.now() / 1000 + this.#skew;
  }

  /**
   * Call a route under this table that answers with the document.
   * @param {string} route Empty to change the table itself.
   * @param {object} [body]
   * @param {number} [tries]
   */
  async send(route, body = {}, tries = 1) {
    const path = `tables/${this.#id}${route && `/${route}`}`;
    const since = this.events.length;
    const call = route === "actions" ? { body: { ...body, since } } : { body, query: { since } };
    this.#accept(await ask(route ? "POST" : "PATCH", path, { ...call, token: this.token, tries }));
  }

  /** After a sleep or a change of network, do not wait for a timer to find the socket dead. */
  wake() {
    const stale = Date.now() - this.#heardAt > SILENCE_MS / 2;
    if (stale || !this.#socket) this.#connect();
  }

  stop() {
    this.#hangUp();
    clearTimeout(this.#grace);
    this.#grace = 0;
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }

  #connect() {
    this.#hangUp();
    const url = address(`api/tables/${this.#id}/live`);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    let detail = "";
    socket.onopen = () => {
      const token = this.token ?? undefined;
      socket.send(JSON.stringify({ token, since: this.events.length, heartbeat: true }));
    };
    socket.onmessage = ({ data }) => {
      if (socket !== this.#socket) return;
      const message = JSON.parse(data);
      if ("detail" in message) detail = message.detail;
      else this.#hear(message);
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.#socket) return;
      if (code < 4000 || WORTH_RETRYING.includes(code)) return this.#retry();
      this.stop();
      this.#onRefused(code - 4000, detail);
    };
    this.#watch();
  }

  #retry() {
    this.#hangUp();
    this.#grace ||= setTimeout(() => this.#lose(), GRACE_MS);
    // Jitter keeps a whole room from knocking at once on a server that has just come back.
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#connect(), wait);
  }

  #watch() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#lose();
      this.#connect();
    }, SILENCE_MS);
  }

  #lose() {
    this.lost = true;
    this.#onChange();
  }

  /** @param {any} message */
  #hear(message) {
    this.#watch();
    clearTimeout(this.#grace);
    this.#grace = this.#failures = 0;
    this.#heardAt = Date.now();
    this.lost = false;
    if (!("heartbeat" in message)) return this.#accept(message);
    this.#skew = message.heartbeat - Date.now() / 1000;
    this.overdue = message.overdue;
    this.trouble = message.trouble?.detail ?? null;
    this.#onChange();
  }

  /** @param {Doc} doc */
  #accept(doc) {
    if (this.#doc && doc.version < this.#doc.version) return;
    if (doc.events_from > this.events.length) return this.#connect();
    if (doc.events_from + doc.events.length !== this.events.length) {
      this.events = [...this.events.slice(0, doc.events_from), ...doc.events];
      this.overdue = [];
    }
    this.#doc = doc;
    this.#onChange();
  }
}
