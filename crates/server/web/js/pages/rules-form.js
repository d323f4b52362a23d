// The questions about the rules, made from the form that the service describes.

/** @import { FormOption, GameInfo, Outline } from "../wire.js" */
/** @import { Rules, Value } from "./house-rules.js" */
/** @import { PlanEditor } from "./plan.js" */
import { complain, speak } from "../announce.js";
import { button, form, h } from "../dom.js";
import { pageLink } from "../site.js";
import { field, linkButton, more, radios, select, shareable, textField, toggle } from "../widgets.js";
import { t } from "../words.js";
import { agree, forgetHouseRules, houseRules, keepHouseRules } from "./house-rules.js";

/**
 * A field to type in, with the reason under it if what it holds was refused.
 * @param {string} name @param {string | undefined} problem @param {(props: Record<string, any>) => Node} labelled
 */
function checkedField(name, problem, labelled) {
  const id = `problem-${name}`;
  return h(
    "div",
    { class: "checked", "data-key": name },
    labelled(problem ? { "aria-invalid": "true", "aria-describedby": id } : {}),
    problem && h("p", { id, class: "problem", role: "alert" }, problem),
  );
}

/** The set-up as it is on show. If some field holds what the game would not use, that field is shown instead. @param {PlanEditor} editor */
export async function settledRules(editor) {
  const view = await editor.settle();
  const faulty = document.querySelector('[aria-invalid="true"]');
  if (faulty instanceof HTMLElement) {
    faulty.closest("details")?.setAttribute("open", "");
    faulty.focus({ preventScroll: true });
    faulty.scrollIntoView({ block: "center" });
  }
  return view;
}

/** @param {FormOption} option @param {PlanEditor} editor */
function control({ name, title, help, range, values }, editor) {
  const value = editor.view.outline.rules[name];
  const pick = (/** @type {Value} */ chosen) => editor.pick({ type: "option", name, text: String(chosen) });
  if (typeof value === "boolean") return toggle(title, value, pick, help);
  if (!range) return field(title, select(values, value, pick), help);

  const [min, max] = range;
  const refused = editor.refused.get(name);
  const isOutOfRange = refused?.isInvalid && !isWithin(refused.edit.text, range);
  const input = {
    type: "number",
    min,
    max,
    value: refused?.edit.text ?? String(value),
    onchange: (/** @type {any} */ event) => editor.type({ type: "option", name, text: event.target.value }),
  };
  return checkedField(name, isOutOfRange ? t("web-between", { min, max }) : refused?.problem, (props) =>
    field(title, h("input", { ...input, ...props }), help),
  );
}

/** @param {string} text @param {[number, number]} range */
function isWithin(text, [min, max]) {
  return /^\d+$/.test(text) && min <= Number(text) && Number(text) <= max;
}

/** @param {GameInfo["form"]} form */
function askedFirst(form) {
  return form.groups.flatMap((group) => group.options).filter((option) => option.up_front);
}

/** @param {GameInfo} info @param {PlanEditor} editor */
export function upFront({ form }, editor) {
  const { rules } = editor.view.outline;
  return askedFirst(form).map((option) => {
    const { name, title, values } = option;
    return typeof rules[name] === "boolean"
      ? control(option, editor)
      : radios(title, values, rules[name], (value) => editor.pick({ type: "option", name, text: String(value) }));
  });
}

/** Every option and the motto, as they are kept. @param {Outline} outline @returns {Rules} */
function toKeep({ rules, motto }) {
  return motto ? { ...rules, motto } : rules;
}

/** The name under which just these rules are kept. @param {GameInfo} info @param {Outline} outline */
export function keptName({ form, mottos }, outline) {
  // Rules that were kept before there was some option, or before mottos were kept, have its default.
  const standard = { ...form.presets[0].values, ...(mottos[0] && { motto: mottos[0].text }) };
  return houseRules(form.game).find(({ rules }) => agree({ ...standard, ...rules }, toKeep(outline)))?.name;
}

