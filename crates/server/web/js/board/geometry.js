/** @import { Colour } from "../wire.js" */

/** @typedef {{x: number, y: number}} Point */

/**
 * Where a piece stands, and its radius there. `badge` is a number to write beside it.
 * @typedef {Point & {radius: number, badge?: number}} Spot
 */

/**
 * One of the `count` pieces that are drawn together on a place.
 * @typedef {{colour: Colour, place: string, index: number, count: number}} Standing
 */

/**
 * A board as a drawing: all that the pieces and the highlights need to know of it.
 * @typedef {object} Layout
 * @property {string} viewBox
 * @property {SVGElement} art
 * @property {Point} centre
 * @property {(standing: Standing) => Spot} spot
 * @property {(colour: Colour, place: string) => string} group The same text for pieces that are drawn together.
 * @property {(colour: Colour) => (Point & {size: number}) | undefined} nameplate
 */

/** @param {number} number */
export function round(number) {
  return Math.round(number * 100) / 100;
}

/** @param {Point} point @param {number} angle Clockwise on the screen, in radians. @returns {Point} */
export function turn({ x, y }, angle) {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: round(x * cos - y * sin), y: round(x * sin + y * cos) };
}

/** @param {Point[]} points The value of a `points` attribute. */
export function points(points) {
  return points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ");
}

/** @param {number} count @returns {number[]} The numbers from 0 up to `count`. */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * The outline of a flower of compass arcs, as on a glazed tile or a Roman gaming table.
 * @param {Point} centre @param {number} radius @param {number} petals @param {number} [angle]
 */
export function rosette({ x, y }, radius, petals, angle = 0) {
  const bend = round(radius * Math.max(1, petals / 10));
  const petal = (/** @type {number} */ index) => {
    const tip = turn({ x: 0, y: -radius }, angle + (index * 2 * Math.PI) / petals);
    const arc = `a${bend},${bend} 0 0 1`;
    return `M${round(x)},${round(y)}${arc} ${tip.x},${tip.y}${arc} ${-tip.x},${-tip.y}`;
  };
  return range(petals).map(petal).join("");
}
