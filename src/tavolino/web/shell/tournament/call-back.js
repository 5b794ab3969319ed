// On any other page: take a tournament's player to their next table, or say why there is none.

import { ask } from "../api.js";
import { notesOn } from "../table/notes.js";
import { pagePath } from "../theme.js";
import { toast } from "../widgets.js";
import { answerCall, entries, noteEntry } from "./entries.js";
import { tellNext } from "./next.js";
import { keepAsking } from "./polling.js";

/** After this long without a round, a player has gone home, and must open its page again. */
const ACTIVE_MS = 4 * 3600 * 1000;

/**
 * It goes on after the last round, since the organiser can add another.
 * @param {import("../words.js").Words} words
 */
export function listenForRounds(words) {
  keepAsking(async () => {
    const active = entries().filter(({ activeAt = 0 }) => Date.now() < activeAt + ACTIVE_MS);
    for (const entry of active) await listen(words, entry);
  });
}

/**
 * @param {import("../words.js").Words} words
 * @param {import("./entries.js").Entry} entry
 */
async function listen(words, { id, called }) {
  // No round can begin during their game, and the table's socket tells of its end.
  if (called && pagePath() === `t/${called}` && notesOn(called).over === false) return;
  try {
    const news = await ask("GET", `tournaments/${id}/news`, { tries: 1 });
    if (news.state === null) return stopListening(id, words.say("tournament.dropped"));
    tellNext(words, id, news);
    answerCall(id, news.playing_at);
  } catch (error) {
    const { code, message } = /** @type {import("../api.js").Refusal} */ (error);
    if (code === "not_entered") stopListening(id, message);
  }
}

/**
 * @param {string} id
 * @param {string} why
 */
function stopListening(id, why) {
  noteEntry(id, { activeAt: 0 });
  toast(why);
}
