// A rollout of the position on the analysis board. It is asked for a step at a time, so stopping is only not asking.

/** @import { RolloutStep } from "../wire.js" */
import { attempt, speak } from "../announce.js";
import { button, h, list } from "../dom.js";
import { pageSignal } from "../site.js";
import { card } from "../widgets.js";
import { t, unnumbered } from "../words.js";
import { askCoach } from "./common.js";

export class Rollout {
  #code = "";
  /** @type {RolloutStep | undefined} */
  #step;
  /** Stands for the run that is under way, so that an answer to a stopped one is dropped. @type {object | undefined} */
  #run;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {string} code */
  reset(code) {
    if (code !== this.#code) [this.#code, this.#step, this.#run] = [code, undefined, undefined];
  }

  async #start() {
    const [run, page] = [{}, pageSignal()];
    this.#run = run;
    while (!page.aborted) {
      this.changed();
      const so_far = this.#step?.so_far ?? undefined;
      /** @type {RolloutStep | undefined} */
      const step = await attempt(() => askCoach("rollout", { code: this.#code, so_far }));
      if (this.#run !== run) return;
      this.#step = step ?? this.#step;
      if (!step?.so_far) return this.#stop();
    }
  }

  #stop() {
    this.#run = undefined;
    const report = this.#step?.report;
    if (report) speak(report.text, ...report.moves.map(({ text }) => unnumbered(text)));
    this.changed();
  }

  card() {
    const report = this.#step?.report;
    const label = t(this.#run ? "web-stop" : report ? "coach-go-on" : "coach-roll-out");
    return card(
      t("coach-rollout"),
      { class: "card rollout" },
      h("p", { class: "soft" }, t("coach-rollout-help")),
      report?.done !== 1 && button(label, () => void (this.#run ? this.#stop() : this.#start())),
      (report || this.#run) &&
        h("label", {}, report?.text ?? t("web-loading"), h("progress", { value: report?.done ?? 0 })),
      report && list(report.moves.map(({ text }) => unnumbered(text))),
    );
  }
}
