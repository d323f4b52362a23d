// The lists that every front-end offers, and the choices that it makes unasked. They arrive with the words.

/** @import { Defaults } from "./wire.js" */
import { useDefaultSettings } from "./settings.js";

/** @type {Defaults} */
export let defaults;

/** @param {Defaults} given */
export function useDefaults(given) {
  defaults = given;
  useDefaultSettings({ pace: given.pace, autoMove: given.plays_only_moves });
}
