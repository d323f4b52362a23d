// Calling a player who is looking elsewhere: the tab's title, a chime, a buzz.

/** @import { Table } from "./table.js" */
import { speak } from "../announce.js";
import { settings } from "../settings.js";
import { sound } from "../sound.js";
import { t } from "../words.js";
import { holdUp, rematchWanted } from "./hold-ups.js";

/** @param {Table} table @returns {() => void} What to call after each change. */
export function attention(table) {
  let called = "";
  return () => {
    const due = table.due?.away ? undefined : table.due?.colour;
    const heldUp = holdUp(table);
    const call = due ? t("web-your-turn") : rematchWanted(table) || heldUp;
    const game = t("game", { game: table.view.game });
    document.title = call ? `● ${call} · ${game}` : `${game} · Cubilete`;
    const reason = due ?? call;
    if (reason && reason !== called) {
      sound("turn");
      if (settings.vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
      // A turn and a wish for a rematch are spoken with their events.
      if (call === heldUp) speak(heldUp);
    }
    called = reason;
  };
}
