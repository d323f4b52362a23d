// How long things take. Nothing waits on an animation's own end, which a hidden tab would never reach.

import { settings } from "../settings.js";
import { sleep } from "../sleep.js";

const PACES = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export class Tempo {
  /** How many actions wait behind the one being shown; the more, the faster it goes. */
  backlog = 0;
  /** The time by which everything must have been shown, because a clock starts then. */
  until = Number.POSITIVE_INFINITY;

  /** Speeds up the action that is being shown, for someone who has already chosen the next. */
  hurry() {
    this.backlog += 6;
  }

  /** @param {number} milliseconds At the normal pace. */
  #scaled(milliseconds) {
    const wanted = (milliseconds * PACES[settings.pace]) / (1 + this.backlog / 2);
    return document.hidden ? 0 : Math.min(wanted, this.until - Date.now());
  }

  /** Whether things move, or are only put in their new places. */
  get moves() {
    return !reduced.matches && this.#scaled(1) > 0;
  }

  /** @param {number} milliseconds */
  async rest(milliseconds) {
    const time = this.#scaled(milliseconds);
    if (time > 0) await sleep(time);
  }

  /** @param {Element} element @param {Keyframe[]} frames @param {number} milliseconds @param {string} [easing] */
  async animate(element, frames, milliseconds, easing = "ease-in-out") {
    if (!this.moves) return;
    element.animate(frames, { duration: this.#scaled(milliseconds), easing });
    await this.rest(milliseconds);
  }
}
