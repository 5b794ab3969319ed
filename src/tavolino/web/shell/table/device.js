// All that this browser holds at one table: nothing, a seat, several seats, or only the host's role.

import { ask } from "../api.js";
import * as keyring from "../keyring.js";
import { Feed } from "./feed.js";

/** @typedef {import("../api.js").Refusal} Refusal */
/** @typedef {import("../shapes.js").Doc} Doc */

export class Device {
  /** The last seat here was lost, and not by this page's doing. */
  onUnseated = () => {};
  /** @type {(refusal: Refusal) => void} */
  onGone = () => {};
  /** The connection is down, and there is no document to show yet. */
  onStranded = () => {};
  /** The host has removed this browser's player, so it is offered no seat. */
  removed = false;

  /** @type {Feed[]} */
  #feeds = [];
  /** @type {Feed | null} The public view, for a spectator or between two players' turns. */
  #watcher = null;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #life = new AbortController();
  #leaving = false;
  #covered = false;
  #onlyWatches;

  /**
   * @param {string} id
   * @param {boolean} [onlyWatches] Whatever seats the browser holds, as on a television.
   */
  constructor(id, onlyWatches = false) {
    const { signal } = this.#life;
    this.id = id;
    this.#onlyWatches = onlyWatches;
    const wake = () => {
      if (!document.hidden) for (const feed of this.#all) feed.wake();
    };
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    keyring.onKeysChanged(() => this.#followKeyring(), signal);
    this.#followKeyring();
  }

  stop() {
    this.#life.abort();
    for (const feed of this.#all) feed.stop();
  }

  /**
   * Call `listener` after every change, while the device is `ready`.
   * @param {() => void} listener
   * @returns {() => void} Ends that.
   */
  watch(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Have everything drawn again, as after a choice that only this browser knows of. */
  report() {
    if (this.ready) for (const listener of [...this.#listeners]) listener();
  }

  get ready() {
    return !this.#life.signal.aborted && this.#all.every((feed) => feed.ready);
  }

  /** The feeds of this browser's tokens. A host who does not play has one without a seat. */
  get held() {
    return this.#feeds.filter((feed) => feed.ready);
  }

  get seated() {
    return this.held.filter((feed) => feed.doc.seat !== null);
  }

  /** The feed that speaks for the device: the host's if it is here. */
  get main() {
    const { held } = this;
    return held.find((feed) => feed.doc.host) ?? held[0] ?? this.#watcher ?? this.#feeds[0];
  }

  get watcher() {
    return this.#watcher ?? this.main;
  }

  get shared() {
    return this.seated.length > 1;
  }

  /** Whether the last seat of a device that was shared waits behind a cover for its player. */
  get covered() {
    return this.#covered && this.seated.length === 1 && this.main.doc.status === "playing";
  }

  uncover() {
    keyring.note(this.id, { covered: false });
    this.#followKeyring();
  }

  /** Whether anyone takes part from another device. */
  get hasCompany() {
    const { seats, host, host_seat } = this.main.doc;
    const elsewhere = seats.some(
      ({ kind, left }, seat) => kind === "person" && !left && !this.feedAt(seat),
    );
    return elsewhere || (host_seat === null && !host);
  }

  /** The worst state that any of the connections is in. */
  get link() {
    const links = this.#all.map((feed) => feed.link);
    return links.includes("lost") ? "lost" : links.includes("polling") ? "polling" : "live";
  }

  get rewinds() {
    return this.#all.reduce((sum, feed) => sum + feed.rewinds, 0);
  }

  /** The rematch to go on to. Someone who had left is asked first. */
  get next() {
    return this.able("rematch").length > 0 ? null : this.main.doc.next;
  }

  /**
   * The feeds here whose holders, says the server, may send this command now.
   * @param {Doc["may"][number]} command
   */
  able(command) {
    return this.held.filter((feed) => feed.doc.may.includes(command));
  }

  /** @param {number} seat */
  feedAt(seat) {
    return this.seated.find((feed) => feed.doc.seat === seat);
  }

  /** @param {string} name */
  async sit(name) {
    const { main } = this;
    const known = main.doc.seat === null ? (main.token ?? keyring.retiredToken(main.doc)) : null;
    await keyring.join(this.id, name, known);
    this.#keysChanged();
  }

  /**
   * Leave with these seats, in one step. In play the tokens are kept, to take the seats back with.
   * @param {Feed[]} feeds
   */
  async leave(feeds) {
    const waiting = this.main.doc.status === "waiting";
    const [token, ...tokens] = tokensOf(feeds);
    this.#leaving = true;
    try {
      const call = { token, body: { tokens }, tries: 3, once: true };
      await ask("POST", `tables/${this.id}/leave`, call);
    } finally {
      this.#leaving = false;
    }
    for (const each of waiting ? [token, ...tokens] : []) keyring.retireToken(this.id, each, false);
    this.#keysChanged();
  }

  /** Take back every seat here in one step, so that no bot moves in between. */
  async reclaim() {
    const [first, ...others] = this.able("reclaim");
    await first?.send("reclaim", { tokens: tokensOf(others) });
  }

  /**
   * Forget a seat, which stays at the table for whoever else holds its token.
   * @param {Feed} feed
   */
  drop(feed) {
    keyring.dropToken(this.id, String(feed.token));
    this.#keysChanged();
  }

  /**
   * Stop, and take every token on to the rematch, which will say which of them hold seats there.
   * @param {string} next
   */
  moveOn(next) {
    keyring.keepTokens(next, tokensOf(this.held));
    keyring.note(next, { code: this.main.doc.code, covered: this.#covered });
    keyring.note(this.id, { over: true, followed: next });
    this.stop();
  }

  get #all() {
    return this.#watcher ? [...this.#feeds, this.#watcher] : this.#feeds;
  }

  #keysChanged() {
    history.replaceState(history.state, "", keyring.tableAddress(this.id));
    this.#followKeyring();
  }

  /** One feed for each token, and the public view unless there is just one to show. */
  #followKeyring() {
    if (this.#life.signal.aborted) return;
    const keys = keyring.keysFor(this.id);
    const tokens = this.#onlyWatches ? [] : keys.tokens;
    this.#covered = keys.covered === true;
    const before = this.#all;
    const feedOf = (/** @type {string | null} */ token) =>
      before.find((feed) => feed.token === token) ?? this.#open(token);
    this.#feeds = tokens.map(feedOf);
    this.#watcher = tokens.length === 1 && !this.#covered ? null : feedOf(null);
    for (const feed of before) if (!this.#all.includes(feed)) feed.stop();
    this.report();
  }

  /** @param {string | null} token */
  #open(token) {
    const onChange = () =>
      !this.ready && this.link === "lost" ? this.onStranded() : this.report();
    return new Feed(this.id, token, onChange, (refusal) => {
      if (refusal.status === 401 && token) return this.#unseat(token, refusal);
      this.stop();
      this.onGone(refusal);
    });
  }

  /**
   * @param {string} token
   * @param {Refusal} refusal
   */
  #unseat(token, refusal) {
    keyring.retireToken(this.id, token, !this.#leaving);
    if (this.#feeds.length === 1 && !this.#leaving) {
      this.removed = refusal.params.removed === true;
      this.onUnseated();
    }
    this.#followKeyring();
  }
}

/** @param {Feed[]} feeds */
export function tokensOf(feeds) {
  return feeds.map((feed) => String(feed.token));
}
