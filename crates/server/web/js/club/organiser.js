// What an organiser does on a tournament's page: draws, results, the clock and the entries.

/** @import { Activity, ClubView, Enrolled, Entrant, TableDraw, TournamentCommand } from "../wire.js" */
/** @import { Tournament } from "./tournament.js" */
import { attempt, speak } from "../announce.js";
import { button, form, h } from "../dom.js";
import { goTo } from "../site.js";
import { card, more, nameField, once } from "../widgets.js";
import { t } from "../words.js";
import { focusAt, keyOf } from "./parts.js";
import { Picker } from "./picker.js";

export class Organiser {
  /** @type {Activity} */
  #activity = { seq: 0, here: [], tables: [] };
  /** @type {ClubView | undefined} */
  #club;
  /** The table whose result is being typed. */
  #editing = "";

  /** @param {Tournament} tournament */
  constructor(tournament) {
    const changed = () => tournament.changed();
    this.tournament = tournament;
    this.places = new Picker(changed);
    this.newcomers = new Picker(changed);
    this.newcomers.inPairs = Array.isArray(tournament.view.standings[0].entrant);
  }

  async refresh() {
    const { membership } = this.tournament;
    this.#activity = await membership.ask("/activity", { once: true });
    if (this.#activity.seq !== this.#club?.seq) this.#club = await membership.ask();
    this.tournament.changed();
  }

  /** @param {TournamentCommand} command */
  #command(command) {
    return this.tournament.send("/commands", command);
  }

  nextStep() {
    const { tournament } = this;
    const { status, rounds } = tournament.view;
    const big = { class: "primary big", "data-key": "next" };
    if (status === "drawn") return button(t("club-start-clock"), () => this.#command({ type: "start-clock" }), big);
    const label = rounds.length === 0 ? t("club-draw-first") : t("club-draw-next");
    return status === "ready" && button(label, () => tournament.send("/rounds", {}), big);
  }

  /** @param {TableDraw | undefined} table */
  #edit(table) {
    const opener = `[data-key="${this.#editing}"] [data-key="edit"]`;
    this.#editing = table?.id ?? "";
    this.places.reset();
    for (const [place, entrant] of table?.places?.entries() ?? [])
      this.places.chips.set(keyOf(entrant), table?.chips[place] ?? 0);
    this.tournament.changed();
    focusAt(table ? ".result-form button" : opener);
  }

  /** @param {TableDraw} table */
  #resultForm(table) {
    const { tournament, places } = this;
    const choices = table.entrants.map((entrant) => ({ key: keyOf(entrant), name: tournament.nameOf(entrant) }));
    const withdrawn = tournament.view.standings.filter((row) => row.withdrawn).map(({ entrant }) => keyOf(entrant));
    const addTheLast = () => {
      const left = choices.filter(({ key }) => !places.picked.includes(key) && !withdrawn.includes(key));
      if (left.length === 1) places.picked.push(left[0].key);
    };
    const save = async () => {
      const order = places.picked.map((key) => table.entrants.find((entrant) => keyOf(entrant) === key));
      if (!(await tournament.send("/results", { table: table.id, places: order, chips: places.chipsInOrder }))) return;
      speak(t("club-saved"));
      this.#edit(undefined);
    };
    return h(
      "div",
      { class: "stack result-form", "data-key": "form" },
      places.names(t("club-tap-in-order"), choices, addTheLast),
      places.listWithChips(choices),
      h(
        "p",
        { class: "row" },
        button(t("club-save-result"), save, { class: "primary" }),
        button(t("club-cancel"), () => this.#edit(undefined)),
      ),
    );
  }

  /** How an online table is getting on, and what can be done about it. @param {TableDraw} table */
  #online(table) {
    const { membership, view } = this.tournament;
    const live = this.#activity.tables.find(({ drawn }) => drawn?.tournament === view.id && drawn.table === table.id);
    const isWaiting = (live?.status ?? "waiting") === "waiting";
    const missing = table.entrants.flat().filter((member) => !live?.members.includes(member));
    const names = missing
      .flatMap((member) => this.#club?.members.find(({ id }) => id === member)?.name ?? [])
      .join(", ");
    const drawn = { tournament: view.id, table: table.id };
    const watch = () => attempt(() => membership.goToTable({ drawn }, false));
    const start = () =>
      confirm(t("club-start-without-sure", { names })) &&
      attempt(async () => {
        await membership.ask("/tables", { body: { drawn, start: true } });
        await this.refresh();
      });
    return {
      note: isWaiting ? t("club-waiting-for", { names }) : t("club-table-status", { status: live?.status ?? "" }),
      controls: [
        button(t("club-watch"), watch, { "data-key": "watch" }),
        isWaiting && button(t("club-start-without"), start, { "data-key": "start" }),
      ],
    };
  }

