// Three ways to the same table: a QR code, a short code to read aloud, and a link.

import { address } from "../api.js";
import { copyableLink } from "../copy.js";
import { h } from "../dom.js";
import { field, select } from "../forms.js";
import { icon } from "../icons.js";
import { recall, remember } from "../memory.js";
import { canKeepAwake } from "../table/wake-lock.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */

/**
 * @param {Sitting} sitting
 * @param {"join" | "watch"} purpose
 */
export function invitation(sitting, purpose) {
  const { device, tv } = sitting;
  const { id, code, invite_url: url } = device.main.doc;
  const paths = { page: `t/${id}`, api: `tables/${id}` };
  const place = { ...sitting, ...paths, code, url, redraw: () => device.report() };
  return invitationTo(place, purpose, !tv && televisionLink(sitting));
}

/**
 * A table or a tournament.
 * @typedef {Pick<Sitting, "site" | "words" | "theme" | "tv"> & {
 *   code: string, url: string, page: string, api: string, redraw: () => void,
 * }} Destination
 */

/**
 * @param {Destination} place
 * @param {"join" | "watch" | "enter"} purpose
 * @param {import("../dom.js").Child} [more]
 */
export function invitationTo(place, purpose, more) {
  const { site, words, theme, tv, code } = place;
  const picked = pickedAddress(site);
  const door = theme === "family" ? "family" : "";
  return h(
    "div",
    { class: "invite" },
    h("img", {
      class: "qr",
      src: address(`api/${place.api}/qr.svg`, { base_url: picked }),
      alt: words.say(`invite.qr.${purpose}`),
    }),
    h(
      "div",
      { class: "invite-code" },
      h("p", { class: "soft small" }, words.say(`invite.how.${purpose}`)),
      h("p", { class: "invite-address small" }, spoken((picked ?? site.base_url) + door)),
      h(
        "p",
        { class: "code", translate: "no" },
        [...code].map((letter) => h("span", null, letter)),
      ),
    ),
    !tv &&
      copyableLink(
        words,
        words.say("invite.link", { purpose }),
        picked ? picked + place.page : place.url,
      ),
    !tv && site.addresses.length > 1 && addressPicker(place),
    !site.reachable &&
      h(
        "p",
        { class: "note" },
        words.say("invite.unreachable"),
        " ",
        h("code", null, words.say("invite.command")),
      ),
    more,
    tv && !canKeepAwake && h("p", { class: "soft small awake" }, words.say("invite.awake")),
  );
}

/**
 * The table's address for other devices.
 * @param {Sitting} sitting
 */
export function inviteUrl({ site, device }) {
  const picked = pickedAddress(site);
  return picked ? `${picked}t/${device.id}` : device.main.doc.invite_url;
}

/**
 * A player's device opens it beside the table. Any other, such as the television, turns into it.
 * @param {Sitting} sitting
 */
export function televisionLink({ words, device }) {
  const href = address(`t/${device.id}/tv`);
  const target = device.held.length > 0 && "_blank";
  const link = { class: "button quiet", href, target, "data-key": "tv" };
  return h("a", link, icon("tv"), words.say("invite.tv"));
}

/**
 * A computer on several networks cannot know which one the phones are on.
 * @param {Destination} place
 */
function addressPicker({ site, words, redraw }) {
  const menu = select({
    key: "address",
    value: pickedAddress(site) ?? site.addresses[0].base_url,
    choices: site.addresses.map(({ base_url, interface: network }) => [
      base_url,
      words.say("invite.address", { address: spoken(base_url), network }),
    ]),
    onChange(url) {
      remember("address", url);
      redraw();
    },
  });
  return h(
    "details",
    { class: "addresses" },
    h("summary", null, words.say("invite.trouble")),
    field(words.say("invite.pick"), menu, words.say("invite.pick.help")),
  );
}

/** @param {import("../shapes.js").Site} site */
export function pickedAddress(site) {
  return site.addresses.find(({ base_url }) => base_url === recall("address"))?.base_url;
}

/** @param {string} url */
function spoken(url) {
  return url.replace(/^https?:\/\/|\/$/g, "");
}
