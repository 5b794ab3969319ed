// A table's page: its lobby, then its game, then on to its rematch. `/tv` shows it to a room.

import { address, ask } from "../api.js";
import { h } from "../dom.js";
import { needStyles, showPage, showTrouble } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import * as keyring from "../keyring.js";
import { Lobby } from "../lobby/lobby.js";
import { loadHouse } from "../lobby/options.js";
import { Prelude } from "../lobby/prelude.js";
import { isSaved, recall, recallHere, remember, rememberHere } from "../memory.js";
import { verdictOf } from "../outcome.js";
import { Stage } from "../stage.js";
import { Device } from "../table/device.js";
import { Play } from "../table/play.js";
import { keepAwake } from "../table/wake-lock.js";
import { enterTheme } from "../theme.js";
import { clearAnnouncements, dismissToast, toast } from "../widgets.js";

/** @typedef {import("../shapes.js").Visit} Visit */
/** @typedef {import("../scene.js").Theme} Theme */
/** @typedef {import("../words.js").Words} Words */

/**
 * What every part of a table's page works from. The host can change the theme, and so the words.
 * @typedef {object} Sitting
 * @property {import("../shapes.js").Site} site
 * @property {import("../shapes.js").Game} game
 * @property {Theme} theme
 * @property {Words} words The game's, in the table's theme, with the names at the table.
 * @property {Device} device
 * @property {boolean} tv
 * @property {(next: string) => void} follow Go on to the rematch.
 */

/** @param {Visit} visit */
export default async function table(visit) {
  const id = visit.subject;
  const tv = /\/tv\/?$/.test(location.pathname);
  document.documentElement.classList.toggle("tv", tv);
  const [first] = await Promise.all([
    keyring.glance(id),
    needStyles("room", "table", "players-and-chat", "lobby"),
  ]);
  const game = findGame(visit, first.game);
  const { theme } = first.settings;
  enterTheme(theme);
  // Fetched while the lobby is still open, so that the start needs nothing more from the network.
  const [classic, family, stage, removed] = await Promise.all([
    loadWords(game.name, "classic"),
    loadWords(game.name, "family"),
    Stage.open(game.name),
    !tv && gatherSeats(visit.words, first),
    first.status === "waiting" && loadHouse(game),
  ]);
  const open = (/** @type {Stage} */ fresh) =>
    new TablePage({ ...visit, theme }, game, { classic, family }, fresh, tv);
  let page = open(stage);
  page.device.removed = removed;

  // A page may be frozen and shown again by the Back button, to whoever holds the phone by then.
  addEventListener("pagehide", () => page.close());
  addEventListener("pageshow", async ({ persisted }) => {
    if (!persisted) return;
    const { removed } = page.device;
    page = open(await Stage.open(game.name));
    page.device.removed = removed;
  });
  addEventListener("hashchange", () => location.reload());

  const rematch = recall("rematch");
  if (rematch?.id !== id) return;
  remember("rematch", null);
  rememberHere("typed.say", rematch.typed);
  toast(rematch.news);
}

class TablePage {
  /** @type {Prelude | Lobby | Play | null} */
  #screen = null;
  /** What the screen was built for. Any other change is drawn in place. */
  #builtFor = "";
  /** @type {{code: string, host: boolean, status: string, theme: Theme} | null} */
  #before = null;
  /** @type {Sitting} */
  #sitting;
  #catalogues;
  #stage;

  /**
   * @param {Visit} visit
   * @param {import("../shapes.js").Game} game
   * @param {Record<Theme, Words>} catalogues
   * @param {Stage} stage
   * @param {boolean} tv
   */
  constructor({ site, subject, theme }, game, catalogues, stage, tv) {
    const device = (this.device = new Device(subject, tv));
    const follow = (/** @type {string} */ next) => this.#follow(next);
    const sitting = { site, game, theme, words: catalogues[theme], device, tv, follow };
    this.#sitting = sitting;
    this.#catalogues = catalogues;
    this.#stage = stage;
    device.watch(() => void this.#update());
    device.onUnseated = () => toast(sitting.words.say("seat.removed"));
    device.onStranded = () => this.#screen || this.#showWaiting("link.connecting");
    device.onGone = (refusal) => void this.#giveUp(refusal);
  }

  /** Hang up, and leave nothing of the table on the screen. */
  close() {
    this.device.stop();
    this.#screen?.close();
    keepAwake(false);
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    dismissToast();
    clearAnnouncements();
    this.#showWaiting("link.opening");
  }

  /**
   * A rematch can be lost to a restore, or expire in its lobby. Its code then leads to the game before.
   * @param {import("../api.js").Refusal} refusal
   */
  async #giveUp({ code: cause, message }) {
    const { words, tv } = this.#sitting;
    const code = this.#before?.code;
    this.close();
    const earlier =
      cause === "no_table" && code && (await ask("GET", `codes/${code}`).catch(() => null));
    if (earlier && earlier.id !== this.device.id) goTo(earlier.id, tv);
    else showTrouble(words, message);
  }

