// The seats before a game or between two: who has each, rearranging them, and starting.

/** @import { Colour, SeatView } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { token } from "../board/marks.js";
import { defaults } from "../defaults.js";
import { h } from "../dom.js";
import { field, roleOptions, select } from "../widgets.js";
import { t } from "../words.js";
import { commandButton, gives } from "./commands.js";
import { nameOf, seatNotes } from "./players.js";

/** @param {Table} table @param {SeatView} seat */
function seatRow(table, seat) {
  const { colour } = seat;
  const props = { "aria-label": `${t("web-sit-here")}: ${t("colour", { colour })}` };
  const lastToSit = table.tokenOf(table.mine[table.mine.length - 1]);
  return h(
    "li",
    { "data-key": colour },
    token(colour),
    h(
      "span",
      { class: "who" },
      h("b", {}, nameOf(table, colour)),
      h("small", {}, ` ${seatNotes(table, seat).join(" · ")}`),
    ),
    commandButton(table, t("web-sit-here"), { type: "sit", colour }, { token: lastToSit, props }),
  );
}

/** @param {Table} table */
export function seatList(table) {
  return h(
    "ul",
    { class: "people" },
    table.view.seats.map((seat) => seatRow(table, seat)),
  );
}

/** With whom a person changes seats. @param {Table} table @param {Colour} a */
function swapField(table, a) {
  const giver = table.giver("swap", a);
  const others = table.view.seats.filter(({ colour }) => colour !== a && table.giver("swap", colour));
  const options = others.map(({ colour }) => ({ value: colour, label: nameOf(table, colour) }));
  const swap = (/** @type {Colour} */ b) => table.command({ type: "swap", a, b }, giver);
  const choice = select([{ value: a, label: "—" }, ...options], a, swap, gives("swap"));
  return !!giver && field(t("web-swap", { name: nameOf(table, a) }), choice);
}

/** Who gets a seat that no person has. @param {Table} table @param {Colour} colour @param {string | null} role */
function roleField(table, colour, role) {
  const giver = table.giver("seat", colour);
  /** @type {{value: string | null, label: string}[]} */
  const roles = [...roleOptions(), { value: null, label: t("web-nobody") }];
  const choice = select(
    roles,
    role,
    (role) => table.command({ type: "seat", colour, role }, giver),
    gives("seat", colour),
  );
  return !!giver && field(nameOf(table, colour), choice);
}

/** A field for each colour that may be rearranged. @param {Table} table */
export function arrangement(table) {
  const fields = table.scene.sides.flat().map((colour) => {
    const seat = table.seat(colour);
    return seat?.name ? swapField(table, colour) : roleField(table, colour, seat?.role ?? null);
  });
  return fields.filter(Boolean);
}

/** The ways to begin the game now. @param {Table} table */
export function startButtons(table) {
  const { seats, status } = table.view;
  const hasFree = table.freeSeats.length > 0;
  const hasPeople = seats.some(({ role }) => role === "human");
  const question = table.mine.length === 0 && hasPeople && t("online-start-unseated");
  const isFirst = status === "waiting";
  const label = t(hasFree ? "web-start-with-bots" : isFirst ? "web-start" : "web-start-now");
  const props = { class: isFirst && !hasFree ? "primary wide" : "wide", "data-key": "start" };
  return [
    commandButton(table, label, { type: "start", fill: defaults.free_seat_level }, { question, props }),
    table.listed("start")?.without_free_seats &&
      commandButton(table, t("web-start-without"), { type: "start" }, { question, props: { class: "wide" } }),
  ];
}
