// What is spoken to a screen reader, and the notice that everyone sees.

import { button, h, patch } from "./dom.js";
import { t } from "./words.js";

/** Sentences that come within this many milliseconds are spoken as one text: apart, Orca loses or shuffles some. */
const GATHERING = 150;
/** The least time between two texts, unless the listener acts. A busy Orca swaps texts that come closer together. */
const SPACING = 1000;
/** How many spoken texts stay in the page, and the most sentences that are said again. */
const [KEPT, MOST_RECALLED] = [20, 200];

export const liveRegion = h("div", {
  id: "spoken",
  class: "unseen",
  "aria-live": "polite",
  "aria-relevant": "additions",
});
export const notices = h("div", { class: "notices", role: "alert" });

/** @type {string[]} */
let gathered = [];
let flushedAt = Number.NEGATIVE_INFINITY;
/** What has been said since the listener last did or asked something, and before that. @type {string[][]} */
let [said, saidBefore] = [[], []];

/** Speaks some sentences, and keeps them to be said again. @param {string[]} sentences */
export function speak(...sentences) {
  said = [...said, ...sentences].slice(-MOST_RECALLED);
  speakAside(...sentences);
}

/** Speaks some sentences that are not worth saying again. @param {string[]} sentences */
export function speakAside(...sentences) {
  if (gathered.length === 0 && sentences.length > 0) {
    setTimeout(flush, Math.max(GATHERING, flushedAt + SPACING - performance.now()));
    liveRegion.toggleAttribute("data-gathering", true);
  }
  gathered.push(...sentences);
}

function flush() {
  const text = gathered.join("\n");
  // Orca passes over a text that is the same as the last, so a no-break space tells them apart.
  liveRegion.append(h("p", {}, text === liveRegion.lastChild?.textContent ? `${text}\u00a0` : text));
  liveRegion.toggleAttribute("data-gathering", false);
  [gathered, flushedAt] = [[], performance.now()];
  if (liveRegion.childElementCount > KEPT) liveRegion.firstElementChild?.remove();
}

/** Call when the listener does or asks something. Gives the last thing that was said before it. */
export function takeLastSaid() {
  flushedAt = Number.NEGATIVE_INFINITY;
  if (said.length > 0) [said, saidBefore] = [[], said];
  return saidBefore;
}

// A modal dialog makes all else inert, and so silent. While one is open, it holds the live region and the notices.
new MutationObserver(() => {
  const holder = document.querySelector("dialog[open]") ?? document.body;
  if (liveRegion.parentElement === holder) return;
  liveRegion.replaceChildren();
  clearComplaint();
  holder.append(notices, liveRegion);
}).observe(document, { subtree: true, attributeFilter: ["open"] });

/** What was thrown, in words. @param {unknown} problem */
export function messageOf(problem) {
  return problem instanceof Error ? problem.message : String(problem);
}

/** Shows what went wrong until it is dismissed or something else is tried. @param {unknown} problem */
export function complain(problem) {
  const dismiss = () => {
    clearComplaint();
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  const text = messageOf(problem);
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