  /** @param {string} key */
  #showWaiting(key) {
    const { words, game, theme } = this.#sitting;
    const title = game.title[theme];
    showPage(
      words,
      { title, width: "narrow", theme },
      h("h1", null, title),
      h("p", { class: "note", role: "status" }, words.say(key)),
    );
  }

  async #update() {
    const { device } = this;
    const { doc } = device.main;
    const { theme } = doc.settings;
    // A lobby has no secrets, so whoever went from it leaves no cover behind.
    if (doc.status === "waiting" && keyring.keysFor(doc.id).covered) return device.uncover();
    this.#sitting.theme = theme;
    this.#sitting.words = this.#catalogues[theme].withNames(doc.names);
    this.#notice(doc);
    keepAwake(this.#sitting.tv || doc.status !== "over");
    await this.#screenFor(doc).update();
    if (device.ready && device.next) this.#follow(device.next);
  }

  /** @param {import("../shapes.js").Doc} doc */
  #screenFor(doc) {
    const { device } = this;
    // The log and the game area hold what these seats saw of this history, and no other.
    const seats = device.seated.map((feed) => feed.doc.seat);
    const correction = doc.outcome?.corrected && doc.returns;
    const history = `${seats} ${device.covered} ${device.rewinds} ${correction || ""}`;
    const purpose = doc.status === "waiting" ? "lobby" : `play ${history}`;
    if (this.#screen && purpose === this.#builtFor) return this.#screen;
    const started = this.#builtFor === "lobby";
    this.#builtFor = purpose;
    this.#screen?.close();
    this.#screen =
      purpose === "lobby"
        ? new (doc.host && keyring.keysFor(doc.id).quick ? Prelude : Lobby)(this.#sitting)
        : new Play(this.#sitting, this.#stage, started);
    return this.#screen;
  }

  /**
   * Act on what has changed since the last document.
   * @param {import("../shapes.js").Doc} doc
   */
  #notice({ id, code, host, status, settings: { theme } }) {
    const { words, tv } = this.#sitting;
    const before = this.#before;
    this.#before = { code, host, status, theme };
    if (theme !== before?.theme) enterTheme(theme);
    const { code: noted, since = Date.now() } = keyring.keysFor(id);
    if (!tv && (status !== before?.status || noted !== code)) {
      keyring.note(id, { code, since, over: status === "over", dismissed: false });
    }
    if (host && before?.host === false) toast(words.say("host.yours"));
    // A sheet that is being read stays open, and would hide the start.
    const reading = document.querySelector("dialog[open]");
    if (reading && before?.status === "waiting" && status === "playing") {
      toast(words.say("back.started"));
    }
  }

  /** @param {string} next */
  #follow(next) {
    const { device, words, tv } = this.#sitting;
    if (!device.ready) return;
    // Whoever slept, or was still watching the last move, has not seen how the game ended.
    const { outcome } = device.main.doc;
    const news = outcome && words.say("outcome.last", verdictOf(outcome));
    remember("rematch", { id: next, news, typed: recallHere("typed.say") });
    device.moveOn(next);
    goTo(next, tv);
  }
}

/**
 * @param {string} id
 * @param {boolean} tv
 */
function goTo(id, tv) {
  location.replace(tv ? address(`t/${id}/tv`) : keyring.tableAddress(id));
}

/**
 * Put on the keyring whatever else holds a seat here: a private link, a join that got no answer,
 * a token that was once refused, or one from an earlier game of the same company.
 * @param {Words} words
 * @param {import("../shapes.js").Doc} doc
 * @returns {Promise<boolean>} Whether the host has removed this browser's player.
 */
async function gatherSeats(words, doc) {
  await takePrivateLink(words, doc.id);
  await keyring.settleJoin(doc.id);
  const latest = keyring.retiredToken(doc);
  const seatless = keyring.keysFor(doc.id).tokens.length === 0;
  for (const { id, token } of keyring.refusedTokens()) {
    if (id === doc.id) await keyring.adopt(id, token);
  }
  if (!latest || !seatless) return false;
  const { removed } = await keyring.adopt(doc.id, latest);
  return removed === true && keyring.keysFor(doc.id).tokens.length === 0;
}

/**
 * Take over the seats in a private link, and take their tokens out of the address bar.
 * @param {Words} words
 * @param {string} id
 */
async function takePrivateLink(words, id) {
  const carried = new URLSearchParams(location.hash.slice(1));
  const tokens = carried.getAll("token");
  if (tokens.length === 0) return;
  const docs = [];
  // One by one, so that the seats keep their order.
  for (const token of tokens) docs.push((await keyring.adopt(id, token)).doc);
  if (!docs.some(Boolean)) return toast(words.say("move.stale"));
  if (carried.has("quick")) keyring.note(id, { quick: true });
  history.replaceState(history.state, "", keyring.tableAddress(id));
  const names = docs.flatMap((doc) => (doc && doc.seat !== null ? [doc.names[doc.seat]] : []));
  if (isSaved("tables")) toast(words.say("move.arrived", { names }));
}
