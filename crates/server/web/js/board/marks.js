// The raised marks by which pieces are told apart without colour. Each fits a circle of radius 10.

/** @import { Colour } from "../wire.js" */
import { svg } from "../dom.js";

/** @type {Record<Colour, string>} */
const STROKES = {
  yellow: "M-2.4,-3.8v7.6M2.4,-3.8v7.6",
  blue: "M-1.1,0a1.1,1.1 0 1 0 2.2,0a1.1,1.1 0 1 0 -2.2,0",
  red: "M0,-4.4v8.8",
  green: "M-3.6,0a.6,.6 0 1 0 1.2,0a.6,.6 0 1 0 -1.2,0M2.4,0a.6,.6 0 1 0 1.2,0a.6,.6 0 1 0 -1.2,0",
  grey: "M0,-4.2v8.4M-4.2,0h8.4",
  pink: "M-3.8,0a3.8,3.8 0 1 0 7.6,0a3.8,3.8 0 1 0 -7.6,0",
  orange: "M0,-4.2L4,2.8H-4Z",
  cyan: "M-3.2,-3.2h6.4v6.4h-6.4Z",
};

/** A piece of radius 10, seen from above. @param {Colour} colour */
export function counter(colour) {
  return svg(
    "g",
    { class: "counter", "data-colour": colour },
    svg("circle", { class: "shade", cy: 1.7, r: 10.2 }),
    svg("circle", { class: "rim", r: 9.7 }),
    svg("circle", { class: "face", r: 8.2 }),
    svg("path", { class: "gleam", d: "M-6.3,-2.6A6.8,6.8 0 0 1 -1.2,-6.7" }),
    svg("path", { class: "mark", d: STROKES[colour] }),
  );
}

/** A piece as an icon beside a name. @param {Colour} colour */
export function token(colour) {
  return svg("svg", { class: "token", viewBox: "-11 -10.5 22 23", "aria-hidden": true }, counter(colour));
}
