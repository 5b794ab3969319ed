// Fill a catalogue's templates, exactly as `tavolino.wording.Words` does.

/** @typedef {string | {select: string, [choice: string]: Entry}} Entry */
/** @typedef {Record<string, any>} Params */

const FIELD = /\{(\w+)(?:\.(\d+))?(?::([\w.]+)(?:\/(\w+))?)?\}/g;
/** The value by which an entry chooses among its grammatical forms. */
const FORM = "@form";
/** Our English is British: "a, b and c". It also stands in for a language that `Intl` lacks. */
const BRITISH = "en-GB";

/** @type {Map<string, ReturnType<typeof makeFormats>>} They are slow to make. */
const formats = new Map();

/** The sentences of one game, theme and language, with the names of the people at the table. */
export class Words {
  #entries;
  #names;
  #language;
  #reader;

  /**
   * @param {Record<string, Entry>} entries
   * @param {string[]} names
   * @param {string} language
   * @param {number | null} reader The seat that events call "you".
   */
  constructor(entries, names = [], language = "en", reader = null) {
    this.#entries = entries;
    this.#names = names;
    this.#language = language;
    this.#reader = reader;
  }

  /**
   * @param {string[]} names
   * @param {number | null} [reader]
   */
  withNames(names, reader = null) {
    return new Words(this.#entries, names, this.#language, reader);
  }

  /** @param {string} key */
  has(key) {
    return Object.hasOwn(this.#entries, key);
  }

  /**
   * @param {string} key
   * @param {Params} params
   * @returns {string}
   */
  say(key, params = {}) {
    let entry = this.#entries[key];
    while (typeof entry === "object") entry = this.#choose(entry, params[entry.select]);
    if (entry === undefined) {
      // A gap in a catalogue must not stop a game; the browser tests fail on console errors.
      console.error(`No wording for ${key}`);
      return key;
    }
    return entry.replace(FIELD, (_, field, index, kind, form) =>
      this.#show(index ? params[field][index] : params[field], kind, form),
    );
  }

  /**
   * An event as a sentence; empty if it is not worth one.
   * @param {import("./scene.js").GameEvent} event
   */
  event(event) {
    const key = this.#first(this.#ownKey(event), `event.${event.type}`);
    return key ? this.say(key, event) : "";
  }

  /**
   * An event without its secrets, for where others may hear or see it.
   * @param {import("./scene.js").GameEvent} event
   */
  aloud(event) {
    const own = this.#first(this.#ownKey(event));
    const key = this.#first(`aloud.${own ?? event.type}`);
    return key ? this.say(key, event) : this.event(event);
  }

  /**
   * The keys of a group of entries, such as `taunt.`, in the catalogue's order.
   * @param {string} prefix
   */
  keys(prefix) {
    return Object.keys(this.#entries).filter((key) => key.startsWith(prefix));
  }

  /**
   * An action's text, which is an identifier, in the players' words.
   * @param {string} text
   * @param {string} [phase] One may have its own name for the action, as on its button.
   */
  action(text, phase) {
    let [verb, ...rest] = text.split(" ");
    if (!this.has(`action.${verb}`) && this.has("game.implied_verb")) {
      [verb, rest] = [this.say("game.implied_verb"), text.split(/[ -]/)];
    }
    const [a, b, c] = rest.map((word) => (/^\d+$/.test(word) ? Number(word) : word));
    const key = this.#first(`do.${verb}.${phase}`, `action.${verb}`);
    return key ? this.say(key, { a, b, c }) : text;
  }

  /**
   * @param {number} seat
   * @returns {string}
   */
  name(seat) {
    return this.#names[seat] ?? this.say("seat.unnamed", { seat });
  }

  /** @param {number} amount */
  number(amount) {
    return this.#formats.number.format(amount);
  }

  /** @param {number} share */
  percent(share) {
    return this.#formats.percent.format(Math.floor(share * 100 + 0.5) / 100);
  }

  /**
   * @param {string[]} items
   * @returns {string}
   */
  list(items) {
    return this.#formats.list.format(items);
  }

  get #formats() {
    const made = formats.get(this.#language) ?? makeFormats(this.#language);
    formats.set(this.#language, made);
    return made;
  }

  /**
   * The key that words an event for a reader who did it, or to whom it was done.
   * @param {import("./scene.js").GameEvent} event
   */
  #ownKey({ type, seat, seats = [], winner, winners = [], to, victim, ally }) {
    const reader = this.#reader;
    if (reader === null) return "";
    const alone = winners.length === 1 ? winners : [];
    if ([seat, winner, ...seats, ...alone].includes(reader)) return `you.${type}`;
    return [to, victim, ally].includes(reader) ? `to_you.${type}` : "";
  }

  /** @param {string[]} keys */
  #first(...keys) {
    return keys.find((key) => this.has(key));
  }

  /**
   * @param {Exclude<Entry, string>} choice
   * @param {unknown} given
   */
  #choose(choice, given) {
    const value = Array.isArray(given) ? given.length : given;
    let name = spell(value);
    if (!Object.hasOwn(choice, name) && typeof value === "number") {
      name = this.#formats.plurals.select(value);
    }
    return choice[Object.hasOwn(choice, name) && name !== "select" ? name : "other"];
  }

  /**
   * @param {any} value
   * @param {string | undefined} kind
   * @param {string | undefined} form
   * @returns {string}
   */
  #show(value, kind, form) {
    if (Array.isArray(value)) {
      return this.list(value.map((item) => this.#show(item, kind, form)).filter(Boolean));
    }
    if (kind === undefined) return spell(value);
    if (kind === "seat") return this.name(value);
    if (kind === "number") return this.number(value);
    if (kind === "percent") return this.percent(value);
    if (kind === "error") return this.say(`error.${value.code}`, value.params);
    if (value && typeof value === "object") return this.say(kind, { ...value, [FORM]: form });
    return this.say(`${kind}.${spell(value)}`, { [FORM]: form });
  }
}

/** @param {string} language */
function makeFormats(language) {
  const locales = language === "en" ? [BRITISH] : [language, BRITISH];
  return {
    number: new Intl.NumberFormat(locales),
    percent: new Intl.NumberFormat(locales, { style: "percent" }),
    list: new Intl.ListFormat(locales),
    plurals: new Intl.PluralRules(locales),
  };
}

/** @param {unknown} value */
function spell(value) {
  return String(value ?? null);
}
