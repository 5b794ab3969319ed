// A game whose clock is in days: telling a rival that it is their turn, and what was missed.

import { copyableLink } from "../copy.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { inviteUrl } from "../lobby/invite.js";
import { button, sheet } from "../widgets.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */

export const DAY = 86_400;

/** @param {import("../shapes.js").Doc} doc */
export function isOverDays({ settings }) {
  return (settings.clock ?? 0) >= DAY;
}

/**
 * Whether someone elsewhere is awaited, and nobody here.
 * @param {Sitting["device"]} device
 */
export function awaitsOthers(device) {
  const seats = device.main.doc.timed;
  return device.seated.length > 0 && seats.length > 0 && !seats.some((seat) => device.feedAt(seat));
}

/** @param {Sitting} sitting */
export function tellButton(sitting) {
  const { words, device } = sitting;
  const label = words.say("days.tell", { seats: device.main.doc.timed });
  return button({ key: "tell", onPress: () => void tell(sitting, label) }, icon("send"), label);
}

/**
 * @param {Sitting} sitting
 * @param {string[]} lines
 */
export function showMissed({ words, device }, lines) {
  const list = h(
    "ol",
    { class: "missed plain-list stack" },
    lines.map((line) => h("li", null, line)),
  );
  const goOn = button(
    { kind: "primary", key: "go-on", onPress: () => dialog.close() },
    words.say("days.go_on"),
  );
  const rule = device.main.doc.prompt && h("p", { class: "soft small" }, words.say("days.rule"));
  const content = h("div", { class: "stack" }, list, rule, goOn);
  const dialog = sheet(words, words.say("days.since"), content);
}

/**
 * Browsers have a share sheet only on HTTPS, and not all have one there.
 * @param {Sitting} sitting
 * @param {string} label
 */
async function tell(sitting, label) {
  const { words, game, theme } = sitting;
  const [text, url] = [words.say("days.message", { title: game.title[theme] }), inviteUrl(sitting)];
  const declined = (/** @type {Error} */ error) => error.name === "AbortError";
  if ("share" in navigator && (await navigator.share({ text, url }).then(() => true, declined)))
    return;
  const message = encodeURIComponent(`${text} ${url}`);
  /** @type {(key: string, href: string) => HTMLElement} */
  const way = (key, href) =>
    h("a", { class: "button", href, "data-key": key }, words.say(`days.${key}`));
  const ways = [way("by_text", `sms:?&body=${message}`), way("by_mail", `mailto:?body=${message}`)];
  sheet(
    words,
    label,
    h(
      "div",
      { class: "stack" },
      copyableLink(words, label, `${text} ${url}`),
      h("div", { class: "row" }, ways),
    ),
  );
}
