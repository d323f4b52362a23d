// Planning a tournament. Whatever is left blank is for the server to fill in.

/** @import { Format, NewTournament as Request, TieBreak, TournamentMade } from "../wire.js" */
/** @import { Club } from "./club.js" */
import { attempt, complain } from "../announce.js";
import { button, h } from "../dom.js";
import { goTo } from "../site.js";
import { field, more, radios, toggle } from "../widgets.js";
import { t } from "../words.js";
import { titleField } from "./parts.js";
import { Picker } from "./picker.js";
import { RulesChoice } from "./rules.js";

/** @type {Format[]} */
const FORMATS = ["rounds", "knockout", "round-robin"];
/** @type {TieBreak[]} */
const TIE_BREAKS = ["wins", "head-to-head", "opponents", "chips"];

export class NewTournament {
  /** @type {{format: Format, online: boolean, final: boolean, ranked: boolean}} */
  #chosen = { format: "rounds", online: false, final: true, ranked: false };
  /** @type {Record<string, string>} */
  #typed = {};

  /** @param {Club} club */
  constructor(club) {
    const changed = () => club.changed();
    this.club = club;
    this.entrants = new Picker(changed);
    this.entrants.inPairs = club.view.rules.pairs === true;
    this.tieBreaks = new Picker(changed);
    this.rules = new RulesChoice(() => club.view, changed);
  }

  /** @param {Record<string, unknown>} choice */
  #choose(choice) {
    Object.assign(this.#chosen, choice);
    this.club.changed();
  }

  /** @param {string} name */
  #props(name) {
    const oninput = (/** @type {any} */ event) => Object.assign(this.#typed, { [name]: event.target.value });
    return { value: this.#typed[name] ?? "", oninput };
  }

  /** @param {string} name @param {string} label @param {string} help */
  #numberField(name, label, help) {
    const input = h("input", { type: "number", min: 0, inputmode: "numeric", ...this.#props(name) });
    return h("div", { "data-key": name }, field(label, input, help));
  }

  async #create() {
    const { club, entrants, tieBreaks } = this;
    const typed = (/** @type {string} */ name, unit = 1) =>
      this.#typed[name]?.trim() ? Math.max(0, Math.round(Number(this.#typed[name]) * unit)) : undefined;
    const name = document.querySelector('input[name="tournament"]');
    if (name instanceof HTMLInputElement && !name.reportValidity()) return;
    if (entrants.hasHalfAPair) return complain(t("club-half-a-pair"));
    const rules = await this.rules.settled();
    if (!rules) return;
    /** @type {Request} */
    const body = {
      ...this.#chosen,
      ...rules,
      name: this.#typed.name ?? "",
      entrants: entrants.entrants,
      table_size: this.#chosen.format === "round-robin" ? undefined : typed("size"),
      rounds: typed("rounds"),
      time_limit_seconds: typed("minutes", 60),
      seed: typed("seed"),
      points: this.#typed.points?.match(/\d+/g)?.map(Number),
      tie_breaks: tieBreaks.picked.length > 0 ? /** @type {TieBreak[]} */ (tieBreaks.picked) : undefined,
    };
    /** @type {TournamentMade | undefined} */
    const made = await attempt(() => club.membership.ask("/tournaments", { body }));
    if (made) goTo(`${club.membership.page}/tournaments/${made.id}`);
  }

  #whoPlays() {
    const { club, entrants } = this;
    const choices = club.view.members.map(({ id, name }) => ({ key: id, name }));
    const pick = (/** @type {string[]} */ keys, inPairs = entrants.inPairs) => {
      Object.assign(entrants, { inPairs }).reset(keys);
      club.changed();
    };
    return [
      toggle(t("club-in-pairs"), entrants.inPairs, (inPairs) => pick(entrants.picked, inPairs)),
      entrants.names(entrants.inPairs ? t("club-tap-pairs") : t("club-tap-entrants"), choices),
      h(
        "p",
        { class: "row" },
        button(t("club-everyone"), () => pick(choices.map(({ key }) => key))),
        button(t("club-nobody"), () => pick([])),
        h("b", {}, t("club-entrant-count", { count: entrants.sides.length })),
      ),
      entrants.inPairs && entrants.list(choices),
    ];
  }

  #finerPoints() {
    const { format, ranked } = this.#chosen;
    const tieBreaks = TIE_BREAKS.map((kind) => ({ key: kind, name: t("club-tie-break", { kind }) }));
    return more(
      t("club-finer-points"),
      format !== "round-robin" && this.#numberField("size", t("club-table-size"), t("club-table-size-help")),
      field(t("club-points-for-places"), h("input", { type: "text", ...this.#props("points") }), t("club-points-help")),
      this.tieBreaks.names(t("club-tie-breaks"), tieBreaks),
      h("p", { class: "soft" }, t("club-tie-breaks-help")),
      format === "knockout" &&
        toggle(t("club-ranked"), ranked, (ranked) => this.#choose({ ranked }), t("club-ranked-help")),
      this.#numberField("seed", t("club-seed"), t("club-seed-help")),
    );
  }

  draw() {
    const { format, online, final } = this.#chosen;
    const formats = FORMATS.map((format) => ({
      value: format,
      label: t("club-format", { format }),
      help: t("club-format-help", { format }),
    }));
    return more(
      t("club-new-tournament"),
      titleField(t("club-tournament-name"), { name: "tournament", ...this.#props("name") }),
      this.#whoPlays(),
      radios(t("club-which-format"), formats, format, (format) => this.#choose({ format })),
      format === "rounds" &&
        h(
          "div",
          { class: "stack", "data-key": "of rounds" },
          this.#numberField("rounds", t("club-how-many-rounds"), t("club-rounds-help")),
          toggle(t("club-with-final"), final, (final) => this.#choose({ final })),
        ),
      this.#numberField("minutes", t("club-minutes"), t("club-minutes-help")),
      h(
        "div",
        { "data-key": "online" },
        toggle(t("club-online"), online, (online) => this.#choose({ online }), t("club-online-help")),
      ),
      h("div", { "data-key": "folds" }, this.rules.draw(t("club-tournament-rules")), this.#finerPoints()),
      button(t("club-create-tournament"), () => this.#create(), { class: "primary big" }),
    );
  }
}
