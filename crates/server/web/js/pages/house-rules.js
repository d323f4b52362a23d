// The rule sets that this browser keeps under a name.

import { complain } from "../announce.js";
import { pageQuery } from "../site.js";
import { asObject, forget, keysUnder, load, save } from "../store.js";
import { t } from "../words.js";

/** @typedef {boolean | number | string} Value */
/** @typedef {Record<string, Value>} Rules */

/** @param {string} game @returns {{name: string, rules: Rules}[]} */
export function houseRules(game) {
  const kept = keysUnder(`rules.${game}.`).map((name) => ({ name, rules: asObject(load(`rules.${game}.${name}`)) }));
  return kept.filter(({ rules }) => Object.keys(rules).length > 0).sort((a, b) => a.name.localeCompare(b.name));
}

/** Every option is kept, and the motto, so that a later change to a preset changes nobody's rules. @param {string} game @param {string} name @param {Rules} rules */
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

/** The rules that the page's address names, or else the usual ones. @param {string} game @returns {Rules} */
export function wantedRules(game) {
  const [linked, usual] = [pageQuery(), usualRules(game)?.rules ?? {}];
  // A query may hold nothing but what a chat app added.
  const namesRules = Object.keys(linked).some((name) => name === "preset" || name in usual);
  return namesRules ? linked : { ...usual, ...linked };
}

/** @param {string} game @param {string} name Empty for the standard rules. */
export function chooseUsual(game, name) {
  save(`usual.${game}`, name);
}

/** Whether `rules` has every value that `some` has. @param {Rules} some @param {Rules} rules */
export function agree(some, rules) {
  return Object.entries(some).every(([name, value]) => rules[name] === value);
}

/** Tells what was wrong with the rules that a link asked for, if anything. @param {string[]} faults */
export function complainOfLink(faults) {
  if (faults.length > 0) complain([t("web-link-faults"), ...faults].join(" "));
}
