// The games, in IndexedDB. One tab owns them at a time: each change first checks that it still does.

import { notice } from "./notice.js";

const [DATABASE, ROWS, OWNER] = ["tavolino", "rows", "owner"];

export class Saves {
  #id = Math.random();
  #owns = false;
  #tabs = new BroadcastChannel(DATABASE);
  /** @type {Record<string, string | null>} What storage has refused so far. It goes with the next. */
  #unsaved = {};
  /** @type {IDBDatabase | null} */
  #database = null;
  #lose;

  /** @param {() => void} onLost Another tab has taken the games. */
  constructor(onLost) {
    this.#lose = () => {
      if (this.#owns) onLost();
      this.#owns = false;
    };
    this.#tabs.onmessage = () => void this.#change({}).catch(() => {});
  }

  /** @returns {Promise<Record<string, string>>} All the rows, which are now this tab's. */
  async take() {
    /** @type {Record<string, string>} */
    const kept = {};
    /** @param {IDBObjectStore} rows */
    const read = (rows) => {
      const [keys, texts] = [rows.getAllKeys(), rows.getAll()];
      texts.onsuccess = () =>
        keys.result.forEach((key, at) => (kept[String(key)] = texts.result[at]));
    };
    try {
      await this.#transact((rows) => (read(rows), rows.put(this.#id, OWNER)));
      this.#owns = true;
      this.#tabs.postMessage("taken");
    } catch {
      // Storage that is full can still be read.
      await this.#transact(read).catch(() => {});
      this.#id = Number(kept[OWNER]);
      this.#owns = true;
      notice("unsaved", true);
    }
    delete kept[OWNER];
    return kept;
  }

  /**
   * @param {Record<string, string | null>} changes
   * @returns {Promise<boolean>} False if they must not take effect, as another tab has the games.
   */
  async keep(changes) {
    const all = { ...Object.assign(this.#unsaved, changes) };
    try {
      await this.#change(all);
      for (const key in all) if (this.#unsaved[key] === all[key]) delete this.#unsaved[key];
      notice("unsaved", false);
    } catch {
      notice("unsaved", true);
    }
    return this.#owns;
  }

  async erase() {
    await this.#transact((rows) => rows.clear()).catch(() => {});
    this.#tabs.postMessage("erased");
  }

  /** @param {Record<string, string | null>} changes */
  #change(changes) {
    // What could not be read must not be written over.
    if (Number.isNaN(this.#id)) return Promise.reject(new Error("The games were never opened"));
    return this.#transact((rows) => {
      const owner = rows.get(OWNER);
      owner.onsuccess = () => {
        if (owner.result !== this.#id) return this.#lose();
        for (const [key, text] of Object.entries(changes)) {
          if (text === null) rows.delete(key);
          else rows.put(text, key);
        }
      };
    });
  }

  /**
   * Resolves once it is on the disk.
   * @param {(rows: IDBObjectStore) => unknown} work
   */
  async #transact(work) {
    this.#database ??= await open();
    try {
      const transaction = this.#database.transaction(ROWS, "readwrite", { durability: "strict" });
      await new Promise((done, fail) => {
        [transaction.oncomplete, transaction.onabort] = [done, fail];
        work(transaction.objectStore(ROWS));
      });
    } catch (error) {
      // Safari drops the connection of a tab that has slept, so the next try makes another.
      this.#database?.close();
      this.#database = null;
      throw error;
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((done, fail) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
    request.onsuccess = () => done(request.result);
    request.onerror = fail;
  });
}
