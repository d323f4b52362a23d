// What a tap on the board may have been aimed at.

/** @import { Point, Spot } from "./geometry.js" */
import { distance } from "./geometry.js";

/** How far from its aim a finger may land, and a mouse, in CSS pixels. */
const SLIP = { finger: 13, mouse: 2 };
/** How far from a piece a tap still selects it, and how far from a landing it still asks about it. */
const REACH = { piece: 44, landing: 26 };

/**
 * Something to tap: the pieces on a place, or the landing of some moves there. It covers its `spots`.
 * @typedef {{kind: "piece" | "landing", place: string, spots: Spot[]}} Target
 */

/**
 * @param {Target[]} targets
 * @param {Point & {isFinger: boolean}} tap In the drawing's units, like the targets.
 * @param {number} scale CSS pixels to a unit.
 * @returns {{meant: Target[], isSure: boolean}} Every target that may have been meant. The tap is sure if there is only
 *   one, and it was hit.
 */
export function aim(targets, tap, scale) {
  const slip = tap.isFinger ? SLIP.finger : SLIP.mouse;
  const near = targets
    .map((target) => ({ target, away: Math.min(...target.spots.map((spot) => distance(spot, tap))) * scale }))
    .filter(({ target, away }) => away <= Math.max(REACH[target.kind], target.spots[0].radius * scale));
  const least = Math.min(...near.map(({ away }) => away));
  const meant = near.filter(({ away }) => away <= Math.max(slip, least + slip / 4)).map(({ target }) => target);
  return { meant, isSure: meant.length === 1 && least <= Math.max(slip, meant[0].spots[0].radius * scale) };
}
