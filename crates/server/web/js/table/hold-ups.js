// What a table waits for that the people on this device can mend, though it is not their turn.

/** @import { Colour } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { h } from "../dom.js";
import { t } from "../words.js";
import { commandButton } from "./commands.js";
import { nameOf } from "./players.js";

/** The hold-up in a sentence, or an empty text. @param {Table} table */
export function holdUp(table) {
  const cause = table.holdUp;
  if (cause?.type === "absent-player") return t("online-absent", { name: nameOf(table, cause.colour) });
  if (cause?.type === "absent-host") return t("online-host-absent");
  return cause?.type === "table-full" ? t("online-table-full") : "";
}

/** Who else has asked for a rematch that still waits for someone here, or an empty text. @param {Table} table */
export function rematchWanted(table) {
  const asking = table.view.seats.filter(({ ready, colour }) => ready && !table.mine.includes(colour));
  const names = asking.map(({ colour }) => nameOf(table, colour)).join(", ");
  return names && table.giver("rematch") ? t("web-rematch-wanted", { names, count: asking.length }) : "";
}

/** Offers a bot in the place of the absent person whose turn it is. @param {Table} table */
export function standInCard(table) {
  if (table.holdUp?.type !== "absent-player") return false;
  const { colour } = table.holdUp;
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
