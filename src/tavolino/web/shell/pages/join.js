// Find a table by the short code that someone read aloud.

import { address, ask, Refusal } from "../api.js";
import { h } from "../dom.js";
import { field, form } from "../forms.js";
import { showTrouble } from "../frame.js";

/** @param {import("../shapes.js").Visit} visit */
export default async function joinByCode({ words, subject }) {
  try {
    location.replace(await tableOf(subject));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showTrouble(words, error.message, codeForm(words));
  }
}

/** @param {import("../words.js").Words} words */
export function codeForm(words) {
  const box = h("input", {
    "data-key": "code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const onSubmit = async () => {
    const code = box.value.replace(/[^\p{L}\p{N}]/gu, "");
    if (!code) throw new Error(words.say("code.blank"));
    location.assign(await tableOf(encodeURIComponent(code)));
  };
  return form(
    { kind: "joined code-form", submit: words.say("code.go"), onSubmit },
    field(words.say("code.label"), box),
  );
}

/** @param {string} code As it stands in a path. */
async function tableOf(code) {
  const { id } = await ask("GET", `codes/${code}`);
  return address(`t/${id}`);
}
