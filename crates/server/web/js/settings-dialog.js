// The dialog of this browser's preferences.

/** @import { NamedLanguage } from "./wire.js" */
/** @import { Switch } from "./settings.js" */
import { button, h } from "./dom.js";
import { CHOICES, change, settings } from "./settings.js";
import { field, select, toggle } from "./widgets.js";
import { t } from "./words.js";

/** @param {string} label @param {Switch} name @param {string} [help] */
function switchFor(label, name, help) {
  return toggle(label, settings[name], (isOn) => change({ [name]: isOn }), help);
}

/** @param {string} label @param {keyof typeof CHOICES} name @param {(value: string) => string} describe */
function choiceFor(label, name, describe) {
  const options = CHOICES[name].map((value) => ({ value, label: describe(value) }));
  return field(
    label,
    select(options, settings[name], (value) => change({ [name]: value })),
  );
}

/** @param {NamedLanguage[]} languages */
export function settingsDialog(languages) {
  const { lang } = settings;
  const part = (/** @type {string} */ title, /** @type {Node[]} */ ...fields) =>
    h("fieldset", {}, h("legend", {}, title), fields);
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-labelledby": "settings-title",
      // Only on closing: arrow keys choose each language on the way to the wanted one.
      onclose: () => lang === settings.lang || location.reload(),
    },
    h(
      "div",
      { class: "top" },
      h("h2", { id: "settings-title" }, t("web-settings")),
      button(t("web-done-button"), () => dialog.close(), { class: "primary" }),
    ),
    part(
      t("web-looks"),
      choiceFor(
        t("web-language"),
        "lang",
        (value) => languages.find(({ code }) => code === value)?.name ?? t("web-automatic"),
      ),
      choiceFor(t("web-theme"), "theme", (theme) =>
        theme === "auto" ? t("web-automatic") : t("web-theme-name", { theme }),
      ),
      switchFor(t("web-large"), "large", t("web-large-help")),
    ),
    part(
      t("web-playing"),
      choiceFor(t("web-pace"), "pace", (pace) => t("web-pace-name", { pace })),
      switchFor(t("web-auto-roll"), "autoRoll"),
      switchFor(t("web-auto-move"), "autoMove"),
      switchFor(t("web-warn"), "warn", t("web-warn-help")),
    ),
    part(
      t("web-hearing"),
      switchFor(t("web-sound"), "sound"),
      switchFor(t("web-chime"), "chime"),
      switchFor(t("web-vibrate"), "vibrate"),
      choiceFor(t("web-detail"), "detail", (detail) => t("web-detail-name", { detail })),
    ),
  );
  return dialog;
}
