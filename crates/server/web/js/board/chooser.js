// Choosing a move: tap a piece to see where it goes, then its landing to go there; or press the move's button.
// Only a sure tap on a landing plays. A tap that may have meant several things selects them all, and asks.

/** @import { Choice, Stuck, View } from "../wire.js" */
/** @import { Target } from "./aim.js" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./geometry.js" */
import { button, h } from "../dom.js";
import { isFinger } from "../taps.js";
import { t } from "../words.js";
import { aim } from "./aim.js";
import { token } from "./marks.js";

/**
 * @typedef {object} Selection
 * @property {string[]} from The places of the pieces that were tapped.
 * @property {Choice[]} asked The moves whose landings a tap may have meant.
 * @property {Choice} [pointed] The move that the coach points at.
 * @property {string[]} why Why the pieces that were tapped cannot move.
 */

/** @type {Selection} */
const NOTHING = { from: [], asked: [], why: [] };

export class Chooser {
  /** @type {View | undefined} */
  #view;
  #selection = NOTHING;
  /** The move whose button the pointer or the focus is on. @type {Choice | undefined} */
  #previewed;
  /** While a move is being made: the taps and presses that are meant for the next. @type {(() => void)[] | undefined} */
  #early;

  /** @param {Board} board @param {(choice: Choice) => unknown} choose @param {() => void} changed */
  constructor(board, choose, changed) {
    this.board = board;
    this.choose = choose;
    this.changed = changed;
    board.node.addEventListener("click", (event) => {
      const tap = { ...board.pointOf(event), isFinger: isFinger() };
      this.#whenReady(() => this.#tap(tap));
    });
  }

