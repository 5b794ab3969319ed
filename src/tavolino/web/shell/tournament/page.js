// A tournament's page, for its organiser, a player or a newcomer. `/tv` shows it to a room.

import { ask, Refusal } from "../api.js";
import { h } from "../dom.js";
import { gameHeading, needStyles, setTitle, showBare, showPage } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import { keepAwake } from "../table/wake-lock.js";
import { enterTheme, pagePath } from "../theme.js";
import { toast } from "../widgets.js";
import { entriesFor, entryFor, retireEntry, noteEntry, tournamentAddress } from "./entries.js";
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
  const [{ doc, token }] = await Promise.all([
    tv ? look(id, null) : lookAsOwner(visit.words, id),
    needStyles("players-and-chat", "tournament"),
  ]);
  const game = findGame(visit, doc.game);
  const { theme } = doc.settings;
  const words = await loadWords(game.name, theme);
  enterTheme(theme);

  const feed = new Feed(doc, token);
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
  feed.onDropped = (refusal) => toast(dropped(words, refusal));
  feed.watch(draw);
  draw();
  addEventListener("hashchange", () => location.reload());
}

/**
 * With the token of a private link, or else the one that this browser keeps.
 * @param {Words} words
 * @param {string} id
 */
async function lookAsOwner(words, id) {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  const kept = entryFor(id);
  // An organiser who tries a player's link must not lose the tournament by it.
  const own = entriesFor(id).map(({ token }) => token);
  const tokens = new Set(kept?.organiser ? own : [linked, ...own]);
  if (kept?.organiser && linked && linked !== kept.token) toast(words.say("tournament.link.own"));
  for (const token of tokens) {
    if (!token || !/^[!-~]+$/.test(token)) continue;
    try {
      const seen = await look(id, token);
      const { name, organiser } = seen.doc;
      const activeAt = organiser ? undefined : Date.now();
      const called = token === kept?.token ? kept.called : undefined;
      noteEntry(id, { token, name, organiser, activeAt, called });
      history.replaceState(history.state, "", tournamentAddress(id, token));
      return seen;
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      retireEntry(id, token);
      if (token === linked) toast(words.say("tournament.link.stale"));
      else if (token === kept?.token && !kept.retired) toast(dropped(words, error));
    }
  }
  return look(id, null);
}

/**
 * @param {Words} words
 * @param {Refusal} refusal
 */
function dropped(words, { params, message }) {
  return params?.removed ? message : words.say("tournament.dropped");
}

/**
 * @param {string} id
 * @param {string | null} token
 * @returns {Promise<{doc: import("./feed.js").Doc, token: string | null}>}
 */
async function look(id, token) {
  return { doc: await ask("GET", `tournaments/${id}`, { token }), token };
}
