// The Roman board: a slab with a carved letter and a hollow for each square, and a groove along the path.

/** @import { Colour, Shape } from "../wire.js" */
/** @import { Layout, Point, Spot, Standing } from "./geometry.js" */
import { svg } from "../dom.js";
import { t } from "../words.js";
import { rosette } from "./geometry.js";

/** @typedef {Extract<Shape, {game: "duodecim"}>} DuodecimShape */

const WIDTH = 292;
const HEIGHT = 252;
const COLUMN = 20;
const ROW = 51;
const GAP = 20;
const PIECE = 9;
const TRAY = { width: 112, step: 6.6, margin: 16 };

/**
 * Something cut into the stone: its lit lower edge, then its shadow.
 * @param {() => SVGElement} draw @param {string} kind
 */
function carved(draw, kind) {
  const edge = svg("g", { class: "lit", transform: "translate(.35 .55)" }, draw());
  return svg("g", { class: `carved ${kind}` }, edge, svg("g", { class: "cut" }, draw()));
}

/** Marble's grain, as noise laid over the slab. */
function grain() {
  const tint = "0 0 0 0 .36  0 0 0 0 .29  0 0 0 0 .2  .9 0 0 0 -.34";
  return svg(
    "filter",
    { id: "grain", x: 0, y: 0, width: 1, height: 1 },
    svg("feTurbulence", { type: "fractalNoise", baseFrequency: ".014 .04", numOctaves: 5, seed: 12 }),
    svg("feColorMatrix", { values: tint }),
    svg("feComposite", { in2: "SourceGraphic", operator: "in" }),
  );
}

/** The shadow under a hollow's upper edge. */
function hollow() {
  const stop = (/** @type {number} */ offset, /** @type {string} */ colour) =>
    svg("stop", { offset, "stop-color": colour });
  return svg(
    "linearGradient",
    { id: "hollow", x2: 0, y2: 1 },
    stop(0, "#9f9074"),
    stop(0.3, "#c1b397"),
    stop(1, "#d6cab1"),
  );
}

/** @implements {Layout} */
export class DuodecimLayout {
  viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  centre = { x: WIDTH / 2, y: HEIGHT / 2 };
  /** @type {Map<string, Point & {letter: string}>} */
  #squares = new Map();

  /** @param {DuodecimShape} shape @param {Colour} [nearest] The colour whose trays lie by the viewer. */
  constructor(shape, nearest = "blue") {
    this.nearest = nearest;
    shape.rows.forEach((numbers, row) => {
      numbers.forEach((number, column) => {
        const across = column - (numbers.length - 1) / 2;
        const x = this.centre.x + across * COLUMN + (Math.sign(across) * GAP) / 2;
        const y = this.centre.y + (row - 1) * ROW + 5;
        this.#squares.set(String(number), { x, y, letter: shape.letters[row][column] });
      });
    });
    this.art = this.#draw();
  }

  /** The left end of a tray. @param {boolean} isNear @param {string} place */
  #tray(isNear, place) {
    const x = place === "reserve" ? TRAY.margin : WIDTH - TRAY.margin - TRAY.width;
    return { x, y: isNear ? HEIGHT - 29 : 29 };
  }

  /** The path from square to square, round the outside where it changes row. */
  #groove() {
    const squares = [...this.#squares].sort(([a], [b]) => Number(a) - Number(b)).map(([, at]) => at);
    const steps = squares.map(({ x, y }, index) => {
      const before = squares[index - 1];
      if (!before) return `M${x},${y}`;
      const out = x + Math.sign(x - this.centre.x) * 15;
      const bend = Math.sign(y - before.y) * 8;
      if (!bend) return `H${x}`;
      return `Q${out},${before.y} ${out},${before.y + bend}V${y - bend}Q${out},${y} ${x},${y}`;
    });
    // An arrowhead in the gap of each row says which way it runs.
    const arrows = squares.flatMap(({ x, y }, index) => {
      const way = (squares[index + 1]?.x ?? x) - x;
      const tip = Math.sign(way) * 3;
      return Math.abs(way) > COLUMN ? [`M${x + way / 2 - tip},${y - 3.5}l${2 * tip},3.5l${-2 * tip},3.5`] : [];
    });
    return [...steps, ...arrows].join("");
  }

  #draw() {
    const slab = { x: 1, y: 1, width: WIDTH - 2, height: HEIGHT - 2, rx: 5 };
    const squares = [...this.#squares];
    const trays = [true, false].flatMap((isNear) =>
      ["reserve", "off"].map((place) => ({ place, ...this.#tray(isNear, place) })),
    );
    const flowers = [-1, 0, 1].map((row) => ({ x: this.centre.x, y: this.centre.y + row * ROW - 14 }));
    const hollows = () =>
      svg(
        "g",
        {},
        squares.map(([, { x, y }]) => svg("circle", { cx: x, cy: y, r: 7.6 })),
        trays.map(({ x, y }) => svg("rect", { x, y: y - 11, width: TRAY.width, height: 22, rx: 11 })),
      );
    const lines = () =>
      svg(
        "g",
        {},
        svg("rect", { x: 5.5, y: 5.5, width: WIDTH - 11, height: HEIGHT - 11, rx: 2 }),
        svg("path", { d: this.#groove() }),
        flowers.map((at) => [svg("circle", { cx: at.x, cy: at.y, r: 7.5 }), svg("path", { d: rosette(at, 7.5, 6) })]),
      );
    const letters = () =>
      svg(
        "g",
        {},
        squares.map(([, { x, y, letter }]) => svg("text", { x, y: y - 19 }, letter)),
      );
    return svg(
      "g",
      { class: "duodecim" },
      grain(),
      hollow(),
      svg("rect", { class: "slab", ...slab }),
      svg("rect", { class: "grain", filter: "url(#grain)", ...slab }),
      carved(lines, "lines"),
      carved(hollows, "hollows"),
      carved(letters, "letters"),
      squares.map(([number, { x, y }]) => svg("text", { class: "number", x, y: y + 15 }, number)),
      trays.map(({ x, y, place }) =>
        svg(
          "text",
          { class: "tray-name", x: x + TRAY.width / 2, y: y + Math.sign(y - this.centre.y) * 17.3 },
          t("place", { kind: place }),
        ),
      ),
    );
  }

  /** @param {Standing} standing @returns {Spot} */
  spot({ colour, place, index, count }) {
    const badge = index === count - 1 && count > 1 ? count : undefined;
    const square = this.#squares.get(place);
    if (square) return { x: square.x, y: square.y + 0.6 - Math.min(index, 2) * 1.4, radius: PIECE, badge };
    const { x, y } = this.#tray(colour === this.nearest, place);
    return { x: x + 10 + index * TRAY.step, y, radius: PIECE, badge };
  }

  /** @param {Colour} colour @param {string} place */
  group(colour, place) {
    return `${colour} ${place}`;
  }

  nameplate() {
    return undefined;
  }
}
