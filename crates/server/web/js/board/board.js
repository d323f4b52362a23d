// A board with its pieces. It draws what it is told and knows no rule.

/** @import { Colour, Cue, Outline, Shape, View } from "../wire.js" */
/** @import { Layout, Point } from "./geometry.js" */
import { h, patch, svg } from "../dom.js";
import { sound } from "../sound.js";
import { t } from "../words.js";
import { DuodecimLayout } from "./duodecim.js";
import { points } from "./geometry.js";
import { Tempo } from "./motion.js";
import { Offers } from "./offers.js";
import { ParchisLayout } from "./parchis.js";
import { Pieces } from "./pieces.js";

const LONGEST_NAMEPLATE = 11;

export class Board {
  tempo = new Tempo();
  offers = new Offers(this);
  #names = svg("g", { class: "nameplates" });
  #trail = svg("g", { class: "trail" });
  #effects = svg("g", { class: "effects" });
  /** Whether the pieces came to where they are by cues, so that the last move's trail is true. */
  #isTrailFresh = false;

  /** @param {Shape} shape @param {Colour} [nearest] */
  constructor(shape, nearest) {
    this.game = shape.game;
    /** @type {Layout} */
    this.layout = shape.game === "parchis" ? new ParchisLayout(shape, nearest) : new DuodecimLayout(shape, nearest);
    this.pieces = new Pieces(this.layout, this.tempo);
    const { viewBox, art } = this.layout;
    // Two layers, so that a hop never repaints the board under it.
    this.top = svg(
      "svg",
      { viewBox },
      this.#names,
      this.#trail,
      this.offers.under,
      this.pieces.node,
      this.offers.over,
      this.#effects,
    );
    const label = t("web-board-picture", { game: t("game", { game: shape.game }) });
    const props = { class: "board", role: "img", "aria-label": label, "data-game": shape.game };
    this.node = h("div", props, svg("svg", { viewBox }, art), this.top);
  }

  /** @param {Pick<View, "stacks" | "players" | "player">} view */
  show({ stacks, players, player }) {
    this.pieces.show(stacks);
    if (!this.#isTrailFresh) patch(this.#trail);
    this.#isTrailFresh = false;
    const plates = players.map(({ colour, label }) => {
      const at = this.layout.nameplate(colour);
      const letters = [...label];
      const name = letters.length > LONGEST_NAMEPLATE ? `${letters.slice(0, LONGEST_NAMEPLATE - 1).join("")}…` : label;
      const width = [...name].length * 6 + 12;
      return (
        at &&
        svg(
          "g",
          { class: colour === player && "due", transform: `translate(${at.x} ${at.y}) scale(${at.size / 10})` },
          svg("rect", { x: -width / 2, y: -7.5, width, height: 15, rx: 7.5 }),
          svg("text", {}, name),
        )
      );
    });
    patch(this.#names, plates);
  }

  /** The `points` of a line along a path. @param {Colour} colour @param {string[]} path */
  line(colour, path) {
    const walked = path.filter((place) => place !== "reserve" && place !== "off");
    return points(walked.map((place) => this.pieces.landing(colour, place)));
  }

  /** How many CSS pixels a unit of the drawing takes. */
  get scale() {
    const [box, drawing] = [this.top.getBoundingClientRect(), this.top.viewBox.baseVal];
    return Math.min(box.width / drawing.width, box.height / drawing.height) || 1;
  }

  /** Where a click is, in the drawing's units. @param {MouseEvent} click @returns {Point} */
  pointOf({ clientX, clientY }) {
    const [box, drawing] = [this.top.getBoundingClientRect(), this.top.viewBox.baseVal];
    return {
      x: drawing.x + drawing.width / 2 + (clientX - box.x - box.width / 2) / this.scale,
      y: drawing.y + drawing.height / 2 + (clientY - box.y - box.height / 2) / this.scale,
    };
  }

  /** @param {SVGElement} figure @param {Point} at @param {number} size @param {number} milliseconds */
  async #flash(figure, { x, y }, size, milliseconds) {
    const node = svg("g", { transform: `translate(${x} ${y}) scale(${size / 10})` }, figure);
    this.#effects.append(node);
    const [small, full] = [
      { transform: "scale(.2)", opacity: 0 },
      { transform: "scale(1)", opacity: 1 },
    ];
    this.tempo.animate(figure, [small, { ...full, offset: 0.2 }, full], milliseconds, "ease-out");
    await this.tempo.rest(milliseconds);
    node.remove();
  }

  /** @param {Cue} cue */
  async play(cue) {
    this.#isTrailFresh = true;
    if (cue.type === "move") {
      const { colour, path } = cue;
      patch(this.#trail);
      await this.pieces.move(colour, path, path.length === 2 ? 340 : path.length > 9 ? 85 : 135);

      patch(this.#trail, svg("polyline", { "data-colour": colour, points: this.line(colour, path) }));
    } else if (cue.type === "sent-back") {
      const spot = this.pieces.spots(cue.colour, cue.from).pop();
      sound("capture");
      const star =
        "M0,-24 5,-11 17,-17 12,-5 24,0 12,5 17,17 5,11 0,24 -5,11 -17,17 -12,5 -24,0 -12,-5 -17,-17 -5,-11Z";
      if (spot) await this.#flash(svg("path", { class: "burst", d: star }), spot, spot.radius, 420);
      await this.pieces.move(cue.colour, [cue.from, cue.to], 600);
    } else if (cue.type === "bonus") {
      sound("bonus");
      const medal = [svg("circle", { r: 10 }), svg("text", {}, `+${cue.count}`)];
      await this.#flash(svg("g", { class: "medal", "data-colour": cue.colour }, medal), this.layout.centre, 30, 900);
    } else if (cue.type === "finish") {
      sound("win");
    }
  }
}

/** A picture of how a game begins, with no names on it. @param {Outline} outline */
export function openingPicture({ shape, start }) {
  const board = new Board(shape);
  board.show({ ...start, players: [] });
  return board.node;
}
