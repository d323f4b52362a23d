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
  chooseUsual(game, name);
  return save(`rules.${game}.${name}`, rules);
}

/** @param {string} game @param {string} name */
export function forgetHouseRules(game, name) {
  forget(`rules.${game}.${name}`);
}

/** The kept rules that a new game begins from, if any do. @param {string} game */
export function usualRules(game) {
  return houseRules(game).find(({ name }) => name === load(`usual.${game}`));
}

/** @param {string} game @param {string} name Empty for the standard rules. */
export function chooseUsual(game, name) {
  save(`usual.${game}`, name);
}

/** Whether `rules` has every value that `some` has. @param {Rules} some @param {Rules} rules */
export function agree(some, rules) {
  return Object.entries(some).every(([name, value]) => rules[name] === value);
}

/** The name under which just these rules are kept. @param {string} game @param {Rules} rules */
export function nameOfRules(game, rules) {
  return houseRules(game).find((kept) => agree(kept.rules, rules))?.name;
}
