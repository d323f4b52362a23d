// The moves that are on offer, as the board shows them: rings round the pieces, dotted ways and landings.

/** @import { Choice } from "../wire.js" */
/** @import { Target } from "./aim.js" */
/** @import { Board } from "./board.js" */
/** @import { Spot } from "./geometry.js" */
import { patch, svg } from "../dom.js";
import { distance } from "./geometry.js";
import { placing } from "./pieces.js";

/** A landing's ring, for a piece of radius 10. */
const RING = 12.5;
/** How far aside, in CSS pixels, a landing is drawn from a piece that can itself be tapped. */
const ASIDE = 27;

/** The number on a landing: the die, or the sum of a chain's dice. @param {Choice} move */
function count({ spent }) {
  return spent.split("+").reduce((sum, die) => sum + Number(die), 0) || "•";
}

export class Offers {
  under = svg("g", { class: "paths" });
  over = svg("g", { class: "offers" });
  /** The landings that are drawn. @type {Target[]} */
  landings = [];

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * @param {Choice[]} movable Their pieces get a ring.
   * @param {Choice[]} shown Their ways and landings are drawn.
   * @param {Choice[]} [asked] Their landings stand out.
   */
  show(movable, shown, asked = []) {
    const { pieces } = this.board;
    const firstOfEach = (/** @type {Choice[]} */ moves, /** @type {"from" | "to"} */ end) =>
      moves.filter((move) => move === moves.find((other) => other[end] === move[end]));
    const ring = (/** @type {Choice} */ { colour, from }) => {
      const spot = pieces.spots(colour, from).pop();
      const kind = shown.some((move) => move.from === from) ? "movable chosen" : "movable";
      return spot && svg("circle", { class: kind, cx: spot.x, cy: spot.y + 0.3, r: spot.radius + 2.1 });
    };
    const way = (/** @type {Choice} */ { colour, path }) => svg("polyline", { points: this.board.line(colour, path) });

    /** @type {SVGElement[]} */
    const stems = [];
    this.landings = [];
    const landing = (/** @type {Choice} */ move) => {
      const { colour, to, action } = move;
      const base = movable.some(({ from }) => from === to) ? pieces.spots(colour, to).pop() : undefined;
      const spot = base ? this.#beside(base, move) : pieces.landing(colour, to);
      const spots = [spot, ...pieces.tray(colour, to)].map((at) => ({ ...at, radius: (at.radius * RING) / 10 }));
      this.landings.push({ kind: "landing", place: to, spots });
      const kinds = {
        way: true,
        captures: shown.some((other) => other.to === to && other.captures),
        chain: action.includes(" "),
        asked: asked.some((other) => other.to === to),
      };
      const kind = Object.entries(kinds).flatMap(([name, holds]) => (holds ? name : []));
      if (base) stems.push(svg("line", { class: "stem", x1: base.x, y1: base.y, x2: spot.x, y2: spot.y }));
      return svg(
        "g",
        { class: kind.join(" "), "data-colour": colour, "data-to": to, transform: placing(spot) },
        svg("circle", { r: RING }),
        // A piece that stands there already stays in sight.
        (base || !pieces.covers(spot)) && svg("text", {}, count(move)),
      );
    };
    patch(this.over, firstOfEach(shown, "to").map(landing));
    patch(this.under, firstOfEach(movable, "from").map(ring), shown.map(way), stems);
  }

  /** A spot off the track beside a piece, so that a tap on the piece can mean the piece. @param {Spot} base @param {Choice} move */
  #beside(base, { colour, path }) {
    const { pieces, scale, game } = this.board;
    const [before, last] = path.slice(-2).map((place) => pieces.landing(colour, place));
    const step = distance(before, last);
    // On the Roman board it is the square's letter; in Parchís, the side that is nearer the middle, where there is always room.
    const across =
      game === "duodecim" ? { x: 0, y: -1 } : { x: (last.y - before.y) / step, y: (before.x - last.x) / step };
    const far = Math.max(2.3 * base.radius, ASIDE / scale);
    const [one, other] = [far, -far].map((by) => ({ ...base, x: base.x + across.x * by, y: base.y + across.y * by }));
    const { centre } = this.board.layout;
    return game === "duodecim" || distance(one, centre) < distance(other, centre) ? one : other;
  }
}
