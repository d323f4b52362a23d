// A board, its dice and the words under them: what a game, a lesson and a replay all show.

/** @import { Colour, Line, Shape, View } from "../wire.js" */
import { h, patch } from "../dom.js";
import { statusFor, textFor } from "../telling.js";
import { Board } from "./board.js";
import { Tray } from "./dice.js";

const RECENT_LINES = 2;

export class Stage {
  /** The colours that are played on this device. @type {Colour[]} */
  mine = [];
  #status = h("p", { class: "status" });
  // These sentences are spoken as they happen, and are in the history.
  #ticker = h("p", { class: "ticker", "aria-hidden": true });
  /** @type {string[]} */
  #recent = [];

  /** @param {Shape} shape @param {Colour} [nearest] */
  constructor(shape, nearest) {
    this.board = new Board(shape, nearest);
    this.tray = new Tray(this.board.tempo);
    this.strip = h("div", { class: "strip" }, this.tray.node, this.#status, this.#ticker);
  }

  /** @param {View} view */
  show(view) {
    this.board.show(view);
    this.tray.show(view.hand, view.player);
    this.say(statusFor(view, this.mine));
  }

  /** @param {string} status */
  say(status) {
    patch(this.#status, status);
  }

  /** Shows the last of these sentences. @param {Line[]} lines @param {boolean} [isAfresh] */
  tell(lines, isAfresh = false) {
    const told = lines.filter((line) => line.cue?.type !== "turn").map((line) => textFor(line, this.mine));
    this.#recent = [...(isAfresh ? [] : this.#recent), ...told].slice(-RECENT_LINES);
    patch(this.#ticker, this.#recent.join(" "));
  }

  /** Acts out what happened. @param {Line[]} lines */
  async play(lines) {
    for (const line of lines) {
      const { cue } = line;
      // A roll is told when the dice have stopped.
      if (cue?.type === "roll") await this.tray.roll(cue.colour, cue.dice);
      this.tell([line]);
      if (cue) await this.board.play(cue);
    }
  }
}
