// Putting the pieces of the analysis board anywhere: by two taps, or by two lists.

/** @import { Colour } from "../wire.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Point, Spot } from "../board/geometry.js" */
/** @import { Analysis } from "./analysis.js" */
import { distance } from "../board/geometry.js";
import { button, h, patch, svg } from "../dom.js";
import { field, select, toggle } from "../widgets.js";
import { t } from "../words.js";

/** How far from a piece or a place a tap still means it, in CSS pixels. */
const REACH = 36;

/** @param {string} place */
function placeName(place) {
  const [, letters, number] = /^(\D*)(\d*)$/.exec(place) ?? [];
  return t("place", { kind: { "": "square", c: "corridor", d: "drill" }[letters] ?? letters, number });
}

export class Arranger {
  /** The piece that the lists are about. @type {{colour: Colour, place: string} | undefined} */
  #piece;
  /** Whether it was picked up by a tap, so that the next tap puts it down. */
  #isLifted = false;

  /** @param {Board} board @param {Analysis} analysis */
  constructor(board, analysis) {
    this.board = board;
    this.analysis = analysis;
    board.node.addEventListener("click", (event) => analysis.isArranging && this.#tap(board.pointOf(event)));
  }

  get #stack() {
    const { stacks } = this.analysis.study.view;
    return (
      stacks.find(({ colour, place }) => colour === this.#piece?.colour && place === this.#piece.place) ?? stacks[0]
    );
  }

  /** @template T @param {Point} tap @param {T[]} things @param {(thing: T) => Spot[]} spotsOf */
  #nearest(tap, things, spotsOf) {
    const away = things.map((thing) => Math.min(...spotsOf(thing).map((spot) => distance(spot, tap))));
    const least = Math.min(...away);
    return least * this.board.scale <= REACH ? things[away.indexOf(least)] : undefined;
  }

  /** @param {Point} tap */
  #tap(tap) {
    const { pieces } = this.board;
    const { view, routes } = this.analysis.study;
    if (this.#isLifted) {
      const { colour } = this.#stack;
      const spotsOf = (/** @type {string} */ place) => [
        pieces.landing(colour, place),
        ...pieces.spots(colour, place),
        ...pieces.tray(colour, place),
      ];
      return this.#put(this.#nearest(tap, routes[colour] ?? [], spotsOf));
    }
    const tapped = this.#nearest(tap, view.stacks, ({ colour, place }) => pieces.spots(colour, place));
    [this.#piece, this.#isLifted] = [tapped ?? this.#piece, !!tapped];
    return this.analysis.draw();
  }

  /** @param {string} [to] */
  async #put(to) {
    const { colour, place: from } = this.#stack;
    this.#isLifted = false;
    if (to && to !== from && (await this.analysis.edit({ type: "shift", colour, from, to })))
      this.#piece = { colour, place: to };
    this.analysis.draw();
  }

  /** Rings the piece that is in hand. */
  mark() {
    const { colour, place } = this.#stack;
    const spot = this.#piece && this.board.pieces.spots(colour, place).pop();
    const kind = this.#isLifted ? "movable" : "movable chosen";
    patch(
      this.board.offers.under,
      spot && svg("circle", { class: kind, cx: spot.x, cy: spot.y, r: spot.radius + 2.4 }),
    );
  }

  controls() {
    const { analysis } = this;
    const { view, routes } = analysis.study;
    const name = (/** @type {Colour} */ colour) => t("colour", { colour });
    const pieces = view.stacks.map(({ colour, place }, value) => ({
      value,
      label: `${name(colour)}, ${placeName(place)}`,
    }));
    const places = (routes[this.#stack.colour] ?? []).map((value) => ({ value, label: placeName(value) }));
    const turns = view.players.map(({ colour, label }) => ({ value: colour, label }));
    const pick = (/** @type {number} */ index) => {
      this.#piece = view.stacks[index];
      analysis.draw();
    };
    const seat = (/** @type {Colour} */ colour) =>
      toggle(
        name(colour),
        turns.some(({ value }) => value === colour),
        (is_seated) => analysis.edit({ type: "seat", colour, is_seated }),
      );
    const colours = /** @type {Colour[]} */ (Object.keys(routes));
    return [
      h("p", { class: "note wide", "data-key": "how" }, t(this.#isLifted ? "coach-tap-place" : "coach-tap-piece")),
      h(
        "div",
        { class: "wide arranging", "data-key": "arranging" },
        field(t("coach-piece"), select(pieces, view.stacks.indexOf(this.#stack), pick)),
        field(
          t("coach-place"),
          select(places, this.#stack.place, (to) => this.#put(to)),
        ),
        field(
          t("coach-turn"),
          select(turns, view.player ?? turns[0].value, (colour) => analysis.edit({ type: "turn", colour })),
        ),
        colours.length > 2 && h("fieldset", {}, h("legend", {}, t("coach-who-plays")), colours.map(seat)),
      ),
      button(t("coach-clear"), () => analysis.edit({ type: "clear" }), { class: "wide", "data-key": "clear" }),
    ];
  }
}
