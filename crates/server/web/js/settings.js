// This browser's preferences.

import { asObject, load, save } from "./store.js";

export const CHOICES = /** @type {const} */ ({
  lang: ["auto", "en", "es", "fr", "ast"],
  theme: ["auto", "light", "dark"],
  pace: ["slow", "normal", "fast", "instant"],
  detail: ["full", "brief", "mine"],
});

/** @typedef {"sound" | "chime" | "vibrate" | "autoRoll" | "autoMove" | "warn" | "large"} Switch */
/** @typedef {{[K in keyof typeof CHOICES]: (typeof CHOICES)[K][number]} & Record<Switch, boolean> & {name: string}} Settings */

/** @type {Settings} */
const DEFAULTS = {
  lang: "auto",
  theme: "auto",
  pace: "normal",
  detail: "full",
  sound: false,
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

/** @type {Settings} */
export const settings = {
  ...DEFAULTS,
  ...Object.fromEntries(Object.entries(asObject(load("settings"))).filter(isValid)),
};

/** Keeps some settings, and tells the page by a `settings` event. @param {Partial<Settings>} changes */
export function change(changes) {
  Object.assign(settings, changes);
  save("settings", { ...asObject(load("settings")), ...changes });
  dispatchEvent(new Event("settings"));
}
