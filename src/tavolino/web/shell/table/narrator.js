// Turn events and notices into the log's sentences, and have each one read aloud exactly once.

import { Log } from "../log.js";
import { overruling } from "../outcome.js";
import { announce } from "../widgets.js";

/** After a long absence only the end is read aloud; the rest is in the log. */
const MOST_ALOUD = 30;
const MOST_NEWS = 2;

export class Narrator {
  /** @type {string[]} The notices, and the blows to this seat, since its last move. */
  #news = [];
  #moved = true;

  /** @type {{at: number, written: string}[]} */
  #latest = [];

  #events = 0;
  #notice = -1;
  #names = "";
  #aloud;

  /**
   * @param {import("../words.js").Words} words
   * @param {boolean} fromTheStart Whether what has already happened is news too.
   */
  constructor(words, fromTheStart) {
    this.log = new Log(words);
    this.#aloud = fromTheStart;
  }

  /** What no picture on the table would tell. */
  get latest() {
    return this.#news.slice(-MOST_NEWS).join(" ");
  }

  /**
   * Of what was last told, all that came after so many events.
   * @param {number} count
   */
  since(count) {
    return this.#latest.filter(({ at }) => at >= count).map((line) => line.written);
  }

  /** The player has moved, and so has seen all that came before. */
  markRead() {
    this.#news = [];
    this.#moved = true;
  }

  /**
   * @param {import("../words.js").Words} words
   * @param {import("../shapes.js").Doc} doc
   * @param {import("../scene.js").GameEvent[]} events All so far.
   * @param {boolean} discreet Others see this screen, so the log keeps secrets too.
   */
  tell(words, doc, events, discreet) {
    const own = discreet ? null : doc.seat;
    const names = JSON.stringify([doc.names, doc.former]);
    if (this.#names && names !== this.#names) {
      // A name that was removed or forgotten must leave the lines already written too.
      const noted = doc.notices.filter(({ id }) => id <= this.#notice);
      const told = this.#lines(words, doc, events.slice(0, this.#events), 0, noted, discreet);
      this.log.clear();
      this.log.add(told.map((line) => line.written));
    }
    this.#names = names;
    const notices = doc.notices.filter(({ id }) => id > this.#notice);
    const lines = this.#lines(words, doc, events, this.#events, notices, discreet);
    this.#events = Math.max(this.#events, events.length);
    this.#notice = notices.at(-1)?.id ?? this.#notice;
    this.#latest = lines;
    const written = lines.map((line) => line.written);
    this.log.add(written, undefined, own !== null && !this.#moved);
    this.#moved &&= written.length === 0;
    // Someone without a move to make reads only the latest.
    if (own === null && lines.length > 0) this.#news = [];
    if (this.#aloud) for (const line of lines.slice(-MOST_ALOUD)) announce(line.spoken);
    this.#aloud = true;
    const since = doc.practice?.event_count ?? 0;
    this.#news.push(
      ...lines.filter(({ at, news }) => news && at >= since).map((line) => line.written),
    );
  }

  /**
   * @param {import("../words.js").Words} words
   * @param {import("../shapes.js").Doc} doc
   * @param {import("../scene.js").GameEvent[]} events
   * @param {number} from The first event to tell.
   * @param {import("../shapes.js").Doc["notices"]} notices
   * @param {boolean} discreet
   */
  #lines(words, doc, events, from, notices, discreet) {
    const own = discreet ? null : doc.seat;
    const lastMove = events.findLastIndex(({ type, seat }) => seat === own && type !== "turn");
    const happened = events.slice(from).flatMap((event, index) => {
      const at = from + index;
      const names = namesAt(words, doc, at);
      const then = words.withNames(
        names,
        own !== null && names[own] === doc.names[own] ? own : null,
      );
      const instead = overruling(words, doc.outcome, event);
      const spoken = instead ?? then.aloud(event);
      const written = instead ?? (discreet ? spoken : then.event(event));
      const blow = own !== null && event.victim === own && (this.#aloud || at > lastMove);
      const more = words.has(`more.${event.type}`) ? then.say(`more.${event.type}`, event) : "";
      return [
        { at: at + 0.5, spoken, written, news: blow },
        { at: at + 0.5, spoken: more, written: more, news: false },
      ];
    });
    const noted = notices.map((notice) => {
      const key = `notice.${notice.kind}`;
      const yours = own !== null && notice.name === doc.names[own] && words.has(`you.${key}`);
      const text = words.say(yours ? `you.${key}` : key, notice);
      const recent = this.#aloud || notice.event_count > lastMove;
      const news = recent && !(yours && notice.kind === "hint");
      return { at: notice.event_count, spoken: text, written: text, news };
    });
    if (doc.practice && from === 0 && events.length > 0) {
      const text = words.say("practice.began");
      noted.unshift({ at: doc.practice.event_count, spoken: text, written: text, news: false });
    }
    return [...happened, ...noted].filter((line) => line.written).sort((a, b) => a.at - b.at);
  }
}

/**
 * Who held each seat at an event: the moves of someone who was later removed stay theirs, and
 * those from before a practice game are nobody's.
 * @param {import("../words.js").Words} words
 * @param {import("../shapes.js").Doc} doc
 * @param {number} index
 */
function namesAt(words, { names, former, practice }, index) {
  if (practice && index < practice.event_count) {
    return names.map((name) => words.say("practice.earlier", { name }));
  }
  return names.map(
    (name, seat) =>
      former.find((holder) => holder.seat === seat && index < holder.event_count)?.name ?? name,
  );
}
