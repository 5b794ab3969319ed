// Build elements without markup, so that whatever a player typed can only ever be text, and update
// them in place, so that news never disturbs what a person is doing. See docs/internals/client.md.

import { silence } from "./api.js";
import { listen, placeholder, updateChildren } from "./reconcile.js";

export { listen, live } from "./reconcile.js";

/** @typedef {Node | string | number | null | undefined | false | Children | Draw} Child */
/** @typedef {Child[]} Children */
/** @typedef {{(): Child}} Draw */
/** @typedef {Record<string, any> | null} Attributes */
/** @typedef {HTMLElement | SVGElement} Drawn */

/** @type {{root: Drawn, drafts: Set<Node>} | null} The running `update`, and what it has built. */
let drawing = null;
/** @type {WeakMap<Node, number>} */
const rootNumbers = new WeakMap();
let numbered = 0;

/**
 * An HTML element. `onclick` and the like add listeners, `class` may be a list with falsy gaps,
 * and `style` is an object. A null or false attribute is left out, but `aria-*` spells booleans.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Children} children
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, built as by `h`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Children} children
 */
export function s(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Make the inside of `root` look as `draw` says, changing only what differs. An element built
 * inside `draw` is a draft, which is copied to its match on the page if it has one. An element
 * built anywhere else goes on the page as it is, and its inside is left alone.
 * @param {Drawn} root
 * @param {Draw} draw
 */
export function update(root, draw) {
  const focused = document.activeElement;
  const hadFocus = focused !== root && root.contains(focused);
  const drafts = new Set();
  const wanted = within({ root, drafts }, () => nodes([draw]));
  within(null, () => updateChildren(root, wanted, drafts));
  if (focused && hadFocus && document.activeElement !== focused) restoreFocus(root, focused);
}

/**
 * Inside a drawing, a part with a life of its own: built when `key` first appears in this place,
 * and left alone for as long as it stays.
 * @param {string} key
 * @param {() => Element} make
 * @returns {Node}
 */
export function once(key, make) {
  return drawing ? placeholder(make, key) : make();
}

/**
 * An id that no other region has, and that is the same in each drawing of this one.
 * @param {string} [key]
 */
export function uniqueId(key) {
  if (!drawing || !key) return `id-${++numbered}`;
  if (!rootNumbers.has(drawing.root)) rootNumbers.set(drawing.root, ++numbered);
  return `id-${rootNumbers.get(drawing.root)}-${encodeURIComponent(key)}`;
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Add a style sheet once; resolves when it applies.
 * @param {string | URL} url
 */
export function loadStyles(url) {
  const href = String(url);
  const loading =
    sheets.get(href) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        sheets.delete(href);
        reject(silence());
      };
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(href, loading);
  return loading;
}

/**
 * @template {Drawn} Target
 * @param {Target} element
 * @param {Attributes | undefined} attributes
 * @param {Children} children
 */
function build(element, attributes, children) {
  setAttributes(element, attributes ?? {});
  element.append(...nodes(children));
  drawing?.drafts.add(element);
  return element;
}

/**
 * @param {Drawn} element
 * @param {Record<string, any>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) listen(element, name.slice(2), value);
    else if (name === "style") setStyles(element, value);
    else if (Array.isArray(value)) {
      element.setAttribute(name, value.filter((part) => part || part === 0).join(" "));
    } else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value) element.setAttribute(name, "");
  }
}

/**
 * The content security policy forbids style attributes, but not the style object.
 * @param {Drawn} element
 * @param {Record<string, string | number>} styles By their CSS names.
 */
function setStyles(element, styles) {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, `${value}`);
}

/**
 * @param {Children} children
 * @returns {Node[]}
 */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (typeof child === "function") return nodes([child()]);
    if (child === null || child === undefined || child === false) return [];
    if (!(child instanceof Node)) return new Text(String(child));
    // Moving it into a draft would take it off the page, and cost it its focus and scrolling.
    return drawing && child.isConnected ? placeholder(() => child) : child;
  });
}

/**
 * @template Result
 * @param {typeof drawing} inner
 * @param {() => Result} work
 */
function within(inner, work) {
  const outer = drawing;
  drawing = inner;
  try {
    return work();
  } finally {
    drawing = outer;
  }
}

/**
 * The focus goes to the element with the same key, or else to `root`: never to the page's top.
 * @param {Drawn} root
 * @param {Element} focused
 */
function restoreFocus(root, focused) {
  const key = focused.getAttribute("data-key");
  const twin = key ? root.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  const heir = /** @type {Drawn} */ (root.contains(focused) ? focused : (twin ?? root));
  if (heir === root && !root.hasAttribute("tabindex")) root.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
