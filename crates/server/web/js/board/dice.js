// The cup, the dice that fall from it, and the count that is due.

/** @import { Colour, Hand } from "../wire.js" */
/** @import { Tempo } from "./motion.js" */
import { h, patch, svg } from "../dom.js";
import { sound } from "../sound.js";
import { range } from "./geometry.js";

/** Each face's pips, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face @param {boolean} [isSpent] */
export function die(face, isSpent = false) {
  const pip = (/** @type {number} */ cell) =>
    svg("circle", { cx: 10 + (cell % 3) * 10, cy: 9.5 + Math.floor(cell / 3) * 10, r: face === 1 ? 5 : 3.5 });
  return svg(
    "svg",
    { class: isSpent ? "die spent" : "die", viewBox: "0 0 40 42", "data-face": face, "aria-hidden": true },
    svg("rect", { class: "side", x: 0.5, y: 3, width: 39, height: 38.5, rx: 9 }),
    svg("rect", { x: 0.5, y: 0.5, width: 39, height: 38, rx: 9 }),
    PIPS[face - 1].map(pip),
  );
}

export function cup() {
  return svg(
    "svg",
    { class: "cup", viewBox: "0 0 48 56", "aria-hidden": true },
    svg("path", { class: "body", d: "M5,10L10,49C11,56 37,56 38,49L43,10Z" }),
    svg("path", { class: "sheen", d: "M10,15L14,50L18,51.500L15.500,16Z" }),
    svg("path", { class: "stitch", d: "M7,19C14,25 34,25 41,19M10,44C16,49 32,49 38,44" }),
    svg("ellipse", { class: "lip", cx: 24, cy: 10, rx: 19.5, ry: 7 }),
    svg("ellipse", { class: "inside", cx: 24, cy: 10, rx: 16, ry: 4.8 }),
  );
}

export class Tray {
  #cup = cup();
  #dice = h("div", { class: "dice" });
  // The status line says in words all that the tray shows.
  node = h("div", { class: "tray", "aria-hidden": true }, this.#cup, this.#dice);

  /** @param {Tempo} tempo */
  constructor(tempo) {
    this.tempo = tempo;
  }

  /** @param {Hand} hand @param {Colour | null} player */
  show({ rolled, dice, bonus }, player) {
    const left = [...dice];
    const spend = (/** @type {number} */ face) => left.includes(face) && left.splice(left.indexOf(face), 1);
    if (player) this.node.dataset.colour = player;
    patch(
      this.#dice,
      rolled.map((face) => die(face, dice.length > 0 && !spend(face))),
      bonus !== null && h("span", { class: "count" }, `+${bonus}`),
    );
  }

  /** @param {Colour} colour @param {number[]} faces */
  async roll(colour, faces) {
    const turned = (/** @type {number[]} */ angles) => angles.map((angle) => ({ transform: `rotate(${angle}deg)` }));
    const showFaces = (/** @type {number} */ turns) =>
      patch(
        this.#dice,
        faces.map((face) => die(((face - 1 + turns * 5) % 6) + 1)),
      );
    this.node.dataset.colour = colour;
    patch(this.#dice);
    sound("roll");
    await this.tempo.animate(this.#cup, turned([0, -14, 12, -14, 10, 0]), 220);
    this.tempo.animate(this.#cup, turned([0, 100, 100, 0]), 520);
    showFaces(0);
    [...this.#dice.children].forEach((node, index) => {
      const frames = [
        { transform: `translate(${-110 * (index + 1)}%, 0) rotate(-400deg) scale(.3)`, opacity: 0 },
        { transform: "translate(-30%, -30%) rotate(-150deg)", opacity: 1, offset: 0.45 },
        { transform: "translate(10%, 4%) rotate(14deg)", offset: 0.8 },
        { transform: "none" },
      ];
      this.tempo.animate(node, frames, 420, "ease-out");
    });
    for (const step of this.tempo.moves ? range(4) : []) {
      showFaces(4 - step);
      await this.tempo.rest(75);
    }
    showFaces(0);
    await this.tempo.rest(380);
  }
}
