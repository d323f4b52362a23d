// Taking a move back, in a practice game.

/** @import { Table } from "./table.js" */
import { button, h, patch } from "../dom.js";
import { t } from "../words.js";

/** @param {Table} table */
export function takeBack(table) {
  const node = h("div", { class: "take-back" });
  const draw = () => {
    const isOffered = table.view.settings.practice && table.view.status === "playing" && table.token;
    const ask = () => table.command({ type: "take-back" });
    patch(node, isOffered && button(t("web-take-back"), ask, { class: "quiet" }));
  };
  table.addEventListener("change", draw);
  draw();
  return node;
}
