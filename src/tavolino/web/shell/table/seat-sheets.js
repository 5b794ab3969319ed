// What someone can do with a seat of their own: move it, rename it, resign, or leave.

import { ask, newToken } from "../api.js";
import { copyableLink } from "../copy.js";
import { h, live } from "../dom.js";
import { openPage } from "../edition.js";
import { command, field, form, nameInput, select } from "../forms.js";
import { themed } from "../frame.js";
import { inviteUrl } from "../lobby/invite.js";
import { remember } from "../memory.js";
import { button } from "../widgets.js";
import { liveSheet } from "./live-sheet.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */
/** @typedef {import("./feed.js").Feed} Feed */
/** @typedef {import("../dom.js").Child} Child */

/** @param {Sitting} sitting */
export async function openPrivateLink(sitting) {
  const { words, device } = sitting;
  /** @type {Map<Feed, string>} */
  const tokens = new Map();
  for (const feed of device.held) {
    const call = { handle: feed.handle, body: { token: newToken() }, tries: 3 };
    tokens.set(feed, (await ask("POST", `tables/${device.id}/lend`, call)).token);
  }
  const title = words.say(device.held.length > 1 ? "menu.seats" : "menu.move");
  seatSheet(
    sitting,
    { title, among: () => device.held.filter((feed) => tokens.has(feed)), all: "offered" },
    (feeds, close) => {
      const seats = seatsOf(feeds);
      const host = feeds.some((feed) => feed.doc.host);
      const url = `${inviteUrl(sitting)}#${feeds.map((feed) => `token=${tokens.get(feed)}`).join("&")}`;
      const drop = () => device.drop(feeds[0]).then(close);
      return [
        h("p", null, words.say("move.text", { seats, host })),
        copyableLink(words, words.say("move.link", { seats }), url),
        h("p", { class: "note" }, words.say("move.warning", { seats })),
        !device.main.doc.tournament &&
          feeds.length === 1 && [
            command({ key: "drop", onPress: drop }, words.say("move.drop", { seats })),
            h("p", { class: "soft small" }, words.say("move.drop.help")),
          ],
      ];
    },
  );
}

/** @param {Sitting} sitting */
export function openRename(sitting) {
  const { words, device } = sitting;
  const question = { title: renameTitle(sitting), among: () => device.able("rename") };
  const dialog = seatSheet(sitting, question, ([feed], close) => {
    const { seat, seats } = feed.doc;
    const box = nameInput(seats[Number(seat)].name ?? "", device.shared ? `name-${seat}` : "name");
    const onSubmit = async () => {
      const name = live(box).value;
      await feed.send("rename", { name });
      if (!device.shared) remember("name", name);
      close();
    };
    return form({ submit: words.say("ui.save"), onSubmit }, field(words.say("name.label"), box));
  });
  dialog.querySelector("input")?.select();
}

/** @param {Sitting} sitting */
export function renameTitle({ words, device }) {
  return words.say(device.shared ? "menu.rename_one" : "menu.rename");
}

/** @param {Sitting} sitting */
export function askToResign(sitting) {
  const { words, device } = sitting;
  const question = { title: words.say("menu.resign"), among: () => device.able("resign") };
  seatSheet(sitting, question, ([feed], close) => {
    const { seat, seats, tournament, practice } = feed.doc;
    const rivals = seats.map((_, each) => each).filter((each) => each !== seat);
    const onPress = () => feed.send("resign").then(close);
    const text = tournament ? "tournament.resign" : practice ? "practice.resign" : "resign.text";
    return [
      h("p", null, words.say(text, { rivals })),
      answers(
        sitting,
        close,
        command({ kind: "danger", key: "sure", onPress }, words.say("resign.confirm")),
      ),
    ];
  });
}

/** @param {Sitting} sitting */
export function askToLeave(sitting) {
  const { words, device } = sitting;
  /** @type {Question} */
  const question = {
    title: words.say("menu.leave"),
    among: () => device.able("leave"),
    // Elsewhere, a second seat has most likely come by a friend's private link.
    all: device.main.doc.settings.shared ? "chosen" : "offered",
  };
  seatSheet(sitting, question, (feeds, close) => {
    const { status, tournament } = device.main.doc;
    const text = tournament ? "tournament.leave_table" : `leave.${status}`;
    const seats = seatsOf(feeds);
    const host = feeds.find((feed) => feed.doc.host);
    const othersStay = device.main.doc.seats.some(
      ({ kind, left }, seat) => kind === "person" && !left && !seats.includes(seat),
    );
    const leave = async () => {
      const last = feeds.length === device.held.length;
      await device.leave(feeds);
      close();
      if (last) openPage(themed("./"));
    };
    const standUp = async () => host?.send("leave", { keep_hosting: true }).then(close);
    return [
      h("p", null, words.say(text, { seats, named: device.shared })),
      host && othersStay && h("p", null, words.say("leave.host")),
      answers(
        sitting,
        close,
        command({ kind: "danger", key: "sure", onPress: leave }, words.say("leave.confirm")),
        host &&
          status === "waiting" &&
          !device.shared &&
          seats.length === 1 &&
          command({ key: "stand-up", onPress: standUp }, words.say("leave.keep_hosting")),
      ),
    ];
  });
}

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {() => Feed[]} among Those that it can be asked of. With none left, the sheet closes.
 * @property {"offered" | "chosen"} [all] Whether it can be about them all at once, or is at first.
 */

/**
 * A sheet about one's seat. On a device that holds several, it first asks which.
 * @param {Sitting} sitting
 * @param {Question} question
 * @param {(feeds: Feed[], close: () => void) => Child} draw
 */
function seatSheet(sitting, { title, among, all }, draw) {
  const { words, device } = sitting;
  /** @type {Feed | "all" | null} */
  let chosen = all === "chosen" ? "all" : null;
  return liveSheet(sitting, title, (close) => {
    const feeds = among();
    chosen ??= feeds[0];
    // What was asked about one seat must never be answered for another.
    if (chosen === "all" ? feeds.length === 0 : !feeds.includes(chosen)) return null;
    /** @type {[Feed | "all", string][]} */
    const choices = feeds.map((feed) => [feed, words.say("who.one", { seat: feed.doc.seat })]);
    if (all) choices.push(["all", words.say("who.all")]);
    const onChange = (/** @type {Feed | "all"} */ value) => {
      chosen = value;
      device.report();
    };
    return [
      device.held.length > 1 &&
        field(words.say("who.label"), select({ key: "who", choices, value: chosen, onChange })),
      draw(chosen === "all" ? feeds : [chosen], close),
    ];
  });
}

/**
 * @param {Sitting} sitting
 * @param {() => void} close
 * @param {Child[]} others
 */
function answers({ words }, close, ...others) {
  const cancel = button({ key: "cancel", onPress: close }, words.say("ui.cancel"));
  return h("div", { class: "row" }, others, cancel);
}

/** @param {Feed[]} feeds */
function seatsOf(feeds) {
  return feeds.flatMap(({ doc }) => doc.seat ?? []);
}
