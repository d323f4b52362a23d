// Taking a move back, in a practice game.

/** @import { Table } from "./table.js" */
import { h, patch } from "../dom.js";
import { t } from "../words.js";
import { commandButton } from "./commands.js";

/** @param {Table} table */
export function takeBack(table) {
  const node = h("div", { class: "take-back" });
  const draw = () =>
    patch(node, commandButton(table, t("web-take-back"), { type: "take-back" }, { props: { class: "quiet" } }));
  table.addEventListener("change", draw);
  draw();
  return node;
}
