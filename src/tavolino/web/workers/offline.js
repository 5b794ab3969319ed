// The static site's service worker. It answers from one version, which it has whole or not at all.

/** @type {{version: string, files: string[]}} The build fills this in. */
const { version, files } = JSON.parse("{manifest}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const folder = `${scope}${version}/`;

worker.addEventListener("install", (event) => {
  event.waitUntil(
    caches.open(folder).then((cache) => cache.addAll(files.map((file) => folder + file))),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => event.waitUntil(upgradeIfAlone()));

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  // The few files at the top have a copy in the version's folder.
  const file = url.startsWith(folder)
    ? url.slice(folder.length)
    : url.slice(scope.length) || "index.html";
  if (!url.startsWith(scope) || !files.includes(file)) return;
  event.respondWith(kept(folder + file).then((answer) => answer ?? fetch(event.request)));
});

/** @param {string} url */
async function kept(url) {
  const found = await caches.match(url, { cacheName: folder, ignoreVary: true });
  // Some hosts redirect `.html` addresses, and a page may not be answered with a redirected one.
  return found?.redirected ? new Response(found.body, found) : found;
}

async function takeOver() {
  const isEarlier = (/** @type {string} */ name) =>
    name !== folder && name.replace(/[^/]+\/$/, "") === scope;
  await Promise.all((await caches.keys()).filter(isEarlier).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function upgradeIfAlone() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = pages.filter(({ url }) =>
    [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, "")),
  );
  if (tabs.length <= 1) await worker.skipWaiting();
}
