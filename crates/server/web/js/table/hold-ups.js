// What a table waits for that the people on this device can mend, though it is not their turn.

/** @import { Colour } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { h } from "../dom.js";
import { t } from "../words.js";
import { commandButton } from "./commands.js";
import { nameOf } from "./players.js";

/** The absent person whose turn it is, if a bot may be asked to stand in. @param {Table} table */
function absentPlayer(table) {
  const due = table.game?.player;
  return due && table.view.presence.absent?.includes(due) && table.giver("stand-in", due) ? due : undefined;
}

/** The hold-up in a sentence, or an empty text. @param {Table} table */
export function holdUp(table) {
  const { status, seats } = table.view;
  const absent = absentPlayer(table);
  if (absent) return t("web-is-absent", { name: nameOf(table, absent) });
  if (!table.giver("start") || status !== "waiting") return "";
  if (!table.hostToken) return t("web-host-absent");
  return seats.some((seat) => table.isFree(seat)) ? "" : t("web-table-full");
}

/** Who else has asked for a rematch that still waits for someone here, or an empty text. @param {Table} table */
export function rematchWanted(table) {
  const asking = table.view.seats.filter(({ ready, colour }) => ready && !table.mine.includes(colour));
  const names = asking.map(({ colour }) => nameOf(table, colour)).join(", ");
  return names && table.giver("rematch") ? t("web-rematch-wanted", { names, count: asking.length }) : "";
}

/** Offers a bot in the place of the absent person whose turn it is. @param {Table} table */
export function standInCard(table) {
  const colour = absentPlayer(table);
  if (!colour) return false;
  const label = t("web-stand-in-for", { name: nameOf(table, colour) });
  return h(
    "div",
    { class: "card", "data-key": "stand-in" },
    h("p", {}, holdUp(table)),
    commandButton(table, label, { type: "stand-in", colour }, { props: { class: "primary" } }),
  );
}

/** For each seat here in which a bot stands in, the button that takes it back. @param {Table} table */
export function backButtons(table) {
  const back = (/** @type {Colour} */ colour) => {
    const options = { token: table.tokenOf(colour), props: { class: "wide" } };
    return commandButton(table, t("web-back", { name: nameOf(table, colour) }), { type: "back" }, options);
  };
  return table.mine.map(back);
}
