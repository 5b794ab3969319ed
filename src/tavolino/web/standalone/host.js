// The static site's one lasting page. The client lies in its frame, and navigates as it does on a
// server, while Python starts once and lives here. So does the tab's history, since a browser drops
// a frame's at each reload.

import { proxy } from "../comlink.js";
import { askedToRetry, Engine } from "./engine.js";
import { base, browsersLanguage } from "./facts.js";
import { redraw } from "./notice.js";
import { keepOffline, upgradeIfWaiting } from "./offline.js";
import { printWhole } from "./printing.js";

/** @typedef {typeof host} Host */

const site = `${location.origin}${location.pathname}#/`;
const frame = document.createElement("iframe");
const engine = new Engine(site, keepOffline);
let lines = 0;
/** @type {Document | null} It no longer says what the address is. */
let leaving = null;

/** What the client uses in a server's place. */
const host = {
  source: document.documentElement.dataset.source,
  isReady: () => engine.isReady,
  /** Whether the page was reached by Back, Forward or a reload. */
  isReturn: false,

  /** @param {URL} url Of one of the client's pages. */
  open(url) {
    const hash = `#/${pageAt(url)}`;
    history[hash === location.hash ? "replaceState" : "pushState"]({}, "", hash);
    host.isReturn = false;
    show(url);
  },

  /** @param {MouseEvent} click Anywhere in the client. */
  follow(click) {
    const href = /** @type {Element} */ (click.target).closest("a")?.href;
    if (click.defaultPrevented || !href?.startsWith(base.href)) return;
    const url = new URL(href);
    const wantsTab = click.ctrlKey || click.metaKey || click.shiftKey;
    if (href.startsWith(`${base}api/`)) void download(url);
    // Even if the link asks for a new tab, which would take the games from this one.
    else if (url.searchParams.has("at") && !wantsTab) host.open(url);
    else return;
    click.preventDefault();
  },

  /**
   * @param {URL} url
   * @param {RequestInit} [request]
   */
  async fetch(url, { method = "GET", headers, body } = {}) {
    const path = pathOf(url);
    if (path.startsWith("/api/games?") || path === "/api/games") return describeSite(url);
    if (path.startsWith("/api/wording")) return fetch(fileFor("wording", url, "game", "theme"));
    // The home page asks this of its own accord, and nobody waits for the answer.
    const isIdle = path === "/api/me/overview" && !pageInFrame();
    const { api } = await (isIdle ? engine.ready : engine.awaited());
    const bytes = new Uint8Array(await new Response(body).arrayBuffer());
    const sent = JSON.stringify(Object.fromEntries(new Headers(headers)));
    const [status, told, content] = await api.request(method, path, sent, bytes);
    return new Response(content, { status, headers: JSON.parse(told) });
  },

  /**
   * As much of a WebSocket as the client uses.
   * @param {URL} url
   */
  connect(url) {
    const line = ++lines;
    const send = async (/** @type {string | null} */ text) =>
      (await engine.ready).api.send(line, text);
    /** @type {any} */
    const socket = { send, close: () => void send(null) };
    const hear = proxy((/** @type {string | number} */ message) => {
      if (typeof message === "string") socket.onmessage?.({ data: message });
      else socket.onclose?.({ code: message });
    });
    void engine.awaited().then(async ({ api }) => {
      await api.connect(line, pathOf(url), hear);
      socket.onopen?.();
    });
    return /** @type {WebSocket} */ (socket);
  },

  async erase() {
    await engine.saves.erase();
    try {
      for (const key of Object.keys(localStorage))
        if (key.startsWith("tavolino.")) delete localStorage[key];
    } finally {
      location.reload();
    }
  },
};

/** @param {URL} url */
function pathOf(url) {
  return url.pathname.slice(base.pathname.length - 1) + url.search;
}

/**
 * The answers that never change were written out by the build, and need no Python.
 * @param {string} kind
 * @param {URL} url
 * @param {string[]} names
 */
function fileFor(kind, { searchParams: query }, ...names) {
  const parts = [
    kind,
    ...names.flatMap((name) => query.get(name) ?? []),
    query.get("language") ?? "en",
  ];
  return new URL(`api/${parts.join("-")}.json`, base);
}

/** @param {URL} url */
async function describeSite(url) {
  const described = await (await fetch(fileFor("games", url))).json();
  return new Response(JSON.stringify({ ...described, base_url: site }));
}

function pageInFrame() {
  return pageAt(frame.contentWindow?.location);
}

/**
 * As it is written after this page's `#/`.
 * @param {{search: string}} [address]
 */
function pageAt(address) {
  const query = new URLSearchParams(address?.search);
  const path = query.get("at") ?? "";
  query.delete("at");
  return `${path}?${query}`.replace(/\?$/, "");
}

function frameAddress() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split(/\?(.*)/);
  const url = new URL(`${browsersLanguage}.html?${query ?? ""}`, base);
  url.searchParams.set("at", path);
  return url;
}

/** Take on the address, title and language of the page in the frame. */
function adopt() {
  const { contentWindow: inner, contentDocument: page } = frame;
  if (!inner || !page?.documentElement.hasAttribute("data-standalone")) return void untilLoaded();
  const mirror = () => {
    if (page === leaving) return;
    const hash = `#/${pageInFrame()}`;
    if (location.hash !== hash) history.replaceState(history.state, "", hash);
    document.title = frame.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    document.documentElement.dataset.scheme = page.documentElement.dataset.scheme ?? "";
    redraw();
  };
  const replaceState = inner.history.replaceState.bind(inner.history);
  inner.history.replaceState = (...change) => (replaceState(...change), mirror());
  const changes = new MutationObserver(mirror);
  changes.observe(page.head, { childList: true, subtree: true });
  changes.observe(page.documentElement, { attributeFilter: ["lang", "data-scheme"] });
  mirror();
  inner.focus();
  if (!pageInFrame()) void upgradeIfWaiting();
}

/** An entry of the history has a state once it has been shown. */
function noteArrival() {
  host.isReturn = history.state !== null;
  if (!host.isReturn) history.replaceState({}, "");
}

/** @param {URL} url */
function show(url) {
  leaving = frame.contentDocument;
  frame.contentWindow?.location.replace(url);
}

async function untilLoaded() {
  await askedToRetry();
  show(frameAddress());
}

/** @param {URL} url */
async function download(url) {
  const answer = await host.fetch(url);
  const link = document.createElement("a");
  link.download =
    /filename="(.*?)"/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
  link.href = URL.createObjectURL(await answer.blob());
  link.click();
}

if (!document.getElementById("app")?.hidden) {
  document.documentElement.lang = browsersLanguage;
  Object.assign(frame, { tavolino: host, title: document.title, src: frameAddress() });
  frame.addEventListener("load", adopt);
  document.getElementById("app")?.append(frame);
  noteArrival();
  addEventListener("popstate", () => {
    noteArrival();
    show(frameAddress());
  });
  printWhole(frame);
  redraw();
}
