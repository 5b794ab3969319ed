// One connection to a table, as docs/reference/socket.md describes it. The feed replaces it when it ends.

import { address, carriedToken, Refusal } from "../api.js";
import { standalone } from "../edition.js";
import { language } from "../language.js";

/** @typedef {import("../shapes.js").Doc} Doc */

/**
 * @typedef {object} Heartbeat
 * @property {number} heartbeat The server's time.
 * @property {{detail: string} | null} trouble
 * @property {number[]} [may_stand_in]
 * @property {number[]} [warned]
 */

/**
 * @typedef {object} Listener
 * @property {(doc: Doc, first: boolean) => void} onDocument
 * @property {(heartbeat: Heartbeat) => void} onHeartbeat
 * @property {(refusal: Refusal | null) => void} onClose Null if the server gave no reason.
 */

const PROTOCOL = 2;
/** A dead socket looks open for many seconds, and a move should not wait for that. */
const ACK_MS = 2500;
/** A refusal closes the socket with this plus its HTTP status. */
const REFUSED = 4000;

export class Socket {
  #socket;
  #listener;
  #greeted = false;
  #lastId = 0;
  /** @type {Map<number, (outcome: boolean | Refusal) => void>} */
  #unacknowledged = new Map();
  #reason = { code: "closed", detail: "" };

  /**
   * @param {string} id The table's.
   * @param {string | null} handle Of one of the player's seats, or null to watch.
   * @param {Listener} listener
   */
  constructor(id, handle, listener) {
    const url = address(`api/tables/${id}/live`);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = standalone?.connect(url) ?? new WebSocket(url));
    this.#listener = listener;
    // All events, every time: those that the page holds may be of a history that has been lost.
    const hello = {
      handle: handle ?? "none",
      player: carriedToken() ?? undefined,
      since: 0,
      heartbeat: true,
      protocol: PROTOCOL,
      language,
    };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      this.close();
      listener.onClose(code < REFUSED ? null : new Refusal(code - REFUSED, this.#reason));
    };
  }

  /**
   * Answer a prompt. Throws the refusal, if the server will never take this answer.
   * @param {string} prompt
   * @param {string} action
   * @returns {Promise<boolean>} Whether it is known to be stored. If not, send it again by HTTP.
   */
  async act(prompt, action) {
    if (!this.#greeted) return false;
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, prompt, action }));
    /** @type {boolean | Refusal} */
    const outcome = await new Promise((settle) => {
      this.#unacknowledged.set(id, settle);
      setTimeout(settle, ACK_MS, false);
    });
    this.#unacknowledged.delete(id);
    if (outcome instanceof Refusal && !isTemporary(outcome)) throw outcome;
    return outcome === true;
  }

  close() {
    this.#greeted = false;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    for (const settle of this.#unacknowledged.values()) settle(false);
  }

  /** @param {any} message */
  #receive(message) {
    // Settled first, because the listener may close this socket.
    const outcome = message.refusal ? new Refusal(message.status, message.refusal) : true;
    this.#unacknowledged.get(message.ack)?.(outcome);
    if ("heartbeat" in message) this.#listener.onHeartbeat(message);
    else if ("detail" in message) this.#reason = message;
    else if ("version" in message) {
      const first = !this.#greeted;
      this.#greeted = true;
      this.#listener.onDocument(message, first);
    }
  }
}

/**
 * Whether the same request may well be granted a moment later.
 * @param {Refusal} refusal
 */
export function isTemporary(refusal) {
  return refusal.passing || [408, 429].includes(refusal.status);
}
