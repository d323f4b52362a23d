// Where someone is on a page, kept in its history entry, so that a reload or a change of language loses nothing.

import { asObject, asTexts } from "./store.js";

/** What this history entry holds, unchecked. */
export function keptPlace() {
  return asObject(history.state);
}

/** @param {Record<string, unknown>} parts @param {string} [link] The page's new address. */
export function keepPlace(parts, link) {
  history.replaceState({ ...keptPlace(), ...parts }, "", link);
}

const FOLDS = "main details, main .panel > h2 button";
const FIELDS = "main input[type=text][name]";

/** Read before any page can replace it. */
const left = asObject(keptPlace().left);

/** @param {Element} fold */
function isOpen(fold) {
  return fold.matches('[open], [aria-expanded="true"]');
}

/** Loads the page again, with the same folds open and the same text half typed. */
export function reloadInPlace() {
  const folds = [...document.querySelectorAll(FOLDS)].map(isOpen);
  const typed = [...document.querySelectorAll(FIELDS)].map((field) => /** @type {HTMLInputElement} */ (field).value);
  keepPlace({ left: { folds, typed, top: scrollY } });
  location.reload();
}

/** Finishes `reloadInPlace`, once the page is drawn. */
export function returnToPlace() {
  if (!Array.isArray(left.folds)) return;
  // Opening a panel draws the folds inside it, so the list is made again for each.
  left.folds.forEach((wasOpen, index) => {
    const fold = document.querySelectorAll(FOLDS)[index];
    if (fold && wasOpen && !isOpen(fold)) /** @type {HTMLElement} */ (fold.querySelector("summary") ?? fold).click();
  });
  const [fields, typed] = [document.querySelectorAll(FIELDS), asTexts(left.typed)];
  // With another number of fields the table has moved on, and the text would land in the wrong one.
  if (fields.length === typed.length)
    for (const [index, value] of typed.entries()) Object.assign(fields[index], { value });
  scrollTo(0, Number(left.top));
  keepPlace({ left: null });
}
