// The static site's service worker. Each version has a cache, which it fills whole or not at all.
// Two marks name the newest version and the one in use, so a page can change over when it likes:
// a browser changes its workers over when it sees fit.

/** @type {{version: string, files: string[]}} The build fills this in. */
const { version, files } = JSON.parse("{manifest}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const folder = `${scope}${version}/`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(scope))
    event.respondWith(kept(request).then((found) => found ?? fetch(request)));
});

async function install() {
  await (await caches.open(folder)).addAll(files.map((file) => folder + file));
  await mark("newest");
}

/** No page of an earlier worker's is open any more. */
async function takeOver() {
  await mark("current");
  const newest = await marked("newest");
  const isEarlier = (/** @type {string} */ name) =>
    name.replace(/v-\w+\/$/, "") === scope && ![scope, folder, newest].includes(name);
  await Promise.all((await caches.keys()).filter(isEarlier).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function kept(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  // The files at the top have a copy in each version's folder.
  const url = path.includes("/")
    ? scope + path
    : `${await marked("current")}${path || "index.html"}`;
  const found = await caches.match(url, { ignoreVary: true });
  // Some hosts redirect `.html` addresses, and a page may not be answered with a redirected one.
  return found?.redirected ? new Response(found.body, found) : found;
}

/** @param {string} name */
async function mark(name) {
  await (await caches.open(scope)).put(name, new Response(folder));
}

/** @param {string} name */
async function marked(name) {
  return (await (await caches.match(name, { cacheName: scope }))?.text()) ?? folder;
}