  /** @param {TableDraw} table */
  tableControls(table) {
    if (this.#editing === table.id) return this.#resultForm(table);
    const { id, number, online, places } = table;
    const named = (/** @type {string} */ label) => ({ "aria-label": `${label}: ${t("club-table", { number })}` });
    const label = places ? t("club-correct") : t("club-result");
    const edit = button(label, () => this.#edit(table), {
      ...named(label),
      class: places ? "quiet" : !online && "primary",
      "data-key": "edit",
    });
    if (places) return h("p", { class: "row" }, edit);
    const live = online && this.tournament.view.status === "playing" ? this.#online(table) : undefined;
    const other = online ? t("club-to-wood") : t("club-to-online");
    const move = button(other, () => this.#command({ type: "table", table: id, online: !online }), {
      ...named(other),
      "data-key": "move",
    });
    return [
      live && h("p", { class: "soft", "data-key": "note" }, live.note),
      h("p", { class: "row" }, edit, move, live?.controls),
    ];
  }

  /** Puts someone new on the roster, and picks them. */
  #addMember = once((/** @type {string} */ name, /** @type {HTMLFormElement} */ node) =>
    attempt(async () => {
      const { membership } = this.tournament;
      /** @type {Enrolled} */
      const { id, token } = await membership.ask("/members", { body: { name } });
      membership.keepTokenOf(id, token);
      this.newcomers.picked.push(id);
      node.reset();
      await this.refresh();
    }),
  );

  async #enterNewcomers() {
    const { newcomers } = this;
    for (const entrant of newcomers.entrants) {
      if (!(await this.#command({ type: "enter", entrant }))) return;
      newcomers.picked = newcomers.picked.filter((key) => ![entrant].flat().includes(key));
    }
    speak(t("club-saved"));
    this.tournament.changed();
  }

  #lateEntries() {
    const { newcomers } = this;
    const playing = new Set(this.tournament.view.standings.flatMap((row) => (row.withdrawn ? [] : row.entrant)));
    const choices = (this.#club?.members ?? [])
      .filter(({ id }) => !playing.has(id))
      .map(({ id, name }) => ({ key: id, name }));
    return more(
      t("club-late-entry"),
      choices.length > 0 && newcomers.names(newcomers.inPairs ? t("club-tap-pairs") : t("club-tap-entrants"), choices),
      form(
        { class: "entry" },
        (field, node) => this.#addMember(field("name"), node),
        nameField(t("club-newcomer")),
        h("button", {}, t("club-add-button")),
      ),
      newcomers.picked.length > 0 &&
        !newcomers.hasHalfAPair &&
        button(t("club-enter"), () => this.#enterNewcomers(), { class: "primary" }),
    );
  }

  #withdrawals() {
    /** @param {{entrant: Entrant, name: string, withdrawn: boolean}} row */
    const line = ({ entrant, name, withdrawn }) => {
      const label = withdrawn ? t("club-bring-back") : t("club-withdraw");
      const act = () =>
        withdrawn
          ? this.#command({ type: "enter", entrant })
          : confirm(t("club-withdraw-sure", { name })) && this.#command({ type: "withdraw", entrant });
      return h(
        "li",
        { "data-key": keyOf(entrant) },
        h("span", { class: "who" }, name),
        button(label, act, { class: "quiet", "aria-label": `${label}: ${name}` }),
      );
    };
    const rows = this.tournament.view.standings.filter(({ out }) => !out).sort((a, b) => a.name.localeCompare(b.name));
    return more(t("club-withdrawals"), h("ul", { class: "lines" }, rows.map(line)));
  }

  entriesCard() {
    const { view, membership, route } = this.tournament;
    const cancel = () =>
      confirm(t("club-cancel-tournament-sure", { name: view.name })) &&
      attempt(() =>
        membership.ask(`${route}/commands`, { body: { type: "cancel" } }).then(() => goTo(membership.page)),
      );
    return card(
      t("club-organise"),
      {},
      h("div", {}, view.takes_entries && this.#lateEntries(), view.status !== "over" && this.#withdrawals()),
      button(t("club-cancel-tournament"), cancel, { class: "danger" }),
    );
  }
}
