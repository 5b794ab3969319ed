// Fill a catalogue's templates, exactly as `tavolino.wording.Words` does.

/** @typedef {string | {select: string, [choice: string]: Entry}} Entry */
/** @typedef {Record<string, any>} Params */

const FIELD = /\{(\w+)(?:\.(\d+))?(?::([\w.]+))?\}/g;
const STEP = /^([a-z]\d+)-([a-z]\d+)$/;

/** The sentences of one game and theme, with the names of the people at the table. */
export class Words {
  #entries;
  #names;

  /**
   * @param {Record<string, Entry>} entries
   * @param {string[]} names
   */
  constructor(entries, names = []) {
    this.#entries = entries;
    this.#names = names;
  }

  /** @param {string[]} names */
  withNames(names) {
    return new Words(this.#entries, names);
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
    while (typeof entry === "object") entry = entry[spell(params[entry.select])] ?? entry.other;
    if (entry === undefined) {
      // A gap in a catalogue must not stop a game; the browser tests fail on console errors.
      console.error(`No wording for ${key}`);
      return key;
    }
    return entry.replace(FIELD, (_, field, index, form) =>
      this.#show(index ? params[field][index] : params[field], form),
    );
  }

  /**
   * An event as a sentence; empty if it is not worth one.
   * @param {import("./scene.js").GameEvent} event
   */
  event(event) {
    const key = `event.${event.type}`;
    return this.has(key) ? this.say(key, event) : "";
  }

  /**
   * An event without its secrets, for where others may hear or see it.
   * @param {import("./scene.js").GameEvent} event
   */
  aloud(event) {
    const key = `aloud.${event.type}`;
    return this.has(key) ? this.say(key, event) : this.event(event);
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
    const [verb, ...rest] = text.replace(STEP, "step $1 $2").split(" ");
    const [a, b, c] = rest.map((word) => (/^\d+$/.test(word) ? Number(word) : word));
    const own = `do.${verb}.${phase}`;
    return this.say(this.has(own) ? own : `action.${verb}`, { a, b, c });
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
    return amount.toLocaleString("en-US");
  }

  /** @param {number} share */
  percent(share) {
    return `${Math.floor(share * 100 + 0.5)}%`;
  }

  /**
   * @param {string[]} items
   * @returns {string}
   */
  list(items) {
    if (items.length < 2) return items.join("");
    return this.say("list.and", { first: items.slice(0, -1).join(", "), last: items.at(-1) });
  }

  /**
   * @param {any} value
   * @param {string | undefined} form
   * @returns {string}
   */
  #show(value, form) {
    if (Array.isArray(value)) {
      return this.list(value.map((item) => this.#show(item, form)).filter(Boolean));
    }
    if (form === undefined) return spell(value);
    if (form === "seat") return this.name(value);
    if (form === "number") return this.number(value);
    if (form === "percent") return this.percent(value);
    if (value && typeof value === "object") return this.say(form, value);
    return this.say(`${form}.${spell(value)}`);
  }
}

/**
 * Spell a value as JSON does; a list is known by its length.
 * @param {unknown} value
 */
function spell(value) {
  return String(Array.isArray(value) ? value.length : (value ?? null));
}
