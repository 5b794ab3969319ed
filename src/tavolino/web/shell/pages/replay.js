// The replay of a finished table, or of a record from the reader's own files.

import { ask, newToken, Refusal } from "../api.js";
import { CoachClient } from "../coach/coach-client.js";
import { h } from "../dom.js";
import { needStyles, setTitle, showBare, showPage } from "../frame.js";
import { findGame, loadWords } from "../games.js";
import { icon } from "../icons.js";
import { preference, recallHere, recallInTab, rememberHere } from "../memory.js";
import { readAddress } from "../replay/place.js";
import { ReplayFrames } from "../replay/replay-frames.js";
import { ReplayViewer } from "../replay/viewer.js";
import { Stage } from "../stage.js";
import { glance } from "../table/notes.js";
import { bar, room, WIDE } from "../table/room.js";
import { wayBack } from "../table/way-back.js";
import { enterTheme, slug, themed } from "../theme.js";

/** @typedef {import("../shapes.js").Visit} Visit */

/** @param {Visit} visit */
export default async function replay(visit) {
  await needStyles("room", "replay", "review");
  const id = visit.subject;
  if (id) {
    const doc = await glance(id);
    // First, so that a record that is refused leads home in the table's theme too.
    enterTheme(doc.settings.theme);
    const [record, reader] = [await ask("GET", `tables/${id}/record`), doc.seat];
    const file = new Blob([JSON.stringify(record)]);
    return watch(visit, await ReplayFrames.open(file, doc.settings.theme), { reader });
  }
  // The way back from a practice table is a new visit, so its address names the file.
  const named = new URLSearchParams(location.search).get("upload");
  const upload = recallHere("upload") ?? named;
  const kept = upload === recallInTab("upload") && recallInTab("record");
  if (!kept) return offerUpload(visit, named ? visit.words.say("replay.forgotten") : "");
  const bytes = Uint8Array.from(atob(kept), (character) => character.charCodeAt(0));
  await watch(visit, await ReplayFrames.open(new Blob([bytes]), visit.theme), { upload });
}

/**
 * @param {Visit} visit
 * @param {ReplayFrames} frames
 * @param {{reader?: number | null, upload?: string | null}} source
 */
async function watch(visit, frames, { reader, upload = null }) {
  const id = visit.subject;
  const { theme } = frames;
  const { game, options } = frames.about;
  enterTheme(theme);
  const [words, stage] = await Promise.all([loadWords(game, theme), Stage.open(game)]);
  const namesake = frames.about.names?.indexOf(preference("name")) ?? -1;
  if (reader === undefined) reader = namesake < 0 ? null : namesake;
  const coach = new CoachClient(frames);
  const source = { frames, coach, words, site: visit.site, table: id || null, upload, reader };
  const viewer = new ReplayViewer(source, stage);
  const link = readAddress(source);
  const forReview = link.review !== null && link.step === null && !recallHere("place");
  await viewer.begin(link);
  const title = words.say("replay.of", { title: findGame(visit, game).title[theme] });
  const close = {
    class: "button icon",
    href: themed(id ? `t/${id}` : "replay"),
    "data-key": "close",
    "aria-label": words.say("replay.close"),
    onclick: () => rememberHere("record", null),
  };
  const save = {
    class: "button",
    href: URL.createObjectURL(frames.record),
    download: `${slug(game, theme)}-${id || "record"}.json`,
    "data-key": "save",
  };
  const page = room({
    pinned: [viewer.element, ...(id ? [wayBack(words, id)] : [])],
    above: [link.fault && h("p", { class: "note", role: "alert" }, link.fault)],
    stage,
    side: [
      frames.unfinished && h("p", { class: "note" }, words.say("replay.unfinished")),
      viewer.review.element,
      viewer.log.element,
      h("a", save, icon("download"), words.say("replay.save")),
    ],
  });
  setTitle(words, title);
  showBare(bar(words, title, { game, theme, options }, h("a", close, icon("cross"))), page);
  if (forReview && !WIDE.matches) viewer.review.element.scrollIntoView();
}

/**
 * @param {Visit} visit
 * @param {string} trouble
 */
function offerUpload(visit, trouble) {
  const { words, theme } = visit;
  const refusal = h("p", { class: "refusal", role: "alert" }, trouble);
  // The picker lies unseen over the whole zone, so that it takes both a tap and a dropped file.
  const picker = h("input", { type: "file", "data-key": "record" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    refusal.textContent = "";
    try {
      await openUpload(visit, file);
    } catch (error) {
      refusal.textContent = whyRefused(words, file.name, /** @type {Error} */ (error));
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

/**
 * @param {Visit} visit
 * @param {File} file
 */
async function openUpload(visit, file) {
  const { words, site } = visit;
  const most = site.limits.upload_bytes;
  if (file.size > most) {
    throw new Error(words.say("replay.too_large", { kilobytes: Math.floor(most / 1000) }));
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(words.say("replay.unreadable"));
  });
  const bytes = new Uint8Array(buffer);
  const theme = isFamilyRecord(bytes) ? "family" : visit.theme;
  enterTheme(theme);
  const frames = await ReplayFrames.open(new Blob([bytes]), theme);
  for (const ofLastRecord of ["place", "reviewed"]) rememberHere(ofLastRecord, null);
  // Whatever place the address named was in another file.
  history.replaceState(history.state, "", themed("replay"));
  const upload = newToken();
  await watch(visit, frames, { upload });
  rememberHere("upload", upload);
  rememberHere("record", btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
}

/**
 * Told without parsing, since a record that is refused must be refused in its own theme.
 * @param {Uint8Array} bytes In UTF-8, or with zeros between the letters in UTF-16.
 */
function isFamilyRecord(bytes) {
  return /"theme"\s*:\s*"\s*family/i.test(new TextDecoder().decode(bytes.filter(Boolean)));
}

/**
 * @param {import("../words.js").Words} words
 * @param {string} file
 * @param {Error} error
 */
function whyRefused(words, file, error) {
  const notTheFile = error instanceof Refusal && (error.passing || error.status === 429);
  return notTheFile ? error.message : words.say("replay.refused", { file, reason: error.message });
}
