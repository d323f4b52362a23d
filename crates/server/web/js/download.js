// Handing the person a file that the page has made.

import { h } from "./dom.js";

/** A browser may read the file well after the click, while it asks where to put it. */
const KEEP_MS = 600_000;

/** @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
