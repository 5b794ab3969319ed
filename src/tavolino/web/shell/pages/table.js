// A table's page: its lobby, then its game, then on to its rematch. `/tv` shows it to a room.

import { address, ask } from "../api.js";
import { h } from "../dom.js";
import { needStyles, showPage, showTrouble } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import { Lobby } from "../lobby/lobby.js";
import { loadHouse } from "../lobby/options.js";
import { Prelude } from "../lobby/prelude.js";
import { recall, recallHere, remember, rememberHere } from "../memory.js";
import { verdictOf } from "../outcome.js";
import { takeOver } from "../player.js";
import { Stage } from "../stage.js";
import { Device } from "../table/device.js";
import { glance, note, notesOn, tableAddress } from "../table/notes.js";
import { isOverDays } from "../table/over-days.js";
import { Play } from "../table/play.js";
import { keepAwake } from "../table/wake-lock.js";
import { enterTheme } from "../theme.js";
import { clearAnnouncements, dismissToast, toast } from "../widgets.js";
import { catchUp } from "../you/notifications.js";

/** @typedef {import("../shapes.js").Visit} Visit */
/** @typedef {import("../scene.js").Theme} Theme */
/** @typedef {import("../words.js").Words} Words */
/** @typedef {import("../table/device.js").Held} Held */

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

const ANONYMOUS = "Anon";

/** @param {Visit} visit */
export default async function table(visit) {
  const id = visit.subject;
  const tv = /\/tv\/?$/.test(location.pathname);
  document.documentElement.classList.toggle("tv", tv);
  const [first] = await Promise.all([
    glance(id),
    needStyles("room", "table", "players-and-chat", "lobby"),
  ]);
  const game = findGame(visit, first.game);
  const { theme } = first.settings;
  enterTheme(theme);
  // Fetched while the lobby is still open, so that the start needs nothing more from the network.
  const [classic, family, stage, held] = await Promise.all([
    loadWords(game.name, "classic"),
    loadWords(game.name, "family"),
    Stage.open(game.name),
    tv ? undefined : gatherSeats(visit.words, id),
    first.status === "waiting" && loadHouse(game),
  ]);
  /** @type {(stage: Stage, known?: Held) => TablePage} */
  const open = (fresh, known) =>
    new TablePage(
      { ...visit, theme },
      game,
      { classic, family },
      fresh,
      new Device(id, tv, known),
      tv,
    );
  let page = open(stage, held);
  let resting = false;

  // A page may be frozen and shown again by the Back button, to whoever holds the phone by then.
  addEventListener("pagehide", () => page.close());
  addEventListener("pageshow", async ({ persisted }) => {
    if (persisted && !resting) page = open(await Stage.open(game.name));
  });
  addEventListener("hashchange", () => location.reload());
  // Over days, a tab that is out of sight hangs up, or the server would take its player to be looking.
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) {
      resting = page.canRest;
      if (resting) page.close();
    } else if (resting) {
      page = open(await Stage.open(game.name));
      resting = false;
    }
    if (!document.hidden) void catchUp(visit.words, `t/${id}`);
  });
  void catchUp(visit.words, `t/${id}`);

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
   * @param {Device} device
   * @param {boolean} tv
   */
  constructor({ site, theme }, game, catalogues, stage, device, tv) {
    this.device = device;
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

  get canRest() {
    const { device } = this;
    return (
      device.ready &&
      device.seated.length > 0 &&
      isOverDays(device.main.doc) &&
      device.main.doc.status !== "waiting"
    );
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
    if (doc.status === "waiting" && notesOn(doc.id).covered) return device.uncover();
    this.#sitting.theme = theme;
    this.#sitting.words = this.#catalogues[theme].withNames(doc.names);
    this.#notice(doc);
    keepAwake(this.#sitting.tv || !(doc.status === "over" || isOverDays(doc)));
    await this.#screenFor(doc).update();
    if (device.ready && device.next) this.#follow(device.next);
  }

  /** @param {import("../shapes.js").Doc} doc */
  #screenFor(doc) {
    const { device } = this;
    // The log and the game area hold what these seats saw of this history, and no other.
    const seats = device.seated.map((feed) => feed.doc.seat);
    const correction = doc.outcome?.corrected && doc.returns;
    // Nor may they keep the name of someone who has since been removed or forgotten.
    const named = [...doc.names, ...doc.former.map(({ name }) => name)];
    const nameless = named.filter((name) => name.startsWith(ANONYMOUS)).length;
    const history = `${seats} ${device.covered} ${device.rewinds} ${correction || ""} ${nameless}`;
    const purpose = doc.status === "waiting" ? "lobby" : `play ${history}`;
    if (this.#screen && purpose === this.#builtFor) return this.#screen;
    const started = this.#builtFor === "lobby";
    this.#builtFor = purpose;
    this.#screen?.close();
    this.#screen =
      purpose === "lobby"
        ? new (doc.host && notesOn(doc.id).quick ? Prelude : Lobby)(this.#sitting)
        : new Play(this.#sitting, this.#stage, started);
    return this.#screen;
  }

  /**
   * Act on what has changed since the last document.
   * @param {import("../shapes.js").Doc} doc
   */
  #notice({ id, code, host, status, settings: { theme } }) {
    const { words } = this.#sitting;
    const before = this.#before;
    this.#before = { code, host, status, theme };
    if (theme !== before?.theme) enterTheme(theme);
    if (this.device.held.length > 0 && status !== before?.status) {
      note(id, { over: status === "over", dismissed: false });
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
  location.replace(tv ? address(`t/${id}/tv`) : tableAddress(id));
}

/**
 * Take over the seats in a private link, and take their tokens out of the address bar.
 * @param {Words} words
 * @param {string} id
 * @returns {Promise<Held>}
 */
async function gatherSeats(words, id) {
  const carried = new URLSearchParams(location.hash.slice(1));
  const tables = carried.getAll("token").map((token) => ({ id, token }));
  if (carried.has("quick")) note(id, { quick: true });
  const askHeld = () => ask("GET", `tables/${id}/held`);
  if (tables.length === 0) return askHeld();
  /** @type {Held} */
  const before = await askHeld();
  const taken = (await takeOver({ tables })).tables.includes(true);
  /** @type {Held} */
  const held = await askHeld();
  if (taken) history.replaceState(history.state, "", tableAddress(id));
  const gained = held.handles.filter((handle) => !before.handles.includes(handle));
  const query = { since: 1_000_000 };
  const docs = await Promise.all(
    gained.map((handle) => ask("GET", `tables/${id}`, { handle, query })),
  );
  const names = docs.flatMap(({ seat, names }) => (seat === null ? [] : [names[seat]]));
  if (!taken || held.handles.length === 0) toast(words.say("move.stale"));
  else if (docs.length > 0) toast(words.say("move.arrived", { names }));
  return held;
}
