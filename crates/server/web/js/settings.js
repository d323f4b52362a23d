// This browser's preferences.

import { asObject, load, save } from "./store.js";

export const CHOICES = /** @type {const} */ ({
  lang: ["auto", "en", "es", "fr", "ast"],
  theme: ["auto", "light", "dark"],
  pace: ["instant", "fast", "normal", "slow"],
  detail: ["full", "brief", "mine"],
});

/** @typedef {"sound" | "chime" | "vibrate" | "autoRoll" | "autoMove" | "warn" | "large"} Switch */
/** @typedef {{[K in keyof typeof CHOICES]: (typeof CHOICES)[K][number]} & Record<Switch, boolean> & {name: string}} Settings */

/** The pace and `autoMove` only stand in here until `useDefaultSettings` is called. @type {Settings} */
const DEFAULTS = {
  lang: "auto",
  theme: "auto",
  pace: "normal",
  detail: "full",
  sound: true,
  chime: false,
  vibrate: false,
  autoRoll: false,
  autoMove: false,
  warn: false,
  large: false,
  name: "",
};

/** @param {[string, unknown]} entry */
function isValid([name, value]) {
  const allowed = asObject(CHOICES)[name];
  return typeof value === typeof asObject(DEFAULTS)[name] && (!Array.isArray(allowed) || allowed.includes(value));
}

/** Only what was chosen is stored, so a default can change and a choice cannot. */
function chosen() {
  return Object.fromEntries(Object.entries(asObject(load("settings"))).filter(isValid));
}

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...chosen() };

/** Takes the defaults that all front-ends share. @param {Partial<Settings>} shared */
export function useDefaultSettings(shared) {
  Object.assign(settings, shared, chosen());
}

/** Keeps some settings, and tells the page by a `settings` event. @param {Partial<Settings>} changes */
export function change(changes) {
  Object.assign(settings, changes);
  save("settings", { ...asObject(load("settings")), ...changes });
  dispatchEvent(new Event("settings"));
}

/** A link may name a language, as in `?lang=es-ES`. It holds for someone who has not chosen one. */
export function followLinkLanguage() {
  const [code] =
    new URLSearchParams(location.search)
      .get("lang")
      ?.toLowerCase()
      .split(/[^a-z]/) ?? [];
  const lang = CHOICES.lang.find((known) => known === code);
  if (lang && !("lang" in chosen())) change({ lang });
}
