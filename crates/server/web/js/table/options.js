// A table's settings, which are chosen at set-up and can be changed by the host.

/** @import { TableSettings } from "../wire.js" */
import { field, select, toggle } from "../widgets.js";
import { t } from "../words.js";

/** How long a bot waits at each pace, in milliseconds. */
export const BOT_PACES = { slow: 2000, normal: 1100, fast: 500, instant: 0 };
const CLOCKS = [0, 15, 30, 60, 300, 86_400];

/** @param {number} seconds */
function clockLabel(seconds) {
  if (seconds % 3600 === 0 && seconds > 0) return t("web-hours", { count: seconds / 3600 });
  return seconds % 60 === 0 && seconds > 0
    ? t("web-minutes", { count: seconds / 60 })
    : t("web-seconds", { count: seconds });
}

/** @typedef {Omit<TableSettings, "wait_for_host" | "practice">} Chosen */

/** @param {Chosen} chosen @param {(changes: Partial<Chosen>) => unknown} set */
export function tableOptions(chosen, set) {
  const clocks = [...new Set([...CLOCKS, chosen.clock_seconds])].map((value) => ({ value, label: clockLabel(value) }));
  const paces = Object.entries(BOT_PACES).map(([pace, value]) => ({ value, label: t("web-pace-name", { pace }) }));
  const [nearest] = [...paces].sort((a, b) => Math.abs(a.value - chosen.pace_ms) - Math.abs(b.value - chosen.pace_ms));
  return [
    field(
      t("web-clock"),
      select(clocks, chosen.clock_seconds, (clock_seconds) => set({ clock_seconds })),
      t("web-clock-help"),
    ),
    field(
      t("web-bot-pace"),
      select(paces, nearest.value, (pace_ms) => set({ pace_ms })),
    ),
    toggle(t("web-allow-hints"), chosen.hints, (hints) => set({ hints })),
    toggle(t("web-allow-chat"), chosen.chat, (chat) => set({ chat })),
    toggle(t("web-public"), chosen.public, (isPublic) => set({ public: isPublic }), t("web-public-help")),
  ];
}
