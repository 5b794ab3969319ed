// Calls to the server, as docs/reference/http.md describes them. Paths are relative to the page's base.

import { standalone } from "./edition.js";
import { language } from "./language.js";
import { recall, remember } from "./memory.js";
import { toast } from "./widgets.js";

const PATIENCE_MS = 8000;
const RETRY_MS = 500;
const RELOAD_MS = 3000;

/** @type {import("./words.js").Words | undefined} */
let words;

/** A call that failed, with a sentence for the player. `status` is 0 if no answer came. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{code: string, detail: string, params?: Record<string, any>}} body
   */
  constructor(status, { code, detail, params = {} }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.params = params;
  }

  /** Whether the same call may well work a moment later. */
  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

/**
 * Give the words for a call that never reaches the server, which therefore cannot word it.
 * @param {import("./words.js").Words} catalogue
 */
export function explainFailuresWith(catalogue) {
  words = catalogue;
}

/**
 * The refusal for something that the server never answered.
 * @param {string} [cause]
 * @param {number} [status] What answered in its place.
 */
export function silence(cause = "link.silence", status) {
  return new Refusal(0, { code: "silence", detail: words?.say(cause, { status }) ?? "" });
}

/** A module that failed to arrive stays failed until the page is loaded again. */
export function reloadWhenServerAnswers() {
  const reload = () => location.reload();
  setTimeout(() => ask("GET", "games").then(reload, reloadWhenServerAnswers), RELOAD_MS);
}

/**
 * @typedef {object} Call
 * @property {Record<string, string | number | null | undefined>} [query]
 * @property {object | Blob} [body] A Blob goes as it is; anything else as JSON.
 * @property {string | null} [handle] Which of the player's seats acts. Null asks as a spectator.
 * @property {boolean} [once] All its tries carry one `Idempotency-Key`, so that they count as one.
 * @property {number} [tries] More than 1 only for a call that is safe to repeat.
 * @property {number} [patience] Milliseconds to wait for the first try. Each later try waits that
 *   much longer, so that a slow link gets through.
 */

/**
 * @param {string} method
 * @param {string} path
 * @param {Call} call
 * @returns {Promise<any>}
 */
export async function ask(method, path, call = {}) {
  const { tries = method === "GET" ? 3 : 1, patience = PATIENCE_MS } = call;
  const key = call.once ? newToken() : null;
  for (let attempt = 1; ; attempt++) {
    try {
      return await askOnce(method, path, { ...call, key, patience: patience * attempt });
    } catch (error) {
      if (error instanceof Refusal && error.code === "unknown_player") {
        // The refusal has taken the cookie away, so whoever asks again is a newcomer.
        dropPlayer();
        toast(error.message);
        if (method === "GET" && attempt === 1) continue;
      }
      if (!(error instanceof Refusal && error.passing && attempt < tries)) throw error;
      await new Promise((done) => setTimeout(done, RETRY_MS * attempt));
    }
  }
}

/**
 * @param {string} path
 * @param {Call["query"]} query
 */
export function address(path, query = {}) {
  const url = new URL(path, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value !== null && value !== undefined) url.searchParams.set(name, String(value));
  }
  if (!standalone || /^(api|static)\//.test(path)) return url;
  // A static host has no rewrite rules, so there a page's path goes in the query.
  url.searchParams.set("at", url.pathname.slice(new URL(document.baseURI).pathname.length));
  url.pathname = location.pathname;
  return url;
}

/**
 * The address of a picture that the API draws.
 * @param {string} path
 * @param {Call["query"]} query
 */
export async function picture(path, query) {
  const url = address(`api/${path}`, query);
  if (!standalone) return url;
  return `data:image/svg+xml,${encodeURIComponent(await (await standalone.fetch(url)).text())}`;
}

/**
 * The player's token, where the browser refuses the cookie that would hold it.
 * @returns {string | null}
 */
export function carriedToken() {
  return recall("carried");
}

/** Leave nothing of the last player for whoever uses this device next. */
export function dropPlayer({ keepToken = false } = {}) {
  for (const key of ["known", "name", "level", "notes", "rounds", "practice", "notified"])
    remember(key, null);
  if (!keepToken) remember("carried", null);
}

/** A token made here, so that a call whose answer was lost can be repeated for the same seat. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Call & {key: string | null}} call
 */
async function askOnce(method, path, { query, body, handle, key, patience }) {
  const headers = new Headers({ "Accept-Language": language });
  if (handle !== undefined) headers.set("Tavolino-Handle", handle ?? "none");
  if (carriedToken()) headers.set("Tavolino-Player", String(carriedToken()));
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", "application/json");
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  const request = {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: abort.signal,
  };
  const response = await (standalone?.fetch ?? fetch)(address(`api/${path}`, query), request).catch(
    () => null,
  );
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && answer) return answer;
  if (response && answer?.detail) throw new Refusal(response.status, answer);
  // The server answers only in JSON, so any other page is a proxy's or a Wi-Fi portal's.
  const foreign = response && !response.headers.get("Content-Type")?.includes("json");
  if (foreign && response.status < 500) throw silence("link.intercepted", response.status);
  // A call that changes a table may have arrived, or still be on its way.
  const changes = method !== "GET" && /^(tables|tournaments|practice)/.test(path);
  throw changes ? silence("link.unanswered") : silence();
}
