// Building and updating the page. Text only ever becomes a text node, so nothing that people type can be markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/** @typedef {(event: any) => unknown} Handler */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Props */

/** @type {WeakMap<Element, Record<string, Handler>>} */
const handlers = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  handlers.get(/** @type {Element} */ (event.currentTarget))?.[event.type]?.(event);
}

/** @param {Element} element @param {Record<string, Handler>} byType */
function listen(element, byType) {
  handlers.set(element, byType);
  for (const type of Object.keys(byType)) element.addEventListener(type, dispatch);
}

/** @param {Child[]} children @returns {Node[]} */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/**
 * @template {Element} E
 * @param {E} element @param {Props} props @param {Child[]} children
 */
function build(element, props, children) {
  /** @type {Record<string, Handler>} */
  const byType = {};
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") byType[name.slice("on".length)] = value;
    else if (name.startsWith("aria-") && value === false) element.setAttribute(name, "false");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  listen(element, byType);
  element.append(...nodes(children));
  return element;
}

/**
 * An HTML element. A prop is an attribute, or a listener if it is a function: `onclick`.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Props} [props] @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Props} [props] @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key")}` : "";
}

/** @param {Element} old @param {Element} fresh */
function morphElement(old, fresh) {
  const isNewValue = old.getAttribute("value") !== fresh.getAttribute("value");
  const value = "value" in fresh ? String(fresh.value) : "";
  for (const name of old.getAttributeNames()) {
    // Whether a <details> is open is the reader's choice, and a heading needs its tabindex to hold the focus.
    const stays = name === "open" || (name === "tabindex" && old === document.activeElement);
    if (!fresh.hasAttribute(name) && !stays) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  listen(old, handlers.get(fresh) ?? {});
  morph(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement) old.value = value;
  if (old instanceof HTMLInputElement) {
    old.checked = fresh.hasAttribute("checked");
    if (isNewValue && old.value !== value) old.value = value;
  }
}

/** @param {Element} parent @param {Node[]} wanted */
function morph(parent, wanted) {
  let next = parent.firstChild;
  /** @param {ChildNode | null} until */
  const dropUpTo = (until) => {
    while (next && next !== until) {
      const dropped = next;
      next = next.nextSibling;
      dropped.remove();
    }
  };
  for (const fresh of wanted) {
    let old = next;
    while (old && identity(old) !== identity(fresh)) old = old.nextSibling;
    if (!old) {
      parent.insertBefore(fresh, next);
      continue;
    }
    dropUpTo(old);
    next = old.nextSibling;
    if (old instanceof Element && fresh instanceof Element) morphElement(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  }
  dropUpTo(null);
}

/**
 * Makes a region's content into `children`, keeping every element that has the same tag and `data-key`, and with it the
 * focus, half-typed text and a screen reader's place. If the focused element goes, the focus moves to a near one.
 * @param {Element} region @param {Child[]} children
 */
export function patch(region, ...children) {
  const focused = document.activeElement;
  const hadFocus = region.contains(focused);
  morph(region, nodes(children));
  if (hadFocus && !focused?.isConnected) focusOn(region);
}

/**
 * Puts the focus on a region's `data-focus` element, or else on its heading, or else on the region.
 * @param {Element} region
 */
export function focusOn(region) {
  const target = region.querySelector("[data-focus]") ?? region.querySelector("h1, h2") ?? region;
  if (!(target instanceof HTMLElement)) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** The buttons whose tasks are still running. @type {WeakSet<Element>} */
const busy = new WeakSet();

/**
 * A button. If its task gives a promise, the button takes no other press until that settles.
 * @param {Child} label @param {Handler} task @param {Props} [props]
 */
export function button(label, task, props = {}) {
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const onclick = (event) => {
    const pressed = event.currentTarget;
    const running = !busy.has(pressed) && task(event);
    if (!(running instanceof Promise)) return;
    busy.add(pressed);
    running.finally(() => busy.delete(pressed));
  };
  return h("button", { type: "button", onclick, ...props }, label);
}

/**
 * A form whose fields go to `submit`, and never to the address bar.
 * @param {Props} props
 * @param {(field: (name: string) => string, form: HTMLFormElement) => unknown} submit
 * @param {Child[]} children
 */
export function form(props, submit, ...children) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    submit((name) => String(data.get(name) ?? "").trim(), event.currentTarget);
  };
  return h("form", { ...props, onsubmit }, ...children);
}

/** @param {string[]} sentences @param {Props} [props] */
export function list(sentences, props = {}) {
  const items = sentences.map((sentence) => h("li", {}, sentence));
  return h("ul", props, items);
}
