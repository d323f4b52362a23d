// What has happened at the table, to go back through; and what happened while I was away.

/** @import { Colour, LogPage, Logged } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { attempt, speak } from "../announce.js";
import { button, h, patch } from "../dom.js";
import { heard, textFor } from "../telling.js";
import { card } from "../widgets.js";
import { t } from "../words.js";
import { Panel } from "./panel.js";

const PAGE = 40;

/** A list that scrolls, also by keyboard. @param {string} label @param {Logged[]} events @param {Colour[]} [mine] */
export function logList(label, events, mine = []) {
  const items = events.flatMap(({ seq, event, lines = [] }) =>
    lines.map((line, index) => {
      const { concerns, cue } = line;
      const colour = concerns[0] ?? (event.type === "chat" && event.by?.colour);
      return h(
        "li",
        { "data-key": `${seq}.${index}`, "data-colour": colour, "data-cue": cue?.type },
        textFor(line, mine),
      );
    }),
  );
  return h("ol", { class: "log", tabindex: 0, "aria-label": label }, items);
}

export class History {
  missed = h("div");
  #shown = PAGE;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const earlier = () => button(t("web-earlier"), () => this.#earlier(), { class: "quiet" });
    const hasEarlier = () => table.log.length > this.#shown || table.log[0]?.seq > 1;
    this.panel = new Panel(
      t("web-history"),
      () => [hasEarlier() && earlier(), logList(t("web-history"), table.log.slice(-this.#shown), table.mine)],
      () => table.view.status !== "waiting",
    );
    if (matchMedia("(min-width: 60em) and (min-height: 44em)").matches) this.panel.toggle();
  }

  async #earlier() {
    const { table } = this;
    this.#shown += PAGE;
    const first = table.log[0].seq;
    if (table.log.length < this.#shown && first > 1) {
      /** @type {LogPage | undefined} */
      const page = await attempt(() => table.get("/log", { query: { after: Math.max(0, first - 1 - 5 * PAGE) } }));
      table.log.unshift(...(page?.events ?? []).filter(({ seq }) => seq < table.log[0].seq));
    }
    const top = this.panel.body.querySelector(".log li");
    this.panel.draw();
    // The line that was first ends the box, under the earlier ones.
    if (top instanceof HTMLElement)
      top.parentElement?.scrollTo(0, top.offsetTop + top.offsetHeight - top.parentElement.clientHeight);
  }

  showMissed() {
    const { log, seats, view, mine } = this.table;
    const since = Math.max(view.started_seq, ...seats.map((seat) => seat.acted_seq));
    const events = log.filter(({ seq, lines }) => seq > since && lines?.length);
    if (mine.length === 0 || !view.started_seq || events.length === 0) return;
    const title = t("web-since-last-move");
    const close = () => {
      patch(this.missed);
      this.panel.opener.focus();
    };
    patch(
      this.missed,
      card(title, { class: "card missed" }, logList(title, events, mine), button(t("web-close"), close)),
    );
    speak(title, ...events.slice(-PAGE).flatMap(({ lines = [] }) => heard(lines, mine)));
  }

  /** It goes when I have played again, unless I am reading it. */
  dismissMissed() {
    const { log, mine } = this.table;
    const { event } = log[log.length - 1];
    const isMine = event.type === "entry" && !event.bot && mine.some((colour) => colour === event.entry.by);
    if (isMine && !this.missed.contains(document.activeElement)) patch(this.missed);
  }
}
