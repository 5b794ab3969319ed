// The rarely needed things at a table. The document says which of them its holder may use.

import { h } from "../dom.js";
import { openPage, standalone } from "../edition.js";
import { complain, toggle } from "../forms.js";
import { isDark, languageSwitch, setDark, soundToggle } from "../frame.js";
import { icon } from "../icons.js";
import { invitation } from "../lobby/invite.js";
import { runningSettings } from "../lobby/settings.js";
import { tournamentAddress } from "../tournament/entries.js";
import { button } from "../widgets.js";
import { notifySwitch } from "../you/notifications.js";
import { liveSheet } from "./live-sheet.js";
import { giveBackButton, removeButton, seatLabel } from "./players.js";
import { afterItems } from "./result.js";
import {
  askToLeave,
  askToResign,
  openPrivateLink,
  openRename,
  renameTitle,
} from "./seat-sheets.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */
/** @typedef {import("../icons.js").IconName} IconName */

/** @param {Sitting} sitting */
export function openMenu(sitting) {
  const { words, device } = sitting;
  liveSheet(sitting, words.say("menu.title"), (close) => {
    const item = itemMaker(sitting, close);
    /** @type {(route: "pause" | "resume", picture: IconName) => import("../dom.js").Child} */
    const hostItem = (route, picture) =>
      device
        .able(route)
        .map((host) => item(route, picture, () => host.send(route).catch(complain)));
    return [
      h(
        "div",
        { class: "menu" },
        afterItems(sitting),
        hostItem("pause", "pause"),
        hostItem("resume", "play"),
        device.main.doc.tournament
          ? item("tournament", "cup", openTournament, words.say("tournament.back"))
          : !standalone && item("watch", "tv", openWatchLink),
        device.able("adjust").length > 0 && item("host", "people", openHostControls),
        ownItems(sitting, close),
        languageSwitch(words, true),
      ),
      device.seated.length > 0 && device.hasCompany && notifySwitch(words),
      soundToggle(words),
      toggle({ key: "dark", label: words.say("setting.dark"), on: isDark(), onChange: setDark }),
    ];
  });
}

/**
 * What this browser can do with the seats that it holds.
 * @param {Sitting} sitting
 * @param {() => void} [before] Called when one is chosen.
 */
export function ownItems(sitting, before) {
  const { words, device } = sitting;
  const item = itemMaker(sitting, before);
  const linkTitle = words.say(device.held.length > 1 ? "menu.seats" : "menu.move");
  return [
    device.able("rename").length > 0 && item("rename", "pencil", openRename, renameTitle(sitting)),
    !standalone &&
      device.held.length > 0 &&
      item("move", "link", () => openPrivateLink(sitting).catch(complain), linkTitle),
    device.able("resign").length > 0 && item("resign", "flag", askToResign),
    device.able("leave").length > 0 && item("leave", "leave", askToLeave),
  ];
}

/**
 * @param {Sitting} sitting
 * @param {() => void} [before]
 * @returns {(key: string, picture: IconName, open: (sitting: Sitting) => unknown, text?: string) => HTMLElement}
 */
function itemMaker(sitting, before) {
  return (key, picture, open, text = sitting.words.say(`menu.${key}`)) => {
    const onPress = () => {
      before?.();
      open(sitting);
    };
    const commits = key === "pause" || key === "resume";
    return button({ kind: "quiet", key, onPress, commits }, icon(picture), text);
  };
}

/** @param {Sitting} sitting */
function openTournament(sitting) {
  const { main } = sitting.device;
  openPage(tournamentAddress(String(main.doc.tournament)));
}

/** @param {Sitting} sitting */
function openWatchLink(sitting) {
  liveSheet(sitting, sitting.words.say("menu.watch"), () => invitation(sitting, "watch"));
}

/** @param {Sitting} sitting */
function openHostControls(sitting) {
  const { words, device } = sitting;
  liveSheet(sitting, words.say("menu.host"), () => {
    if (device.able("adjust").length === 0) return null;
    const others = device.main.doc.may_remove.map((seat) =>
      h(
        "li",
        { class: "player" },
        seatLabel(sitting, seat),
        giveBackButton(sitting, seat),
        removeButton(sitting, seat),
      ),
    );
    return [
      runningSettings(sitting),
      others.length > 0 && h("ul", { class: "plain-list" }, others),
    ];
  });
}
