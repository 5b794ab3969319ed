// The rarely needed things at a table: links, settings, a new name, removing someone, leaving.

import { address } from "../api.js";
import { copyableLink } from "../copy.js";
import { h } from "../dom.js";
import { askFirst, field, form, nameInput, toggle } from "../forms.js";
import { isDark, setDark } from "../frame.js";
import { icon } from "../icons.js";
import { privatePart } from "../keyring.js";
import { invitation } from "../lobby/invite.js";
import { runningSettings } from "../lobby/settings.js";
import { remember } from "../memory.js";
import { button, sheet } from "../widgets.js";
import { removeButton, seatLabel } from "./players.js";

/** @typedef {import("../pages/table.js").Sitting} Sitting */

/** @param {Sitting} sitting */
export function openMenu(sitting) {
  const { words, device } = sitting;
  const { doc } = device.main;
  /**
   * @param {string} key
   * @param {import("../icons.js").IconName} picture
   * @param {(sitting: Sitting) => void} open
   */
  const item = (key, picture, open) => {
    const onPress = () => {
      dialog.close();
      open(sitting);
    };
    return button({ kind: "quiet", key, onPress }, icon(picture), words.say(`menu.${key}`));
  };
  const seated = doc.seat !== null;
  const dialog = sheet(
    words,
    words.say("menu.title"),
    h(
      "div",
      { class: "menu" },
      item("watch", "tv", openWatchLink),
      seated && item("move", "link", openPrivateLink),
      seated && !device.shared && item("rename", "pencil", openRename),
      doc.host && doc.status === "playing" && item("host", "people", openHostControls),
      seated && doc.status === "playing" && item("leave", "leave", askToLeave),
    ),
    toggle({ key: "dark", label: words.say("setting.dark"), on: isDark(), onChange: setDark }),
  );
}

/** @param {Sitting} sitting */
export function openPrivateLink({ words, device }) {
  const tokens = privatePart(device.seated.map((feed) => String(feed.token)));
  const url = `${device.main.doc.invite_url}#${tokens}`;
  sheet(
    words,
    words.say("menu.move"),
    h("p", null, words.say("move.text")),
    copyableLink(words, words.say("move.link"), url),
    h("p", { class: "note" }, words.say("move.warning")),
  );
}

/** @param {Sitting} sitting */
export function openRename({ words, device }) {
  const { doc } = device.main;
  const name = nameInput(doc.seats[Number(doc.seat)].name ?? "");
  const onSubmit = async () => {
    await device.main.send("rename", { name: name.value }, 3);
    remember("name", name.value);
    dialog.close();
  };
  const dialog = sheet(
    words,
    words.say("menu.rename"),
    form({ submit: words.say("ui.save"), onSubmit }, field(words.say("name.label"), name)),
  );
  name.select();
}

/** @param {Sitting} sitting */
export function askToLeave({ words, device }) {
  const { status, host } = device.main.doc;
  askFirst(words, {
    title: words.say("menu.leave"),
    text: words.say("leave.text", { status, host }),
    confirm: words.say("leave.confirm"),
    onConfirm: () => device.leave().then(() => location.assign(address("./"))),
  });
}

/** @param {Sitting} sitting */
function openWatchLink(sitting) {
  sheet(sitting.words, sitting.words.say("menu.watch"), invitation(sitting, "watch"));
}

/** @param {Sitting} sitting */
function openHostControls(sitting) {
  const { words, device } = sitting;
  const { doc } = device.main;
  const others = doc.seats.flatMap(({ kind }, seat) => {
    if (kind !== "person" || seat === doc.seat) return [];
    const remove = removeButton(words, device, seat);
    remove.addEventListener("click", () => dialog.close());
    return h("li", { class: "player" }, seatLabel(words, device, seat), remove);
  });
  const dialog = sheet(
    words,
    words.say("menu.host"),
    runningSettings(sitting),
    others.length > 0 && h("ul", { class: "plain-list" }, others),
  );
}
