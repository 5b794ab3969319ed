// A table's page: its lobby, then its game, then on to its rematch. `/tv` shows it to a room.

import { address, ask } from "../api.js";
import { needStyles, showTrouble } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import { adopt, keepTokens, settleJoin, tableAddress, tokensFor } from "../keyring.js";
import { Lobby } from "../lobby/lobby.js";
import { isSaved, recall, remember } from "../memory.js";
import { Stage } from "../stage.js";
import { Device } from "../table/device.js";
import { Play } from "../table/play.js";
import { toast } from "../widgets.js";

/** @typedef {import("../shapes.js").Visit} Visit */

/**
 * What every part of a table's page works from.
 * @typedef {object} Sitting
 * @property {import("../shapes.js").Site} site
 * @property {import("../shapes.js").Game} game
 * @property {import("../scene.js").Theme} theme
 * @property {import("../words.js").Words} words The game's, in the table's theme.
 * @property {Device} device
 * @property {boolean} tv
 */

/** @param {Visit} visit */
export default async function table(visit) {
  const id = visit.subject;
  const tv = /\/tv\/?$/.test(location.pathname);
  document.documentElement.classList.toggle("tv", tv);
  if (!tv) await Promise.all([takePrivateLink(visit), settleJoin(id)]);
  const [first] = await Promise.all([
    ask("GET", `tables/${id}`),
    needStyles("room", "table", "company", "lobby"),
  ]);
  const game = findGame(visit, first.game);
  // Fetched while the lobby is still open, so that the start needs nothing more from the network.
  const stage = Stage.open(game.name);
  const [classic, family] = await Promise.all([
    loadWords(game.name, "classic"),
    loadWords(game.name, "family"),
  ]);
  const catalogues = { classic, family };
  const device = new Device(id, tv ? [] : tokensFor(id));
  const ready = await stage;

  /** @type {Lobby | Play | undefined} */
  let screen;
  let showing = "";
  device.onChange = () => {
    const { doc } = device.main;
    const { theme } = doc.settings;
    const kind = doc.status === "waiting" ? "lobby" : "play";
    const sitting = { site: visit.site, game, theme, words: catalogues[theme], device, tv };
    if (showing !== `${kind} ${theme}`) {
      const started = showing.startsWith("lobby");
      showing = `${kind} ${theme}`;
      for (const sheet of document.querySelectorAll("dialog")) sheet.close();
      screen = kind === "lobby" ? new Lobby(sitting) : new Play(sitting, ready, started);
    }
    const next = doc.next;
    void Promise.resolve(screen?.update()).then(() => next && follow(sitting, next));
  };
  device.onRemoved = () => toast(visit.words.say("seat.removed"));
  device.onGone = (reason) => showTrouble(visit.words, reason);
  device.start();
  const rematch = recall("rematch");
  if (rematch?.id !== id) return;
  remember("rematch", null);
  toast(rematch.news);
}

/**
 * Take over the seats in a private link, and take their tokens out of the address bar.
 * @param {Visit} visit
 */
async function takePrivateLink({ words, subject }) {
  addEventListener("hashchange", () => location.reload());
  const tokens = new URLSearchParams(location.hash.slice(1)).getAll("token");
  if (tokens.length === 0) return;
  const taken = await Promise.all(tokens.map((token) => adopt(subject, token)));
  history.replaceState(null, "", tableAddress(subject));
  if (!taken.includes(true)) toast(words.say("move.stale"));
  else if (isSaved("tables")) toast(words.say("move.arrived"));
}

/**
 * Go on to the rematch with the same tokens; someone who left goes there as a spectator.
 * @param {Sitting} sitting
 * @param {string} next
 */
function follow({ device, words, tv }, next) {
  if (!device.running) return;
  const staying = device.seated.filter(({ doc }) => doc.seat === null || !doc.seats[doc.seat].left);
  keepTokens(
    next,
    staying.map((feed) => String(feed.token)),
  );
  device.stop();
  // Whoever slept, or was still watching the last move, has not seen how the game ended.
  const { doc, events } = device.main;
  const winners = events.findLast(({ type }) => type === "ended")?.winners ?? [];
  remember("rematch", {
    id: next,
    news: words.withNames(doc.names).say("result.last", { winners }),
  });
  location.replace(tv ? address(`t/${next}/tv`) : tableAddress(next));
}
