// The service worker, which keeps one whole version of the site. Plain HTTP and some frames have none.

import { base } from "./facts.js";

export async function keepOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    // Or a browser that is short of room may clear the games.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
  } catch {
    // Then the site works only while it can be reached.
  }
}

/** For the home page, so that a new version never takes over in mid-game. */
export async function upgradeIfWaiting() {
  try {
    const { controller } = navigator.serviceWorker;
    if (!controller) return;
    const marks = await caches.open(new URL("./", location.href).href);
    const newest = await (await marks.match("newest"))?.text();
    if (!newest || newest === base.href)
      return void (await (await navigator.serviceWorker.ready).update());
    await marks.put("current", new Response(newest));
    location.reload();
  } catch {
    // Offline, there is no new version.
  }
}
