// What is spoken to a screen reader, and the notice that everyone sees.

import { button, h, patch } from "./dom.js";
import { t } from "./words.js";

const KEPT = 40;

export const liveRegion = h("div", {
  id: "spoken",
  class: "unseen",
  "aria-live": "polite",
  "aria-relevant": "additions",
});
export const notices = h("div", { class: "notices", role: "alert" });

/**
 * Each sentence is a new element, which is what makes a screen reader speak it even if it is the same as the last.
 * @param {string[]} sentences
 */
export function speak(...sentences) {
  liveRegion.append(...sentences.map((sentence) => h("p", {}, sentence)));
  while (liveRegion.childElementCount > Math.max(KEPT, sentences.length)) liveRegion.firstElementChild?.remove();
}

/** Shows what went wrong until it is dismissed or something else is tried. @param {unknown} problem */
export function complain(problem) {
  const dismiss = () => {
    clearComplaint();
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  const text = problem instanceof Error ? problem.message : String(problem);
  notices.replaceChildren(h("p", { class: "notice" }, h("span", {}, text), button(t("web-close"), dismiss)));
}

/** Takes down the notice that the server cannot be reached, if that is the one on show. */
export function clearUnreachable() {
  if (notices.querySelector("span")?.textContent === t("web-unreachable")) clearComplaint();
}

export function clearComplaint() {
  patch(notices);
}

/**
 * Runs something that the server may refuse, and shows why if it does.
 * @template T
 * @param {() => Promise<T>} task
 */
export async function attempt(task) {
  clearComplaint();
  try {
    return await task();
  } catch (problem) {
    complain(problem);
    return undefined;
  }
}
