// The pieces on a board: where each is drawn, and how it gets to the next place.

/** @import { Colour, Stack } from "../wire.js" */
/** @import { Layout, Point, Spot } from "./geometry.js" */
/** @import { Tempo } from "./motion.js" */
import { patch, svg } from "../dom.js";
import { sound } from "../sound.js";
import { distance, range } from "./geometry.js";
import { counter } from "./marks.js";

/** @typedef {{colour: Colour, place: string, node: SVGGElement, badge: SVGGElement, spot: Spot}} Piece */

const TRAY_SPOTS = 15;

/** The `transform` attribute that puts a figure of radius 10 on a spot. @param {Spot} spot */
export function placing({ x, y, radius }) {
  return `translate(${x} ${y}) scale(${radius / 10})`;
}

export class Pieces {
  node = svg("g", { class: "pieces" });
  /** On each place, in the order of arrival. @type {Piece[]} */
  #all = [];

  /** @param {Layout} layout @param {Tempo} tempo */
  constructor(layout, tempo) {
    this.layout = layout;
    this.tempo = tempo;
  }

  /** @param {Colour} colour @param {string} place @returns {Piece} */
  #add(colour, place) {
    const badge = svg("g", { class: "badge", transform: "translate(6.5 -7)" });
    const node = this.node.appendChild(svg("g", { class: "piece" }, counter(colour), badge));
    return { colour, place, node, badge, spot: { x: 0, y: 0, radius: 0 } };
  }

  /** Pieces that stand right already are left alone, so that little is painted again. @param {Stack[]} stacks */
  show(stacks) {
    const wanted = stacks.flatMap(({ colour, place, count, blocks }) => {
      const there = this.#on(colour, place);
      const pieces = range(count).map((index) => there[index] ?? this.#add(colour, place));
      for (const { node } of pieces) node.classList.toggle("blocks", blocks);
      return pieces;
    });
    for (const piece of this.#all) if (!wanted.includes(piece)) piece.node.remove();
    this.#all = wanted;
    this.#arrange();
  }

  /** @param {Colour} colour @param {string} place */
  #on(colour, place) {
    return this.#all.filter((piece) => piece.colour === colour && piece.place === place);
  }

  /** Where a colour's pieces on a place are drawn; the last is the one that would leave. @param {Colour} colour @param {string} place */
  spots(colour, place) {
    return this.#on(colour, place).map((piece) => piece.spot);
  }

  /** Spots along the whole of a tray of the Roman board; none for any other place. @param {Colour} colour @param {string} place */
  tray(colour, place) {
    const count = place === "reserve" || place === "off" ? TRAY_SPOTS : 0;
    return range(count).map((index) => this.layout.spot({ colour, place, index, count }));
  }

  /** Whether a piece is drawn over this point. @param {Point} point */
  covers(point) {
    return this.#all.some(({ spot }) => distance(spot, point) < spot.radius * 1.7);
  }

  /** Where one more piece would stand. @param {Colour} colour @param {string} place */
  landing(colour, place) {
    const index = place === "home" || place === "goal" || place === "off" ? this.#with(colour, place).length : 0;
    return this.layout.spot({ colour, place, index, count: index + 1 });
  }

  /** @param {Colour} colour @param {string} place */
  #with(colour, place) {
    const group = this.layout.group(colour, place);
    return this.#all.filter((piece) => this.layout.group(piece.colour, piece.place) === group);
  }

  #arrange() {
    for (const piece of this.#all) {
      const { colour, place, node } = piece;
      const together = this.#with(colour, place);
      const spot = this.layout.spot({ colour, place, index: together.indexOf(piece), count: together.length });
      if (placing(spot) !== placing(piece.spot)) node.setAttribute("transform", placing(spot));
      if (spot.badge !== piece.spot.badge)
        patch(piece.badge, !!spot.badge && [svg("circle", { r: 5.6 }), svg("text", {}, spot.badge)]);
      if (node.dataset.at !== `${colour} ${place}`) node.dataset.at = `${colour} ${place}`;
      piece.spot = spot;
    }
  }

  /** In percent of the drawing, because WebKit multiplies a CSS length by the page's zoom. @param {Spot} spot */
  #frame({ x, y, radius }) {
    const [width, height] = this.layout.viewBox.split(" ").slice(2).map(Number);
    return { transform: `translate(${(100 * x) / width}%, ${(100 * y) / height}%) scale(${radius / 10})` };
  }

  /**
   * Takes a piece along a path, in hops of so many milliseconds.
   * @param {Colour} colour @param {string[]} path @param {number} hop
   */
  async move(colour, path, hop) {
    const piece = this.#on(colour, path[0]).pop();
    if (!piece) return;
    this.#all = this.#all.filter((other) => other !== piece);
    this.node.append(piece.node);
    patch(piece.badge);
    piece.spot = { ...piece.spot, badge: undefined };
    piece.node.classList.remove("blocks");
    this.#arrange();
    for (const place of this.tempo.moves ? path.slice(1) : []) {
      const [from, to] = [piece.spot, this.landing(colour, place)];
      const above = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - to.radius * 0.6, radius: to.radius * 1.45 };
      const frames = [from, above, to].map((spot) => this.#frame(spot));
      piece.spot = { ...to, badge: undefined };
      piece.node.setAttribute("transform", placing(to));
      await this.tempo.animate(piece.node, frames, hop);
      sound("step");
    }
    piece.place = path[path.length - 1];
    this.#all.push(piece);
    this.#arrange();
  }
}
