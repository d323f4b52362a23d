// Choosing a game and its rules, with the same questions as a table's set-up.

/** @import { GameInfo, GameKind } from "../wire.js" */
/** @import { Rules } from "../pages/house-rules.js" */
import { attempt } from "../announce.js";
import { GAMES, gameInfo } from "../api.js";
import { h } from "../dom.js";
import { askPlan, PlanEditor } from "../pages/plan.js";
import { everyOption, presets, settledRules, upFront } from "../pages/rules-form.js";
import { more, radios, ruleSheet } from "../widgets.js";
import { t } from "../words.js";

export class RulesChoice {
  /** Nothing until the rules are looked at. @type {{info: GameInfo, editor: PlanEditor} | undefined} */
  #form;

  /** @param {() => {game: GameKind, rules: Rules}} usual @param {() => void} changed */
  constructor(usual, changed) {
    this.usual = usual;
    this.changed = changed;
  }

  /** @param {{game: GameKind, rules: Rules}} from */
  async #begin({ game, rules }) {
    await attempt(async () => {
      const [info, view] = await Promise.all([gameInfo(game), askPlan(game, { rules })]);
      this.#form = { info, editor: new PlanEditor(game, view, this.changed) };
    });
    this.changed();
  }

  /** The game and rules on show, or nothing if some field holds what they cannot be. */
  async settled() {
    if (!this.#form) return { game: this.usual().game, rules: this.usual().rules };
    const view = await settledRules(this.#form.editor);
    return view && { game: this.#form.info.form.game, rules: view.outline.rules };
  }

  /** @param {string} title @param {Node} [last] */
  draw(title, last) {
    const fold = h(
      "details",
      { "data-key": "rules", ontoggle: () => this.#form ?? this.#begin(this.usual()) },
      h("summary", {}, title),
    );
    if (!this.#form) return fold;
    const { info, editor } = this.#form;
    const games = GAMES.map((game) => ({ value: game, label: t("game", { game }) }));
    const options = h(
      "div",
      {},
      everyOption(info, editor),
      more(t("web-read-rules"), ruleSheet(editor.view.outline.sheet, "h3")),
    );
    const game = radios(t("club-game"), games, info.form.game, (game) => this.#begin({ game, rules: {} }));
    // A form of its own keeps these radio buttons apart from those of any other rules on the page.
    const questions = [game, presets(info, editor), ...upFront(info, editor), options, last];
    fold.append(h("form", { class: "stack", onsubmit: (event) => event.preventDefault() }, questions));
    return fold;
  }
}
