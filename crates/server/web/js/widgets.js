// The controls that several pages share.

/** @import { Child, Props } from "./dom.js" */
/** @import { Section } from "./wire.js" */
import { speak } from "./announce.js";
import { defaults } from "./defaults.js";
import { button, h, list } from "./dom.js";
import { t } from "./words.js";

/** A page's heading, which is also its tab's title. @param {string} text */
export function heading(text) {
  document.title = `${text} · Cubilete`;
  return h("h1", {}, text);
}

/**
 * Fills a page that is laid out as a table is, where the board takes the room of a visible heading.
 * @param {HTMLElement} main @param {string} title @param {string} classes @param {Node[]} parts
 */
export function boardPage(main, title, classes, ...parts) {
  main.className = `table ${classes}`;
  main.replaceChildren(Object.assign(heading(title), { className: "unseen" }), ...parts);
}

/** @param {string} title @param {Props} props @param {Child[]} children */
export function card(title, props, ...children) {
  return h("section", { class: "card", "data-key": title, ...props }, h("h2", {}, title), ...children);
}

/** @param {Child} label @param {string} href @param {Props} [props] */
export function linkButton(label, href, props = {}) {
  return h("a", { href, ...props, class: `button ${props.class ?? ""}`.trim() }, label);
}

/** @param {string} label @param {Child} control @param {string} [help] */
export function field(label, control, help) {
  return h("label", { class: "field" }, h("span", {}, h("b", {}, label), help && h("small", {}, ` ${help}`)), control);
}

/** @param {string} label @param {Props} props */
export function textField(label, props) {
  return field(label, h("input", { type: "text", autocomplete: "off", ...props }));
}

/** A box for the name of a person, which a form needs. @param {string} label @param {Props} [props] */
export function nameField(label, props) {
  return textField(label, { name: "name", required: true, maxlength: defaults.longest_name, ...props });
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} set @param {string} [help] */
export function toggle(label, checked, set, help) {
  return field(
    label,
    h("input", { type: "checkbox", role: "switch", checked, onchange: (event) => set(event.target.checked) }),
    help,
  );
}

/**
 * @template V
 * @typedef {{value: V, label: string, help?: string}} Option
 */

/**
 * @template V
 * @param {readonly Option<V>[]} options @param {V} chosen @param {(value: V) => unknown} set @param {Props} [props]
 */
export function select(options, chosen, set, props = {}) {
  return h(
    "select",
    { onchange: (event) => set(options[event.target.selectedIndex].value), ...props },
    options.map(({ value, label }) => h("option", { value: String(value), selected: value === chosen }, label)),
  );
}

/**
 * A question with a few answers, all in sight.
 * @template V
 * @param {string} question @param {Option<V>[]} options @param {V} chosen @param {(value: V) => unknown} set
 */
export function radios(question, options, chosen, set) {
  const answer = (/** @type {Option<V>} */ { value, label, help }) =>
    h(
      "label",
      { "data-key": label },
      h("input", { type: "radio", name: question, checked: value === chosen, onchange: () => set(value) }),
      h("span", {}, h("b", {}, label), help && h("small", {}, ` ${help}`)),
    );
  const kind = options.some((option) => option.help) ? "answers explained" : "answers";
  return h(
    "fieldset",
    { "data-key": question },
    h("legend", {}, question),
    h("div", { class: kind }, options.map(answer)),
  );
}

/** Something that is folded away until it is wanted. @param {string} title @param {Child[]} children */
export function more(title, ...children) {
  return h("details", { "data-key": title }, h("summary", {}, title), h("div", { class: "stack" }, ...children));
}

/** A link to pass on, by the phone's own sharing or by copying. @param {string} label @param {string} link */
export function shareable(label, link) {
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  const copy = ({ currentTarget }) => {
    currentTarget.parentElement?.querySelector("input")?.select();
    // The clipboard API is missing on plain HTTP; this works everywhere.
    const outcome = t(document.execCommand("copy") ? "web-copied" : "web-copy-by-hand");
    currentTarget.textContent = outcome;
    currentTarget.focus();
    speak(outcome);
  };
  // Sharing is refused when the person changes their mind, which needs no notice.
  const share = () => navigator.share({ url: link }).catch(() => undefined);
  return h(
    "div",
    { class: "entry", "data-key": label },
    textField(label, { readonly: true, value: link, onfocus: (event) => event.target.select() }),
    button(t("web-copy"), copy),
    "share" in navigator && button(t("web-share"), share),
  );
}

/** @param {Section[]} sections @param {"h2" | "h3"} level */
export function ruleSheet(sections, level) {
  const part = (/** @type {Section} */ { title, sentences }) => h("section", {}, h(level, {}, title), list(sentences));
  return h("div", { class: "sheet" }, sections.map(part));
}

/** @returns {Option<string>[]} A person, or a bot of each level. */
export function roleOptions() {
  return defaults.roles.map((role) => ({ value: role, label: t("role", { role }) }));
}

/**
 * A task that a double tap starts only once. It can start again when it is done.
 * @template {unknown[]} A
 * @param {(...args: A) => Promise<unknown>} task @returns {(...args: A) => Promise<void>}
 */
export function once(task) {
  let isRunning = false;
  return async (...args) => {
    if (isRunning) return;
    isRunning = true;
    await task(...args).finally(() => {
      isRunning = false;
    });
  };
}
