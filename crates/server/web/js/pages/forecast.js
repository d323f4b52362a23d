// How long the table that is being set up will take, and what its players should know first.

/** @import { Choices, ForecastView } from "../wire.js" */
import { speak } from "../announce.js";
import { request } from "../api.js";
import { h } from "../dom.js";

export class Forecast {
  /** The rules and seats that were last asked about. */
  #asked = "";
  /** @type {ForecastView | undefined} */
  #answer;
  #isFresh = false;
  /** @type {Promise<void>} */
  #asking = Promise.resolve();

  /** @param {string} game @param {() => void} changed */
  constructor(game, changed) {
    this.game = game;
    this.changed = changed;
  }

  /** @param {Choices} choices @param {string} key */
  async #ask(choices, key) {
    if (key !== this.#asked) return;
    // A table can be opened without a forecast, so a failure shows as none.
    const path = `/web/games/${this.game}/forecast`;
    /** @type {ForecastView | undefined} */
    const answer = await request(path, { body: choices, once: true }).catch(() => undefined);
    if (key !== this.#asked) return;
    const known = this.#answer?.warnings;
    if (known && answer) speak(...answer.warnings.filter((warning) => !known.includes(warning)));
    [this.#answer, this.#isFresh] = [answer, true];
    this.changed();
  }

  /** The forecast for these choices. Until it comes, the last one holds its room, unseen. @param {Choices} choices */
  draw(choices) {
    const key = JSON.stringify([choices.rules, choices.seats.map((role) => role === "human")]);
    if (key !== this.#asked) {
      [this.#asked, this.#isFresh] = [key, false];
      // Each is a simulation, so only one runs at a time, and those that are out of date never do.
      this.#asking = this.#asking.then(() => this.#ask(choices, key));
    }
    const { length, warnings = [] } = this.#answer ?? {};
    return h(
      "div",
      { class: "forecast", "data-key": "forecast", "data-stale": !this.#isFresh },
      length && h("p", {}, length),
      warnings.map((warning) => h("p", { class: "caution" }, warning)),
    );
  }
}
