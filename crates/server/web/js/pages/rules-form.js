// The questions about the rules, made from the form that the server describes.

import { complain, speak } from "../announce.js";
import { button, form, h } from "../dom.js";
/** @import { FormOption, GameInfo } from "../wire.js" */
/** @import { Rules, Value } from "./house-rules.js" */
import { pageLink } from "../site.js";
import { field, linkButton, more, radios, select, shareable, textField, toggle } from "../widgets.js";
import { t } from "../words.js";
import { agree, forgetHouseRules, houseRules, keepHouseRules, nameOfRules } from "./house-rules.js";

/** @typedef {(changes: Rules) => void} SetRules */

/** @param {FormOption} option @param {Value} value @param {SetRules} set */
function control({ name, title, help, range, values }, value, set) {
  const choose = (/** @type {Value} */ chosen) => set({ [name]: chosen });
  if (typeof value === "boolean") return toggle(title, value, choose, help);
  if (!range) return field(title, select(values, value, choose), help);
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => target.reportValidity() && choose(target.valueAsNumber);
  return field(
    title,
    h("input", { type: "number", required: true, min: range[0], max: range[1], value: String(value), onchange }),
    help,
  );
}

/** @param {GameInfo["form"]} form */
function askedFirst(form) {
  return form.groups.flatMap((group) => group.options).filter((option) => option.up_front);
}

/** @param {GameInfo} info @param {Rules} rules @param {SetRules} set */
export function upFront({ form }, rules, set) {
  return askedFirst(form).map((option) =>
    typeof rules[option.name] === "boolean"
      ? control(option, rules[option.name], set)
      : radios(option.title, option.values, rules[option.name], (value) => set({ [option.name]: value })),
  );
}

/** @param {GameInfo} info @param {Rules} rules @param {SetRules} set */
export function presets({ form }, rules, set) {
  const builtIn = form.presets.map(({ title, help, values }) => {
    const value = { ...values };
    for (const { name } of askedFirst(form)) delete value[name];
    return { label: title, help, value };
  });
  const own = houseRules(form.game).map(({ name, rules }) => ({
    label: name,
    help: t("web-kept-rules"),
    value: rules,
  }));
  const options = /** @type {{label: string, help: string, value: Rules}[]} */ ([...own, ...builtIn]);
  const chosen = options.find(({ value }) => agree(value, rules));
  return options.length > 1 && radios(t("web-which-rules"), options, chosen?.value ?? {}, set);
}

/** @param {GameInfo} info @param {Rules} rules @param {SetRules} set */
export function everyOption({ form }, rules, set) {
  const groups = form.groups.map(({ title, options }) => {
    const rest = options.filter((option) => !option.up_front);
    return h(
      "fieldset",
      {},
      h("legend", {}, title),
      rest.map((option) => control(option, rules[option.name], set)),
    );
  });
  return more(t("web-every-option"), groups);
}

/** @param {GameInfo} info @param {Rules} rules @param {Rules} query The rules as a link has them. @param {() => void} changed */
export function keepAndShare({ form: { game } }, rules, query, changed) {
  /** @param {(name: string) => string} field @param {HTMLFormElement} node */
  const keep = (field, node) => {
    const name = field("name");
    if (!name || (houseRules(game).some((kept) => kept.name === name) && !confirm(t("web-replace-rules", { name }))))
      return;
    if (keepHouseRules(game, name, rules)) speak(t("web-rules-kept", { name }));
    else complain(t("web-cannot-keep"));
    node.reset();
    changed();
  };
  const remove = (/** @type {string} */ name) => {
    if (confirm(t("web-forget-rules-sure", { name }))) forgetHouseRules(game, name);
    changed();
  };
  const keptAs = nameOfRules(game, rules);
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
    shareable(t("web-rules-link"), location.origin + pageLink(`/new/${game}`, query)),
    linkButton(t("web-print"), pageLink(`/print/${game}`, query)),
  );
}

/** @param {GameInfo} info @param {string} motto @param {(motto: string) => void} set */
export function mottoChoice({ mottos }, motto, set) {
  const classics = mottos.map(({ text, sense }) => ({ value: text, label: text, help: sense }));
  const own = classics.some(({ value }) => value === motto) ? "" : motto;
  return (
    classics.length > 0 && [
      radios(t("web-motto"), classics, motto || classics[0].value, set),
      textField(t("web-own-motto"), { value: own, onchange: (event) => set(event.target.value.trim()) }),
    ]
  );
}
