// The player's own: more devices, fewer, a copy of their games, and being forgotten.

import { address, ask, dropPlayer } from "../api.js";
import { scannableLink } from "../copy.js";
import { h } from "../dom.js";
import { standalone } from "../edition.js";
import { askFirst, command } from "../forms.js";
import { icon } from "../icons.js";
import { pickedAddress } from "../lobby/invite.js";
import { remember } from "../memory.js";
import { becomePlayer, overview, tellOtherTabs } from "../player.js";
import { button, sheet, toast } from "../widgets.js";
import { notifySwitch } from "./notifications.js";

/** @typedef {Pick<import("../shapes.js").Visit, "site" | "words">} Page */

/**
 * @param {Page} page
 * @param {import("../player.js").Overview} known
 */
export function ownThings(page, { devices }) {
  const { words } = page;
  /** @type {(key: string, onConfirm: () => Promise<unknown>) => HTMLElement} */
  const asking = (key, onConfirm) => {
    const title = words.say(`me.${key}`);
    const question = { title, text: words.say(`me.${key}.text`), confirm: title, onConfirm };
    return button({ kind: "quiet", key, onPress: () => askFirst(words, question) }, title);
  };
  const signOffOthers = async () => {
    await ask("POST", "me/sign-off", { query: { others: "true" }, tries: 3 });
    location.reload();
  };
  const download = { href: address("api/me/games.zip"), download: true, "data-key": "download" };
  const downloading = h(
    "a",
    { class: "button", ...download },
    icon("download"),
    words.say("me.download"),
  );
  if (standalone)
    return h("div", { class: "row" }, downloading, asking("forget", standalone.erase));
  return [
    notifySwitch(words),
    h("div", { class: "row" }, linkButton(page, "me.link"), downloading),
    h(
      "div",
      { class: "row" },
      button(
        { kind: "quiet", key: "sign-off", onPress: () => askToSignOff(page) },
        words.say("me.sign_off"),
      ),
      devices > 1 && asking("others", signOffOthers),
      asking("forget", () => leave("DELETE", "me")),
    ),
  ];
}

/** @param {Page} page */
export function askToSignOff(page) {
  const { words } = page;
  const title = words.say("me.sign_off");
  sheet(
    words,
    title,
    h("p", null, words.say("me.sign_off.text")),
    h(
      "div",
      { class: "row" },
      command({ kind: "danger", key: "sure", onPress: () => leave("POST", "me/sign-off") }, title),
      linkButton(page, "me.link.keep"),
    ),
  );
}

/**
 * Become the player of the private link in the address, asking first if another has games here.
 * @param {Page} page
 * @returns {Promise<(() => void) | void>} The question. Put it once the page has loaded, since an
 *   answer still on its way to the last player would undo the new one's cookie.
 */
export async function followLink(page) {
  const { words } = page;
  const link = new URLSearchParams(location.hash.slice(1)).get("player");
  if (!link) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  const arrive = async () => {
    await becomePlayer(link);
    dropPlayer({ keepToken: true });
    const { latest } = await overview();
    if (latest?.seats.length) remember("name", latest.names[latest.seats[0]]);
    tellOtherTabs();
  };
  const { latest, puzzles, tournaments } = await overview();
  if (!latest && Object.keys(puzzles).length + tournaments.length === 0) {
    return arrive().catch((refusal) => {
      if (refusal.code !== "stale_link") throw refusal;
      toast(refusal.message);
    });
  }
  const onPress = () => arrive().then(() => location.reload());
  return () =>
    sheet(
      words,
      words.say("me.switch"),
      h("p", null, words.say("me.switch.text")),
      h(
        "div",
        { class: "row" },
        command({ kind: "primary", key: "sure", onPress }, words.say("me.switch")),
        linkButton(page, "me.link.keep"),
      ),
    );
}

/**
 * @param {Page} page
 * @param {string} label
 */
function linkButton({ site, words }, label) {
  const onPress = async () => {
    const link = await ask("POST", "me/link", {
      query: { base_url: pickedAddress(site) },
      tries: 3,
    });
    const [title, text] = [words.say("me.link.title"), words.say("me.link.text")];
    sheet(
      words,
      title,
      h("div", { class: "stack" }, h("p", null, text), scannableLink(words, title, link)),
    );
  };
  return command({ key: "own-link", commits: false, onPress }, icon("phone"), words.say(label));
}

/**
 * @param {string} method
 * @param {string} path
 */
async function leave(method, path) {
  // A repeat finds the player gone, which is what was asked for.
  await ask(method, path, { tries: 3 }).catch((refusal) => {
    if (refusal.status !== 401) throw refusal;
  });
  dropPlayer();
  for (const key of ["tables", "retired", "joining", "tournaments"]) remember(key, null);
  tellOtherTabs();
  location.reload();
}
