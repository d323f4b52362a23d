// The waiting room: sitting down, inviting the others, arranging the seats and starting.

import { attempt } from "../announce.js";
import { token } from "../board/marks.js";
import { defaults } from "../defaults.js";
import { button, form, h } from "../dom.js";
import { change, settings } from "../settings.js";
/** @import { Colour } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { address } from "../site.js";
import { card, field, more, once, roleOptions, select, shareable, textField } from "../widgets.js";
import { t } from "../words.js";
import { nameOf, seatNotes } from "./players.js";
import { join } from "./seats.js";

/** @param {Table} table */
function hasFreeSeat(table) {
  return table.view.seats.some((seat) => table.isFree(seat));
}

const sitDown = once(
  async (/** @type {Table} */ table, /** @type {string} */ name, /** @type {HTMLFormElement} */ node) => {
    const isFirst = table.mine.length === 0;

    const hostToken = isFirst ? table.hostToken : undefined;
    const token = await attempt(() => join(table.view, name, { hostToken }));

    if (!token) return;
    if (isFirst) change({ name });
    node.reset();
    table.exchangeToken(token);
  },
);

/** @param {Table} table */
function joinForm(table) {
  const isFirst = table.mine.length === 0;
  const props = { name: "name", required: true, maxlength: 40, autocomplete: isFirst ? "given-name" : "off" };
  return form(
    { class: "stack" },
    (field, node) => sitDown(table, field("name"), node),
    textField(t(isFirst ? "web-your-name" : "web-their-name"), {
      ...props,
      value: isFirst && settings.name,
      "data-focus": isFirst,
    }),
    h("button", { class: isFirst && "primary" }, t("web-sit-down")),
  );
}

/** @param {Table} table */
export function joinCard(table) {
  return (
    hasFreeSeat(table) && card(t("web-join-title", { game: t("game", { game: table.view.game }) }), {}, joinForm(table))
  );
}

/** @param {Table} table */
export function addPlayer(table) {
  return table.mine.length > 0 && hasFreeSeat(table) && more(t("web-add-player"), joinForm(table));
}

/** The link, its QR code and the code to read out. @param {Table} table */
export function invitation(table) {
  const { link, code } = table.view;
  const isValid = code.expires > Date.now() + table.clockOffset;
  return [
    shareable(t("web-link"), link),
    h(
      "div",
      { class: "invite" },
      h("img", { src: address("/web/qr", { link }), width: 140, height: 140, alt: t("web-qr") }),
      h(
        "p",
        {},
        isValid
          ? [
              t("web-code-help", { site: new URL(link).host }),
              " ",
              h("b", { class: "code" }, code.digits.replace(/(\d{4})(?=\d)/g, "$1 ")),
            ]
          : t("web-code-expired"),
        !isValid && table.hostToken && button(t("web-new-code"), () => table.asHost({ type: "new-code" })),
      ),
    ),
  ];
}

/** @param {Table} table @param {Colour} colour */
function arrangeSeat(table, colour) {
  const seat = table.view.seats.find((seat) => seat.colour === colour);
  const name = nameOf(table, colour);
  if (seat?.name) {
    const others = table.view.seats
      .filter((other) => other !== seat)
      .map((other) => ({ value: other.colour, label: nameOf(table, other.colour) }));
    const swap = (/** @type {Colour} */ b) => table.asHost({ type: "swap", a: colour, b });
    return field(t("web-swap", { name }), select([{ value: colour, label: "—" }, ...others], colour, swap));
  }
  /** @type {{value: string | null, label: string}[]} */
  const roles = [...roleOptions(), { value: null, label: t("web-nobody") }];
  return field(
    name,
    select(roles, seat?.role ?? null, (role) => table.asHost({ type: "seat", colour, role })),
  );
}

/** @param {Table} table */
function seatsCard(table) {
  const { seats } = table.view;
  const last = table.mine[table.mine.length - 1];
  const rows = seats.map((seat) => {
    const { colour } = seat;
    const sit = () => table.command({ type: "sit", colour }, table.tokenOf(last));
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
      last &&
        table.isFree(seat) &&
        button(t("web-sit-here"), sit, { "aria-label": `${t("web-sit-here")}: ${t("colour", { colour })}` }),
    );
  });
  const hasFree = hasFreeSeat(table);
  const people = seats.filter((seat) => !table.isFree(seat)).length;
  const start = (/** @type {string | undefined} */ fill) => () => table.asHost({ type: "start", fill });
  const hosting = [
    button(t(hasFree ? "web-start-with-bots" : "web-start"), start(hasFree ? defaults.free_seat_level : undefined), {
      class: !hasFree && "primary",
      "data-key": "start",
    }),
    hasFree && people > 1 && button(t("web-start-without"), start(undefined), { "data-key": "without" }),
    more(
      t("web-arrange"),
      table.scene.sides.flat().map((colour) => arrangeSeat(table, colour)),
    ),
  ];
  const waiting = h(
    "p",
    { class: "soft" },
    t(table.view.settings.wait_for_host ? "web-wait-host" : "web-wait-players"),
  );
  return card(
    t("web-waiting-room"),
    {},
    h("ul", { class: "people" }, rows),
    table.hostToken ? hosting : waiting,
    addPlayer(table),
  );
}

/** @param {Table} table */
export function lobby(table) {
  const invite = hasFreeSeat(table) && card(t("web-invite"), {}, invitation(table));
  const seats = seatsCard(table);
  return [table.mine.length === 0 && joinCard(table), ...(table.hostToken ? [invite, seats] : [seats, invite])];
}
