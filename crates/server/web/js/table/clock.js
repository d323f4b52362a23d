// The time that is left for a roll or a move.

/** @import { Table } from "./table.js" */
import { speak } from "../announce.js";
import { h, patch } from "../dom.js";
import { t } from "../words.js";

const HURRY = 10;

/** @param {number} seconds */
function digits(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
    .join(":");
}

/** @param {Table} table */
export function clock(table) {
  const node = h("p", { class: "clock", role: "timer" });
  let warnedOf = 0;
  const tick = () => {
    const { deadline } = table.view;
    node.hidden = deadline === null || table.link !== "online";
    if (deadline === null || node.hidden) return;
    const left = Math.ceil((deadline - table.clockOffset - Date.now()) / 1000);
    const seconds = Math.max(0, Math.min(left, table.view.settings.clock_seconds));
    patch(node, t("web-time-left", { time: digits(seconds) }));
    node.classList.toggle("hurry", seconds <= HURRY);
    if (seconds <= HURRY && table.canAct && warnedOf !== deadline) {
      warnedOf = deadline;
      speak(t("web-hurry", { seconds }));
    }
  };
  setInterval(tick, 500);
  table.addEventListener("change", tick);
  tick();
  return node;
}
