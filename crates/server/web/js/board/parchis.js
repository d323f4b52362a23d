// The Parchís board. One arm is measured pointing up, with its home on the left; the others are that arm, turned.

/** @import { Arm, Colour, Shape } from "../wire.js" */
/** @import { Layout, Point, Spot, Standing } from "./geometry.js" */
import { svg } from "../dom.js";
import { points, range, rosette, round, turn } from "./geometry.js";

/** @typedef {Extract<Shape, {game: "parchis"}>} ParchisShape */

const WIDTH = 21;
const DEPTH = 10;
const ROWS = 8;
const INNERMOST = ROWS - 1;
const PIECE = 5.1;
const FRAME = 4;

/** The measures of an arm on a board of so many. */
class Measures {
  /** @param {number} arms */
  constructor(arms) {
    // Three arms would leave no room for the goals if their last row reached into the centre, as it does on other
    // boards; and a triangle would be mostly empty corners, so they lie on a hexagon.
    this.isHexagon = arms === 3;
    this.slope = Math.tan(Math.PI / arms);
    /** How far an arm's side runs before it meets the next arm. */
    this.side = (this.isHexagon ? ROWS : INNERMOST) * DEPTH;
    this.reach = (1.5 * WIDTH) / this.slope + this.side;
    this.goal = this.reach - ROWS * DEPTH;
    // The largest circle that fits between two arms and the rim.
    const sine = Math.sin(Math.PI / arms);
    const radius = this.isHexagon
      ? (this.reach * sine - 1.5 * WIDTH) / (1 + sine)
      : (this.side * this.slope) / (1 + this.slope);
    const x = -1.5 * WIDTH - radius;
    this.home = { x, y: x / this.slope, radius: radius * 0.88 };
  }

  /** The corners of the rim between this arm and the next. @param {number} margin @returns {Point[]} */
  rim(margin) {
    const reach = this.reach + margin;
    if (!this.isHexagon) return [{ x: -reach * this.slope, y: -reach }];
    const corner = { x: -reach * Math.tan(Math.PI / 6), y: -reach };
    return [corner, turn(corner, -Math.PI / 3)];
  }

  /** Whether the outer squares of this row are cut short where two arms meet. @param {number} row */
  isMitred(row) {
    return row * DEPTH >= this.side;
  }

  /** A square's corners, mitred where two arms meet. @param {number} column @param {number} row */
  corners(column, row) {
    const corner = (/** @type {number} */ side, /** @type {number} */ edge) => {
      const y = edge * DEPTH - this.reach;
      const limit = -y * this.slope;
      return { x: Math.max(-limit, Math.min(limit, (column + side) * WIDTH)), y };
    };
    return [corner(-0.5, row), corner(0.5, row), corner(0.5, row + 1), corner(-0.5, row + 1)];
  }

  /**
   * A square as it is drawn. On the hexagon the last squares of two arms would touch only at a point, so each takes a
   * corner of the goal.
   * @param {number} column @param {number} row
   */
  outline(column, row) {
    const corners = this.corners(column, row);
    if (!this.isHexagon || column === 0 || row < INNERMOST) return corners;
    return [...corners.slice(0, 3), { x: column * WIDTH, y: -WIDTH / this.slope }, corners[3]];
  }

  /** @param {number} column @param {number} row */
  middle(column, row) {
    const x = this.corners(column, row).reduce((sum, corner) => sum + corner.x, 0) / 4;
    return { x, y: (row + 0.5) * DEPTH - this.reach };
  }
}

/** @implements {Layout} */
export class ParchisLayout {
  centre = { x: 0, y: 0 };
  /** @type {Map<string, {arm: Arm, column: number, row: number}>} */
  #squares = new Map();

