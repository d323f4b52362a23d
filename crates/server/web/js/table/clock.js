// The time that is left for a roll or a move.

/** @import { TableView } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { speakAside } from "../announce.js";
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

/** When this view's clock starts for a seat that is played here, by this device's time. @param {Table} table @param {TableView} view */
export function clockStart(table, { deadline, settings, scene }) {
  const isMine = table.mine.some((colour) => colour === scene?.view?.player);
  return deadline !== null && isMine ? deadline - table.clockOffset - 1000 * settings.clock_seconds : Infinity;
}

/** @param {Table} table */
export function clock(table) {
  const node = h("p", { class: "clock", role: "timer" });
  let warnedOf = 0;
  const tick = () => {
    const { deadline } = table.view;
    node.hidden = deadline === null || table.link !== "online";
    if (deadline === null || node.hidden) return;
    // While an action is sent or shown, the view's clock has stopped and the next has not begun.
    const isStopped = table.isBehind || (table.due && !table.canAct);
    const left = isStopped ? Infinity : Math.ceil((deadline - table.clockOffset - Date.now()) / 1000);
    const seconds = Math.max(0, Math.min(left, table.view.settings.clock_seconds));
    const time = digits(seconds);
    patch(node, h("span", { class: "unseen" }, t("web-time-left", { time })), h("span", { "aria-hidden": true }, time));
    node.classList.toggle("hurry", seconds <= HURRY && !isStopped);
    if (seconds <= HURRY && table.canAct && warnedOf !== deadline) {
      warnedOf = deadline;
      speakAside(t("web-hurry", { seconds }));
    }
  };
  setInterval(tick, 500);
  table.addEventListener("change", tick);
  tick();
  return node;
}
