// The organiser's remedies: for a name, a dead phone, someone who has gone, and a wrong result.

import { newToken } from "../api.js";
import { scannableLink } from "../copy.js";
import { h, live, update } from "../dom.js";
import { askFirst, command, field, form, nameInput, toggle } from "../forms.js";
import { icon } from "../icons.js";
import { pickedAddress } from "../lobby/invite.js";
import { button, sheet } from "../widgets.js";
import { stillPlaying } from "./parts.js";

/** @typedef {import("./page.js").Context} Context */

/**
 * @param {Context} context
 * @param {number} player
 */
export function openPlayer({ site, words, feed }, player) {
  const place = feed.doc.standings.find((each) => each.player === player);
  if (!place) return;
  const { name } = place;
  const route = `/players/${player}`;
  const amend = (/** @type {object} */ change) =>
    feed.send("PATCH", route, change).then(() => dialog.close());
  const box = nameInput(name, `name-${player}`);
  const body = h("div", { class: "stack roomy" });
  const relink = async () => {
    const call = { body: { token: newToken() }, query: { base_url: pickedAddress(site) } };
    const link = await feed.ask("POST", `${route}/link`, call);
    const about = words.say("tournament.link.label", { name });
    update(body, () => [
      h("p", null, words.say("tournament.link.text", { name })),
      scannableLink(words, about, link),
    ]);
  };
  const verb = place.out ? "bring_back" : "take_out";
  const label = words.say(`tournament.${verb}`);
  const askToTakeOut = () => {
    const playing = stillPlaying(feed.doc).some(({ players }) => players.includes(player));
    const listedOnly = !playing && place.games + place.byes === 0;
    askFirst(words, {
      title: label,
      text: words.say(`tournament.take_out.${listedOnly ? "unplayed" : "text"}`, { name, playing }),
      confirm: label,
      onConfirm: () => amend({ out: true }),
    });
  };
  /** @type {(help: string, control: HTMLElement) => HTMLElement} */
  const remedy = (help, control) =>
    h("div", { class: "field" }, control, h("p", { class: "soft small" }, words.say(help)));
  update(body, () => [
    form(
      {
        kind: "joined rename-form",
        submit: words.say("ui.save"),
        onSubmit: () => amend({ name: live(box).value }),
      },
      field(words.say("tournament.column.name"), box),
    ),
    remedy(
      "tournament.link.help",
      command({ key: "relink", onPress: relink }, icon("phone"), words.say("tournament.link")),
    ),
    remedy(
      `tournament.${verb}.help`,
      place.out
        ? command({ key: verb, onPress: () => amend({ out: false }) }, label)
        : button({ kind: "danger", key: verb, onPress: askToTakeOut }, label),
    ),
    feed.doc.round > 0 &&
      toggle({
        key: "ranked",
        label: words.say("tournament.ranked"),
        help: words.say("tournament.ranked.help"),
        on: place.rank !== null,
        onChange: (ranked) => feed.send("PATCH", route, { ranked }),
      }),
  ]);
  const dialog = sheet(words, name, body);
}

/**
 * @param {Context} context
 * @param {import("./parts.js").Table} table
 */
export function openCorrection({ words, feed }, table) {
  const winners = new Set(table.players.filter((_, seat) => table.shares?.[seat]));
  /** @param {number[] | null} chosen */
  const send = (chosen) =>
    feed.send("POST", "/results", { table: table.id, winners: chosen }).then(() => dialog.close());
  const switches = table.players.map((player, seat) =>
    toggle({
      key: `winner-${seat}`,
      label: table.names[seat],
      on: winners.has(player),
      onChange: (on) => (on ? winners.add(player) : winners.delete(player)),
    }),
  );
  const dialog = sheet(
    words,
    words.say("tournament.correct.title", table),
    form(
      { submit: words.say("ui.save"), onSubmit: () => send([...winners]) },
      h("p", null, words.say("tournament.correct.text")),
      switches,
    ),
    table.corrected &&
      command({ key: "undo", onPress: () => send(null) }, words.say("tournament.correct.undo")),
  );
}

/** @param {Context} context */
export async function openOwnLink({ site, words, feed }) {
  const link = await feed.ask("POST", "/lend", { query: { base_url: pickedAddress(site) } });
  sheet(
    words,
    words.say("menu.move"),
    h("p", null, words.say("tournament.own_link.text")),
    scannableLink(words, words.say("tournament.own_link"), link),
  );
}
