// All that this browser's player holds at one table: nothing, a seat, several seats, or only the host's role.

import { ask, newToken } from "../api.js";
import { becomePlayer, onSeatsChanged, tellOtherTabs } from "../player.js";
import { Feed } from "./feed.js";
import { note, notesOn, tableAddress } from "./notes.js";
import { isTemporary } from "./socket.js";

/** @typedef {import("../api.js").Refusal} Refusal */
/** @typedef {import("../shapes.js").Doc} Doc */
/** @typedef {import("../shapes.js").Api["Held"]} Held */

/** @type {Held} */
const NOTHING = { handles: [], removed: false, expected: false };
const RETRY_MS = 2000;

export class Device {
  /** The last seat here was lost, and not by this page's doing. */
  onUnseated = () => {};
  /** @type {(refusal: Refusal) => void} */
  onGone = () => {};
  /** The connection is down, and there is no document to show yet. */
  onStranded = () => {};

  /** @type {Held | null} */
  #held = null;
  /** Counts the times that it was asked for, so that no answer replaces a newer one. */
  #asked = 0;
  #answered = 0;
  /** @type {Set<string>} Handles that this server has refused on a socket. */
  #refused = new Set();
  #names = "";
  /** Kept until a join is answered, so that a second tap cannot take a second seat. */
  #offered = newToken();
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
   * @param {Held} [held] If it has just been fetched.
   */
  constructor(id, onlyWatches = false, held = undefined) {
    const { signal } = this.#life;
    this.id = id;
    this.#onlyWatches = onlyWatches;
    const wake = () => {
      if (!document.hidden) for (const feed of this.#all) feed.wake();
    };
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    onSeatsChanged(() => void this.#askHeld(), signal);
    if (held) this.#follow(held);
    else void this.#askHeld();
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
    const known = this.#held !== null && this.#all.length > 0;
    return known && !this.#life.signal.aborted && this.#all.every((feed) => feed.ready);
  }

  /** The host has removed this browser's player, so it is offered no seat. */
  get removed() {
    return this.#held?.removed === true;
  }

  /** The player left between two games, and may come back even to a locked table. */
  get expected() {
    return this.#held?.expected === true;
  }

  /** The feeds of the player's seats. A host who does not play has one without a seat. */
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
    note(this.id, { covered: false });
    this.#follow(this.#held ?? NOTHING);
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
    const token = this.seated.length > 0 ? this.#offered : undefined;
    await becomePlayer();
    await ask("POST", `tables/${this.id}/join`, { body: { name, token }, tries: 3 });
    this.#offered = newToken();
    await this.#seatsChanged();
  }

  /**
   * Leave with these seats, in one step. In play they can be taken back.
   * @param {Feed[]} feeds
   */
  async leave(feeds) {
    const [handle, ...handles] = handlesOf(feeds);
    const call = { handle, body: { handles }, tries: 3, once: true };
    await this.#giveUp(() => ask("POST", `tables/${this.id}/leave`, call));
  }

  /** Take back every seat here in one step, so that no bot moves in between. */
  async reclaim() {
    const [first, ...others] = this.able("reclaim");
    await first?.send("reclaim", { handles: handlesOf(others) });
  }

  /**
   * Stop holding a seat, which stays at the table for whoever else holds it or has its link.
   * @param {Feed} feed
   */
  async drop(feed) {
    await this.#giveUp(() => ask("DELETE", `tables/${this.id}/held/${feed.handle}`, { tries: 3 }));
  }

  /** @param {string} next The rematch, at which the player's seats are theirs again. */
  moveOn(next) {
    note(next, { covered: this.#covered, held: this.#feeds.length });
    note(this.id, { over: true });
    this.stop();
  }

  get #all() {
    return this.#watcher ? [...this.#feeds, this.#watcher] : this.#feeds;
  }

  /** @param {() => Promise<unknown>} call */
  async #giveUp(call) {
    this.#leaving = true;
    try {
      await call();
      await this.#seatsChanged();
    } finally {
      this.#leaving = false;
    }
  }

  async #seatsChanged() {
    history.replaceState(history.state, "", tableAddress(this.id));
    this.#refused.clear();
    tellOtherTabs();
    await this.#askHeld();
  }

  async #askHeld() {
    const asked = ++this.#asked;
    try {
      const held = this.#onlyWatches ? NOTHING : await ask("GET", `tables/${this.id}/held`);
      if (asked >= this.#answered) this.#follow(held);
      this.#answered = Math.max(asked, this.#answered);
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      if (this.#life.signal.aborted || asked !== this.#asked) return;
      if (!isTemporary(refusal)) return this.#end(refusal);
      if (!this.ready) this.onStranded();
      setTimeout(() => this.#askHeld(), RETRY_MS);
    }
  }

  /**
   * One feed for each seat, and the public view unless there is just one to show.
   * @param {Held} held
   */
  #follow(held) {
    if (this.#life.signal.aborted) return;
    const handles = held.handles.filter((handle) => !this.#refused.has(handle));
    const [before, wasSeated] = [this.#all, this.#feeds.length > 0];
    const { held: had = 0, covered = false } = notesOn(this.id);
    this.#held = held;
    for (const handle of this.#refused)
      if (!held.handles.includes(handle)) this.#refused.delete(handle);
    this.#covered = handles.length > 0 && (covered || handles.length < had);
    if (!this.#onlyWatches && handles.length + had > 0) {
      note(this.id, { held: handles.length, covered: this.#covered });
    }
    const feedOf = (/** @type {string | null} */ handle) =>
      before.find((feed) => feed.handle === handle) ?? this.#open(handle);
    this.#feeds = handles.map(feedOf);
    this.#watcher = handles.length === 1 && !this.#covered ? null : feedOf(null);
    for (const feed of before) if (!this.#all.includes(feed)) feed.stop();
    if (wasSeated && handles.length === 0 && !this.#leaving) this.onUnseated();
    this.report();
  }

  /** @param {string | null} handle */
  #open(handle) {
    const onChange = () => {
      if (!this.ready && this.link === "lost") return this.onStranded();
      // Whoever has just sat down may be this player, on another device.
      const { status, names } = feed.ready ? feed.doc : { status: "", names: [] };
      const [before, now] = [this.#names, status === "waiting" ? names.join() : ""];
      if (this.ready && feed === this.main) {
        this.#names = now;
        if (before && now && before !== now) void this.#askHeld();
      }
      this.report();
    };
    const feed = new Feed(this.id, handle, onChange, (refusal) => {
      if (refusal.status !== 401 || !handle) return this.#end(refusal);
      this.#refused.add(handle);
      this.#follow(this.#held ?? NOTHING);
      void this.#askHeld();
    });
    return feed;
  }

  /** @param {Refusal} refusal */
  #end(refusal) {
    this.stop();
    this.onGone(refusal);
  }
}

/** @param {Feed[]} feeds */
function handlesOf(feeds) {
  return feeds.map((feed) => String(feed.handle));
}
