// The waiting room: sitting down, and inviting the others.

/** @import { Table } from "./table.js" */
import { attempt } from "../announce.js";
import { form, h } from "../dom.js";
import { change, settings } from "../settings.js";
import { address } from "../site.js";
import { card, more, nameField, once, shareable } from "../widgets.js";
import { t } from "../words.js";
import { commandButton } from "./commands.js";
import { holdUp } from "./hold-ups.js";
import { arrangement, seatList, startButtons } from "./seating.js";
import { join } from "./seats.js";

/** @param {Table} table */
function hasFreeSeat(table) {
  return !table.view.club?.tournament && table.freeSeats.length > 0;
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
  return form(
    { class: "stack" },
    (field, node) => sitDown(table, field("name"), node),
    nameField(t(isFirst ? "web-your-name" : "web-their-name"), {
      autocomplete: isFirst ? "given-name" : "off",
      value: isFirst && settings.name,
      "data-focus": isFirst,
    }),
    h("button", { class: isFirst && "primary" }, t("web-sit-down")),
  );
}

/** @param {Table} table */
export function joinCard(table) {
  return (
    !table.isMember &&
    hasFreeSeat(table) &&
    card(t("web-join-title", { game: t("game", { game: table.view.game }) }), {}, joinForm(table))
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
      ),
    ),
    commandButton(table, t("web-new-code"), { type: "new-code" }, { props: { class: isValid && "quiet" } }),
  ];
}

/** @param {Table} table */
function seatsCard(table) {
  const fields = arrangement(table);
  const waitsFor = table.view.settings.wait_for_host ? "web-wait-host" : "web-wait-players";
  const call = holdUp(table);
  return card(
    t("web-waiting-room"),
    {},
    seatList(table),
    call ? h("p", {}, h("b", {}, call)) : !table.hostToken && h("p", { class: "soft" }, t(waitsFor)),
    startButtons(table),
    fields.length > 0 && more(t("web-arrange"), fields),
    addPlayer(table),
  );
}

/** @param {Table} table */
export function lobby(table) {
  const invite = hasFreeSeat(table) && !table.isOnDevice && card(t("web-invite"), {}, invitation(table));
  const seats = seatsCard(table);
  return [table.mine.length === 0 && joinCard(table), ...(table.hostToken ? [invite, seats] : [seats, invite])];
}
