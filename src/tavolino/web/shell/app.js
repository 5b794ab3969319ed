// The client's entry: pick the page by its path, and load only that page's modules.

import { explainFailuresWith, Refusal, reloadWhenServerAnswers } from "./api.js";
import { h } from "./dom.js";
import { standalone } from "./edition.js";
import { applyScheme, showContact, showTrouble } from "./frame.js";
import { loadSite, loadWords } from "./games.js";
import { chosenLanguage, language } from "./language.js";
import { preference, recall } from "./memory.js";
import { takeCarried } from "./player.js";
import { gameAt, openingTheme, pagePath, showThemeInAddress } from "./theme.js";

/** @typedef {{default(visit: import("./shapes.js").Visit): Promise<void>}} Page */

/** @type {[RegExp, () => Promise<Page>][]} */
const ROUTES = [
  [/^$/, () => import("./pages/home.js")],
  [/^new\/([^/]+)$/, () => import("./pages/new.js")],
  [/^join\/([^/]+)(?:\/tv)?$/, () => import("./pages/join.js")],
  [/^t\/([^/]+)(?:\/tv)?$/, () => import("./pages/table.js")],
  [/^(?:t\/([^/]+)\/)?replay$/, () => import("./pages/replay.js")],
  [/^rules\/([^/]+)$/, () => import("./pages/rules.js")],
  [/^learn\/([^/]+)$/, () => import("./pages/learn.js")],
  [/^puzzles(?:\/([^/]+))?$/, () => import("./puzzles/list.js")],
  [/^puzzles\/([^/]+)\/[^/]+$/, () => import("./puzzles/page.js")],
  [/^tournament$/, () => import("./tournament/new.js")],
  [/^tournament\/([^/]+)(?:\/tv)?$/, () => import("./tournament/page.js")],
  [/^you$/, () => import("./you/page.js")],
  [/^parents$/, () => import("./pages/parents.js")],
  [/^card$/, () => import("./pages/card.js")],
];

const RETRY_MS = 3000;
/** How long a page may stay blank before it says what it is waiting for. */
const SLOW_MS = 2500;

async function open() {
  const path = pagePath();
  const needsServer = standalone && /^(join|tournament)\b|\/tv$/.test(path);
  const route = ROUTES.find(([pattern]) => !needsServer && pattern.test(path));
  // The device's theme is nearly always the page's, so its words are fetched meanwhile.
  const [site, page] = await Promise.all([
    loadSite(),
    route?.[1](),
    loadWords(null, preference("theme")),
  ]);
  const theme = openingTheme(site.games);
  const words = await loadWords(null, theme);
  document.documentElement.lang = language;
  explainFailuresWith(words);
  showContact(site.contact);
  if (!route || !page)
    return showTrouble(words, words.say(needsServer ? "standalone.more" : "trouble.no_page"), []);
  showThemeInAddress(theme);
  const subject = gameAt(path)?.name ?? route[0].exec(path)?.[1] ?? "";
  await keepTrying(page, { site, words, theme, subject });
  // A tournament's own page does this itself, and a television stays where it is.
  if (!standalone && recall("rounds")?.length && !/^tournament\/|\/tv$/.test(path)) {
    (await import("./tournament/call-back.js")).listenForRounds(words);
  }
}

/**
 * @param {Page} page
 * @param {import("./shapes.js").Visit} visit
 */
async function keepTrying(page, visit) {
  const { words } = visit;
  try {
    const games = visit.site.games.map(({ name }) => name);
    const earlier = ["tables", "retired", "joining", "tournaments"];
    if (!standalone && [...earlier, ...games.map((game) => `puzzles.${game}`)].some(recall)) {
      await (await import("./you/earlier-seats.js")).handOver(games, pagePath());
    }
    await page.default(visit);
  } catch (error) {
    if (!(error instanceof Refusal)) {
      reportError(error);
      return showTrouble(words, words.say("link.silence"));
    }
    if (!error.passing) return showTrouble(words, error.message);
    showTrouble(words, error.message, () =>
      h("p", { role: "status" }, words.say("trouble.retrying")),
    );
    setTimeout(() => keepTrying(page, visit), RETRY_MS);
  }
}

/** Without a catalogue or its module, no page can be drawn. */
function waitForServer() {
  clearTimeout(slow);
  document.getElementById("slow")?.remove();
  document.getElementById("stranded")?.removeAttribute("hidden");
  reloadWhenServerAnswers();
}

/** A page that comes back from the back/forward cache has missed any switch made meanwhile. */
function followSwitches() {
  const switches = () =>
    [preference("theme"), preference("scheme"), preference("sound"), chosenLanguage()].join();
  let left = "";
  addEventListener("pagehide", () => (left = switches()));
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && left !== switches()) location.reload();
  });
}

const slow = setTimeout(() => document.getElementById("slow")?.removeAttribute("hidden"), SLOW_MS);
// old-browser.js hides the page where it cannot work.
if (!document.getElementById("app")?.hidden) {
  applyScheme();
  takeCarried();
  followSwitches();
  open().catch(waitForServer);
}
