// A game in progress. Whatever would give a moment away waits until the table has acted it out.

import { address } from "../api.js";
import { Hints } from "../coach/hint.js";
import { h, update } from "../dom.js";
import { complain } from "../forms.js";
import { setTitle, showBare } from "../frame.js";
import { icon } from "../icons.js";
import { invitation } from "../lobby/invite.js";
import { levelNumber } from "../lobby/ladder.js";
import { recall, remember } from "../memory.js";
import { play } from "../sound.js";
import { tableInRound } from "../tournament/round-clock.js";
import { announce, button, sheet, toast } from "../widgets.js";
import { Alerts } from "./alerts.js";
import { banter } from "./banter.js";
import { Chat } from "./chat.js";
import { Handover } from "./handover.js";
import { openMenu } from "./menu.js";
import { Narrator } from "./narrator.js";
import { note, notesOn } from "./notes.js";
import { isOverDays, showMissed } from "./over-days.js";
import { playersPanel } from "./players.js";
import { Result } from "./result.js";
import { bar, measureRoom, room, WIDE } from "./room.js";
import { Status } from "./status.js";

/** @typedef {import("./feed.js").Feed} Feed */

export class Play {
  #pinnedHint = h("div", { class: "slot" });
  #sideHint = h("div", { class: "slot advice" });
  #invite = h("div", { class: "slot television-invite" });
  #players = h("div", { class: "players paper" });
  /** @type {Feed | null} Whose view is on the game area. */
  #viewer = null;
  /** How many events have gone to the stage. */
  #staged = 0;
  /** @type {string | null} The prompt whose answer is on its way. */
  #sending = null;
  /** @type {string | undefined} The answer that is to follow it. */
  #then;
  /** @type {string | null} The last prompt that the player was called to. */
  #called = null;
  #updates = 0;
  /** Whether what is told next happened while nobody was looking. */
  #returning;
  #life = new AbortController();
  #sitting;
  #stage;
  #status;
  #narrator;
  #alerts;
  #handover;
  #hints;
  #chat;
  #result;

