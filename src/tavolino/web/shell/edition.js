// Which edition this page is in. On the static site it lies in a frame, and the page around it
// holds the engine and outlives every navigation.

const root = document.documentElement;

/** @type {import("../standalone/host.js").Host | null} Null where there is a server. */
export const standalone = root.hasAttribute("data-standalone") ? host() : null;

if (standalone) addEventListener("click", standalone.follow);

/** The one that Back and Forward go through. */
export const tabHistory = standalone ? parent.history : history;

/** @param {URL | string} url Of another page. */
export function openPage(url) {
  if (standalone) standalone.open(new URL(url));
  else location.assign(url);
}

function host() {
  const around = /** @type {any} */ (window.frameElement)?.tavolino;
  if (around) return around;
  // Opened by itself, as in a new tab.
  const query = new URLSearchParams(location.search);
  const path = query.get("at") ?? "";
  query.delete("at");
  location.replace(
    new URL(`../index.html#/${path}${`?${query}`.replace(/\?$/, "")}`, location.href),
  );
  document.getElementById("app")?.setAttribute("hidden", "");
  return null;
}
