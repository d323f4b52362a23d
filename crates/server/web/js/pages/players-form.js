// The questions about who plays, and where.

/** @import { Colour, GameInfo } from "../wire.js" */
/** @import { PlanEditor } from "./plan.js" */
import { token } from "../board/marks.js";
import { defaults } from "../defaults.js";
import { h } from "../dom.js";
import { hasApp, hasServer } from "../site.js";
import { card, radios, roleOptions, select, textField } from "../widgets.js";
import { t } from "../words.js";
import { upFront } from "./rules-form.js";

/** What the service need not know of the people: their names, by seat, and where they are. */
export class People {
  /** @param {PlanEditor} editor @param {{names: string[], isTogether: boolean}} kept @param {() => void} changed */
  constructor(editor, { names, isTogether }, changed) {
    this.editor = editor;
    this.names = names;
    this.isTogether = isTogether;
    this.changed = changed;
  }

  /** The people's colours. */
  get colours() {
    const { colours, choices } = this.editor.view;
    return colours.filter((_, seat) => choices.seats[seat] === "human");
  }

  /** Whether the game is played on this device, with no server. */
  get areOnDevice() {
    return hasApp && (this.isTogether || this.colours.length <= 1);
  }

  /** Whether the game must be set up again on some server, because this site has none. */
  get needServer() {
    return !hasServer && !this.areOnDevice;
  }

  /** Whether each person gives a name here. Otherwise only I do, and it is kept as the first seat's. */
  get areAllNamed() {
    return this.areOnDevice && this.colours.length > 1;
  }

  /** The name that was typed for a person's colour; it may be empty. @param {Colour} colour */
  nameOf(colour) {
    return this.names[this.areAllNamed ? this.editor.view.colours.indexOf(colour) : 0]?.trim() ?? "";
  }

  /** @param {string} label @param {number} seat */
  #nameField(label, seat) {
    return textField(label, {
      value: this.names[seat] ?? "",
      maxlength: defaults.longest_name,
      autocomplete: seat === 0 ? "given-name" : "off",
      oninput: (event) => (this.names[seat] = event.target.value),
      onchange: this.changed,
    });
  }

  #whereQuestion() {
    const count = this.colours.length;
    const answers = ["alone", "together", "apart"].map((where) => ({
      value: where,
      label: t("web-where-answer", { where }),
      help: t("web-where-help", { where }),
    }));
    const answer = (/** @type {string} */ where) => {
      if (where === "alone") return this.editor.pick({ type: "against-bots", level: defaults.free_seat_level });
      this.isTogether = where === "together";
      return count > 1 ? this.changed() : this.editor.pick({ type: "among-people" });
    };
    const chosen = count > 1 ? (this.isTogether ? "together" : "apart") : count === 1 ? "alone" : "";
    return radios(t("web-where"), answers, chosen, answer);
  }

  /** @param {Colour} colour @param {number} seat */
  #seat(colour, seat) {
    const { editor } = this;
    const title = t("colour", { colour });
    const role = editor.view.choices.seats[seat];
    const choice = select(roleOptions(), role, (role) => editor.pick({ type: "role", seat, role }));
    return h(
      "div",
      { class: "seat", "data-key": seat },
      h("label", { class: "field" }, token(colour), h("b", {}, title), choice),
      this.areAllNamed && role === "human" && this.#nameField(t("web-name-of", { colour: title }), seat),
    );
  }

  /** @param {GameInfo} info */
  card(info) {
    const { editor } = this;
    const { outline, colours } = editor.view;
    const counts = outline.seatings.map(({ length }) => ({ value: length, label: String(length) }));
    const seats = colours.map((colour, seat) => this.#seat(colour, seat));
    const setCount = (/** @type {number} */ count) => editor.pick({ type: "players", count });
    return card(
      t("web-who-plays"),
      {},
      hasApp && this.#whereQuestion(),
      !this.needServer && !this.areAllNamed && this.#nameField(t("web-your-name"), 0),
      upFront(info, editor),
      !this.needServer && [
        counts.length > 1 && radios(t("web-how-many"), counts, colours.length, setCount),
        h("fieldset", { "data-key": "seats" }, h("legend", {}, t("web-seats")), seats),
      ],
    );
  }
}
