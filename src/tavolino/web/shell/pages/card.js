// A business card to print: a game on each side, and QR codes to their rules on this server.

import { address, ask } from "../api.js";
import { h, redraw } from "../dom.js";
import { toggle } from "../forms.js";
import { needStyles, showPage, themeSwitch } from "../frame.js";
import { defaultOptions, loadGuide, loadWords } from "../games.js";
import { icon } from "../icons.js";
import { boardEditor } from "../lobby/board.js";
import { button } from "../widgets.js";

/** @typedef {import("../shapes.js").Visit} Visit */

const CARDS_ON_A_SHEET = 4;

/** @type {Record<string, Record<string, any>>} By game; kept through a change of theme. */
const chosen = {};

/** @param {Visit} visit */
export default async function card(visit) {
  const { site, words, theme } = visit;
  const [all] = await Promise.all([
    Promise.all(site.games.map((game) => side(visit, game))),
    needStyles("card", "lobby"),
  ]);
  const sides = all.filter((each) => each !== null);
  // The back is what a rival sees when the card is served face down, so it must look the same from
  // both ends. All the print goes on the front.
  const copies = Array.from({ length: CARDS_ON_A_SHEET }, (_, copy) => {
    const [first, ...others] = sides.map((each) => each.margin());
    const [front, ...backs] = sides.map((each) => each.faces[copy]);
    return h(
      "div",
      { class: "card-pair" },
      h("div", { class: "card-side" }, first, front, others),
      h("div", { class: "card-side" }, backs),
    );
  });
  const sheet = h("div", { class: "card-sheet" }, copies);
  const size = toggle({
    key: "large",
    label: words.say("card.large"),
    help: words.say("card.large.help"),
    on: false,
    onChange: (on) => sheet.classList.toggle("large", on),
  });
  const title = words.say("card.title");
  showPage(
    words,
    { title, width: "reading", theme },
    h(
      "div",
      { class: "stack screen-only" },
      h("h1", null, title),
      h("p", { class: "lead" }, words.say("card.lead")),
    ),
    sheet,
    h(
      "div",
      { class: "paper panel stack roomy screen-only" },
      h("p", null, words.say("card.how")),
      !site.reachable && h("p", { class: "note" }, words.say("card.unreachable")),
      button(
        { kind: "primary", key: "print", onPress: () => print() },
        icon("print"),
        words.say("card.print"),
      ),
      size,
      sides.map((each) => each.editor),
      themeSwitch(visit, card),
    ),
  );
}

/**
 * One game's side of every card on the sheet; null if the game does not fit on a card.
 * @param {Visit} visit
 * @param {import("../shapes.js").Game} game
 */
async function side({ theme }, game) {
  const [words, { cardFace }] = await Promise.all([
    loadWords(game.name, theme),
    loadGuide(game.name),
  ]);
  if (!cardFace) return null;
  const title = game.title[theme];
  const options = (chosen[game.name] ??= defaultOptions(game));
  const qr = address(`api/games/${game.name}/qr.svg`, { theme });
  const margin = () =>
    h(
      "div",
      { class: "card-margin" },
      h("strong", null, title),
      h("img", { src: qr, alt: words.say("card.qr", { title }) }),
      h("span", null, words.say("card.scan")),
    );
  const faces = Array.from({ length: CARDS_ON_A_SHEET }, () =>
    h("div", { class: "card-face", role: "img", "aria-label": title }),
  );
  /** @param {unknown} view */
  const draw = (view) => faces.forEach((face) => redraw(face, cardFace(view, theme)));
  draw(
    (await ask("POST", "positions", { body: { game: game.name, options, theme }, tries: 3 })).view,
  );
  const option = game.options.find(({ kind }) => kind === "board");
  const editor =
    option &&
    boardEditor({
      words,
      theme,
      option,
      game: game.name,
      value: options[option.name],
      onDrawn(view, picture) {
        options[option.name] = picture;
        draw(view);
      },
    });
  return { faces, margin, editor: editor?.element };
}
