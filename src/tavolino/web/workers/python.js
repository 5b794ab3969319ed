// Pyodide in a worker. web/standalone/engine.js starts two, and describes what they offer.

import { expose } from "../comlink.js";

const folder = new URL("../../python/", import.meta.url);
const SITE_PACKAGES = "/site";

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} The module that this worker's role calls. */
let calls;
/** @type {any} */
let device;
/** @type {Map<number, any>} */
const lines = new Map();
/** What a first move can do without, in the order in which a job that lacks something gets it. */
const late = [["numpy"], ["tables", "rest"]];
/** @type {Promise<unknown>} */
let working = Promise.resolve();

/** @param {string} name Of a zip file that is compressed as a whole. */
async function download(name) {
  const { ok, body, status } = await fetch(new URL(`${name}.pack`, folder));
  if (!ok || !body) throw new Error(`${name}: ${status}`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {ArrayBuffer[]} archives */
function unpack(archives) {
  for (const each of archives) {
    pyodide.unpackArchive(each, "zip", { extractDir: SITE_PACKAGES });
    // Its megabytes go now, and not at some later collection.
    /** @type {any} */ (each).transfer?.(0);
  }
  pyodide.pyimport("importlib").invalidate_caches();
}

/** @param {Uint8Array} job */
async function work(job) {
  for (;;) {
    try {
      return taken(calls.work(pyodide.toPy(job)));
    } catch (error) {
      const lacks = /NotFoundError$/.test(/** @type {any} */ (error).type) && late.shift();
      if (!lacks) throw error;
      unpack(await Promise.all(lacks.map(download)));
    }
  }
}

/**
 * Pyodide tells neither how its downloads go nor that one has failed, so all of them are watched.
 * @param {(count: number) => void} onBytes
 * @returns {Promise<never>}
 */
function watchDownloads(onBytes) {
  const plain = fetch;
  return new Promise((_, fail) => {
    self.fetch = (...call) => {
      const answer = plain(...call);
      answer
        .then(async (arriving) => {
          const reader = arriving.ok && arriving.clone().body?.getReader();
          if (!reader) throw new Error(`${arriving.url}: ${arriving.status}`);
          for (let part; (part = (await reader.read()).value);) onBytes(part.length);
        })
        .catch(fail);
      return answer;
    };
  });
}

/** @param {"api" | "jobs"} role */
async function boot(role) {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(new URL("pyodide.js", folder).href);
  const createPyodideModule = (await import(new URL("pyodide.asm.js", folder).href)).default;
  const [loaded, libraries, ...others] = await Promise.all([
    loadPyodide({ indexURL: folder.href, createPyodideModule }),
    download("libraries"),
    download("native"),
    download("engine"),
  ]);
  pyodide = loaded;
  unpack(others);
  // These read no files of their own, so they are imported straight from their archive.
  pyodide.FS.writeFile("/libraries.zip", new Uint8Array(libraries), { canOwn: true });
  pyodide.pyimport("sys").path.append(SITE_PACKAGES);
  pyodide.pyimport("sys").path.append("/libraries.zip");
  calls = pyodide.pyimport(`tavolino.standalone.${role === "api" ? "bridge" : "jobs"}`);
  if (role === "jobs") pyodide.pyimport("tavolino.runtime.jobs");
}

/** @param {any} value A Python object, which is let go. */
function taken(value) {
  const copy = value.toJs();
  value.destroy();
  return copy;
}

expose({
  /**
   * @param {"api" | "jobs"} role
   * @param {(count: number) => void} onBytes
   */
  async start(role, onBytes = () => {}) {
    await Promise.race([watchDownloads(onBytes), boot(role)]);
  },

  /** @type {(kept: string, keep: Function, think: Function, site: string) => void} */
  open(kept, keep, think, site) {
    const keepRows = (/** @type {string} */ rows) => keep(rows);
    device = calls.open_device(kept, keepRows, (/** @type {any} */ job) => think(job.toJs()), site);
  },

  /** @param {unknown[]} call */
  request: async (...call) => taken(await calls.request(device, ...call)),

  /** @type {(line: number, path: string, hear: Function) => void} */
  connect(line, path, hear) {
    lines.set(
      line,
      device.connect(path, (/** @type {unknown} */ message) => void hear(message)),
    );
  },

  /** @type {(line: number, text: string | null) => void} */
  send(line, text) {
    if (text !== null) return lines.get(line)?.send(text);
    lines.get(line)?.close();
    lines.get(line)?.destroy();
    lines.delete(line);
  },

  /** @param {Uint8Array} job One at a time, so that none finds a download half done. */
  work: (job) => (working = working.catch(() => {}).then(() => work(job))),
});
