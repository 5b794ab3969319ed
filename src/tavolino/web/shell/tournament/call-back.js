// On any other page: take a tournament's player to their next table when its round begins.

import { ask } from "../api.js";
import { keysFor } from "../keyring.js";
import { pagePath } from "../theme.js";
import { answerCall, entries, forgetEntry, noteEntry } from "./entries.js";
import { keepAsking } from "./polling.js";

/** After this long without a round, a player has gone home, and must open its page again. */
const ACTIVE_MS = 4 * 3600 * 1000;

async function listen() {
  const entry = entries().find(({ activeAt = 0 }) => Date.now() < activeAt + ACTIVE_MS);
  if (!entry) return;
  const { id, token, called } = entry;
  // No round can begin during their game, and the table's socket tells of its end.
  if (called && pagePath() === `t/${called}` && keysFor(called).over === false) return;
  try {
    const news = await ask("GET", `tournaments/${id}/news`, { token, tries: 1 });
    if (news.status === "over") noteEntry(id, { activeAt: undefined });
    answerCall(id, news.playing_at);
  } catch (error) {
    const { code } = /** @type {import("../api.js").Refusal} */ (error);
    if (code === "not_entered" || code === "no_tournament") forgetEntry(id, token);
  }
}

keepAsking(listen);
