// Putting people in order by tapping their names: a game's places, or a tournament's entrants.

/** @import { Child } from "../dom.js" */
import { button, h } from "../dom.js";
import { textField } from "../widgets.js";
import { t } from "../words.js";

/** @typedef {{key: string, name: string}} Choice */

/** Among more names than this, one is found by typing. */
const MOST_SHOWN = 40;

/** @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export class Picker {
  /** The keys that have been tapped, in order. @type {string[]} */
  picked = [];
  /** Whether each two in a row are a pair. */
  inPairs = false;
  /** What each side won or lost, by its first key. @type {Map<string, number>} */
  chips = new Map();
  #sought = "";

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** The keys of each side. The last may lack its partner. */
  get sides() {
    const size = this.inPairs ? 2 : 1;
    return Array.from({ length: Math.ceil(this.picked.length / size) }, (_, at) =>
      this.picked.slice(at * size, (at + 1) * size),
    );
  }

  get hasHalfAPair() {
    return this.inPairs && this.picked.length % 2 === 1;
  }

  /** The sides as the server takes them. */
  get entrants() {
    return this.sides.map(([one, other]) => (other ? /** @type {[string, string]} */ ([one, other]) : one));
  }

  get chipsInOrder() {
    return this.sides.map(([first]) => this.chips.get(first) ?? 0);
  }

  /** @param {string[]} [picked] */
  reset(picked = []) {
    this.picked = picked;
    this.chips.clear();
  }

  /**
   * The names to tap. One that is picked shows its side's number, and another tap takes it back.
   * @param {string} label @param {Choice[]} choices @param {() => void} [added] Called after a name is picked.
   */
  names(label, choices, added) {
    const positions = new Map(this.picked.map((key, index) => [key, Math.floor(index / (this.inPairs ? 2 : 1)) + 1]));
    const toggle = (/** @type {string} */ key) => {
      this.picked = positions.has(key) ? this.picked.filter((other) => other !== key) : [...this.picked, key];
      if (!positions.has(key)) added?.();
      this.changed();
    };
    const seek = (/** @type {any} */ event) => {
      this.#sought = folded(event.target.value);
      this.changed();
    };
    const isLong = choices.length > MOST_SHOWN;
    const shown = isLong
      ? choices.filter(({ name }) => folded(name).includes(this.#sought)).slice(0, MOST_SHOWN)
      : choices;
    const choice = (/** @type {Choice} */ { key, name }) =>
      button([positions.has(key) && h("b", {}, `${positions.get(key)} `), name], () => toggle(key), {
        "aria-pressed": positions.has(key),
        "data-key": key,
      });
    return h(
      "fieldset",
      { class: "stack", "data-key": "names" },
      h("legend", {}, label),
      isLong && textField(t("club-find"), { oninput: seek }),
      h("div", { class: "names" }, shown.map(choice)),
    );
  }

  /** The sides so far, in order. @param {Choice[]} choices @param {(side: string[], name: string) => Child} [beside] */
  list(choices, beside) {
    const names = new Map(choices.map(({ key, name }) => [key, name]));
    const item = (/** @type {string[]} */ side) => {
      const [one = "", other] = side.map((key) => names.get(key));
      const name = this.inPairs ? t("club-pair", { one, other: other ?? "…" }) : one;
      return h("li", { "data-key": side[0] }, h("div", {}, h("span", { class: "who" }, name), beside?.(side, name)));
    };
    return this.picked.length > 0 && h("ol", { class: "picked" }, this.sides.map(item));
  }

  /** The same, with a box for each side's chips. @param {Choice[]} choices */
  listWithChips(choices) {
    return this.list(choices, ([key], name) =>
      h("input", {
        type: "number",
        step: 1,
        placeholder: t("club-chips"),
        "aria-label": `${t("club-chips")}: ${name}`,
        value: this.chips.get(key) || "",
        oninput: (event) => this.chips.set(key, Math.trunc(Number(event.target.value)) || 0),
      }),
    );
  }
}
