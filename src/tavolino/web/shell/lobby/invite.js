// Three ways to the same table: a QR code, a short code to read aloud, and a link.

import { address } from "../api.js";
import { copyableLink } from "../copy.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";

/**
 * @param {import("../pages/table.js").Sitting} sitting
 * @param {"join" | "watch"} purpose
 */
export function invitation({ site, words, device, tv }, purpose) {
  const { id, code, invite_url } = device.main.doc;

  const home = site.base_url.replace(/^https?:\/\/|\/$/g, "");
  const television = {
    class: "button quiet",
    href: address(`t/${id}/tv`),
    target: "_blank",
    "data-key": "tv",
  };
  return h(
    "div",
    { class: "invite" },
    h("img", {
      class: "qr",
      src: address(`api/tables/${id}/qr.svg`),
      alt: words.say(`invite.qr.${purpose}`),
    }),
    h(
      "div",
      { class: "invite-code" },
      h(
        "p",
        { class: "soft small" },
        words.say(`invite.how.${purpose}`),
        " ",
        h("strong", null, home),
      ),
      h(
        "p",
        { class: "code", translate: "no" },
        [...code].map((letter) => h("span", null, letter)),
      ),
    ),
    !tv && copyableLink(words, words.say("invite.link"), invite_url),
    !site.reachable &&
      h(
        "p",
        { class: "note" },
        words.say("invite.unreachable"),
        " ",
        h("code", null, words.say("invite.command")),
      ),
    !tv && h("a", television, icon("tv"), words.say("invite.tv")),
  );
}
