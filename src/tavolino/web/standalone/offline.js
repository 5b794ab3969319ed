// The service worker, which keeps one whole version of the site. Plain HTTP and some frames have none.

export async function keepOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    // Or a browser that is short of room may clear the games.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
  } catch {
    // Then the site works only while it can be reached.
  }
}

/** For the home page: a new version never takes over anywhere else, or while another tab is open. */
export async function upgradeIfWaiting() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration?.waiting || !navigator.serviceWorker.controller)
      return void (await registration?.update());
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage("upgrade");
  } catch {
    // Offline, there is no new version.
  }
}
