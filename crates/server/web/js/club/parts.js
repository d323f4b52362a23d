// What the pages of clubs share: their words and styles, and a few things to draw.

/** @import { Child, Props } from "../dom.js" */
/** @import { Entrant } from "../wire.js" */
import { attempt, messageOf, speak } from "../announce.js";
import { request } from "../api.js";
import { defaults } from "../defaults.js";
import { h, svg } from "../dom.js";
import { loadExtras } from "../pages/extras.js";
import { pageSignal } from "../site.js";
import { nameField } from "../widgets.js";
import { locales, t } from "../words.js";

const POLL_MS = 2000;
/** In a second. Everyone on one Wi-Fi shares the server's limit for one address. */
const POLLS_FROM_A_HALL = 100;

export function loadClubParts() {
  return loadExtras(new URL("club.css", import.meta.url), "/web/club/words");
}

/**
 * Keeps a page fresh while it is in sight. Gives a notice that shows while that fails.
 * @param {() => Promise<unknown>} refresh @param {number} [crowd] How many may have the page open in one hall.
 */
export function keepFresh(refresh, crowd = 1) {
  const wait = Math.max(POLL_MS, (1000 * crowd) / POLLS_FROM_A_HALL);
  const [notice, signal] = [h("p", { class: "notice", role: "status", hidden: true }), pageSignal()];
  const look = async () => {
    try {
      if (!document.hidden) await refresh();
      notice.hidden = true;
    } catch (error) {
      const text = messageOf(error);
      if (notice.textContent !== text) notice.textContent = text;
      notice.hidden = false;
    }
    if (!signal.aborted) setTimeout(look, wait);
  };
  setTimeout(look, wait);
  return notice;
}

/** Moves the focus to a control, as when a form opens or closes. @param {string} selector */
export function focusAt(selector) {
  const control = document.querySelector(selector);
  if (control instanceof HTMLElement) control.focus();
}

/** A box for the name of a club, a season or a tournament. @param {string} label @param {Props} [props] */
export function titleField(label, props) {
  return nameField(label, { maxlength: defaults.longest_title, ...props });
}

/** A pair is the same whichever of the two is named first. @param {Entrant} entrant */
export function keyOf(entrant) {
  return [entrant].flat().sort().join();
}

/** @param {number} value */
export function number(value) {
  return value.toLocaleString(locales());
}

/** @param {number} time */
export function moment(time) {
  return new Date(time).toLocaleString(locales(), { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string[]} headings */
export function tableHead(headings) {
  const cells = headings.map((text) => h("th", { scope: "col" }, text));
  return h("thead", {}, h("tr", {}, cells));
}

/**
 * A table whose rows are named by their first cell. If it is too wide, it scrolls by itself.
 * @param {string} title @param {string[]} headings @param {{key: string, class?: string, cells: Child[]}[]} rows
 */
export function dataTable(title, headings, rows) {
  const row = (/** @type {(typeof rows)[0]} */ { key, cells: [name, ...rest], ...props }) =>
    h(
      "tr",
      { "data-key": key, ...props },
      h("th", { scope: "row" }, name),
      rest.map((cell) => h("td", {}, cell)),
    );
  return h(
    "div",
    { class: "scrolls", role: "group", "aria-label": title, tabindex: 0, "data-key": title },
    h("table", {}, tableHead(headings), h("tbody", {}, rows.map(row))),
  );
}

/** @type {Map<string, Promise<string | undefined>>} */
const codes = new Map();

/** A link as a QR code. @param {string} link */
export async function qrCode(link) {
  if (!codes.has(link))
    codes.set(
      link,
      attempt(() => request("/web/qr", { body: { link } })),
    );
  const rows = (await codes.get(link))?.split("\n") ?? [];
  const squares = rows.flatMap((row, y) => [...row].map((square, x) => (square === "1" ? `M${x},${y}h1v1h-1z` : "")));
  const size = rows.length;
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("club-qr") },
    svg("path", { d: squares.join("") }),
  );
}

/** The time that a round has left. It keeps itself up to date. */
export class Countdown {
  node = h("p", { class: "countdown", role: "timer", hidden: true });
  /** By this device's clock. @type {number | undefined} */
  #endsAt;

  constructor() {
    const ticking = setInterval(() => this.#draw(), 250);
    pageSignal().addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {number | null | undefined} endsAt @param {number} offset The server's clock less this device's. */
  set(endsAt, offset) {
    this.#endsAt = endsAt ? endsAt - offset : undefined;
    this.#draw();
  }

  #draw() {
    const seconds = Math.ceil(((this.#endsAt ?? 0) - Date.now()) / 1000);
    const left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const text = seconds > 0 ? left : t("club-time-is-up");
    this.node.hidden = this.#endsAt === undefined;
    this.node.classList.toggle("ending", seconds <= 60);
    if (this.node.textContent === text) return;
    this.node.textContent = text;
    if (seconds === 60) speak(t("club-last-minute"));
  }
}