  /** Offers a view's moves, or none. @param {View} [view] */
  offer(view) {
    const name = (/** @type {View=} */ it) => `${it?.actions} ${it?.choices.map(({ text }) => text)}`;
    const isNew = name(view) !== name(this.#view);
    const early = (isNew && view?.expects === "move" && this.#early) || [];
    if (isNew) [this.#view, this.#selection, this.#previewed] = [view, NOTHING, undefined];
    this.#early = undefined;
    this.#draw();
    for (const deed of early) queueMicrotask(() => this.#whenReady(deed));
  }

  /** A move is being made. The buttons stay where they are, and what is tapped waits for the next offer. */
  hold() {
    this.#early ??= [];
    this.board.offers.show([], []);
  }

  /** Shows one move on the board, so that a tap on its landing plays it. @param {string} action */
  point(action) {
    this.#selection = { ...NOTHING, pointed: this.#find(action) };
    this.#draw();
  }

  get why() {
    return this.#selection.why;
  }

  get #choices() {
    return this.#view?.choices ?? [];
  }

  /** The moves with one die, and the chains of several. */
  get #moves() {
    return [...this.#choices, ...(this.#view?.offer?.chains ?? [])];
  }

  /** @param {string} [action] */
  #find(action) {
    return this.#moves.find((move) => move.action === action);
  }

  /** The moves that were asked about, and those of the tapped pieces. If only one piece can move, it needs no tap. */
  get #picked() {
    const { from, asked } = this.#selection;
    const isOnlyPiece = this.#choices.every((choice) => choice.from === this.#choices[0].from);
    return [...new Set([...asked, ...this.#moves.filter((move) => isOnlyPiece || from.includes(move.from))])];
  }

  /** The moves whose landings are on the board. */
  get #shown() {
    const single = this.#previewed ?? this.#selection.pointed;
    return single ? [single] : this.#picked;
  }

  #draw() {
    if (!this.#early) this.board.offers.show(this.#choices, this.#shown, this.#selection.asked);
  }

  /** @param {() => void} deed */
  #whenReady(deed) {
    if (!this.#early) return deed();
    this.#early.push(deed);
    this.board.tempo.hurry();
  }

  /** @returns {Target[]} */
  #targets() {
    const { pieces, offers } = this.board;
    // A piece that cannot move gives way to a landing on its square.
    const stuck = (this.#view?.stuck ?? []).filter(({ from }) => !this.#shown.some(({ to }) => to === from));
    const owners = new Map([...stuck, ...this.#choices].map(({ from, colour }) => [from, colour]));
    const piece = (/** @type {[string, Stuck["colour"]]} */ [place, colour]) => ({
      kind: /** @type {const} */ ("piece"),
      place,
      spots: [...pieces.spots(colour, place), ...pieces.tray(colour, place)],
    });
    return [...offers.landings, ...[...owners].map(piece)];
  }

  /** @param {Point & {isFinger: boolean}} tap */
  #tap(tap) {
    const { meant, isSure } = aim(this.#targets(), tap, this.board.scale);
    const places = (/** @type {Target["kind"]} */ kind) =>
      meant.filter((target) => target.kind === kind).map(({ place }) => place);
    const [pieces, landings] = [places("piece"), places("landing")];
    const asked = this.#shown.filter(({ to }) => landings.includes(to));
    // Where either of two dice takes a piece to one place, the landing shows the one that it spends.
    const isOneMove = asked.every(
      ({ from, action }, index) => index === 0 || (from === asked[0].from && !action.includes(" ")),
    );
    if (isSure && asked.length > 0 && isOneMove) {
      this.choose(asked[0]);
      return;
    }
    const from = pieces.filter((place) => this.#choices.some((choice) => choice.from === place));
    const why = (this.#view?.stuck ?? []).filter((stuck) => pieces.includes(stuck.from)).map(({ text }) => text);
    const keepsPiece = from.length === 0 && asked.length > 0;
    this.#select({ from: keepsPiece ? this.#selection.from : from, asked, why: [...new Set(why)] });
  }

  /** @param {Selection} selection */
  #select(selection) {
    [this.#selection, this.#previewed] = [selection, undefined];
    this.#draw();
    // With large text the buttons are above the board, which must not slide from under the finger as they change.
    const top = () => this.board.node.getBoundingClientRect().top;
    const before = top();
    this.changed();
    if (selection !== NOTHING) scrollBy(0, top() - before);
  }

  /**
   * A button for each move, or for each of the selected ones.
   * @param {Record<string, "hinted" | "warned">} [marks] What the coach has said of some actions.
   */
  buttons(marks = {}) {
    const { from, asked } = this.#selection;
    const isNarrowed = from.length + asked.length > 0;
    const listed = isNarrowed
      ? this.#picked
      : this.#moves.filter((move) => this.#choices.includes(move) || marks[move.action]);
    const stressed = asked.length > 0 ? asked : isNarrowed || listed.length === 1 ? listed : [];
    const preview = (action = "") => {
      this.#previewed = this.#find(action);
      this.#draw();
    };
    const press = (/** @type {string} */ action) => {
      const move = this.#find(action);
      if (move) this.choose(move);
    };
    const moveButton = (/** @type {Choice} */ move) => {
      const { action } = move;
      return button([token(move.colour), h("span", {}, move.text)], () => this.#whenReady(() => press(action)), {
        class: `move${stressed.includes(move) ? " primary" : ""}${move.captures ? " captures" : ""}`,
        "data-key": action,
        "data-focus": true,
        "data-waiting": !!this.#early,
        "data-mark": marks[action],
        "aria-description": marks[action] && t(marks[action] === "hinted" ? "web-hinted" : "web-warned"),
        onfocus: () => document.documentElement.dataset.input === "keys" && preview(action),
        onblur: () => preview(),
        onpointerenter: ({ pointerType }) => pointerType === "mouse" && preview(action),
        onpointerleave: () => preview(),
      });
    };
    return [
      asked.length > 0 &&
        h("p", { class: "question wide", "data-key": "question" }, t("web-which-move", { count: asked.length })),
      ...listed.map(moveButton),
      this.#choices.some((choice) => !listed.includes(choice)) &&
        button(t("web-all-moves"), () => this.#select(NOTHING), { "data-key": "all" }),
    ];
  }
}
