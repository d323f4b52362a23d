// Calling a player who is looking elsewhere: the tab's title, a chime, a buzz.

/** @import { Table } from "./table.js" */
import { settings } from "../settings.js";
import { sound } from "../sound.js";
import { t } from "../words.js";

/** @param {Table} table @returns {() => void} What to call after each change. */
export function attention(table) {
  /** @type {string | undefined} */
  let called;
  return () => {
    const due = table.due?.away ? undefined : table.due?.colour;
    const game = t("game", { game: table.view.game });
    document.title = due ? `● ${t("web-your-turn")} · ${game}` : `${game} · Cubilete`;
    if (due && due !== called) {
      sound("turn");
      if (settings.vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
    }
    called = due;
  };
}
