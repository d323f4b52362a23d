// What the browser keeps. Each thing has a key of its own, so that damage to one loses no other, and a version in the
// key, so that a later client can never misread it. With storage full or forbidden, things last as long as the page.

const PREFIX = "cubilete.1.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key @returns {any} What was kept, unchecked, or `undefined`. */
export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value @returns {boolean} Whether it will outlast the page. */
export function save(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

/** The rest of each key that begins so. @param {string} start */
export function keysUnder(start) {
  const keys = [...new Set([...storedKeys(), ...unsaved.keys()])];
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** Calls back when another tab changes a key. @param {string} key @param {() => void} changed @param {AbortSignal} [signal] */
export function watch(key, changed, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && changed(), { signal });
}

/** @param {unknown} value @returns {Record<string, any>} The value if it is an object, or else an empty one. */
export function asObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
}

/** @param {unknown} value @returns {string[]} The texts in the value, if it is a list. */
export function asTexts(value) {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}
