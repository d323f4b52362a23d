// A table's settings, which are chosen at set-up and can be changed by the host.

/** @import { TableSettings } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { defaults } from "../defaults.js";
import { change, settings } from "../settings.js";
import { pageSignal } from "../site.js";
import { field, select, toggle } from "../widgets.js";
import { t } from "../words.js";

/** @typedef {Pick<TableSettings, "clock_seconds" | "hints" | "chat" | "public"> & {pace_ms?: number}} Chosen */
/** @typedef {(changes: Partial<Chosen>) => unknown} SetOptions */

/** The last pace of mine that the table on show knows of. @type {typeof settings.pace | undefined} */
let told;

/** The pace of a table that keeps the one in my settings. */
function myPace() {
  return defaults.paces.find(({ pace }) => pace === settings.pace) ?? defaults.paces[0];
}

/** @param {number} seconds @param {SetOptions} set */
function clockField(seconds, set) {
  const clocks = defaults.clocks.map(({ seconds, title }) => ({ value: seconds, label: title }));
  // A program may have opened the table with any other time.
  if (!clocks.some(({ value }) => value === seconds))
    clocks.push({ value: seconds, label: t("web-seconds", { count: seconds }) });
  const choice = select(clocks, seconds, (clock_seconds) => set({ clock_seconds }));
  return field(t("web-clock"), choice, t("web-clock-help"));
}

/** The bots' pace is also the host's own, so that the host's screen keeps up. @param {number} shown @param {SetOptions} set */
function paceField(shown, set) {
  const distance = (/** @type {{pace_ms: number}} */ { pace_ms }) => Math.abs(pace_ms - shown);
  const [nearest] = [...defaults.paces].sort((a, b) => distance(a) - distance(b));
  const paces = defaults.paces.map(({ pace, title }) => ({ value: pace, label: title }));
  const choose = (/** @type {typeof settings.pace} */ pace) => {
    told = pace;
    change({ pace });
    set({ pace_ms: myPace().pace_ms });
  };
  return field(t("web-bot-pace"), select(paces, nearest.pace, choose));
}

/** @param {Chosen} chosen @param {SetOptions} set @param {boolean} [isOnDevice] Then nobody else can come or talk. */
export function tableOptions(chosen, set, isOnDevice = false) {
  const shared = () => [
    clockField(chosen.clock_seconds, set),
    toggle(t("web-allow-chat"), chosen.chat, (chat) => set({ chat })),
    toggle(t("web-public"), chosen.public, (isPublic) => set({ public: isPublic }), t("web-public-help")),
  ];
  return [
    toggle(t("web-allow-hints"), chosen.hints, (hints) => set({ hints })),
    paceField(chosen.pace_ms ?? myPace().pace_ms, set),
    ...(isOnDevice ? [] : shared()),
  ];
}

/** While nobody else has a seat, the bots keep to my pace, wherever and whenever I chose it. @param {Table} table */
export function keepMyPace(table) {
  // A table that waits for others keeps its pace until I change mine.
  told = table.freeSeats.length > 0 ? settings.pace : undefined;
  const follow = () => {
    const isAlone = table.view.seats.every(({ name, colour }) => name === null || table.mine.includes(colour));
    if (told === settings.pace || !isAlone || !table.hostToken) return;
    told = settings.pace;
    const { pace_ms } = myPace();
    if (pace_ms !== table.view.settings.pace_ms) table.command({ type: "settings", pace_ms }, table.hostToken);
  };
  addEventListener("settings", follow, { signal: pageSignal() });
  follow();
}
