// The analysis board. The service works out each position; this keeps the line that led to it.

/** @import { BoardEdit, Choice, Colour, Hint, NewTable, PlayOnRequest, Study } from "../wire.js" */
import { attempt, speak } from "../announce.js";
import { GAMES, request } from "../api.js";
import { Chooser } from "../board/chooser.js";
import { die } from "../board/dice.js";
import { range } from "../board/geometry.js";
import { Stage } from "../board/stage.js";
import { defaults } from "../defaults.js";
import { button, form, h, list, patch } from "../dom.js";
import { keepPlace, keptPlace } from "../place.js";
import { settings } from "../settings.js";
import { pageLink } from "../site.js";
import { asTexts } from "../store.js";
import { playAlone } from "../table/seats.js";
import { boardPage, card, once, shareable, textField } from "../widgets.js";
import { t, unnumbered } from "../words.js";
import { Arranger } from "./arranger.js";
import { askCoach, loadCoach, ownRules } from "./common.js";
import { Rollout } from "./rollout.js";
import { RulesPicker } from "./rules.js";

/** So many positions of a line are kept. */
const LONGEST_LINE = 500;

export class Analysis {
  boardHolder = h("div", { class: "stage" });
  #strip = h("div");
  #actions = h("div", { class: "actions" });
  #cards = h("div", { class: "stack" });
  #rollout = new Rollout(() => this.draw());
  #rules = new RulesPicker(
    (rules) => this.edit({ type: "rules", rules }),
    () => this.draw(),
  );
  side = h(
    "div",
    { class: "side" },
    h("div", { class: "first" }, h("section", { class: "felt" }, this.#strip, this.#actions)),
    h("div", { class: "rest" }, this.#cards),
  );
  isArranging = false;
  #isBusy = false;
  /** The faces chosen so far, of a roll of several dice. @type {number[]} */
  #faces = [];
  /** The view whose moves the chooser has. @type {Study["view"] | undefined} */
  #offered;

  /** @param {Study} study @param {string[]} line The codes of a line that has this position. @param {number} at */
  constructor(study, line, at) {
    this.study = study;
    this.line = line;
    this.at = at;
    this.parts = this.#layOut();
    this.#show(study);
  }

  /** A board of the position's shape, and what listens to it. */
  #layOut() {
    const stage = new Stage(this.study.shape);
    this.boardHolder.replaceChildren(stage.board.node);
    this.#strip.replaceChildren(stage.strip);
    const move = (/** @type {Choice} */ { action }) => this.edit({ type: "move", action });
    const chooser = new Chooser(stage.board, move, () => this.draw());
    return { stage, chooser, arranger: new Arranger(stage.board, this) };
  }

  /** @param {Study} study */
  #show(study) {
    const isNewShape = JSON.stringify(study.shape) !== JSON.stringify(this.study.shape);
    [this.study, this.#faces] = [study, []];
    if (isNewShape) this.parts = this.#layOut();
    keepPlace({ line: this.line, at: this.at }, pageLink(`/analyse/${study.code}`));
    this.parts.stage.show(study.view);
    this.#rollout.reset(study.code);
    this.#rules.follow(study);
    this.draw();
  }

  /** @param {string} code @param {BoardEdit | undefined} edit @param {(study: Study) => void} note */
  async #ask(code, edit, note) {
    if (this.#isBusy) return false;
    this.#isBusy = true;
    this.side.setAttribute("aria-busy", "true");
    /** @type {Study | undefined} */
    const study = await attempt(() => askCoach("analysis", { code, edit }));
    this.#isBusy = false;
    this.side.removeAttribute("aria-busy");
    if (study) {
      note(study);
      speak(...study.told, study.chances, study.view.status);
    }
    this.#show(study ?? this.study);
    return !!study;
  }

  /** Makes a change, which replaces the rest of the line, and tells whether it could. @param {BoardEdit} edit */
  edit(edit) {
    return this.#ask(this.study.code, edit, ({ code }) => {
      this.line = [...this.line.slice(0, this.at + 1), code].slice(-LONGEST_LINE);
      this.at = this.line.length - 1;
      // On a phone these are given from far below the board.
      if (["move", "words", "rules"].includes(edit.type)) this.boardHolder.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {string} label @param {number} to */
  #walkButton(label, to) {
    const code = this.line[to];
    const walk = () => code && this.#ask(code, undefined, () => Object.assign(this, { at: to }));
    return button(label, walk, { "aria-disabled": !code, "data-key": label });
  }

  #diceButtons() {
    const count = this.study.view.dice_due;
    const roll = (/** @type {number[]} */ dice) => this.edit({ type: "roll", dice });
    const pick = (/** @type {number} */ face) => {
      this.#faces.push(face);
      return this.#faces.length === count ? roll([...this.#faces]) : this.draw();
    };
    const faces = range(6).map((index) => button(die(index + 1), () => pick(index + 1), { "aria-label": index + 1 }));
    return [
      button(t("coach-roll-any"), () => roll([]), { class: "primary wide", "data-key": "roll", "data-focus": true }),
      h(
        "p",
        { class: "wide", role: "status", "data-key": "faces" },
        t("coach-pick-dice", { count }),
        ` ${this.#faces.join(" ")}`,
      ),
      h("div", { class: "wide die-picker", "data-key": "dice" }, faces),
    ];
  }

  /** @param {Hint} hint @param {number} rank */
  #moveButton({ action, text }, rank) {
    const point = () => this.parts.chooser.point(action);
    return button(unnumbered(text), () => this.edit({ type: "move", action }), {
      class: "move wide weighed",
      "data-key": action,
      "data-focus": true,
      "data-mark": rank === 0 && "hinted",
      onfocus: () => document.documentElement.dataset.input === "keys" && point(),
      onpointerenter: ({ pointerType }) => pointerType === "mouse" && point(),
    });
  }

  #playing() {
    const { view, hints } = this.study;
    return [
      ...this.parts.chooser.why.map((text) => h("p", { class: "note wide" }, text)),
      ...(view.dice_due > 0 ? this.#diceButtons() : hints.map((hint, rank) => this.#moveButton(hint, rank))),
    ];
  }

  #positionCard() {
    const { title, description, code, shape } = this.study;
    /** @param {(name: string) => string} field @param {HTMLFormElement} node */
    const apply = async (field, node) => (await this.edit({ type: "words", text: field("words") })) && node.reset();
    const words = textField(t("coach-words"), { name: "words", autocapitalize: "none", maxlength: 2000 });
    return card(
      t("coach-position"),
      {},
      h("p", {}, `${title} ${description}.`),
      form({ class: "entry" }, apply, words, h("button", {}, t("coach-apply"))),
      h("p", { class: "soft" }, t("coach-words-help", { game: shape.game })),
      shareable(t("coach-link"), location.origin + pageLink(`/analyse/${code}`)),
      textField(t("coach-code"), { readonly: true, value: code, onfocus: (event) => event.target.select() }),
      this.#rules.fold(),
    );
  }

  #playOn = once((/** @type {string} */ level) =>
    attempt(async () => {
      /** @type {PlayOnRequest} */
      const body = { code: this.study.code, level, pace: settings.pace };
      /** @type {NewTable} */
      const table = await request("/web/coach/play-on", { body });
      await playAlone(table, /** @type {Colour} */ (this.study.view.player));
    }),
  );

  draw() {
    const { view, chances, rolls, hints, told } = this.study;
    const { chooser, arranger } = this.parts;
    // Two positions may have the same moves, so the chooser forgets the last first.
    if (this.#offered !== view || this.isArranging) chooser.offer();
    this.#offered = view;
    if (this.isArranging) arranger.mark();
    else chooser.offer(view);
    const toggleArranging = () => {
      this.isArranging = !this.isArranging;
      this.draw();
    };
    patch(
      this.#actions,
      h("p", { class: "wide", "data-key": "chances" }, [...told, ""].join(" "), h("b", {}, chances)),
      h(
        "div",
        { class: "actions wide walking", "data-key": "walking" },
        this.#walkButton(t("web-go-back"), this.at - 1),
        this.#walkButton(t("coach-forward"), this.at + 1),
        button(t(this.isArranging ? "coach-arranged" : "coach-arrange"), toggleArranging, { "data-key": "arrange" }),
      ),
      this.isArranging ? arranger.controls() : this.#playing(),
    );
    const level = (/** @type {string} */ role) => button(t("role", { role }), () => this.#playOn(role));
    patch(
      this.#cards,
      rolls.length > 0 && card(t("coach-each-roll"), {}, list(rolls)),
      hints.length > 0 && this.#rollout.card(),
      this.#positionCard(),
      view.player && card(t("coach-play-on"), {}, h("div", { class: "levels" }, defaults.opponents.map(level))),
    );
  }
}

/** @param {HTMLElement} main @param {string} name A position's code, or a game's name. */
export async function open(main, name) {
  const game = GAMES.find((known) => known === name);
  const asked = game
    ? ownRules(game).then((rules) => askCoach("analysis", { game, rules }))
    : askCoach("analysis", { code: name });
  /** @type {[Study, void]} */
  const [study] = await Promise.all([asked, loadCoach()]);
  const [line, { at }] = [asTexts(keptPlace().line), keptPlace()];
  const analysis = line[at] === study.code ? new Analysis(study, line, at) : new Analysis(study, [study.code], 0);
  boardPage(main, t("web-analysis"), "coached", analysis.boardHolder, analysis.side);
}
