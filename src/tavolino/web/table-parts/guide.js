// The frame of every rules page. A game gives the topics and pictures; its catalogue has the words.

import { h } from "../shell/dom.js";
import { themed } from "../shell/theme.js";

/** @typedef {import("../shell/words.js").Words} Words */
/** @typedef {import("../shell/dom.js").Child} Child */

/**
 * @param {Words} words
 * @param {Record<string, any>} options The table's own, which the sentences quote.
 * @param {Record<string, Child>} topics Pictures by topic. `guide.TOPIC` is the heading, and
 *   `guide.TOPIC.1`, `.2` and so on are the paragraphs.
 * @param {Child} [assumed] A picture of the components that we had to assume.
 */
export function guidePage(words, options, topics, assumed) {
  /** @type {(topic: string, ...body: Child[]) => HTMLElement} */
  const section = (topic, ...body) =>
    h("section", { "data-topic": topic }, h("h2", null, words.say(`guide.${topic}`)), body);
  /** @param {string} topic */
  const prose = (topic) => paragraphs(words, topic, options);
  /** @param {string} key */
  const mark = (key) => h("b", { class: "mark" }, words.say(key));

  const facts = [
    ["guide.players", "guide.players.value"],
    ["guide.time", "game.minutes"],
    ["guide.goal", "guide.goal.value"],
  ].map(([name, value]) =>
    h("div", null, h("dt", null, words.say(name)), h("dd", null, words.say(value, options))),
  );
  const source =
    words.has("guide.source") &&
    h(
      "a",
      { href: words.say("guide.source.url"), rel: "noreferrer", target: "_blank" },
      words.say("guide.source"),
    );
  return h(
    "div",
    { class: "guide" },
    h("p", { class: "setting" }, words.say("guide.setting")),
    h("dl", { class: "at-a-glance" }, facts),
    Object.entries(topics).map(([topic, picture]) => section(topic, picture, prose(topic))),
    section(
      "tips",
      h(
        "ul",
        null,
        sentences(words, "tips", options).map((tip) => h("li", null, tip)),
      ),
    ),
    section(
      "rulings",
      h("p", null, words.say("guide.rulings.intro")),
      h(
        "ul",
        { class: "rulings" },
        sentences(words, "rulings", options).map((text) =>
          h("li", null, mark("guide.ruling"), " ", text),
        ),
      ),
    ),
    assumed &&
      section(
        "assumed",
        h("p", null, mark("guide.assumption"), " ", words.say("guide.assumed.intro")),
        assumed,
        prose("assumed"),
      ),
    section(
      "credits",
      prose("credits"),
      source && h("p", null, source),
      h("p", null, words.say("guide.unofficial")),
    ),
  );
}

/**
 * Pictures side by side on a strip of cloth, each with its words.
 * @param {Words} words
 * @param {Record<string, Child>} pictures By the key of their caption, after `guide.see.`.
 * @param {Record<string, any>} [params] What the captions quote.
 */
export function figures(words, pictures, params) {
  const figure = Object.entries(pictures).map(([key, art]) => {
    const row = h("div", null, art);
    const broad = row.childElementCount > 2 || row.querySelector(".broad");
    const caption = h("figcaption", null, words.say(`guide.see.${key}`, params));
    return h("figure", { class: broad && "broad" }, row, caption);
  });
  return h("div", { class: "figures" }, figure);
}

/** @type {(words: Words, topic: string, options: Record<string, any>) => HTMLElement[]} */
export const paragraphs = (words, topic, options) =>
  sentences(words, topic, options).map((text) => h("p", null, text));

/**
 * A topic's numbered entries. One that comes out empty does not apply under these options.
 * @param {Words} words
 * @param {string} topic
 * @param {Record<string, any>} options
 */
function sentences(words, topic, options) {
  const found = [];
  while (words.has(`guide.${topic}.${found.length + 1}`)) {
    found.push(words.say(`guide.${topic}.${found.length + 1}`, options));
  }
  return found.filter(Boolean);
}

/**
 * @param {Words} words
 * @param {import("../shell/scene.js").Theme} theme
 */
export function printLink(words, theme) {
  const link = h("a", { href: themed("card", theme) }, words.say("guide.card.link"));
  return h("p", { class: "screen-only after-prose" }, link);
}
