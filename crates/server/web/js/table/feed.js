// Brings a table's events from the socket to the page: live ones one by one, missed ones all at once.

/** @import { Allowed, Logged, ServerMessage, Standing, TableView } from "../wire.js" */
/** @import { Seen } from "./socket.js" */
/** @import { Table } from "./table.js" */
import { clearUnreachable, complain, speak } from "../announce.js";
import { isRefusal } from "../api.js";
import { witness } from "../fair/witness.js";
import { t } from "../words.js";
import { tokensOf, watchTokens } from "./seats.js";
import { Socket } from "./socket.js";

/** A page opens with at least the first number of past events, and goes back to my last move up to the second. */
const [FEWEST_PAST, MOST_PAST] = [60, 400];

/** With more events than this waiting, they are spoken but neither acted out nor drawn. */
export const FAR_BEHIND = 30;

/**
 * @typedef {object} Audience
 * @property {(logged: Logged, backlog: number, latest: TableView) => Promise<void>} play Shows one event as it happens.
 * @property {(missed: Logged[]) => void} caughtUp
 */

/** @typedef {{events: Logged[], view: TableView, allowed: Map<string, Allowed[]>, isLive: boolean}} Batch */

/** The server has lost events, so what is on show never happened. The page says so as it opens again. */
function goBack() {
  history.replaceState("went-back", "");
  location.reload();
}

export class Feed {
  /** @type {Logged[]} */
  #arriving = [];
  /** @type {Batch[]} */
  #queue = [];
  /** The last batch to arrive, which may be waiting, on show or shown. @type {Batch | undefined} */
  #latest;
  /** The tokens of the last `auth`. @type {string[]} */
  #tokens = [];
  #isLive = false;

  /** @param {Table} table @param {Audience} audience */
  constructor(table, audience) {
    this.table = table;
    this.audience = audience;
    this.allowed = table.allowed;
    const { seq } = table.view;
    const lastMove = Math.max(0, ...table.seats.map((seat) => seat.acted_seq)) || seq;
    /** @type {Seen} */
    this.seen = { after: Math.max(0, seq - MOST_PAST, Math.min(seq - FEWEST_PAST, lastMove)) };
    this.socket = new Socket(table.id, {
      resume: () => this.#resume(),
      opened: () => this.#authenticate(),
      received: (message) => this.#receive(message),
      lost: (cause) => this.#lose(cause),
    });
    watchTokens(table.id, () => this.#authenticate());
    table.addEventListener("tokens", () => this.#authenticate());
    table.addEventListener("acted", () => this.socket.check());
    this.socket.open(this.seen);
  }

  async #resume() {
    /** @type {TableView} */
    const { seq } = await this.table.get("", { once: true, patience: 8000 });
    if (seq < this.seen.after) goBack();
    return this.seen;
  }

  #authenticate() {
    this.#tokens = tokensOf(this.table.id);
    this.socket.send({ type: "auth", tokens: this.#tokens });
  }

  /** @param {unknown} cause */
  #lose(cause) {
    this.#arriving = [];
    this.#isLive = false;
    if (isRefusal(cause, "no-table", "unreadable")) complain(cause);
    if (this.table.link !== "offline") speak(t("web-offline"));
    this.table.link = "offline";
    this.table.changed();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    const { table } = this;
    if (message.type === "event") {
      this.#arriving.push(message);
    } else if (message.type === "view") {
      const events = this.#arriving.splice(0);
      for (const { seq, at } of events) this.seen = { after: seq, at };
      witness(message.view, events);
      this.#latest = { events, view: message.view, allowed: this.allowed, isLive: this.#isLive };
      this.#queue.push(this.#latest);
      this.#isLive = true;
      if (!table.isBehind) this.#drain();
    } else if (message.type === "presence") {
      for (const { view } of [table, this.#latest ?? table, ...this.#queue]) view.presence = message.presence;
      table.changed();
    } else if (message.type === "allowed" && message.commands.length === this.#tokens.length) {
      this.#takeCommands(message.commands);
    } else if (message.type === "you" && message.standings.length === this.#tokens.length) {
      this.#takeStandings(message.standings);
    } else if (message.type === "pong") {
      table.clockOffset = message.now - Date.now();
    } else if (message.type === "problem" && ["went-back", "stale"].includes(message.problem.code)) {
      goBack();
    } else if (message.type === "problem" && message.problem.status < 500) {
      complain(message.problem.detail);
    }
  }

  /** A list takes effect with the view that it goes with. @param {Allowed[][]} commands */
  #takeCommands(commands) {
    this.allowed = new Map(commands.map((allowed, index) => [this.#tokens[index], allowed]));
    if (this.#arriving.length > 0) return;
    if (this.#latest) this.#latest.allowed = this.allowed;
    if (this.table.isBehind) return;
    this.table.allowed = this.allowed;
    this.table.changed();
  }

  /** @param {Standing[]} standings */
  #takeStandings(standings) {
    const { table } = this;
    const before = table.standings;
    table.standings = new Map(standings.map((standing, index) => [this.#tokens[index], standing]));
    for (const [token, { colour }] of table.standings) if (!colour && before.get(token)?.colour) table.noteLoss(token);
    table.changed();
  }

  async #drain() {
    const { table } = this;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const { events, view, isLive } = next;
      table.isBehind = true;
      for (const [index, logged] of events.entries()) {
        table.log.push(logged);
        if (logged.event.type === "entry" && logged.event.entry.take_back) table.forgetAction();
        const backlog = this.#queue.length + events.length - 1 - index;
        if (isLive) await this.audience.play(logged, backlog, this.#queue.at(-1)?.view ?? view);
      }
      table.view = view;
      table.allowed = next.allowed;
      table.isBehind = this.#queue.length > 0;
      if (!isLive && this.#isLive) {
        if (table.link === "offline") speak(t("web-online"));
        table.link = "online";
        clearUnreachable();
        table.forgetAction();
        this.audience.caughtUp(events);
      }
      if (this.#queue.length <= FAR_BEHIND) table.changed();
    }
  }
}
