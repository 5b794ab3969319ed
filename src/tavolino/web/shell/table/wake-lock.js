// Keep the screen on while a table is being watched. Browsers allow it only over HTTPS.

/** @type {{request(kind: "screen"): Promise<{release(): Promise<void>}>} | undefined} */
const wakeLock = /** @type {any} */ (navigator).wakeLock;

/** @type {Promise<{release(): Promise<void>} | null> | null} */
let lock = null;
let wanted = false;

export const canKeepAwake = wakeLock !== undefined;

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  renew();
}

function renew() {
  void lock?.then((held) => held?.release());
  lock = null;
  // A phone that is saving its battery refuses, and then its screen sleeps as usual.
  if (wakeLock && wanted && !document.hidden) lock = wakeLock.request("screen").catch(() => null);
}

// The browser lets go whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
