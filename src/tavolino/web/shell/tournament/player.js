// A tournament as a player or a newcomer sees it.

import { h, live } from "../dom.js";
import { askFirst, command, field, form, nameInput } from "../forms.js";
import { themed } from "../frame.js";
import { icon } from "../icons.js";
import { preference, remember } from "../memory.js";
import { becomePlayer } from "../player.js";
import { button } from "../widgets.js";
import { notYou } from "../you/not-you.js";
import { answerCall, goToTable, noteEntry, tournamentAddress } from "./entries.js";
import { noteTold } from "./next.js";
import * as parts from "./parts.js";

/** @typedef {import("./page.js").Context} Context */

/** @param {Context} context */
export function playerView(context) {
  const { words, feed } = context;
  answerCall(feed.doc.id, ownGame(context));
  return () => {
    const { status, standings, player, table } = feed.doc;
    if (player !== null) noteTold(feed.doc.id, feed.doc);
    const place = standings.find((each) => each.player === player);
    const others = parts.stillPlaying(feed.doc).filter(({ id }) => id !== table);
    const watchRow = (/** @type {parts.Table} */ each) =>
      parts.tableRow(words, each, null, parts.watchLink(words, each));
    return [
      parts.panel(
        parts.stage(context),
        context.clock,
        status === "over"
          ? parts.winnerLine(context)
          : place
            ? ownState(context, place)
            : joining(context),
        others.length > 0 &&
          h(
            "details",
            { class: "watchable" },
            h("summary", null, words.say("tournament.watch.title")),
            h("ul", { class: "seating-list" }, others.map(watchRow)),
          ),
      ),
      status === "waiting" ? parts.roster(context) : parts.standingsPanel(context, standings),
      place &&
        h(
          "div",
          { class: "row spread" },
          !place.out && status !== "over" && leaveButton(context),
          notYou(context, place.name),
        ),
    ];
  };
}

/** @param {Context} context */
function ownGame({ feed: { doc } }) {
  return doc.state === "playing" ? doc.table : null;
}

/** @param {Context} context */
function joining(context) {
  const { words, feed } = context;
  const { settings, round, rounds } = feed.doc;
  const closed = settings.locked ? "error.tournament_locked" : "tournament.join.too_late";
  if (settings.locked || round === rounds) {
    return h("p", null, words.say(closed), " ", words.say("tournament.join.lost"));
  }
  const name = nameInput(preference("name"));
  const onSubmit = async () => {
    const typed = live(name).value;
    await join(context, typed);
    remember("name", typed);
  };
  return form(
    { submit: words.say("tournament.join"), onSubmit },
    field(words.say("name.label"), name, words.say("tournament.join.help", { round })),
  );
}

/**
 * A player is entered once, however often this is sent.
 * @param {Context} context
 * @param {string} name
 */
async function join({ feed }, name) {
  const { id } = feed.doc;
  await becomePlayer();
  await feed.ask("POST", "/join", { body: { name, unique: true } });
  noteEntry(id, { activeAt: Date.now() });
  history.replaceState(history.state, "", tournamentAddress(id));
  feed.watches = false;
  await feed.send("GET", "");
}

/**
 * @param {Context} context
 * @param {parts.Place} place
 */
function ownState(context, { name, out }) {
  const { words, feed, game, theme } = context;
  const { id, state, round, rounds } = feed.doc;
  const playingAt = ownGame(context);
  const last = round === rounds;
  const text = h("p", { role: "status" }, words.say(`tournament.you.${state}`, { name, last }));
  if (out) {
    const onPress = () => join(context, preference("name") || name);
    const back = () => command({ key: "come-back", onPress }, words.say("tournament.come_back"));
    return [text, out === "left" && back];
  }
  if (playingAt) {
    const onPress = () => goToTable(id, playingAt);
    return [text, button({ kind: "primary", key: "go", onPress }, words.say("tournament.go"))];
  }
  /** @type {(page: string, picture: import("../icons.js").IconName) => HTMLElement} */
  const link = (page, picture) =>
    h(
      "a",
      { class: "button", href: themed(`${page}/${game.name}`, theme), "data-key": page },
      icon(picture),
      words.say(`home.${page}`),
    );
  const pastimes = [link("learn", "learn"), link("rules", "book"), link("puzzles", "puzzle")];
  return [text, h("div", { class: "row spread" }, pastimes)];
}

/** @param {Context} context */
function leaveButton({ words, feed }) {
  const title = words.say("tournament.leave");
  const onConfirm = async () => {
    await feed.send("POST", "/leave");
    if (feed.doc.player === null) noteEntry(feed.doc.id, { activeAt: 0 });
  };
  const onPress = () =>
    askFirst(words, {
      title,
      text: words.say("tournament.leave.text"),
      confirm: words.say("leave.confirm"),
      onConfirm,
    });
  return button({ kind: "quiet", key: "leave", onPress }, icon("leave"), title);
}
