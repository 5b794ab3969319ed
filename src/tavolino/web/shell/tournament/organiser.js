// A tournament as its organiser sees it: the next step, every table's progress, and the players.

import { address } from "../api.js";
import { h } from "../dom.js";
import { askFirst, command, complain, field, select } from "../forms.js";
import { icon } from "../icons.js";
import { language } from "../language.js";
import { button } from "../widgets.js";
import * as parts from "./parts.js";
import { minutesAndSeconds } from "./round-clock.js";
import { openCorrection, openOwnLink, openPlayer } from "./sheets.js";
import { settingsPanel } from "./settings.js";

/** @typedef {import("./page.js").Context} Context */
/** @typedef {{number: number} & import("../shapes.js").Api["RoundShown"]} Round */

/** @param {Context} context */
export function organiserView(context) {
  const { words, feed } = context;
  const tables = tablesPanel(context);
  /** @param {parts.Place} place */
  const playerButton = (place) =>
    button(
      { kind: "quiet", key: "player", onPress: () => openPlayer(context, place.player) },
      parts.nameOf(words, place),
      icon("pencil"),
    );
  return () => {
    const { id, status, standings } = feed.doc;
    const csv = {
      class: "button",
      href: address(`api/tournaments/${id}/standings.csv`, { language }),
    };
    const download = () =>
      h(
        "a",
        { ...csv, download: true, "data-key": "csv" },
        icon("download"),
        words.say("tournament.download"),
      );
    const invite = parts.panel(words.say("tournament.invite"), parts.invitation(context));
    const waiting = status === "waiting";
    return h(
      "div",
      { class: "organiser" },
      h(
        "div",
        { class: "stack roomy" },
        nextStep(context),
        waiting ? invite : tables,
        !waiting && settingsPanel(context),
      ),
      h(
        "div",
        { class: "stack roomy" },
        waiting
          ? parts.roster(context, playerButton)
          : parts.standingsPanel(context, standings, playerButton, download),
        waiting && settingsPanel(context),
        status === "playing" && invite,
      ),
    );
  };
}

/** @param {Context} context */
function nextStep(context) {
  const { words, feed } = context;
  const { id, status, round, tables } = feed.doc;
  const playing = parts.stillPlaying(feed.doc).length;
  const start = { key: `start-${round + 1}`, onPress: () => seat(context, round + 1) };
  const projector = { class: "button quiet", href: address(`tournament/${id}/tv`) };
  return parts.panel(
    parts.stage(context),
    context.clock,
    status === "over" && parts.winnerLine(context),
    status === "waiting" && h("p", null, words.say("tournament.start.help")),
    status === "playing" &&
      h("p", { role: "status" }, words.say("tournament.playing", { playing, all: tables.length })),
    h(
      "div",
      { class: "row spread" },
      playing > 0
        ? roundControls(context, playing)
        : status !== "over" &&
            command(
              { kind: "primary", ...start },
              icon("play"),
              words.say("tournament.start", { round: round + 1 }),
            ),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { ...projector, target: "_blank", "data-key": "projector" },
        icon("tv"),
        words.say("tournament.projector"),
      ),
      command(
        { kind: "quiet", key: "own-link", commits: false, onPress: () => openOwnLink(context) },
        icon("link"),
        words.say("menu.move"),
      ),
    ),
  );
}

/**
 * @param {Context} context
 * @param {number} round
 */
function seat({ feed }, round) {
  return feed.send("POST", "/rounds", { round });
}

/**
 * @param {Context} context
 * @param {number} playing
 */
function roundControls({ words, feed }, playing) {
  const { paused, round } = feed.doc;
  const title = words.say("tournament.end");
  const end = () =>
    askFirst(words, {
      title,
      text: words.say("tournament.end.text", { playing }),
      confirm: title,
      onConfirm: () => feed.send("POST", `/rounds/${round}/end`),
    });
  const verb = paused ? "resume" : "pause";
  const onPress = () => feed.send("PATCH", "", { paused: !paused });
  return [
    command(
      { kind: paused ? "primary" : undefined, key: verb, onPress },
      icon(paused ? "play" : "pause"),
      words.say(`tournament.${verb}`),
    ),
    button({ key: "end", onPress: end }, icon("flag"), title),
  ];
}

/**
 * The present round's tables, or an earlier round's for correcting a result.
 * @param {Context} context
 */
function tablesPanel(context) {
  const { words, feed } = context;
  /** @type {Round | null} */
  let earlier = null;
  let { version, round: latest } = feed.doc;
  /** @param {number} number */
  const show = async (number) => {
    const past = number < feed.doc.round;
    earlier = past ? { number, ...(await feed.ask("GET", `/rounds/${number}`)) } : null;
    feed.report();
  };
  feed.watch(() => {
    if (feed.doc.version === version) return;
    if (feed.doc.round !== latest) earlier = null;
    ({ version, round: latest } = feed.doc);
    if (earlier) show(earlier.number).catch(complain);
  });

  /** @param {parts.Table} table */
  const row = (table) => {
    const label = words.say("tournament.correct.title", table);
    const onPress = () => openCorrection(context, table);
    const control = table.shares
      ? button({ kind: "icon", key: "correct", label, onPress }, icon("pencil"))
      : parts.watchLink(words, table);
    return parts.tableRow(words, table, progress(context, table), control);
  };
  return () => {
    const { round } = feed.doc;
    const { tables, byes } = earlier ?? feed.doc;
    const rounds = select({
      key: "round",
      value: earlier?.number ?? round,
      choices: Array.from({ length: round }, (_, n) => [n + 1, words.number(n + 1)]),
      onChange: show,
    });
    return parts.panel(
      words.say("tournament.tables"),
      round > 1 && field(words.say("tournament.round"), rounds),
      h("ul", { class: "seating-list" }, tables.map(row)),
      parts.byeLine(context, byes),
    );
  };
}

/**
 * @param {Context} context
 * @param {parts.Table} table
 */
function progress({ words, feed }, { names, players, shares, corrected, forfeited, progress }) {
  const { paused, now } = feed.doc;
  const named = words.withNames(names);
  if (shares) {
    const winners = shares.flatMap((share, seat) => (share > 0 ? [seat] : []));
    const mark = corrected && h("span", { class: "badge" }, words.say("tournament.corrected"));
    const seats = corrected ? [] : forfeited.map((player) => players.indexOf(player));
    return [
      named.say("tournament.result", { winners, whole: shares.includes(1) }),
      " ",
      seats.length > 0 && named.say("tournament.result.forfeited", { seats }),
      mark,
    ];
  }
  if (!progress) return words.say("tournament.progress.damaged");
  const time = minutesAndSeconds(now - progress.since);
  const away = progress.away.length > 0 && named.say("tournament.progress.away", progress);
  return [
    named.say("tournament.progress", { ...progress, paused, time }),
    away && [" ", h("strong", null, away)],
  ];
}
