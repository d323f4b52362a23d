// Choosing a move: tap a piece to see where it goes, then its landing to go there; or press the move's button.

/** @import { Choice, Stuck } from "../wire.js" */
/** @import { Board } from "./board.js" */
import { button, h } from "../dom.js";
import { t } from "../words.js";
import { token } from "./marks.js";

export class Chooser {
  /** @type {Choice[]} */
  #choices = [];
  /** @type {Stuck[]} */
  #stuck = [];
  /** The place of the piece that was tapped. @type {string | undefined} */
  #from;
  /** @type {Choice | undefined} */
  #previewed;
  /** Why the piece that was tapped cannot move. @type {string[]} */
  why = [];

  /** @param {Board} board @param {(choice: Choice) => unknown} choose @param {() => void} changed */
  constructor(board, choose, changed) {
    this.board = board;
    this.choose = choose;
    this.changed = changed;
    board.node.addEventListener("click", (event) => this.#tap(event));
  }

  /** @param {Choice[]} choices @param {Stuck[]} stuck */
  offer(choices, stuck) {
    const actions = (/** @type {Choice[]} */ some) => some.map((choice) => choice.action).join();
    if (actions(choices) !== actions(this.#choices))
      [this.#from, this.#previewed, this.why] = [undefined, undefined, []];
    [this.#choices, this.#stuck] = [choices, stuck];
    this.#draw();
  }

  /** Shows one move's way on the board. @param {string} [action] */
  preview(action) {
    this.#previewed = this.#choices.find((choice) => choice.action === action);
    this.#draw();
  }

  /** The moves of the piece that was tapped, or the only move. */
  get #picked() {
    return this.#choices.filter((choice) => choice.from === this.#from || this.#choices.length === 1);
  }

  #draw() {
    this.board.offer(this.#choices, this.#previewed ? [this.#previewed] : this.#picked);
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const { pieces } = this.board;
    const picked = this.#picked;
    // A tap on a piece that stands on the landing means the landing.
    const others = [...this.#choices, ...this.#stuck].filter(
      ({ colour, from }) => !picked.some((choice) => choice.to === from && choice.colour === colour),
    );
    /** @type {{at: {x: number, y: number}, choice?: Choice, from?: string}[]} */
    const targets = [
      ...picked.map((choice) => ({ at: pieces.landing(choice.colour, choice.to), choice })),
      ...others.flatMap(({ colour, from }) => pieces.spots(colour, from).map((at) => ({ at, from }))),
    ];
    const { choice, from } = this.board.nearest(event, targets) ?? {};
    const confirmed = choice ?? (picked.length === 1 && picked[0].from === from ? picked[0] : undefined);
    if (confirmed) {
      this.choose(confirmed);
      return;
    }
    this.#from = this.#choices.some((choice) => choice.from === from) ? from : undefined;
    this.#previewed = undefined;
    this.why = this.#stuck.filter((stuck) => stuck.from === from).map((stuck) => stuck.text);
    this.#draw();
    this.changed();
  }

  /**
   * A button for each move, or for each of the tapped piece's.
   * @param {Record<string, "hinted" | "warned">} [marks] What the coach has said of some actions.
   */
  buttons(marks = {}) {
    const showAll = () => {
      this.#from = undefined;
      this.#draw();
      this.changed();
    };
    const shown = this.#from ? this.#picked : this.#choices;
    const move = (/** @type {Choice} */ choice) =>
      // The second click of a double click on the roll button must not make a move.
      button([token(choice.colour), h("span", {}, choice.text)], (event) => event.detail === 2 || this.choose(choice), {
        class: `move${this.#picked.includes(choice) ? " primary" : ""}${choice.captures ? " captures" : ""}`,
        "data-key": choice.action,
        "data-focus": true,
        "data-mark": marks[choice.action],
        "aria-description": marks[choice.action] && t(marks[choice.action] === "hinted" ? "web-hinted" : "web-warned"),
        onfocus: () => document.documentElement.dataset.input === "keys" && this.preview(choice.action),
        onblur: () => this.preview(),
        onpointerenter: () => this.preview(choice.action),
        onpointerleave: () => this.preview(),
      });
    return [
      ...shown.map(move),
      shown.length < this.#choices.length && button(t("web-all-moves"), showAll, { "data-key": "all" }),
    ];
  }
}
