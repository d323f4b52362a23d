// The page's words. The server reads them from the same Fluent files as the terminal, and sends their patterns.

/** @import { Part } from "./wire.js" */

/** @typedef {Record<string, string | number>} Args */

/** @type {Record<string, Part[]>} */
let patterns = {};
let plurals = new Intl.PluralRules("en");

/** The language in use. */
export let lang = "en";

/** @param {string} code @param {Record<string, Part[]>} words */
export function useWords(code, words) {
  lang = code;
  patterns = { ...patterns, ...words };
  // Not every browser knows Asturian, whose plurals are English's.
  plurals = new Intl.PluralRules([code, "en"]);
}

/** For dates and numbers. A browser that does not know Asturian writes them as in Spanish. */
export const locales = () => [lang, "es"];

/** @param {Part[]} pattern @param {Args} args @returns {string} */
function format(pattern, args) {
  const say = (/** @type {Part} */ part) => {
    if (typeof part === "string") return part;
    const value = args[part.of];
    if (value === undefined) console.error(`No argument ${part.of} in`, pattern);
    if (!("cases" in part)) return String(value);
    const plural = typeof value === "number" ? part.cases[plurals.select(value)] : undefined;
    return format(part.cases[value] ?? plural ?? part.cases[part.otherwise] ?? [], args);
  };
  return pattern.map(say).join("");
}

/** A message in the page's language. @param {string} id @param {Args} [args] */
export function t(id, args = {}) {
  if (!(id in patterns)) console.error(`No message ${id}`);
  return format(patterns[id] ?? [id], args);
}

/** A move's sentence without the number by which a terminal picks it. @param {string} text */
export function unnumbered(text) {
  return text.replace(/^\d+\s?: /, "");
}
