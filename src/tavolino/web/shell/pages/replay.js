// The replay of a finished table, or of a record from the reader's own files.

import { address, ask } from "../api.js";
import { h } from "../dom.js";
import { needStyles, setTitle, showBare, showPage } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import { icon } from "../icons.js";
import { Reel } from "../replay/replay-frames.js";
import { ReplayViewer } from "../replay/viewer.js";
import { Stage } from "../stage.js";
import { bar, room } from "../table/room.js";

/** @typedef {import("../shapes.js").Visit} Visit */

/** @param {Visit} visit */
export default async function replay(visit) {
  await needStyles("room", "study");
  const id = visit.subject;
  if (!id) return offerUpload(visit);
  const [doc, record] = await Promise.all([
    ask("GET", `tables/${id}`),
    ask("GET", `tables/${id}/record`),
  ]);
  await watch(visit, new Reel(new Blob([JSON.stringify(record)]), doc.settings.theme), `t/${id}`);
}

/**
 * @param {Visit} visit
 * @param {Reel} reel
 * @param {string} origin Where closing the replay leads.
 */
async function watch(visit, reel, origin) {
  await reel.at("all", 0);
  const { game, theme, options } = reel;
  const [words, stage] = await Promise.all([loadWords(game, theme), Stage.open(game)]);
  const viewer = new ReplayViewer(reel, stage, words);
  await viewer.begin();
  const title = words.say("replay.of", { title: findGame(visit, game).title[theme] });
  const close = h(
    "a",
    { class: "button icon", href: address(origin), "aria-label": words.say("replay.close") },
    icon("cross"),
  );
  setTitle(words, title);
  showBare(
    bar(words, title, { game, theme, options }, close),
    room({ pinned: [viewer.element], stage, side: [viewer.review.element, viewer.log.element] }),
  );
}

/** @param {Visit} visit */
function offerUpload(visit) {
  const { words, site, theme } = visit;
  const refusal = h("p", { class: "refusal", role: "alert" });
  // The picker lies unseen over the whole zone, so that it takes both a tap and a dropped file.
  const picker = h("input", { type: "file", "data-key": "record" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    refusal.textContent = "";
    try {
      const most = site.limits.upload_bytes;
      if (file.size > most)
        throw new Error(words.say("replay.too_large", { kilobytes: Math.floor(most / 1000) }));
      await watch(visit, new Reel(new Blob([await file.arrayBuffer()]), theme), "replay");
    } catch (error) {
      refusal.textContent = words.say("replay.refused", {
        file: file.name,
        reason: /** @type {Error} */ (error).message,
      });
      picker.value = "";
    }
  });
  const title = words.say("replay.title");
  showPage(
    words,
    { title, width: "narrow", theme },
    h(
      "div",
      { class: "stack" },
      h("h1", null, title),
      h("p", { class: "lead" }, words.say("replay.lead")),
    ),
    h(
      "label",
      { class: "drop paper" },
      icon("download"),
      h("strong", null, words.say("replay.choose")),
      h("span", { class: "soft small" }, words.say("replay.where")),
      picker,
    ),
    refusal,
  );
}
