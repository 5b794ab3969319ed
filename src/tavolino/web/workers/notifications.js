// A server's service worker. It shows notifications and opens their tables, and caches nothing.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => void worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, lang, page } = event.data?.json() ?? {};
  const icon = "static/pictures/icon-192.png";
  // With one tag a table, each takes the place of the last.
  const options = { body, lang, icon, tag: page, renotify: true };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.tag, worker.registration.scope).href));
});

/** @param {string} url */
async function show(url) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}
