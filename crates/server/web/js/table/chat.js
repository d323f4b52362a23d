// The table's chat.

/** @import { LogPage, Logged } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { complain } from "../announce.js";
import { form, h } from "../dom.js";
import { once, textField } from "../widgets.js";
import { t } from "../words.js";
import { gives } from "./commands.js";
import { logList } from "./history.js";
import { Panel } from "./panel.js";

const SHOWN = 100;

/** @param {Table} table */
export function chatPanel(table) {
  /** What was said before this page opened. @type {Logged[]} */
  let past = [];
  let readUpTo = table.view.seq;
  const said = () => {
    const recent = table.log.filter(({ event }) => event.type === "chat");
    return [...past.filter(({ seq }) => seq < (recent[0]?.seq ?? Infinity)), ...recent].slice(-SHOWN);
  };
  const send = once(async (/** @type {string} */ text, /** @type {HTMLFormElement} */ node) => {
    // What was typed stays until the server has taken it.
    if (
      text &&
      (await table.command({ type: "chat", text }, table.giver("chat"))) &&
      node.querySelector("input")?.value.trim() === text
    )
      node.reset();
  });
  const entry = () =>
    form(
      { class: "entry", ...gives("chat") },
      (field, node) => send(field("text"), node),
      textField(t("web-chat-message"), { name: "text", enterkeyhint: "send" }),
      h("button", {}, t("web-send")),
    );
  const content = () => {
    readUpTo = Math.max(readUpTo, ...said().map(({ seq }) => seq));
    panel.flag("");
    return [
      said().length > 0 && logList(t("web-chat"), said()),
      table.giver("chat") ? entry() : h("p", {}, t("web-chat-needs-seat")),
    ];
  };
  const isShown = () => {
    const count = said().filter(({ seq }) => seq > readUpTo).length;
    panel.flag(count ? t("web-unread", { count }) : "");
    return table.view.settings.chat;
  };
  /** @type {Panel} */
  const panel = new Panel(t("web-chat"), content, isShown);
  table.get("/chat").then((/** @type {LogPage} */ page) => {
    past = page.events;
    panel.draw();
  }, complain);
  return panel;
}
