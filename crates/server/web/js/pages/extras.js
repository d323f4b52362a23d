// Styles and words that only some pages need, and that are loaded when one of those opens.

import { request } from "../api.js";
import { h } from "../dom.js";
import { lang, useWords } from "../words.js";

/** @param {URL} stylesheet @param {string} words Where to ask for them. */
export async function loadExtras({ href }, words) {
  const styled = new Promise((resolve) => {
    if (document.querySelector(`link[href="${href}"]`)) return resolve(undefined);
    const link = h("link", { rel: "stylesheet", href });
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  useWords(lang, await request(words));
  await styled;
}