  /**
   * @param {import("../pages/table.js").Sitting} sitting
   * @param {import("../stage.js").Stage} stage
   * @param {boolean} justStarted The lobby was open, so the first events are news.
   */
  constructor(sitting, stage, justStarted) {
    const { words, device } = sitting;
    const { signal } = this.#life;
    const redraw = () => void this.update();
    this.#sitting = sitting;
    this.#stage = stage;
    this.#returning = !justStarted;
    this.#hints = new Hints(sitting, redraw);
    this.#status = new Status(stage, this.#hints.control, signal);
    this.#narrator = new Narrator(words, justStarted);
    this.#alerts = new Alerts(sitting, justStarted);
    this.#handover = new Handover(device, stage.needsCover, redraw, signal);
    this.#chat = new Chat(sitting);
    this.#result = new Result(sitting);
    stage.onAct = (action, scene, then) => void this.#answer(action, String(scene.promptId), then);
    WIDE.addEventListener("change", redraw, { signal });

    if (recall("sound") === null) remember("sound", false);
    showBare(
      this.#bar(),
      this.#chat.bubble,
      room({
        pinned: [this.#status.element, this.#pinnedHint, this.#alerts.element],
        above: [this.#alerts.asides, this.#result.element, this.#handover.element],
        stage,
        folded: true,
        side: [
          this.#sideHint,
          this.#invite,
          this.#narrator.log.element,
          this.#chat.element,
          this.#players,
        ],
      }),
    );
    scrollTo(0, 0);
    if (justStarted) stage.element.focus({ preventScroll: true });
  }

  close() {
    this.#life.abort();
  }

  /** Bring the screen up to date. Resolves once the table has caught up. */
  async update() {
    const { site, device, words, theme, tv } = this.#sitting;
    if (!this.#isLive) return;
    const feed = this.#handover.viewer;
    const { doc, events } = feed;
    if (!doc.view) return;
    const turn = ++this.#updates;
    const promptId = doc.prompt?.id ?? null;
    // The second half of a decision that was made as one is not asked again.
    if (this.#then && doc.prompt?.actions.includes(this.#then)) this.#sending = promptId;
    const busy = promptId !== null && promptId === this.#sending;
    this.#alerts.draw();
    this.#chat.draw();
    this.#signal();
    this.#status.withdrawUnless(busy ? null : promptId, words);
    this.#drawHint(feed);

    const fresh = feed === this.#viewer ? events.slice(this.#staged) : [];
    const remark = banter(doc, events, events.length - fresh.length, this.#stage.bluffs);
    const half = busy && doc.prompt?.actions.includes(String(this.#then));
    this.#viewer = feed;
    this.#staged = events.length;
    await this.#stage.present(
      {
        view: doc.view,
        outcome: doc.outcome,
        seat: doc.seat,
        names: doc.names,
        actors: doc.actors,
        levels: doc.seats.map(({ level }) => (level ? levelNumber(site, level) : null)),
        chains: true,
        unhurried: doc.seat !== null && !device.hasCompany && !doc.settings.clock,
        actions: (!half && doc.prompt?.actions) || [],
        promptId,
        busy,
        options: doc.options,
        events,
        words: words.withNames(doc.names, device.shared ? null : doc.seat),
        theme,
        mode: tv ? "tv" : doc.seat === null ? "watch" : "play",
        ...this.#hints.marks(feed),
      },
      fresh,
    );
    if (!this.#isLive) return;

    if (remark) {
      this.#chat.pop(remark);
      this.#chat.draw();
    }
    this.#narrator.tell(words, doc, events, device.shared);
    if (isOverDays(doc)) this.#welcomeBack(doc, events.length);
    this.#status.draw(words, feed, doc, { latest: this.#narrator.latest, named: device.shared });
    const open = feed.doc.prompt?.id ?? null;
    this.#status.withdrawUnless(open === this.#sending ? null : open, words);
    if (turn !== this.#updates) return;
    update(this.#players, () => playersPanel(this.#sitting));
    update(this.#invite, () => tv && invitation(this.#sitting, "watch"));
    if (this.#handover.settle(words)) return void (await this.update());
    if (doc.status === "over") this.#result.draw(feed);
    else if (promptId && !half && promptId !== this.#called) this.#call(promptId);
  }

  get #isLive() {
    return !this.#life.signal.aborted && this.#sitting.device.ready;
  }

  /**
   * @param {import("../shapes.js").Doc} doc
   * @param {number} count Of the events so far.
   */
  #welcomeBack(doc, count) {
    const { device } = this.#sitting;
    if (doc.seat === null || device.shared || document.hidden) return;
    const seen = Math.max(doc.chose_at, notesOn(doc.id).seen ?? 0);
    if (this.#returning && count > seen) showMissed(this.#sitting, this.#narrator.since(seen));
    this.#returning = false;
    note(doc.id, { seen: count });
  }

  #bar() {
    const sitting = this.#sitting;
    const { words, game, theme, device, tv } = sitting;
    const { signal } = this.#life;
    const role = device.held.length > 0 ? "status.hosting" : "status.watching";
    const badge =
      !tv && device.seated.length === 0 && h("span", { class: "badge" }, words.say(role));
    const television = {
      class: "button icon wide-only",
      href: address(`t/${device.id}/tv`),
      "aria-label": words.say("invite.tv"),
      title: words.say("invite.tv"),
      "data-key": "to-tv",
    };
    const menu = { key: "menu", label: words.say("menu.title"), onPress: () => openMenu(sitting) };
    const log = { key: "log", label: words.say("log.title"), onPress: () => this.#openLog() };
    return bar(
      words,
      [device.main.doc.place ? tableInRound(words, device, signal) : game.title[theme], " ", badge],
      { game: game.name, theme, options: device.main.doc.options },
      !tv && [
        device.held.length === 0 && h("a", television, icon("tv")),
        button({ ...log, kind: "icon" }, icon("log")),
        this.#chat.opener,
        button({ ...menu, kind: "icon" }, icon("menu")),
      ],
    );
  }

  /** On a phone, the panels that would stand beside the game open over it. */
  #openLog() {
    const { words } = this.#sitting;
    const panels = [this.#narrator.log.element, this.#players];
    const places = panels.map((panel) => {
      const place = new Text();
      panel.replaceWith(place);
      return place;
    });
    const dialog = sheet(words, words.say("log.title"), panels);
    dialog.classList.add("log-sheet");
    dialog.addEventListener("close", () => places.map((place, i) => place.replaceWith(panels[i])));
    this.#life.signal.addEventListener("abort", () => dialog.close());
  }

  /**
   * Beside the game area if there is room. If not, in the status line's place, so as to cover nothing.
   * @param {Feed} feed
   */
  #drawHint(feed) {
    const shown = this.#hints.draw(feed);
    const pinned = shown && !WIDE.matches;
    this.#status.giveWay(pinned);
    update(this.#sideHint, () => shown && !pinned && this.#hints.card(feed));
    update(this.#pinnedHint, () => pinned && this.#hints.card(feed, this.#status.clock));
    measureRoom();
  }

  /** The tab's title does not wait for the staging: a hidden tab is where it matters. */
  #signal() {
    const { words, device, game, theme } = this.#sitting;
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
   * @param {string} [then]
   */
  async #answer(action, prompt, then) {
    const feed = /** @type {Feed} */ (this.#viewer);
    this.#sending = prompt;
    this.#then = then ?? (action === this.#then ? action : undefined);
    this.#narrator.markRead();
    void this.update();
    const inDoubt = () => toast(this.#sitting.words.say("link.move_unanswered"));
    await feed.act(prompt, action, inDoubt).catch(complain);
    const next = feed.doc.prompt;
    if (then && next?.actions.includes(then)) return void (await this.#answer(then, next.id));
    this.#then = undefined;
    if (this.#sending === prompt) this.#sending = null;
    await this.update();
  }
}