  /** @param {ParchisShape} shape @param {Colour} [nearest] The colour whose arm points at the viewer. */
  constructor(shape, nearest) {
    this.shape = shape;
    this.size = new Measures(shape.arms.length);
    this.nearest = Math.max(0, shape.arms.map((arm) => arm.colour).indexOf(nearest ?? "yellow"));
    for (const arm of shape.arms) {
      const add = (/** @type {number} */ column, /** @type {number} */ row) => {
        const number = ((arm.gate - column * (row + 1) - 1 + shape.ring) % shape.ring) + 1;
        this.#squares.set(String(number), { arm, column, row });
      };
      add(0, 0);
      for (const row of range(ROWS)) for (const column of [-1, 1]) add(column, row);
    }
    const rim = this.#rim(FRAME + 0.5);
    const [xs, ys] = [rim.map((at) => at.x), rim.map((at) => at.y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    this.viewBox = `${left} ${top} ${round(Math.max(...xs) - left)} ${round(Math.max(...ys) - top)}`;
    this.art = this.#draw();
  }

  /** @param {Colour} colour */
  #angle(colour) {
    const { arms } = this.shape;
    const index = arms.findIndex((arm) => arm.colour === colour);
    return Math.PI - ((index - this.nearest) * 2 * Math.PI) / arms.length;
  }

  /** @param {Colour} colour @param {Point} point A point of the upright arm. */
  #on(colour, point) {
    return turn(point, this.#angle(colour));
  }

  /** @param {Colour} colour @param {Point[]} corners @param {string} kind */
  #polygon(colour, corners, kind) {
    return svg("polygon", { class: kind, points: points(corners.map((at) => this.#on(colour, at))) });
  }

  /** @param {number} margin */
  #rim(margin) {
    return this.shape.arms.flatMap((arm) => this.size.rim(margin).map((corner) => this.#on(arm.colour, corner)));
  }

  #draw() {
    const hub = this.size.goal * 0.2;
    const { arms } = this.shape;
    return svg(
      "g",
      { class: `parchis arms-${arms.length}` },
      svg("polygon", { class: "frame", points: points(this.#rim(FRAME / 2)) }),
      arms.map((arm) => this.#drawArm(arm.colour)),
      [...this.#squares].map(([number, square]) => this.#drawSquare(Number(number), square)),
      svg("polygon", { class: "inlay", points: points(this.#rim(0.3)) }),
      svg("circle", { class: "hub", r: round(hub) }),
      svg("path", { class: "hub-flower", d: rosette(this.centre, hub * 0.82, 8) }),
    );
  }

  /** A colour's home, corridor and goal. @param {Colour} colour */
  #drawArm(colour) {
    const { reach, side, slope, goal, home } = this.size;
    const inner = { x: -1.5 * WIDTH, y: side - reach };
    const far = turn({ x: 1.5 * WIDTH, y: -reach }, (-2 * Math.PI) / this.shape.arms.length);
    const yard = [inner, { x: inner.x, y: -reach }, ...this.size.rim(0), far];
    const triangle = [this.centre, { x: -goal * slope, y: -goal }, { x: goal * slope, y: -goal }];
    const at = this.#on(colour, home);
    const disc = (/** @type {string} */ kind, /** @type {number} */ share) =>
      svg("circle", { class: kind, cx: at.x, cy: at.y, r: round(home.radius * share) });
    const dish = (/** @type {number} */ index) => {
      const { x, y, radius } = this.spot({ colour, place: "home", index, count: this.shape.pieces });
      return svg("circle", { class: "dish", cx: x, cy: y, r: round(radius * 1.16) });
    };
    const inset = triangle.map(({ x, y }) => ({ x: x * 0.8, y: y * 0.8 - goal * 0.13 }));
    return svg(
      "g",
      { "data-colour": colour, class: "arm" },
      this.#polygon(colour, yard, "yard"),
      disc("home", 1),
      disc("beads", 0.93),
      svg("path", { class: "flower", d: rosette(at, home.radius * 0.84, 16) }),
      svg("path", { class: "flower bold", d: rosette(at, home.radius * 0.84, 4) }),
      range(this.shape.pieces).map(dish),
      disc("dish", 0.07),
      range(INNERMOST).map((row) => this.#polygon(colour, this.size.corners(0, row + 1), "corridor")),
      this.#polygon(colour, triangle, "goal"),
      this.#polygon(colour, inset, "filigree"),
    );
  }

  /** @param {number} number @param {{arm: Arm, column: number, row: number}} square */
  #drawSquare(number, { arm: { colour, start }, column, row }) {
    const isSafe = this.shape.safe.includes(number);
    const middle = this.size.middle(column, row);
    const at = this.#on(colour, middle);
    const aside = isSafe ? 0 : this.size.isMitred(row) ? 0.6 : 5.4;
    const label = this.#on(colour, { x: middle.x + column * aside, y: middle.y });
    const kind = number === start ? "start" : isSafe ? "safe" : "plain";
    return svg(
      "g",
      { class: `square ${kind}`, "data-colour": number === start && colour },
      this.#polygon(colour, this.size.outline(column, row), "tile"),
      isSafe && svg("circle", { cx: at.x, cy: at.y, r: 4.3 }),
      svg("text", { x: label.x, y: label.y, class: number > 99 && "long" }, number),
    );
  }

  /** @param {Standing} standing @returns {Spot} */
  spot({ colour, place, index, count }) {
    const { home, goal, slope } = this.size;
    if (place === "home") {
      const centre = this.#on(colour, home);
      // Three stand with one at the top, clear of the name.
      const { pieces } = this.shape;
      const angle = (index * 2 * Math.PI) / pieces + (pieces === 3 ? Math.PI / 4 : 0);
      const aside = turn({ x: -home.radius * 0.38, y: -home.radius * 0.38 }, angle);
      return { x: centre.x + aside.x, y: centre.y + aside.y, radius: Math.max(4.6, home.radius * 0.235) };
    }
    if (place === "goal") {
      // The wider the triangle, the more stand abreast.
      const abreast = slope > 1.5 ? [-0.5, 0.5, -1.5, 1.5] : slope > 0.9 ? [0, -1, 1] : [-0.5, 0.5];
      const [across, row] = [abreast[index % abreast.length], index >= abreast.length];
      const radius = Math.min(6, Math.max(4.3, goal / 9));
      const at = { x: across * 2.1 * radius, y: radius * (row ? 3.2 : 1.25) - goal };
      return { ...this.#on(colour, at), radius };
    }
    const steps = Number(place.slice(1));
    if (place.startsWith("d")) {
      const start = this.shape.arms.find((arm) => arm.colour === colour)?.start;
      const row = (this.#squares.get(String(start))?.row ?? 0) - steps;
      return { ...this.#on(colour, { x: -1.5 * WIDTH, y: this.size.middle(0, row).y }), radius: 4 };
    }
    const square = this.#squares.get(place);
    const [column, row] = square ? [square.column, square.row] : [0, steps];
    const middle = this.size.middle(column, row);
    const room = column && this.size.isMitred(row) ? 8.4 : 10.2;
    // A single piece leaves the square's number in sight.
    const clear = count === 1 && !this.size.isMitred(row) && !this.shape.safe.includes(Number(place)) ? -3 * column : 0;
    const at = { x: middle.x + (index - (count - 1) / 2) * room + clear, y: middle.y };
    return { ...this.#on(square?.arm.colour ?? colour, at), radius: PIECE };
  }

  /** @param {Colour} colour @param {string} place */
  group(colour, place) {
    return this.#squares.has(place) ? place : `${colour} ${place}`;
  }

  /** @param {Colour} colour */
  nameplate(colour) {
    const { home } = this.size;
    const { x, y } = this.#on(colour, home);
    return { x, y: y + home.radius * 0.9, size: Math.max(5, home.radius * 0.19) };
  }
}
