// A tournament's page, for its organiser, a player or a newcomer. `/tv` shows it to a room.

import { ask, Refusal } from "../api.js";
import { h } from "../dom.js";
import { gameHeading, needStyles, setTitle, showBare, showPage } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import { takeOver } from "../player.js";
import { keepAwake } from "../table/wake-lock.js";
import { enterTheme, pagePath } from "../theme.js";
import { toast } from "../widgets.js";
import { noteEntry, tournamentAddress } from "./entries.js";
import { Feed } from "./feed.js";
import { organiserView } from "./organiser.js";
import { playerView } from "./player.js";
import { projectorView } from "./projector.js";
import { roundClock } from "./round-clock.js";

/** @typedef {import("../words.js").Words} Words */

/**
 * What every part of a tournament's page works from.
 * @typedef {object} Context
 * @property {import("../shapes.js").Site} site
 * @property {import("../shapes.js").Game} game
 * @property {import("../scene.js").Theme} theme
 * @property {Words} words The game's, in the tournament's theme.
 * @property {Feed} feed
 * @property {HTMLElement} clock
 * @property {boolean} tv
 */

/** @param {import("../shapes.js").Visit} visit */
export default async function tournament(visit) {
  const id = visit.subject;
  const tv = pagePath().endsWith("/tv");
  const [{ doc, watches }] = await Promise.all([
    tv ? look(id, true) : lookAsOwner(visit.words, id),
    needStyles("players-and-chat", "tournament"),
  ]);
  const game = findGame(visit, doc.game);
  const { theme } = doc.settings;
  const words = await loadWords(game.name, theme);
  enterTheme(theme);

  const feed = new Feed(doc, watches);
  const context = {
    site: visit.site,
    game,
    theme,
    words,
    feed,
    clock: roundClock(words, feed),
    tv,
  };
  const view = (tv ? projectorView : doc.organiser ? organiserView : playerView)(context);
  const trouble = () => feed.trouble && h("p", { class: "note", role: "status" }, feed.trouble);
  const draw = () => {
    const { name, settings, status } = feed.doc;
    if (settings.theme !== theme) return location.reload();
    keepAwake(tv || status !== "over");
    if (tv) {
      setTitle(words, name);
      return showBare(() => h("main", { class: "projector" }, view, trouble() || null));
    }
    showPage(words, { title: name, theme, width: doc.organiser ? undefined : "narrow" }, () => [
      gameHeading(words, { ...game, minutes: null }, theme, name),
      trouble() || null,
      view,
    ]);
  };
  feed.onDropped = (refusal) => toast(refusal?.message ?? words.say("tournament.dropped"));
  feed.watch(draw);
  draw();
  addEventListener("hashchange", () => location.reload());
}

/**
 * As this browser's player, who first takes over what a private link holds.
 * @param {Words} words
 * @param {string} id
 */
async function lookAsOwner(words, id) {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  const taken = token && (await takeOver({ tournaments: [{ id, token }] })).tournaments[0];
  const seen = await look(id, false).catch((error) => {
    if (!(error instanceof Refusal && error.code === "not_entered")) throw error;
    toast(error.message);
    return look(id, true);
  });
  const { organiser, player } = seen.doc;
  if (token && !taken) toast(words.say(`tournament.link.${organiser ? "own" : "stale"}`));
  if (organiser || player !== null) history.replaceState(history.state, "", tournamentAddress(id));
  if (player !== null) noteEntry(id, { activeAt: Date.now() });
  return seen;
}

/**
 * @param {string} id
 * @param {boolean} watches As a spectator, whoever the player is.
 * @returns {Promise<{doc: import("./feed.js").Doc, watches: boolean}>}
 */
async function look(id, watches) {
  return { doc: await ask("GET", `tournaments/${id}`, watches ? { handle: null } : {}), watches };
}
