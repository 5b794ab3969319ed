// The page's language: the reader's own choice, or else the one that the server found for this
// browser. A page keeps it for life, so a switch loads the page again.

import { isSaved, recall, remember } from "./memory.js";

const root = document.documentElement;
export const languages = (root.dataset.languages ?? "").split(" ");
const browsers = root.lang;

/** Only where nothing can be stored does the address carry the choice. */
export function chosenLanguage() {
  const wishes = [new URLSearchParams(location.search).get("language"), recall("language")];
  return wishes.find((wish) => languages.includes(wish)) ?? browsers;
}

/** @type {string} */
export const language = chosenLanguage();

/** @returns {[tag: string, name: string][]} Each by its own name for itself. */
export function languageNames() {
  return languages.map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return [tag, name.replace(/^./u, (first) => first.toLocaleUpperCase(tag))];
  });
}

/** @param {string} tag */
export function switchLanguage(tag) {
  remember("language", tag);
  const url = new URL(location.href);
  if (isSaved("language")) url.searchParams.delete("language");
  else url.searchParams.set("language", tag);
  history.replaceState(history.state, "", url);
  location.reload();
}
