// The table's own panel: pause, links, leaving, and what the host can do.

/** @import { Command, SeatView } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { button, form, h } from "../dom.js";
import { change } from "../settings.js";
import { more, shareable, textField } from "../widgets.js";
import { t } from "../words.js";
import { addPlayer, invitation } from "./lobby.js";
import { keepMyPace, tableOptions } from "./options.js";
import { Panel } from "./panel.js";

/** @param {Table} table @param {SeatView} seat */
function ownSeat(table, { colour, name }) {
  const token = table.tokenOf(colour);
  const leave = async () => {
    if (confirm(t("web-leave-sure")) && (await table.command({ type: "leave" }, token)))
      table.exchangeToken(undefined, token);
  };
  const rename = async (/** @type {string} */ given) => {
    if ((await table.command({ type: "rename", name: given }, token)) && table.mine.length === 1)
      change({ name: given });
  };
  const own = more(
    t("web-seat-of", { name: name ?? "" }),
    form(
      { class: "entry" },
      (field) => rename(field("name")),
      textField(t("web-your-name"), { name: "name", value: name, required: true, maxlength: 40 }),
      h("button", {}, t("web-rename")),
    ),
    shareable(t("web-return-link"), `${table.view.link}#token=${token}`),
    h("p", { class: "soft" }, t("web-return-link-help")),
    button(t("web-leave"), leave, { class: "danger" }),
  );
  // It stays open through a change of name.
  own.dataset.key = `own ${colour}`;
  return own;
}

/** @param {Table} table @param {SeatView} seat @param {Map<string, string>} reissued New return links, by colour. */
function hostedSeat(table, { colour, name, away }, reissued) {
  const isMine = table.mine.includes(colour);
  const order = (/** @type {string} */ label, /** @type {Command} */ command, question = "") =>
    button(label, () => (!question || confirm(question)) && table.asHost(command), { "data-key": label });
  const reissue = async () => {
    const old = table.tokenOf(colour);
    if (!confirm(t("web-reissue-sure"))) return;
    const done = await table.asHost({ type: "reissue", colour });
    if (!done?.token || !done.return_link) return;
    reissued.set(colour, done.return_link);
    if (old) table.exchangeToken(done.token, old);
    table.changed();
  };
  const link = reissued.get(colour);
  return more(
    t("web-manage", { name: name ?? "" }),
    table.view.status === "playing" && !away && order(t("web-stand-in"), { type: "stand-in", colour }),
    table.view.host !== colour &&
      order(t("web-hand-over"), { type: "hand-over", colour }, t("web-hand-over-sure", { name: name ?? "" })),
    button(t("web-reissue"), reissue, { "data-key": "reissue" }),
    link && shareable(t("web-return-link"), link),
    !isMine && order(t("web-free"), { type: "seat", colour, role: "human" }, t("web-free-sure", { name: name ?? "" })),
  );
}

/** @param {Table} table */
export function controlsPanel(table) {
  const reissued = new Map();
  keepMyPace(table);
  return new Panel(t("web-table"), () => {
    const { status, seats, settings } = table.view;
    const isOn = status === "playing" || status === "paused";
    const pause = () => table.command({ type: status === "paused" ? "resume" : "pause" });
    const abandon = () => confirm(t("web-abandon-sure")) && table.asHost({ type: "abandon" });
    return [
      isOn &&
        table.token &&
        button(t(status === "paused" ? "web-resume" : "web-pause"), pause, { "data-key": "pause" }),
      more(t("web-invite"), invitation(table)),
      status !== "waiting" && addPlayer(table),
      table.seats.map((seat) => ownSeat(table, seat)),
      table.hostToken && [
        more(
          t("web-table-options"),
          tableOptions(settings, (changes) => table.asHost({ type: "settings", ...changes })),
        ),
        ...seats.filter((seat) => seat.name !== null).map((seat) => hostedSeat(table, seat, reissued)),
        isOn && button(t("web-abandon"), abandon, { class: "danger", "data-key": "abandon" }),
      ],
    ];
  });
}
