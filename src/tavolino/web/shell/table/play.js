// A game in progress. Whatever would give a moment away waits until the table has acted it out.

import { Hints } from "../coach/hint.js";
import { h } from "../dom.js";
import { complain } from "../forms.js";
import { setTitle, showBare } from "../frame.js";
import { icon } from "../icons.js";
import { invitation } from "../lobby/invite.js";
import { play } from "../sound.js";
import { announce, button, toast } from "../widgets.js";
import { Alerts } from "./alerts.js";
import { Chat } from "./chat.js";
import { Handover } from "./handover.js";
import { openMenu } from "./menu.js";
import { Narrator } from "./narrator.js";
import { drawPlayers } from "./players.js";
import { drawResult } from "./result.js";
import { bar, room } from "./room.js";
import { Status } from "./status.js";

/** @typedef {import("./feed.js").Feed} Feed */

export class Play {
  #watching = h("span", { class: "badge" });
  #result = h("div", { class: "slot" });
  #players = h("div", { class: "players paper" });
  /** @type {Feed | null} Whose view is on the cloth. */
  #viewer = null;
  /** How many events have gone to the stage. */
  #staged = 0;
  /** @type {string | null} The prompt whose answer is on its way. */
  #sending = null;
  /** @type {string | null} The last prompt that the player was called to. */
  #called = null;
  #updates = 0;
  #sitting;
  #stage;
  #status;
  #narrator;
  #alerts;
  #handover;
  #hints;
  #chat;

  /**
   * @param {import("../pages/table.js").Sitting} sitting
   * @param {import("../stage.js").Stage} stage
   * @param {boolean} justStarted The lobby was open, so the first events are news.
   */
  constructor(sitting, stage, justStarted) {
    const { words, game, theme, device, tv } = sitting;
    const update = () => void this.update();
    this.#sitting = sitting;
    this.#stage = stage;
    this.#hints = new Hints(update);
    this.#status = new Status(this.#hints.control);
    this.#narrator = new Narrator(words, justStarted);
    this.#alerts = new Alerts(sitting);
    this.#handover = new Handover(device, stage.needsCover, update);
    this.#chat = new Chat(sitting, () => this.#handover.holder ?? device.main);
    stage.onAct = (action, scene) => void this.#answer(action, String(scene.promptId));

    this.#watching.textContent = words.say("status.watching");
    const { doc } = device.main;
    const menu = button(
      {
        kind: "icon",
        key: "menu",
        label: words.say("menu.title"),
        onPress: () => openMenu(sitting),
      },
      icon("menu"),
    );
    showBare(
      bar(
        words,
        [game.title[theme], " ", this.#watching],
        { game: game.name, theme, options: doc.options },
        !tv && [this.#chat.opener, menu],
      ),
      room({
        pinned: [this.#status.element, this.#alerts.element],
        above: [this.#result, this.#handover.element],
        advice: this.#hints.element,
        stage,
        side: [
          tv && invitation(sitting, "watch"),
          this.#narrator.log.element,
          this.#chat.element,
          this.#players,
        ],
      }),
    );
    scrollTo(0, 0);
    if (justStarted) stage.element.focus({ preventScroll: true });
  }

  /** Bring the screen up to date. Resolves once the table has caught up. */
  async update() {
    const { device, theme, tv } = this.#sitting;
    const feed = this.#handover.viewer;
    const { doc, events } = feed;
    if (!doc.view) return;
    const words = this.#sitting.words.withNames(doc.names);
    const turn = ++this.#updates;
    this.#watching.hidden = tv || device.seated.length > 0;
    this.#alerts.draw();
    this.#chat.draw();
    this.#signal(words);

    const fresh = feed === this.#viewer ? events.slice(this.#staged) : [];
    this.#viewer = feed;
    this.#staged = events.length;
    const promptId = doc.prompt?.id ?? null;
    this.#hints.draw(feed, words);
    await this.#stage.present(
      {
        view: doc.view,
        seat: doc.seat,
        names: doc.names,
        actors: doc.actors,
        actions: doc.prompt?.actions ?? [],
        promptId,
        busy: promptId !== null && promptId === this.#sending,
        options: doc.options,
        events,
        words,
        theme,
        mode: tv ? "tv" : doc.seat === null ? "watch" : "play",
        suggested: this.#hints.suggested(promptId),
      },
      fresh,
    );

    this.#narrator.tell(words, doc, events, device.shared);
    this.#status.draw(words, feed, doc, { latest: this.#narrator.latest, named: device.shared });
    if (turn !== this.#updates) return;
    drawPlayers(this.#players, this.#sitting);
    if (this.#handover.settle(words)) return void (await this.update());
    if (doc.status === "over") drawResult(this.#result, this.#sitting, feed);
    else if (promptId && promptId !== this.#called) this.#call(promptId);
  }

  /**
   * The tab's title does not wait for the staging: a hidden tab is where it matters.
   * @param {import("../words.js").Words} words
   */
  #signal(words) {
    const { device, game, theme } = this.#sitting;
    const title = game.title[theme];
    const awaited = device.seated.some((feed) => feed.doc.prompt);
    setTitle(words, awaited ? words.say("status.tab", { title }) : title);
  }

  /** @param {string} promptId */
  #call(promptId) {
    // A second decision straight after one's own first needs no fanfare.
    if (this.#status.afterWaiting) play("turn");
    this.#called = promptId;
    announce(this.#status.headline);
    const adrift = !document.activeElement?.matches(
      ":is(a, button, input, select, [tabindex]):not(.slot)",
    );
    if (adrift) this.#stage.element.focus({ preventScroll: true });
  }

  /**
   * @param {string} action
   * @param {string} prompt
   */
  async #answer(action, prompt) {
    const feed = /** @type {Feed} */ (this.#viewer);
    this.#sending = prompt;
    void this.update();
    try {
      await feed.send("actions", { prompt, action }, 3);
    } catch (error) {
      const refusal = /** @type {import("../api.js").Refusal} */ (error);
      // If the game has moved on, the answer arrived and only the reply was lost.
      if (refusal.status !== 0) complain(refusal);
      else if (feed.doc.prompt?.id === prompt) toast(this.#sitting.words.say("link.unsent"));
    }
    if (this.#sending === prompt) this.#sending = null;
    await this.update();
  }
}
