// "Your tables" on the home page: wherever this browser holds a seat.

import { address, Refusal } from "../api.js";
import { h, once, update } from "../dom.js";
import { emblem } from "../games.js";
import { icon } from "../icons.js";
import * as keyring from "../keyring.js";
import { button, toast } from "../widgets.js";

/** @typedef {import("../shapes.js").Doc} Doc */
/** @typedef {import("../shapes.js").Visit} Visit */
/** @typedef {import("../keyring.js").Keys} Keys */

const MOST_FINISHED = 6;
/** Besides every unfinished table, so many finished ones are asked whether they have a rematch. */
const FINISHED_ASKED = 24;
const AT_ONCE = 4;
const RETRY_MS = 3000;
/** How long the list may be missing before the page says that it is on its way. */
const SLOW_MS = 1000;

/** @type {YourTables | undefined} It outlives a change of theme, which draws the page again. */
let list;

/**
 * Two elements that fill themselves in, and keep trying until the server has answered.
 * @param {Visit} visit
 */
export function yourTables(visit) {
  list ??= new YourTables(visit);
  list.visit = visit;
  list.draw();
  return { open: list.open, finished: list.finished };
}

class YourTables {
  open = h("div", { class: "slot" });
  finished = h("div", { class: "slot" });

  /** @type {Map<string, Doc[]>} By table: a document for each of this browser's tokens there. */
  #docs = new Map();
  /** Why the list is not complete, if that is worth saying. */
  #notice = "";
  #loading = false;
  #retry = 0;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    const refresh = () => document.hidden || void this.#load(new Set());
    document.addEventListener("visibilitychange", refresh);
    keyring.onKeysChanged(() => void this.#load(new Set(this.#docs.keys())));
    void this.#load(new Set());
  }

  draw() {
    const { words } = this.visit;
    const tables = wanted().flatMap(({ id }) =>
      this.#docs.has(id) ? [this.#docs.get(id) ?? []] : [],
    );
    const open = tables.filter(([doc]) => doc.status !== "over");
    const finished = tables.filter(([doc]) => doc.status === "over").slice(0, MOST_FINISHED);
    const notice = this.#notice !== "" && h("p", { class: "note", role: "status" }, this.#notice);
    update(this.open, () => this.#listing(words.say("yours.open"), open, notice));
    update(this.finished, () => this.#listing(words.say("yours.finished"), finished));
  }

  /** @param {Set<string>} asked The tables that need no asking. */
  async #load(asked) {
    if (this.#loading) return;
    this.#loading = true;
    clearTimeout(this.#retry);
    const slow = setTimeout(
      () => this.#say(this.#notice || this.visit.words.say("yours.slow")),
      SLOW_MS,
    );
    /** @type {Map<string, string>} */
    const failed = new Map();
    const offered = asked.size === 0 ? keyring.refusedTokens() : [];
    const work = async () => {
      // Read afresh each time, because following a rematch adds a table.
      for (let keys; (keys = wanted().find(({ id }) => !asked.has(id)));) {
        const { id } = keys;
        asked.add(id);
        await this.#look(keys).catch((refusal) => failed.set(id, refusal.message));
        this.draw();
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    clearTimeout(slow);
    for (const { id, token } of offered) {
      const taken = await keyring.adopt(id, token).catch(() => null);
      if (taken?.doc) asked.delete(id);
    }
    await work();
    this.#loading = false;
    const [reason] = failed.values();
    this.#say(failed.size > 0 ? this.visit.words.say("yours.failed", { reason }) : "");
    for (const id of failed.keys()) asked.delete(id);
    if (failed.size > 0) this.#retry = setTimeout(() => this.#load(asked), RETRY_MS);
  }

  /** @param {string} notice */
  #say(notice) {
    this.#notice = notice;
    this.draw();
  }

  /** @param {Keys} keys */
  async #look({ id, tokens, followed }) {
    const docs = [];
    for (const token of tokens) docs.push(...(await documentFor(id, token)));
    if (docs.length === 0) return void this.#docs.delete(id);
    const [{ status, code, next }] = docs;
    this.#docs.set(id, docs);
    keyring.note(id, { code, over: status === "over" });
    if (!next || next === followed) return;
    // A rematch was made while this browser was away. It says itself which tokens it seats.
    for (const token of tokens) {
      if ((await documentFor(next, token)).length > 0) keyring.keepTokens(next, [token]);
    }
    keyring.note(id, { followed: next });
  }

  /**
   * @param {string} heading
   * @param {Doc[][]} tables
   * @param {import("../dom.js").Child} [notice]
   */
  #listing(heading, tables, notice) {
    if (tables.length === 0 && !notice) return null;
    const rows = tables.map((docs) => this.#row(docs));
    return h(
      "section",
      { class: "stack" },
      h("h2", null, heading),
      rows.length > 0 && h("ul", { class: "plain-list your-tables" }, rows),
      notice,
    );
  }

  /** @param {Doc[]} docs */
  #row(docs) {
    const { site, words } = this.visit;
    const [{ id, code, game, games, status, names, settings, paused, practice }] = docs;
    const over = status === "over";
    const state = docs.some((doc) => doc.prompt) ? "turn" : paused ? "paused" : status;
    const { theme } = settings;
    const title = site.games.find(({ name }) => name === game)?.title[theme];
    const dismiss = () => {
      keyring.note(id, { dismissed: true });
      if (!over) toast(words.say("yours.dismissed", { code }));
      this.draw();
    };
    return h(
      "li",
      { class: "your-row paper", "data-key": id },
      h(
        "a",
        { class: "your-table", href: address(over ? `t/${id}/replay` : `t/${id}`) },
        once(`${game} ${theme}`, () => emblem(game, theme)),
        h(
          "span",
          null,
          h("strong", null, title),
          h("span", { class: "soft small" }, words.list(names.filter(Boolean))),
          h(
            "span",
            { class: "soft small" },
            words.say(practice ? "practice.name" : "yours.name", {
              code,
              game: games + Number(!over),
            }),
          ),
        ),
        h("span", { class: ["badge", state === "turn" && "urgent"] }, words.say(`yours.${state}`)),
      ),
      button(
        {
          kind: "icon",
          key: "dismiss",
          label: words.say("yours.dismiss", { title, code }),
          onPress: dismiss,
          commits: true,
        },
        icon("cross"),
      ),
    );
  }
}

/** The tables to ask about. */
function wanted() {
  let finished = 0;
  return keyring
    .keptTables()
    .filter(({ over, dismissed }) => !dismissed && (!over || ++finished <= FINISHED_ASKED));
}

/**
 * @param {string} id
 * @param {string} token
 * @returns {Promise<Doc[]>} Empty if this server lacks the table, or does not take the token.
 */
async function documentFor(id, token) {
  try {
    return [await keyring.glance(id, token)];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status !== 401 && !["no_table", "table_damaged"].includes(error.code)) throw error;
    return [];
  }
}
