// Lay a new table, and go to it.

import { address, ask, newToken } from "./api.js";
import { keepTokens, tableAddress } from "./keyring.js";
import { preference, remember } from "./memory.js";

/** Seconds between a bot's actions, so that a person can follow them. */
const PACE = 1;

/** One for the page's life, so that asking again after a lost answer finds the same table. */
let token = newToken();

/**
 * @param {object} table
 * @param {string} table.game
 * @param {string} table.name The host's.
 * @param {string[]} table.seats
 * @param {Partial<import("./shapes.js").Settings>} table.settings
 * @param {boolean} [table.start] Skip the lobby.
 */
export async function hostTable({ game, name, seats, settings, start }) {
  const passphrase = preference("passphrase") || undefined;
  const body = { game, name, seats, settings: { pace: PACE, ...settings }, token, passphrase };
  const { id } = await ask("POST", "tables", { body, tries: 3 });
  const host = token;
  token = newToken();
  keepTokens(id, [host]);
  if (!start) remember("name", name);
  // If this fails the table still exists, and its lobby has a Start button.
  if (start)
    await ask("POST", `tables/${id}/start`, { token: host, body: { shuffle: true } }).catch(
      () => {},
    );
  location.assign(tableAddress(id));
  // Whatever led here stays busy until the page has gone, or the Back button returns to it.
  await new Promise((done) => addEventListener("pageshow", done, { once: true }));
}

/**
 * One tap to a game against bots.
 * @param {import("./shapes.js").Visit} visit
 * @param {import("./shapes.js").Game} game
 */
export async function playBots({ site, words, theme }, game) {
  if (site.passphrase) return location.assign(address(`new/${game.name}`, { way: "bots", theme }));
  const seats = againstBots(game);
  const name = preference("name") || words.say("name.guest");
  await hostTable({ game: game.name, name, seats, settings: { theme }, start: true });
}

/** @param {import("./shapes.js").Game} game */
export function againstBots(game) {
  return ["open", ...Array(game.default_players - 1).fill(preference("level"))];
}
