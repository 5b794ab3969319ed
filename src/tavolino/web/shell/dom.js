// Build elements without markup, so that whatever a player typed can only ever be text.

/** @typedef {Node | string | number | null | undefined | false | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, any> | null} Attributes */

/**
 * An HTML element. `onclick` and the like add listeners, `class` may be a list with falsy gaps,
 * and `style` is an object. A null or false attribute is left out, but `aria-*` spells booleans.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Children} children
 */
export function h(tag, attributes, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, built as by `h`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Children} children
 */
export function s(tag, attributes, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace what is inside `root`. The keyboard's focus returns to the new element with the same
 * `data-key`, or else to `root` itself, so that a redraw never throws it to the top of the page.
 * @param {HTMLElement | SVGElement} root
 * @param {Children} children
 */
export function redraw(root, ...children) {
  const focused = document.activeElement;
  const wasInside = focused !== root && root.contains(focused);
  root.replaceChildren(...nodes(children));
  if (!wasInside) return;
  const key = focused?.getAttribute("data-key");
  const twin = key ? root.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  const heir = /** @type {HTMLElement} */ (root.contains(focused) ? focused : (twin ?? root));
  if (heir === root && !root.hasAttribute("tabindex")) root.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraw only if `facts` differ from last time, so that an open menu or a half-typed word survives
 * news that does not concern it.
 * @param {HTMLElement} root
 * @param {unknown} facts Anything JSON-ready.
 * @param {() => Child} draw
 */
export function refresh(root, facts, draw) {
  const now = JSON.stringify(facts);
  if (drawnFrom.get(root) === now) return;
  drawnFrom.set(root, now);
  redraw(root, draw());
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
        reject(new Error(`Could not load ${href}`));
      };
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(href, loading);
  return loading;
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes | undefined} attributes
 * @param {Children} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") paint(element, value);
    else if (Array.isArray(value)) element.setAttribute(name, value.filter(isWord).join(" "));
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value) element.setAttribute(name, "");
  }
  element.append(...nodes(children));
  return element;
}

/** @param {unknown} part */
function isWord(part) {
  return Boolean(part) || part === 0;
}

/**
 * The content security policy forbids style attributes, but not the style object.
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} styles By their CSS names.
 */
function paint(element, styles) {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, `${value}`);
}

/**
 * @param {Children} children
 * @returns {(Node | string)[]}
 */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === null || child === undefined || child === false) return [];
    return [child instanceof Node ? child : String(child)];
  });
}
