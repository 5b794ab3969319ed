// Turn events and notices into the log's sentences, and have each one read aloud exactly once.

import { Log } from "../log.js";
import { overruling } from "../outcome.js";
import { announce } from "../widgets.js";

/** As many characters as the line under the status holds on a phone. */
const LATEST_LENGTH = 84;
/** After a long absence only the end is read aloud; the rest is in the log. */
const MOST_ALOUD = 30;

export class Narrator {
  /** The last sentence or two. */
  latest = "";

  #events = 0;
  #notice = -1;
  #aloud;

  /**
   * @param {import("../words.js").Words} words
   * @param {boolean} fromTheStart Whether what has already happened is news too.
   */
  constructor(words, fromTheStart) {
    this.log = new Log(words);
    this.#aloud = fromTheStart;
  }

  /**
   * @param {import("../words.js").Words} words
   * @param {import("../shapes.js").Doc} doc
   * @param {import("../scene.js").GameEvent[]} events All so far.
   * @param {boolean} discreet Others see this screen, so the log keeps secrets too.
   */
  tell(words, doc, events, discreet) {
    const happened = events.slice(this.#events).map((event, index) => {
      const at = this.#events + index;
      const then = words.withNames(namesAt(words, doc, at));
      const instead = overruling(words, doc.outcome, event);
      const spoken = instead ?? then.aloud(event);
      return { at: at + 0.5, spoken, written: instead ?? (discreet ? spoken : then.event(event)) };
    });
    const notices = doc.notices.filter(({ id }) => id > this.#notice);
    const noted = notices.map((notice) => {
      const text = words.say(`notice.${notice.kind}`, notice);
      return { at: notice.event_count, spoken: text, written: text };
    });
    if (doc.practice && this.#events === 0 && events.length > 0) {
      const text = words.say("practice.began");
      noted.unshift({ at: doc.practice.event_count, spoken: text, written: text });
    }
    this.#events = Math.max(this.#events, events.length);
    this.#notice = notices.at(-1)?.id ?? this.#notice;

    const lines = [...happened, ...noted]
      .filter((line) => line.written)
      .sort((a, b) => a.at - b.at);
    const written = lines.map((line) => line.written);
    this.log.add(written);
    if (this.#aloud) for (const line of lines.slice(-MOST_ALOUD)) announce(line.spoken);
    this.#aloud = true;
    const since = doc.practice?.event_count ?? 0;
    const recent = lines.filter(({ at }) => at >= since).map((line) => line.written);
    const pair = recent.slice(-2).join(" ");
    if (pair) this.latest = pair.length <= LATEST_LENGTH ? pair : written[written.length - 1];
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
