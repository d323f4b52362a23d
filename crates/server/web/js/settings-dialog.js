// The dialog of this browser's preferences.

/** @import { NamedLanguage } from "./wire.js" */
/** @import { Switch } from "./settings.js" */
import { complain } from "./announce.js";
import { defaults } from "./defaults.js";
import { button, h, patch } from "./dom.js";
import { reloadInPlace } from "./place.js";
import { CHOICES, change, settings } from "./settings.js";
import { isDocumentKept } from "./site.js";
import { field, select, toggle } from "./widgets.js";
import { t } from "./words.js";

/** Desktop browsers have the function too, and nothing to shake. */
const canVibrate = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;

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
function questions(languages) {
  const part = (/** @type {string} */ title, /** @type {import("./dom.js").Leaf[]} */ ...fields) =>
    h("fieldset", {}, h("legend", {}, title), fields);
  return [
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
      choiceFor(t("web-pace"), "pace", (pace) => defaults.paces.find((named) => named.pace === pace)?.title ?? pace),
      switchFor(t("web-auto-roll"), "autoRoll"),
      switchFor(t("web-auto-move"), "autoMove"),
      switchFor(t("web-warn"), "warn", t("web-warn-help")),
    ),
    part(
      t("web-hearing"),
      switchFor(t("web-sound"), "sound"),
      switchFor(t("web-chime"), "chime"),
      canVibrate && switchFor(t("web-vibrate"), "vibrate"),
      choiceFor(t("web-detail"), "detail", (detail) => t("web-detail-name", { detail })),
    ),
  ];
}

/** @param {NamedLanguage[]} languages */
export function settingsDialog(languages) {
  let { lang } = settings;
  // Only on closing: arrow keys choose each language on the way to the wanted one.
  const onclose = () => {
    if (lang === settings.lang) return;
    lang = settings.lang;
    // Loading the page again would lose a game that is stored nowhere.
    if (isDocumentKept) complain(t("web-language-later"));
    else reloadInPlace();
  };
  const body = h("div", {}, questions(languages));
  // The pace can also be changed at a table.
  addEventListener("settings", () => patch(body, questions(languages)));
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-labelledby": "settings-title", onclose },
    h(
      "div",
      { class: "top" },
      h("h2", { id: "settings-title" }, t("web-settings")),
      button(t("web-done-button"), () => dialog.close(), { class: "primary" }),
    ),
    body,
  );
  return dialog;
}
