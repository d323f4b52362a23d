// The latest results, typing one in from a wooden board, and correcting one.

/** @import { Entrant, GameResult, ResultPage, SideResult } from "../wire.js" */
/** @import { Club } from "./club.js" */
import { attempt, complain, speak } from "../announce.js";
import { button, h } from "../dom.js";
import { card, toggle } from "../widgets.js";
import { t } from "../words.js";
import { focusAt, keyOf, moment, number } from "./parts.js";
import { Picker } from "./picker.js";

const GUEST = "guest ";
const FIRST_SHOWN = 5;
/** The same result again within this time is likely one game, entered by two of its players. */
const RECENT_MS = 15 * 60_000;

/** @param {SideResult[]} places */
function inOrder(places) {
  const side = (/** @type {SideResult} */ { name, chips }, /** @type {number} */ index) =>
    `${index + 1}.\u00a0${name}${chips ? `\u00a0(${number(chips)})` : ""}`;
  return places.map(side).join(" · ") || t("club-struck-out");
}

export class Results {
  /** @type {ResultPage} */
  #page = { results: [], more: false };
  #wanted = FIRST_SHOWN;
  /** The game whose form is open: its number, or 0 for a new one. @type {number | undefined} */
  #editing;

  /** @param {Club} club */
  constructor(club) {
    this.club = club;
    this.picker = new Picker(() => club.changed());
    club.loaders.push(() => this.#load());
  }

  async #load() {
    const { membership } = this.club;
    /** @type {ResultPage} */
    let page = await membership.ask("/results");
    while (page.more && page.results.length < this.#wanted) {
      /** @type {ResultPage} */
      const older = await membership.ask("/results", { query: { before: page.results[page.results.length - 1].game } });
      page = { results: [...page.results, ...older.results], more: older.more };
    }
    this.#page = page;
  }

  async #showMore() {
    this.#wanted *= 4;
    await attempt(() => this.#load());
    this.club.changed();
  }

  /** Opens the form for a game, or for a new one. @param {GameResult} [result] */
  #edit(result) {
    const { picker } = this;
    const sides = result?.places ?? [];
    picker.inPairs = result ? sides.some(({ entrant }) => Array.isArray(entrant)) : this.club.view.rules.pairs === true;
    let guests = 0;
    const keys = sides.map(({ entrant }) => (entrant ? [entrant].flat() : picker.inPairs ? [] : [GUEST + guests++]));
    picker.reset(keys.flat());
    for (const [index, { chips }] of sides.entries()) picker.chips.set(keys[index][0], chips);
    this.#editing = result?.game ?? 0;
    this.club.changed();
    focusAt(".result-form .names button");
  }

  #close() {
    const opener = this.#editing ? `.results [data-key="${this.#editing}"] button` : '[data-key="type"]';
    this.#editing = undefined;
    this.club.changed();
    focusAt(opener);
  }

  /** @param {(Entrant | null)[]} places */
  async #isRecent(places) {
    await this.#load().catch(() => undefined);
    const order = (/** @type {(Entrant | null)[]} */ sides) => sides.map((side) => side && keyOf(side)).join(" ");
    const recent = this.#page.results.filter(({ at }) => Date.now() - at < RECENT_MS);
    return recent.some((result) => order(result.places.map(({ entrant }) => entrant)) === order(places));
  }

  /** @param {number} game */
  async #save(game) {
    const { club, picker } = this;
    if (picker.hasHalfAPair) return complain(t("club-half-a-pair"));
    const places = picker.entrants.map((entrant) => (String(entrant).startsWith(GUEST) ? null : entrant));
    const result = { places, chips: picker.chipsInOrder };
    if (!game && (await this.#isRecent(places)) && !confirm(t("club-same-again-sure"))) return this.#close();
    if (!(await (game ? club.command({ type: "correct", game, result }) : club.send("/results", result)))) return;
    speak(t("club-saved"));
    this.#close();
  }

  /** @param {number} game */
  async #strikeOut(game) {
    if (confirm(t("club-strike-out-sure")) && (await this.club.command({ type: "correct", game, result: null })))
      this.#close();
  }

  /** @param {number} game */
  #form(game) {
    const { club, picker } = this;
    // There is always one guest more than those who have been picked.
    const highest = Math.max(
      -1,
      ...picker.picked.filter((key) => key.startsWith(GUEST)).map((key) => Number(key.slice(GUEST.length))),
    );
    const guests = Array.from({ length: picker.inPairs ? 0 : highest + 2 }, (_, index) => ({
      key: GUEST + index,
      name: t("club-guest"),
    }));
    const choices = [...club.view.members.map(({ id, name }) => ({ key: id, name })), ...guests];
    const setPairs = (/** @type {boolean} */ inPairs) => {
      Object.assign(picker, { inPairs }).reset();
      club.changed();
    };
    return h(
      "div",
      { class: "stack result-form", "data-key": "form" },
      toggle(t("club-in-pairs"), picker.inPairs, setPairs),
      picker.names(t("club-tap-in-order"), choices),
      picker.listWithChips(choices),
      h(
        "p",
        { class: "row" },
        button(t("club-save-result"), () => this.#save(game), { class: "primary" }),
        button(t("club-cancel"), () => this.#close()),
        game > 0 && button(t("club-strike-out"), () => this.#strikeOut(game), { class: "danger" }),
      ),
    );
  }

  /** @param {GameResult} result */
  #row(result) {
    const { game, at, places, online, typed_by, tournament, corrections } = result;
    const organiser = t("club-organiser");
    const source = online ? t("club-played-online") : t("club-typed-by", { name: typed_by ?? organiser });
    const changes = corrections.map(({ at, by, was }) =>
      h(
        "small",
        { class: "corrected" },
        t("club-corrected-by", { name: by ?? organiser, when: moment(at), was: inOrder(was) }),
      ),
    );
    const mayCorrect = this.club.view.you.organiser && !tournament && this.#editing !== game;
    return h(
      "li",
      { "data-key": game },
      h(
        "span",
        { class: "who" },
        inOrder(places),
        h("small", {}, [moment(at), tournament, source].filter(Boolean).join(" · ")),
        changes,
      ),
      mayCorrect &&
        button(t("club-correct"), () => this.#edit(result), {
          class: "quiet",
          "aria-label": `${t("club-correct")}: ${inOrder(places)}`,
        }),
      this.#editing === game && this.#form(game),
    );
  }

  draw() {
    const { results, more } = this.#page;
    const { membership, view, isInside } = this.club;
    const rows = results.slice(0, this.#wanted).map((result) => this.#row(result));
    return card(
      t("club-results"),
      {},
      isInside &&
        (this.#editing === 0 ? this.#form(0) : button(t("club-type-in"), () => this.#edit(), { "data-key": "type" })),
      rows.length > 0 && h("ul", { class: "lines results" }, rows),
      rows.length > 0 &&
        h(
          "p",
          { class: "row" },
          (more || results.length > rows.length) &&
            button(t("club-older"), () => this.#showMore(), { "data-key": "older" }),
          membership.downloadButton(t("club-download-results"), "/results.csv", `${view.name} - ${t("club-results")}`),
        ),
    );
  }
}
