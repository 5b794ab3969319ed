// Lay a new table, and go to it.

import { ask, newToken } from "./api.js";
import { openPage } from "./edition.js";
import { preference, remember } from "./memory.js";
import { becomePlayer } from "./player.js";
import { note, tableAddress } from "./table/notes.js";
import { themed } from "./theme.js";

/** Seconds between a bot's actions, so that a person can follow them. */
export const PACE = 1;
/** Alone with bots, the page acts their moves out in its own time, and they need wait for nobody. */
export const BRISK = 0.2;

/** Kept until a table is opened, so that the same request after a lost answer finds the same one. */
let token = newToken();

/**
 * @param {object} table
 * @param {string} table.game
 * @param {string} [table.name] The host's. Without one, the host takes no seat.
 * @param {string[]} table.seats
 * @param {Record<string, any>} [table.options]
 * @param {Partial<import("./shapes.js").Settings>} table.settings
 * @param {boolean} [table.start] Skip the lobby.
 */
export async function hostTable({ start, ...table }) {
  const { name } = table;
  const sit = name === undefined ? false : undefined;
  const { id } = await layTable("tables", { ...table, sit });
  if (name !== undefined && !start) remember("name", name);
  if (start) note(id, { quick: true });
  await goToTable(id);
}

/**
 * Ask for a new table, which is then the player's.
 * @param {"tables" | "practice"} path
 * @param {{settings: object} & Record<string, unknown>} table
 * @returns {Promise<{id: string}>}
 */
export async function layTable(path, { settings, ...table }) {
  const body = {
    ...table,
    settings: { pace: PACE, ...settings },
    token,
    passphrase: preference("passphrase") || undefined,
  };
  await becomePlayer();
  const laid = await ask("POST", path, { body, tries: 3 });
  token = newToken();
  return laid;
}

/**
 * Whatever led here stays busy until the page has gone, or the Back button returns to it.
 * @param {string} id
 */
export async function goToTable(id) {
  openPage(tableAddress(id));
  await new Promise((done) => addEventListener("pageshow", done, { once: true }));
}

/**
 * One tap to a game against bots.
 * @param {import("./shapes.js").Visit} visit
 * @param {import("./shapes.js").Game} game
 * @param {string} [level] By default, the last that was chosen.
 */
export async function playBots({ site, words, theme }, game, level) {
  if (level) remember("level", level);
  if (site.passphrase) return openPage(themed(`new/${game.name}`, theme, { way: "bots" }));
  const seats = againstBots(game);
  const name = preference("name") || words.say("name.guest");
  await hostTable({ game: game.name, name, seats, settings: { theme, pace: BRISK }, start: true });
}

/** @param {import("./shapes.js").Game} game */
export function againstBots(game) {
  return ["open", ...Array(game.default_players - 1).fill(preference("level"))];
}
