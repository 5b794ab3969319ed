// What the build tells the page around the client, and that page's few sentences.

/** @type {{sizes: Record<string, number>, words: Record<string, Record<string, string>>}} */
const facts = JSON.parse(document.getElementById("facts")?.textContent ?? "");
const languages = Object.keys(facts.words);

/** Of the files that Python needs before a first move, by name. */
export const { sizes } = facts;
/** This version's folder. */
export const base = new URL("../../", import.meta.url);
export const browsersLanguage =
  navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => languages.includes(tag)) ??
  "en";

/** @param {string} key */
export function say(key) {
  return (facts.words[document.documentElement.lang] ?? facts.words[browsersLanguage])[key];
}
