// A link to copy. Over plain HTTP there is no clipboard API, so it is selected and copied as text.

import { h, listen, live } from "./dom.js";
import { icon } from "./icons.js";
import { button, toast } from "./widgets.js";

/**
 * A private link, to scan or to copy.
 * @param {import("./words.js").Words} words
 * @param {string} label
 * @param {import("./shapes.js").Api["Link"]} link
 */
export function scannableLink(words, label, { url, qr }) {
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  return [h("img", { class: "qr private", src, alt: label }), copyableLink(words, label, url)];
}

/**
 * @param {import("./words.js").Words} words
 * @param {string} label
 * @param {string} url
 */
export function copyableLink(words, label, url) {
  const box = h("input", { value: url, readonly: true, "aria-label": label, "data-key": "link" });
  listen(box, "focus", () => live(box).select());
  const copy = async () => {
    live(box).select();
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(url).then(
        () => true,
        () => false,
      ));
    toast(words.say(copied ? "copy.done" : "copy.by_hand"));
  };
  return h(
    "div",
    { class: "joined" },
    box,
    button({ key: "copy", onPress: copy }, icon("copy"), words.say("copy.button")),
  );
}
