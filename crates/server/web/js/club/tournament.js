// A tournament as this browser knows it, and the parts of it that several pages draw.

/** @import { Child } from "../dom.js" */
/** @import { Colour, Entrant, RoundView, TableDraw, TournamentRow, TournamentView } from "../wire.js" */
import { attempt } from "../announce.js";
import { token } from "../board/marks.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { Membership } from "./membership.js";
import { Countdown, dataTable, keyOf, number } from "./parts.js";

/** @param {RoundView} round */
export function roundName(round) {
  return round.final ? t("club-final") : t("club-round", { number: round.number });
}

/** @param {Colour[]} colours */
export function colourNames(colours) {
  return colours.map((colour) => t("colour", { colour })).join(", ");
}

export class Tournament extends EventTarget {
  countdown = new Countdown();
  /** @type {Map<string, string>} */
  #names = new Map();

  /** @param {string} club @param {string} id */
  static async open(club, id) {
    const membership = new Membership(club);
    membership.followLink();
    const route = `/tournaments/${encodeURIComponent(id)}`;
    return new Tournament(membership, route, await membership.ask(route));
  }

  /** @param {Membership} membership @param {string} route @param {TournamentView} view */
  constructor(membership, route, view) {
    super();
    this.membership = membership;
    this.route = route;
    this.page = membership.page + route;
    this.view = view;
    this.#take(view);
  }

  /** @param {TournamentView} view */
  #take(view) {
    this.view = view;
    this.#names = new Map(view.standings.map(({ entrant, name }) => [keyOf(entrant), name]));
    this.countdown.set(view.status === "playing" ? this.round?.ends_at : undefined, view.now - Date.now());
    this.changed();
  }

  /** Tells the page to draw itself again. */
  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** The latest round. @returns {RoundView | undefined} */
  get round() {
    return this.view.rounds[this.view.rounds.length - 1];
  }

  /** @param {Entrant} entrant */
  nameOf(entrant) {
    return this.#names.get(keyOf(entrant)) ?? "";
  }

  /** @param {Entrant} entrant */
  isMine(entrant) {
    return [entrant].flat().includes(this.view.you.member ?? "");
  }

  async refresh() {
    const since = this.view.seq;
    const view = await this.membership.ask(this.route, { query: { since }, once: true });
    // An answer that was overtaken by a later one is dropped.
    if (view && (this.view.seq === since || view.seq > this.view.seq)) this.#take(view);
  }

  /** Sends a change, and shows the tournament after it. @param {string} route @param {unknown} body Nothing comes of a refusal. */
  async send(route, body) {
    const reply = await attempt(() => this.membership.ask(this.route + route, { body }));
    // If this fails, the next look makes up for it.
    await this.refresh().catch(() => undefined);
    this.changed();
    return reply;
  }

  /** How things stand, in a line. */
  get headline() {
    const { status, standings } = this.view;
    const { round } = this;
    if (status === "over")
      return t("club-champion", { name: standings[0].name, count: [standings[0].entrant].flat().length });
    if (!round) return t("club-not-drawn");
    return `${roundName(round)} · ${t("club-status", { status })}`;
  }

  /** A table's entrants: in their colours, and once there is a result, in its order. @param {TableDraw} table */
  seating({ entrants, colours, places, chips }) {
    const seat = (/** @type {Entrant} */ entrant, /** @type {number} */ place) => {
      const own = colours[entrants.findIndex((other) => keyOf(other) === keyOf(entrant))];
      return h(
        "li",
        {
          "data-key": keyOf(entrant),
          class: [places && place === 0 && "won", this.isMine(entrant) && "mine"].filter(Boolean).join(" "),
        },
        places && h("b", {}, t("club-place", { place: place + 1 })),
        h("span", { class: "tokens" }, own.map(token)),
        h("span", { class: "who" }, this.nameOf(entrant), h("span", { class: "unseen" }, `, ${colourNames(own)}`)),
        !!chips[place] && h("small", {}, number(chips[place])),
      );
    };
    return h("ul", { class: "seating" }, (places ?? entrants).map(seat));
  }

  /** @param {RoundView} round @param {(table: TableDraw) => Child} [controls] */
  tables(round, controls) {
    const box = (/** @type {TableDraw} */ table) => {
      const notes = [
        table.online && t("club-is-online"),
        table.corrected && t("club-corrected"),
        table.walkover && t("club-walkover"),
      ];
      const title = h(
        "p",
        {},
        h("b", {}, t("club-table", { number: table.number })),
        h("small", {}, ` ${notes.filter(Boolean).join(" · ")}`),
      );
      return h(
        "li",
        { "data-key": table.id, class: table.places ? "drawn done" : "drawn" },
        title,
        this.seating(table),
        controls?.(table),
      );
    };
    const names = round.byes.map((entrant) => this.nameOf(entrant)).join(" · ");
    return [
      h("ul", { class: "draw" }, round.tables.map(box)),
      names && h("p", { class: "soft" }, t("club-byes", { names })),
    ];
  }

  standings() {
    const { standings, tie_breaks } = this.view;
    const hasChips = standings.some(({ chips }) => chips !== 0);
    const hasOpponents = tie_breaks.includes("opponents") && this.view.format === "rounds";
    const row = (/** @type {TournamentRow} */ it, /** @type {number} */ index) => ({
      key: keyOf(it.entrant),
      class: this.isMine(it.entrant) ? "mine" : undefined,
      cells: [
        [
          `${index + 1}. ${it.name}`,
          (it.withdrawn || it.out) && h("small", {}, ` ${it.out ? t("club-out") : t("club-withdrawn")}`),
        ],
        h("b", {}, number(it.points)),
        it.wins,
        ...(hasOpponents ? [number(it.opponents)] : []),
        ...(hasChips ? [number(it.chips)] : []),
      ],
    });
    const headings = [
      t("club-player"),
      t("club-points"),
      t("club-wins"),
      ...(hasOpponents ? [t("club-opponents")] : []),
      ...(hasChips ? [t("club-chips")] : []),
    ];
    return dataTable(t("club-standings"), headings, standings.map(row));
  }

  /** A knockout's rounds side by side. @param {RoundView[]} [shown] */
  bracket(shown = this.view.rounds) {
    const rounds = this.view.format === "knockout" ? shown : [];
    const column = (/** @type {RoundView} */ round) =>
      h("div", { "data-key": round.number }, h("h3", {}, roundName(round)), this.tables(round));
    return (
      rounds.length > 0 &&
      h(
        "div",
        { class: "scrolls bracket", role: "group", "aria-label": t("club-bracket"), tabindex: 0 },
        rounds.map(column),
      )
    );
  }
}
