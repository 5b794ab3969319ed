// Python, in two workers: one runs the API, and the other thinks.

import { proxy, wrap } from "../comlink.js";
import { base, sizes } from "./facts.js";
import { notice, progress } from "./notice.js";
import { Saves } from "./saves.js";

/**
 * What web/workers/python.js offers.
 * @typedef {object} Python
 * @property {(role: "api" | "jobs", onBytes?: (count: number) => void) => Promise<void>} start
 * @property {(kept: string, keep: (rows: string) => Promise<boolean>, think: Python["work"], site: string) => Promise<void>} open
 * @property {(method: string, path: string, headers: string, body: Uint8Array) => Promise<[number, string, Uint8Array<ArrayBuffer>]>} request
 * @property {(line: number, path: string, hear: (message: string | number) => void) => Promise<void>} connect
 * @property {(line: number, text: string | null) => Promise<void>} send Null hangs up.
 * @property {(job: Uint8Array) => Promise<Uint8Array>} work
 */

/** The bar's part for the download. The rest is for starting. */
const DOWNLOAD_SHARE = 0.8;
const QUIET_MS = 1000;
const TOTAL_BYTES = Object.values(sizes).reduce((sum, size) => sum + size);
/** Both came to Safari in 16.4, and to Firefox by 115, which Pyodide needs. */
const IS_MODERN = "WebAssembly" in window && "DecompressionStream" in window && "toSorted" in [];

/** @type {Promise<unknown> | null} One button serves all that has failed. */
let retry = null;

export class Engine {
  isReady = false;
  /** Resolves once it can answer, however many tries that takes. */
  ready;
  saves = new Saves(standAside);

  /** @type {ReturnType<typeof launch> | null} */
  #thinker = null;
  #calls = 0;
  #site;
  #onQuiet;

  /**
   * @param {string} site What links to a page begin with.
   * @param {() => void} onQuiet The start is over.
   */
  constructor(site, onQuiet) {
    this.#onQuiet = onQuiet;
    this.#site = site;
    this.ready = this.#start();
  }

  /** For a call that somebody is waiting for. */
  async awaited() {
    this.#calls++;
    notice("starting", !this.isReady);
    return { api: (await this.ready).api };
  }

  async #start() {
    if (!IS_MODERN) await new Promise(() => notice("old", true));
    let bytes = 0;
    const count = proxy((/** @type {number} */ more) => {
      if (!this.isReady) progress(DOWNLOAD_SHARE * Math.min(1, (bytes += more) / TOTAL_BYTES));
    });
    const { python: api } = await untilStarted(() => {
      progress((bytes = 0));
      return launch("api", count, (python) => this.#open(python));
    });
    this.isReady = true;
    progress(null);
    notice("starting", false);
    void this.#pause().then(() => this.#thinking());
    return { api };
  }

  /** @param {Python} api */
  async #open(api) {
    const keep = proxy((/** @type {string} */ rows) => this.saves.keep(JSON.parse(rows)));
    const think = proxy((/** @type {Uint8Array} */ job) => this.#think(job));
    await api.open(JSON.stringify(await this.saves.take()), keep, think, this.#site);
  }

  /** Until no call has come for a moment, so that nothing competes with a player's first taps. */
  async #pause() {
    for (let calls = -1; calls !== this.#calls;) {
      calls = this.#calls;
      await new Promise((done) => setTimeout(done, QUIET_MS));
    }
    this.#onQuiet();
  }

  #thinking() {
    return (this.#thinker ??= untilStarted(() => launch("jobs")));
  }

  /** @param {Uint8Array} job */
  async #think(job) {
    for (;;) {
      const { python, worker } = await this.#thinking();
      try {
        return await python.work(job);
      } catch (error) {
        console.warn(error);
        if (/** @type {Error} */ (error).name === "PythonError") throw error;
        // A download has failed, or the worker has run out of memory.
        worker.terminate();
        this.#thinker = askedToRetry().then(() => untilStarted(() => launch("jobs")));
      }
    }
  }
}

/**
 * @param {"api" | "jobs"} role
 * @param {(count: number) => void} [onBytes]
 * @param {(python: Python) => Promise<void>} [then]
 */
async function launch(role, onBytes, then) {
  const worker = new Worker(new URL("static/workers/python.js", base), { type: "module" });
  const python = /** @type {Python} */ (/** @type {unknown} */ (wrap(worker)));
  try {
    await new Promise((done, fail) => {
      worker.onerror = fail;
      python.start(role, onBytes).then(done, fail);
    });
    await then?.(python);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return { python, worker };
}

/** @param {() => ReturnType<typeof launch>} attempt */
async function untilStarted(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      console.warn(error);
      await askedToRetry();
    }
  }
}

function standAside() {
  document.querySelector("iframe")?.style.setProperty("visibility", "hidden");
  notice("elsewhere", true, () => location.reload());
}

/** Or until the network is back, or another page is wanted. */
export async function askedToRetry() {
  await (retry ??= new Promise((again) => {
    notice("failed", true, () => again(null));
    for (const event of ["online", "popstate"]) addEventListener(event, again, { once: true });
  }));
  retry = null;
  notice("failed", false);
  // If the site has been replaced meanwhile, this version's files are gone for good.
  const answer = await fetch(new URL("index.html", base), { cache: "no-store" }).catch(() => null);
  if (answer?.status === 404) location.reload();
}
