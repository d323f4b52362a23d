// Stepping through a game, both ways.

/** @import { Colour, Frame, Shape } from "../wire.js" */

import { attempt, speak } from "../announce.js";
import { Stage } from "../board/stage.js";
import { button, h, patch } from "../dom.js";
import { keepPlace, keptPlace } from "../place.js";
import { pageSignal } from "../site.js";
import { sleep } from "../sleep.js";
import { t } from "../words.js";

export class Replay extends EventTarget {
  /** The number of actions on show. */
  shown = 0;
  /** Whether any step has been asked for, even one that has yet to arrive. */
  hasMoved = false;
  #wanted = { action: 0 };
  #isLoading = false;
  #isRunning = false;
  #controls = h("div", { class: "actions steps" });

  /** @param {Shape} shape @param {Colour | undefined} nearest @param {Frame} first @param {(action: number) => Promise<Frame>} load */
  constructor(shape, nearest, first, load) {
    super();
    this.load = load;
    this.last = first.actions;
    /** The moment on show. */
    this.frame = first;
    this.stage = new Stage(shape, nearest);
    this.stage.show(first.view);
    this.node = h(
      "section",
      { class: "felt" },
      h("h2", { class: "unseen" }, t("web-replay")),
      this.stage.strip,
      this.#controls,
    );
    this.#draw();
    // Not at every step: some browsers limit how often a page may write to its history.
    addEventListener("settings", () => keepPlace({ step: this.shown }), { signal: pageSignal() });
    const { step } = keptPlace();
    if (Number.isInteger(step)) this.seek(step);
  }

  /** Shows the game after so many actions. @param {number} action */
  async seek(action) {
    this.#isRunning = false;
    await this.#go(action);
  }

  /** @param {number} action */
  async #go(action) {
    this.hasMoved = true;
    this.#wanted = { action: Math.max(0, Math.min(this.last, action)) };
    this.#draw();
    if (this.#isLoading) return;
    this.#isLoading = true;
    // While the slider is dragged, only its latest place is fetched.
    for (let done; done !== this.#wanted; ) {
      done = this.#wanted;
      if (await this.#show(done)) continue;
      // The label and the slider go back to the step that the board still shows.
      this.#isRunning = false;
      this.#wanted = { action: this.shown };
      this.#draw();
      break;
    }
    this.#isLoading = false;
  }

  /** @param {{action: number}} wanted @returns {Promise<boolean>} Whether it could be fetched. */
  async #show({ action }) {
    const frame = await attempt(() => this.load(action));
    if (!frame) return false;
    const { stage } = this;
    this.dispatchEvent(new Event("leave"));
    speak(...frame.lines.map((line) => line.text));
    if (action === this.shown + 1) await stage.play(frame.lines);
    else stage.tell(frame.lines, true);
    stage.show(frame.view);
    [this.shown, this.frame] = [action, frame];
    this.dispatchEvent(new Event("change"));
    return true;
  }

  async #run() {
    this.#isRunning = !this.#isRunning;
    if (this.#isRunning && this.shown === this.last) await this.#go(0);
    while (this.#isRunning && this.shown < this.last) {
      await this.#go(this.shown + 1);
      await sleep(250);
    }
    this.#isRunning = false;
    this.#draw();
  }

  #draw() {
    const { action } = this.#wanted;
    const label = t("web-step", { step: action, steps: this.last });
    const slider = h("input", {
      type: "range",
      min: 0,
      max: this.last,
      value: action,
      oninput: (event) => this.seek(event.target.valueAsNumber),
    });
    patch(
      this.#controls,
      h("label", { class: "wide" }, label, slider),
      button(t("web-go-back"), () => void this.seek(this.#wanted.action - 1)),
      button(t(this.#isRunning ? "web-stop" : "web-run"), () => void this.#run(), { class: "primary" }),
      button(t("web-next"), () => void this.seek(this.#wanted.action + 1)),
    );
  }
}