/** @param {GameInfo} info @param {PlanEditor} editor */
export function presets(info, editor) {
  const { outline } = editor.view;
  const keptAs = keptName(info, outline);
  const own = houseRules(info.form.game).map(({ name, rules }) => ({
    label: name,
    help: t("web-kept-rules"),
    value: () => editor.pick({ type: "rules", rules }),
    holds: name === keptAs,
  }));
  // A preset leaves alone the options that are asked first.
  const first = Object.fromEntries(askedFirst(info.form).map(({ name }) => [name, outline.rules[name]]));
  const builtIn = info.form.presets.map(({ name, title, help, values }) => ({
    label: title,
    help,
    value: () => editor.pick({ type: "preset", name }),
    holds: agree({ ...values, ...first }, outline.rules),
  }));
  const options = [...own, ...builtIn];
  const chosen = options.find(({ holds }) => holds)?.value;
  return options.length > 1 && radios(t("web-which-rules"), options, chosen, (pick) => pick?.());
}

/** @param {GameInfo} info @param {PlanEditor} editor */
export function everyOption({ form }, editor) {
  const groups = form.groups.map(({ title, options }) => {
    const controls = options.filter((option) => !option.up_front).map((option) => control(option, editor));
    return h("fieldset", {}, h("legend", {}, title), controls);
  });
  return more(t("web-every-option"), groups);
}

/** @param {GameInfo} info @param {PlanEditor} editor */
export function keepAndShare(info, editor) {
  const { game } = info.form;
  const { outline } = editor.view;
  /** @param {(name: string) => string} field @param {HTMLFormElement} node */
  const keep = async (field, node) => {
    const name = field("name");
    const view = name && (await settledRules(editor));
    const isTaken = houseRules(game).some((kept) => kept.name === name);
    if (!view || (isTaken && !confirm(t("web-replace-rules", { name })))) return;
    if (keepHouseRules(game, name, toKeep(view.outline))) speak(t("web-rules-kept", { name }));
    else complain(t("web-cannot-keep"));
    node.reset();
    editor.changed();
  };
  const remove = (/** @type {string} */ name) => {
    if (confirm(t("web-forget-rules-sure", { name }))) forgetHouseRules(game, name);
    editor.changed();
  };
  const isAsShown = editor.refused.size === 0;
  const keptAs = isAsShown && keptName(info, outline);
  return more(
    t("web-keep-share"),
    keptAs && h("p", { "data-key": "kept" }, h("b", {}, t("web-rules-kept", { name: keptAs }))),
    form(
      { class: "entry" },
      keep,
      textField(t("web-rules-name"), { name: "name", required: true, maxlength: 40 }),
      h("button", {}, t("web-keep")),
    ),
    houseRules(game).map(({ name }) =>
      button(t("web-forget-rules", { name }), () => remove(name), { class: "danger", "data-key": name }),
    ),
    isAsShown && [
      shareable(t("web-rules-link"), location.origin + pageLink(`/new/${game}`, outline.query)),
      linkButton(t("web-print"), pageLink(`/print/${game}`, outline.query)),
    ],
  );
}

/** @param {GameInfo} info @param {PlanEditor} editor */
export function mottoChoice({ mottos }, editor) {
  const { motto } = editor.view.outline;
  if (!motto) return false;
  const classics = mottos.map(({ text, sense }) => ({ value: text, label: text, help: sense }));
  const refused = editor.refused.get("motto");
  const input = {
    value: refused?.edit.text ?? (classics.some(({ value }) => value === motto) ? "" : motto),
    maxlength: 200,
    onchange: (/** @type {any} */ event) => editor.type({ type: "motto", text: event.target.value }),
  };
  return [
    radios(t("web-motto"), classics, refused ? "" : motto, (text) => editor.pick({ type: "motto", text })),
    checkedField("motto", refused?.problem, (props) => textField(t("web-own-motto"), { ...input, ...props })),
  ];
}
