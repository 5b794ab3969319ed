// The inside of dom.js's `update`: match drafts with the elements on the page, and copy what differs.

/** @typedef {HTMLElement | SVGElement} Drawn */

/** @type {WeakMap<Node, Map<string, string>>} What was last drawn, for each reusable element. */
const drawnAttributes = new WeakMap();
/** @type {WeakMap<Node, Drawn>} For a draft that was copied, the element that it was copied to. */
const copies = new WeakMap();
/** @type {WeakMap<Node, () => Node>} For a placeholder, what goes in its place. */
const placeholders = new WeakMap();
/** @type {WeakMap<Node, string>} The key of each `once`, and of what it built. */
const onceKeys = new WeakMap();
/** @type {WeakMap<EventTarget, [type: string, listener: (event: any) => unknown][]>} */
const listeners = new WeakMap();

/**
 * The element on the page that a draft stands for. Listeners need it to read or change one.
 * @template {Drawn} Target
 * @param {Target} element
 */
export function live(element) {
  return /** @type {Target} */ (copies.get(element) ?? element);
}

/**
 * Add a listener that the next drawing replaces, which `addEventListener`'s would outlive.
 * @param {Element} element
 * @param {string} type
 * @param {(event: any) => unknown} listener
 */
export function listen(element, type, listener) {
  listeners.set(element, [...(listeners.get(element) ?? []), [type, listener]]);
  element.addEventListener(type, dispatch);
}

/**
 * Holds, among drafts, the place of a node that is not one.
 * @param {() => Node} make
 * @param {string} [key] If given, what was made under this key last time stays instead.
 */
export function placeholder(make, key) {
  const mark = new Comment();
  placeholders.set(mark, make);
  if (key !== undefined) onceKeys.set(mark, key);
  return mark;
}

/**
 * @param {Drawn} parent
 * @param {Node[]} children
 * @param {Set<Node>} drafts
 */
export function updateChildren(parent, children, drafts) {
  const wanted = children.map((node) => (onceKeys.has(node) ? node : resolved(node)));
  const matches = match(parent, wanted, drafts);
  const placed = wanted.map((node) => matches.get(node) ?? adopt(node, drafts));
  arrange(parent, placed);
  for (const [draft, node] of matches) {
    if (drafts.has(draft)) copy(/** @type {Drawn} */ (draft), /** @type {Drawn} */ (node), drafts);
    else if (node instanceof Text && node.data !== draft.nodeValue) {
      node.nodeValue = draft.nodeValue;
    }
  }
}

/** @param {Node} node */
function resolved(node) {
  const made = placeholders.get(node)?.() ?? node;
  const key = onceKeys.get(node);
  if (key !== undefined) onceKeys.set(made, key);
  return made;
}

/**
 * Pair new children with old ones of their kind, in order. Those that hold the same first key pair
 * off first, so that a row keeps its element when another comes or goes above it.
 * @param {Drawn} parent
 * @param {Node[]} wanted
 * @param {Set<Node>} drafts
 */
function match(parent, wanted, drafts) {
  /** @type {Map<Node, Node>} */
  const matches = new Map();
  const taken = new Set(wanted);
  const loose = (/** @type {Node} */ node) => node instanceof Text || onceKeys.has(node);
  const fresh = wanted.filter((node) => drafts.has(node) || loose(node));
  const old = [...parent.childNodes].filter((node) => drawnAttributes.has(node) || loose(node));
  for (const describe of [kindAndContent, kind]) {
    /** @type {Map<string, Node[]>} */
    const free = new Map();
    for (const node of old.filter((each) => !taken.has(each)).reverse()) {
      const name = describe(node);
      if (!free.get(name)?.push(node)) free.set(name, [node]);
    }
    for (const node of fresh.filter((each) => !matches.has(each))) {
      const twin = free.get(describe(node))?.pop();
      if (!twin) continue;
      matches.set(node, twin);
      taken.add(twin);
    }
  }
  return matches;
}

/**
 * The tag with its `data-key`, or else with its first class.
 * @param {Node} node
 */
function kind(node) {
  if (onceKeys.has(node)) return `once ${onceKeys.get(node)}`;
  if (!(node instanceof Element)) return node.nodeName;
  const key = node.getAttribute("data-key");
  return key === null ? `${node.nodeName}.${node.classList[0]}` : `${node.nodeName}#${key}`;
}

/** @param {Node} node */
function kindAndContent(node) {
  const inner = node instanceof Element && !onceKeys.has(node) && node.querySelector("[data-key]");
  return inner ? `${kind(node)} ${kind(inner)}` : kind(node);
}

/**
 * Make ready for the page a node that has no match there.
 * @param {Node} node
 * @param {Set<Node>} drafts
 * @returns {Node}
 */
function adopt(node, drafts) {
  if (!drafts.has(node)) return resolved(node);
  drawnAttributes.set(node, attributesOf(/** @type {Drawn} */ (node)));
  for (const child of [...node.childNodes]) {
    const adopted = adopt(child, drafts);
    if (adopted !== child) child.replaceWith(adopted);
  }
  return node;
}

/**
 * @param {Drawn} parent
 * @param {Node[]} children
 */
function arrange(parent, children) {
  const staying = new Set(children);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of children) {
    // Moving an element drops its focus, so the others move around the one that has it.
    const stays = node.parentNode === parent && node.contains(document.activeElement);
    if (node === next || stays) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * An attribute is written only when the drawing changes it, so what a person or a listener did
 * (opened, ticked, typed, marked busy) stands till then. `class` and `style` always follow.
 * @param {Drawn} draft
 * @param {Drawn} element
 * @param {Set<Node>} drafts
 */
function copy(draft, element, drafts) {
  const [before, after] = [drawnAttributes.get(element) ?? new Map(), attributesOf(draft)];
  drawnAttributes.set(element, after);
  copies.set(draft, element);
  for (const name of new Set([...before.keys(), ...after.keys(), "class", "style"])) {
    const value = after.get(name) ?? null;
    const last = ["class", "style"].includes(name) ? element.getAttribute(name) : before.get(name);
    if (value !== (last ?? null)) write(element, name, value);
  }
  listeners.delete(element);
  for (const [type, listener] of listeners.get(draft) ?? []) listen(element, type, listener);
  updateChildren(element, [...draft.childNodes], drafts);
}

/**
 * @param {Drawn} element
 * @param {string} name
 * @param {string | null} value
 */
function write(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
  // Once a control has been used, these attributes no longer reach it.
  if (name === "checked" || name === "selected") Object.assign(element, { [name]: value !== null });
  else if (name === "value" && element instanceof HTMLInputElement) {
    if (element.type === "range" || element !== document.activeElement) element.value = value ?? "";
  }
}

/** @param {Element} element */
function attributesOf(element) {
  return new Map([...element.attributes].map(({ name, value }) => [name, value]));
}

/** @param {Event} event */
function dispatch(event) {
  for (const [type, listener] of listeners.get(/** @type {Node} */ (event.currentTarget)) ?? []) {
    if (type === event.type) listener(event);
  }
}
