// A season's standings, and one member's games against each of the others.

/** @import { LeagueRow, LeagueTable } from "../wire.js" */
/** @import { Club } from "./club.js" */
import { attempt } from "../announce.js";
import { h } from "../dom.js";
import { card, field, more, select } from "../widgets.js";
import { t } from "../words.js";
import { dataTable, number } from "./parts.js";

export class League {
  /** @type {LeagueTable | undefined} */
  #table;
  /** What has been chosen, where it is not the present season and oneself. @type {{season?: number, member?: string}} */
  #chosen = {};

  /** @param {Club} club */
  constructor(club) {
    this.club = club;
    club.loaders.push(() => this.#load());
  }

  get #query() {
    const { member } = this.club.view.you;
    return { ...(member && { member }), ...this.#chosen };
  }

  async #load() {
    this.#table = await this.club.membership.ask("/standings", { query: this.#query });
  }

  /** @param {{season?: number, member?: string}} choice */
  async #choose(choice) {
    Object.assign(this.#chosen, choice);
    await attempt(() => this.#load());
    this.club.changed();
  }

  /** @param {LeagueTable} table */
  #standings({ standings }) {
    const hasChips = standings.some(({ chips }) => chips !== 0);
    const headings = [t("club-player"), t("club-games"), t("club-wins"), t("club-rating")];
    const row = (/** @type {LeagueRow} */ it, /** @type {number} */ index) => ({
      key: it.member,
      class: it.member === this.club.view.you.member ? "mine" : undefined,
      cells: [
        `${index + 1}. ${it.name}`,
        it.games,
        it.wins,
        [String(it.rating), h("small", {}, ` ±${it.uncertainty}`)],
        ...(hasChips ? [number(it.chips)] : []),
      ],
    });
    return dataTable(t("club-standings"), hasChips ? [...headings, t("club-chips")] : headings, standings.map(row));
  }

  /** @param {LeagueTable} table */
  #places({ standings }) {
    const places = Array.from({ length: Math.max(...standings.map((row) => row.places.length)) }, (_, index) => index);
    const headings = [t("club-player"), ...places.map((index) => t("club-place", { place: index + 1 }))];
    const rows = standings.map((row) => ({
      key: row.member,
      cells: [row.name, ...places.map((index) => row.places[index] ?? 0)],
    }));
    return more(t("club-places"), dataTable(t("club-places"), headings, rows));
  }

  /** @param {LeagueTable} table */
  #headToHead({ standings, head_to_head }) {
    const options = [
      { value: "", label: "" },
      ...standings.map(({ member, name }) => ({ value: member, label: name })),
    ];
    const rows = head_to_head.map(({ member, name, ahead, behind }) => ({ key: member, cells: [name, ahead, behind] }));
    return more(
      t("club-head-to-head"),
      field(
        t("club-player"),
        select(options, this.#query.member ?? "", (member) => member && this.#choose({ member })),
      ),
      rows.length > 0 &&
        dataTable(t("club-head-to-head"), [t("club-against"), t("club-ahead"), t("club-behind")], rows),
    );
  }

  draw() {
    const table = this.#table;
    if (!table) return undefined;
    const { membership, view } = this.club;
    const seasons = view.seasons.map((name, index) => ({ value: index + 1, label: name || t("club-first-season") }));
    const file = membership.downloadButton(t("club-download-standings"), "/standings.csv", view.name, {
      query: this.#query,
    });
    return card(
      t("club-standings"),
      {},
      seasons.length > 1 &&
        field(
          t("club-season"),
          select(seasons, table.season, (season) => this.#choose({ season })),
        ),
      table.standings.length === 0
        ? h("p", { class: "soft" }, t("club-no-games"))
        : [
            this.#standings(table),
            h(
              "div",
              {},
              this.#places(table),
              this.#headToHead(table),
              more(t("club-how-it-counts"), h("p", {}, t("club-how-it-counts-text")), file),
            ),
          ],
    );
  }
}
