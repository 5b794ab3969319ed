// The client's entry: pick the page by its path, and load only that page's modules.

import { ask, Refusal, wordSilence } from "./api.js";
import { applyScheme, showTrouble } from "./frame.js";
import { loadWords } from "./games.js";
import { preference } from "./memory.js";

/** @typedef {{default(visit: import("./shapes.js").Visit): Promise<void>}} Page */

/** @type {[RegExp, () => Promise<Page>][]} */
const ROUTES = [
  [/^$/, () => import("./pages/home.js")],
  [/^new\/([^/]+)$/, () => import("./pages/new.js")],
  [/^join\/([^/]+)$/, () => import("./pages/join.js")],
  [/^t\/([^/]+)(?:\/tv)?$/, () => import("./pages/table.js")],
  [/^(?:t\/([^/]+)\/)?replay$/, () => import("./pages/replay.js")],
  [/^rules\/([^/]+)$/, () => import("./pages/rules.js")],
  [/^learn\/([^/]+)$/, () => import("./pages/learn.js")],
  [/^parents$/, () => import("./pages/parents.js")],
  [/^card$/, () => import("./pages/card.js")],
];

const RETRY_MS = 3000;

async function open() {
  const path = location.pathname
    .slice(new URL(document.baseURI).pathname.length)
    .replace(/\/$/, "");
  const route = ROUTES.find(([pattern]) => pattern.test(path));
  const asked = new URLSearchParams(location.search).get("theme") ?? preference("theme");
  const theme = asked === "family" ? "family" : "classic";
  const [site, words, page] = await Promise.all([
    ask("GET", "games"),
    loadWords(null, theme),
    route?.[1](),
  ]);
  wordSilence(words.say("link.silence"));
  if (!route || !page) return showTrouble(words, words.say("trouble.no_page"));
  try {
    await page.default({ site, words, theme, subject: route[0].exec(path)?.[1] ?? "" });
  } catch (error) {
    if (!(error instanceof Refusal)) reportError(error);
    showTrouble(words, error instanceof Refusal ? error.message : words.say("link.silence"));
  }
}

/** Without a catalogue no page can be drawn, and a module that failed stays failed until a reload. */
function waitForServer() {
  document.getElementById("stranded")?.removeAttribute("hidden");
  setTimeout(() => ask("GET", "games").then(() => location.reload(), waitForServer), RETRY_MS);
}

applyScheme();
open().catch(waitForServer);
