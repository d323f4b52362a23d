// A good move and a bad one on the board. They differ in their lines and their signs, as well as in colour.

/** @import { Choice } from "../wire.js" */
/** @import { Board } from "../board/board.js" */
import { points } from "../board/geometry.js";
import { placing } from "../board/pieces.js";
import { patch, svg } from "../dom.js";

/** @typedef {"better" | "played"} Kind */

const SIGNS = { better: "M-5,0L-1.5,4L5,-4", played: "M-4,-4L4,4M4,-4L-4,4" };

/** A tick or a cross, of radius 10. @param {Kind} kind @param {string} [transform] */
function sign(kind, transform) {
  return svg("g", { class: `sign ${kind}`, transform }, svg("circle", { r: 10 }), svg("path", { d: SIGNS[kind] }));
}

/** The same sign, to stand beside a word. @param {Kind} kind */
export function signIcon(kind) {
  return svg("svg", { class: "token", viewBox: "-11 -11 22 22", "aria-hidden": true }, sign(kind));
}

export class Ways {
  #lines = svg("g");
  #signs = svg("g");

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    board.pieces.node.before(this.#lines);
    board.top.append(this.#signs);
  }

  /** @param {Partial<Record<Kind, Choice>>} moves */
  show(moves = {}) {
    const { pieces } = this.board;
    const drawn = /** @type {Kind[]} */ (["better", "played"]).flatMap((kind) => {
      const move = moves[kind];
      if (!move) return [];
      const { colour, from, path } = move;
      const start = pieces.spots(colour, from).pop() ?? pieces.landing(colour, from);
      const stops = [start, ...path.slice(1).map((place) => pieces.landing(colour, place))];
      const ring = svg("circle", { cx: start.x, cy: start.y, r: start.radius * 1.3 });
      const line = svg("g", { class: `route ${kind}` }, svg("polyline", { points: points(stops) }), ring);
      const end = stops[stops.length - 1];
      // Where both end on one square, neither sign may hide the other.
      const aside = moves.better?.to === moves.played?.to ? end.radius * (kind === "better" ? -0.8 : 0.8) : 0;
      // Nor may it hide the piece that is captured there.
      const above = move.captures ? end.radius * 1.2 : 0;
      return [{ line, end: sign(kind, placing({ ...end, x: end.x + aside, y: end.y - above })) }];
    });
    patch(
      this.#lines,
      drawn.map(({ line }) => line),
    );
    patch(
      this.#signs,
      drawn.map(({ end }) => end),
    );
  }
}
