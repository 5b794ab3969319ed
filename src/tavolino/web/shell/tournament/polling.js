// Ask every few seconds while the page is in view, and at once when it comes back.

const POLL_MS = 2000;

/** @param {() => Promise<unknown>} work It must not fail. */
export function keepAsking(work) {
  let timer = 0;
  let busy = false;
  const ask = async () => {
    if (busy) return;
    clearTimeout(timer);
    busy = true;
    if (!document.hidden) await work();
    busy = false;
    // Unevenly, so that a class that joined together does not go on asking together.
    timer = setTimeout(ask, POLL_MS * (0.75 + Math.random() / 2));
  };
  document.addEventListener("visibilitychange", ask);
  addEventListener("online", ask);
  timer = setTimeout(ask, POLL_MS);
}
