// All the seats that this browser holds at one table: none, one, or several on a shared device.

import { ask } from "../api.js";
import { dropToken, join, tableAddress } from "../keyring.js";
import { Feed } from "./feed.js";

export class Device {
  /** @type {() => void} Called only while `main` has a document. */
  onChange = () => {};
  onRemoved = () => {};
  /** @type {(reason: string) => void} */
  onGone = () => {};
  running = false;

  /** @type {Feed[]} */
  #feeds = [];
  /** @type {Feed | null} The public view, for a spectator or between two players' turns. */
  #watcher = null;
  #tokens;

  /**
   * @param {string} id
   * @param {string[]} tokens
   */
  constructor(id, tokens) {
    this.id = id;
    this.#tokens = tokens;
    const wake = () => {
      if (this.running && !document.hidden) for (const feed of this.#all) feed.wake();
    };
    for (const name of ["online", "pageshow"])
      addEventListener(name, (event) => {
        if (!("persisted" in event) || event.persisted) wake();
      });
    document.addEventListener("visibilitychange", wake);
  }

  start() {
    this.running = true;
    this.#feeds = this.#tokens.map((token) => this.#open(token));
    this.#keepWatcher();
  }

  stop() {
    this.running = false;
    for (const feed of this.#all) feed.stop();
  }

  /** The feeds of this device's own tokens. */
  get seated() {
    return this.#feeds.filter((feed) => feed.ready);
  }

  /** The feed that speaks for the device: the host's if it is here. */
  get main() {
    const { seated } = this;
    return seated.find((feed) => feed.doc.host) ?? seated[0] ?? this.#watcher ?? this.#feeds[0];
  }

  get watcher() {
    return this.#watcher ?? this.main;
  }

  get shared() {
    return this.#feeds.length > 1;
  }

  get lost() {
    return this.#all.some((feed) => feed.lost);
  }

  /** @param {number} seat */
  feedAt(seat) {
    return this.seated.find((feed) => feed.doc.seat === seat);
  }

  /** @param {string} name */
  async sit(name) {
    const token = await join(this.id, name);
    history.replaceState(null, "", tableAddress(this.id));
    if (this.#feeds.some((feed) => feed.token === token)) return;
    this.#feeds.push(this.#open(token));
    this.#keepWatcher();
  }

  /**
   * Leave with every seat. In play the tokens are kept, to take the seats back with.
   */
  async leave() {
    const { seated } = this;
    const waiting = this.main.doc.status === "waiting";
    // The sockets would report the seats as taken away.
    this.running = false;
    try {
      for (const { token } of seated) {
        await ask("POST", `tables/${this.id}/leave`, { token, body: {} });
        if (waiting && token) dropToken(this.id, token);
      }
    } catch (error) {
      this.running = true;
      throw error;
    }
    this.stop();
  }

  get #all() {
    return this.#watcher ? [...this.#feeds, this.#watcher] : this.#feeds;
  }

  /** @param {string | null} token */
  #open(token) {
    const onChange = () => this.#report();
    /** @type {Feed} */
    const feed = new Feed(this.id, token, onChange, (status, detail) => {
      if (!this.running) return;
      if (status === 401 && token) return this.#unseat(feed, token);
      this.stop();
      this.onGone(detail);
    });
    return feed;
  }

  #report() {
    if (this.running && this.#all.every((feed) => feed.ready)) this.onChange();
  }

  /**
   * @param {Feed} feed
   * @param {string} token
   */
  #unseat(feed, token) {
    dropToken(this.id, token);
    this.#feeds = this.#feeds.filter((each) => each !== feed);
    if (this.#feeds.length === 0) this.onRemoved();
    this.#keepWatcher();
    this.#report();
  }

  #keepWatcher() {
    if (this.#feeds.length !== 1) this.#watcher ??= this.#open(null);
    else {
      this.#watcher?.stop();
      this.#watcher = null;
    }
  }
}
