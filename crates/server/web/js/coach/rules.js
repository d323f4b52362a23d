// Choosing other rules for the analysis board, with the set-up's own form.

/** @import { GameInfo, Study } from "../wire.js" */
import { attempt } from "../announce.js";
import { gameInfo } from "../api.js";
import { button } from "../dom.js";
import { askPlan, PlanEditor } from "../pages/plan.js";
import { everyOption, presets, settledRules, upFront } from "../pages/rules-form.js";
import { more } from "../widgets.js";
import { t } from "../words.js";

export class RulesPicker {
  /** The rules on the board, as text. */
  #inUse = "";
  /** @type {{info: GameInfo, editor: PlanEditor} | undefined} */
  #form;

  /** @param {(rules: Study["rules"]) => unknown} use @param {() => void} changed */
  constructor(use, changed) {
    this.use = use;
    this.changed = changed;
  }

  /** Fills the form with a position's rules, if they are new. @param {Study} study */
  async follow({ shape: { game }, rules }) {
    const wanted = JSON.stringify(rules);
    if (wanted === this.#inUse) return;
    this.#inUse = wanted;
    const found = await attempt(() => Promise.all([gameInfo(game), askPlan(game, { rules })]));
    if (!found || wanted !== this.#inUse) return;
    const editor = new PlanEditor(game, found[1], () => editor.isBusy || this.changed());
    this.#form = { info: found[0], editor };
    this.changed();
  }

  fold() {
    if (!this.#form) return false;
    const { info, editor } = this.#form;
    const use = async () => {
      const view = await settledRules(editor);
      if (view) await this.use(view.outline.rules);
    };
    return more(
      t("coach-change-rules"),
      upFront(info, editor),
      presets(info, editor),
      everyOption(info, editor),
      button(t("coach-use-rules"), use, { class: "primary" }),
    );
  }
}
