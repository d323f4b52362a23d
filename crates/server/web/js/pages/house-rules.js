// The rule sets that this browser keeps under a name.

import { asObject, forget, keysUnder, load, save } from "../store.js";

/** @typedef {boolean | number | string} Value */
/** @typedef {Record<string, Value>} Rules */

/** @param {string} game @returns {{name: string, rules: Rules}[]} */
export function houseRules(game) {
  const kept = keysUnder(`rules.${game}.`).map((name) => ({ name, rules: asObject(load(`rules.${game}.${name}`)) }));
  return kept.filter(({ rules }) => Object.keys(rules).length > 0).sort((a, b) => a.name.localeCompare(b.name));
}

/** Every option is kept, so that a later change to a preset changes nobody's rules. @param {string} game @param {string} name @param {Rules} rules */
export function keepHouseRules(game, name, rules) {
  return save(`rules.${game}.${name}`, rules);
}

/** @param {string} game @param {string} name */
export function forgetHouseRules(game, name) {
  forget(`rules.${game}.${name}`);
}
