// Find a table by the short code that someone read aloud, or by a link pasted in its place.

import { address, ask, Refusal } from "../api.js";
import { live } from "../dom.js";
import { openPage } from "../edition.js";
import { field, form, textInput } from "../forms.js";
import { showTrouble } from "../frame.js";
import { pagePath } from "../theme.js";

/** @typedef {import("../words.js").Words} Words */

/** A link to a table or to its code, wherever it stands in a message, and under any host name. */
const LINK =
  /(?:^|\/)(t|tournament|join)\/([\w-]+)(\/tv|\/replay)?\/?(?:\?[^\s#]*)?(#token=[\w=&%-]+)?/i;

/** @param {import("../shapes.js").Visit} visit */
export default async function joinByCode({ words, subject }) {
  const view = pagePath().split("/").length > 2 ? "/tv" : "";
  try {
    location.replace(address(`${await placeOf(subject)}${view}`));
  } catch (error) {
    if (!(error instanceof Refusal) || error.passing) throw error;
    showTrouble(words, error.message, codeForm(words, view));
  }
}

/**
 * @param {Words} words
 * @param {string} [view] Which of the table's pages a code leads to.
 */
export function codeForm(words, view = "") {
  const box = textInput("code", {
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const onSubmit = async () => {
    openPage(address(await pathFor(words, live(box).value.normalize("NFKC"), view)));
  };
  return form(
    { kind: "joined code-form", submit: words.say("code.go"), onSubmit },
    field(words.say("code.label"), box),
  );
}

/**
 * @param {Words} words
 * @param {string} typed
 * @param {string} view
 */
async function pathFor(words, typed, view) {
  const [own] = /you\/?#player=[\w%-]+/.exec(typed) ?? [];
  if (own) return own;
  const [, kind, name, page = view, tokens = ""] = LINK.exec(typed) ?? [];
  if (kind?.toLowerCase() === "t") {
    await ask("GET", `tables/${name}`).catch((error) => {
      throw error.code === "no_table" ? new Error(words.say("code.no_table")) : error;
    });
    return `t/${name}${page.toLowerCase()}${tokens}`;
  }
  if (kind?.toLowerCase() === "tournament") return `tournament/${name}${page}${tokens}`;
  if (!kind && typed.includes("://")) throw new Error(words.say("code.other_link"));
  const code = (name ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
  if (!code) throw new Error(words.say("code.blank"));
  return `${await placeOf(encodeURIComponent(code))}${page.toLowerCase()}`;
}

/**
 * @param {string} code As it stands in a path.
 * @returns {Promise<string>} The path of its table or tournament.
 */
async function placeOf(code) {
  const { id, tournament } = await ask("GET", `codes/${code}`);
  return `${tournament ? "tournament" : "t"}/${id}`;
}
