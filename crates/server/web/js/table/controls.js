// The table's own panel: pause, links, resigning, leaving, and what the host can do.

/** @import { Done, SeatView } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { button, form, h } from "../dom.js";
import { change } from "../settings.js";
import { more, nameField, shareable } from "../widgets.js";
import { t } from "../words.js";
import { commandButton, gives } from "./commands.js";
import { addPlayer, invitation } from "./lobby.js";
import { keepMyPace, tableOptions } from "./options.js";
import { Panel } from "./panel.js";
import { nameOf } from "./players.js";
import { finishedGames } from "./reference.js";

const DANGER = { class: "danger" };

/** @param {Table} table @param {SeatView} seat */
function renameForm(table, { colour, name }) {
  const token = table.giver("rename", undefined, table.tokenOf(colour));
  const rename = async (/** @type {string} */ given) => {
    if ((await table.command({ type: "rename", name: given }, token)) && table.mine.length === 1)
      change({ name: given });
  };
  return (
    !!token &&
    form(
      { class: "entry", ...gives("rename") },
      (field) => rename(field("name")),
      nameField(t("web-your-name"), { value: name }),
      h("button", {}, t("web-rename")),
    )
  );
}

/**
 * What can be done about a person's seat, be it mine or another's.
 * @param {Table} table @param {SeatView} seat @param {(done: Done) => void} reissued
 */
function seatCommands(table, { colour }, reissued) {
  const name = nameOf(table, colour);
  const asking = (/** @type {string} */ id) => ({ question: t(id, { name }) });
  return [
    commandButton(table, t("web-stand-in"), { type: "stand-in", colour }),
    commandButton(table, t("web-hand-over"), { type: "hand-over", colour }, asking("web-hand-over-sure")),
    commandButton(
      table,
      t("web-reissue"),
      { type: "reissue", colour },
      { ...asking("web-reissue-sure"), done: reissued },
    ),
    commandButton(table, t("web-free"), { type: "seat", colour, role: "human" }, asking("web-free-sure")),
  ].filter(Boolean);
}

/** @param {Table} table @param {SeatView} seat */
function ownSeat(table, seat) {
  const token = table.tokenOf(seat.colour);
  const drop = () => table.exchangeToken(undefined, token);
  const own = more(
    t("web-seat-of", { name: nameOf(table, seat.colour) }),
    renameForm(table, seat),
    !table.isOnDevice && [
      shareable(t("web-return-link"), `${table.view.link}#token=${token}`),
      h("p", { class: "soft" }, t("web-return-link-help")),
      button(t("web-forget"), () => confirm(t("web-forget-sure")) && drop(), { "data-key": "forget" }),
    ],
    seatCommands(table, seat, (done) => table.exchangeToken(done.token, token)),
    commandButton(
      table,
      t("web-leave"),
      { type: "leave" },
      { token, question: t("web-leave-sure"), done: drop, props: DANGER },
    ),
  );
  // It stays open through a change of name.
  own.dataset.key = `own ${seat.colour}`;
  return own;
}

/** @param {Table} table @param {SeatView} seat @param {Map<string, string | undefined>} newLinks By seat and name. */
function othersSeat(table, seat, newLinks) {
  const holder = `${seat.colour} ${seat.name}`;
  const commands = seatCommands(table, seat, (done) => {
    newLinks.set(holder, done.return_link);
    table.changed();
  });
  const link = newLinks.get(holder);
  const title = t("web-manage", { name: nameOf(table, seat.colour) });
  return commands.length > 0 && more(title, commands, link && shareable(t("web-return-link"), link));
}

/** @param {Table} table @param {SeatView} seat */
function resignButton(table, { colour }) {
  const label = table.mine.length > 1 ? `${nameOf(table, colour)}: ${t("web-resign")}` : t("web-resign");
  const options = { token: table.tokenOf(colour), question: t("web-resign-sure"), props: DANGER };
  return commandButton(table, label, { type: "resign" }, options);
}

/** @param {Table} table */
function optionsFold(table) {
  const token = table.giver("settings");
  const set = (/** @type {object} */ changes) => table.command({ type: "settings", ...changes }, token);
  const fields = h(
    "div",
    { class: "stack", ...gives("settings") },
    tableOptions(table.view.settings, set, table.isOnDevice),
  );
  return !!token && more(t("web-table-options"), fields);
}

/** @param {Table} table */
export function controlsPanel(table) {
  const newLinks = new Map();
  keepMyPace(table);
  return new Panel(t("web-table"), () => {
    const { status, seats } = table.view;
    const others = seats.filter(({ name, colour }) => name !== null && !table.mine.includes(colour));
    // One element for both, so that the focus stays on it.
    const pausing = { props: { "data-key": "pause" } };
    return [
      commandButton(table, t("web-pause"), { type: "pause" }, pausing),
      commandButton(table, t("web-resume"), { type: "resume" }, pausing),
      !table.isOnDevice && more(t("web-invite"), invitation(table)),
      status !== "waiting" && addPlayer(table),
      table.seats.map((seat) => ownSeat(table, seat)),
      optionsFold(table),
      others.map((seat) => othersSeat(table, seat, newLinks)),
      finishedGames(table),
      table.seats.map((seat) => resignButton(table, seat)),
      commandButton(table, t("web-abandon"), { type: "abandon" }, { question: t("web-abandon-sure"), props: DANGER }),
    ];
  });
}
