// Who plays, and how each stands.

/** @import { Colour, PlayerView, SeatView } from "../wire.js" */
/** @import { Table } from "./table.js" */

import { token } from "../board/marks.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { isFree } from "./seats.js";

/** The name, with the colour if someone else has it too, or else the colour. @param {Table} table @param {Colour} colour */
export function nameOf(table, colour) {
  const { name, namesake } = table.seat(colour) ?? {};
  const title = t("colour", { colour });
  return name && namesake ? t("name-with-colour", { name, colour: title }) : (name ?? title);
}

/** A few words on who has a seat, and with whom. @param {Table} table @param {SeatView} seat */
export function seatNotes(table, seat) {
  const { colour, name, role, partner, away, ready, resigned, namesake, wins } = seat;
  const { present, absent } = table.view.presence;
  const gone =
    name !== null && !present.includes(colour) && t(absent?.includes(colour) ? "web-absent" : "web-not-connected");
  // Those who share a device are not each "you".
  const here = table.mine.length === 1 ? t("web-this-device") : !table.isOnDevice && t("web-on-device");
  const notes = [
    name !== null && !namesake && name !== t("colour", { colour }) && t("colour", { colour }),
    role !== "human" && t("role", { role }),
    isFree(seat) && t("web-free-seat"),
    table.mine.includes(colour) ? here : gone,
    table.view.host === colour &&
      !table.isOnDevice &&
      table.view.seats.some((other) => other !== seat && other.role === "human") &&
      t("web-host"),
    resigned && t("online-resigned"),
    away && t("web-bot-stands-in"),
    ready && t("web-wants-rematch"),
    wins > 0 && t("online-wins", { count: wins }),
    partner && t("web-partner", { name: nameOf(table, partner) }),
  ];
  return notes.filter(Boolean);
}

/** @param {Table} table @param {PlayerView} player */
function playerRow(table, { colour, label, progress, place, chips, phase, done }) {
  const seat = table.seat(colour);
  const notes = [...(seat ? seatNotes(table, seat) : []), phase, chips !== null && t("chips", { chips })];
  return h(
    "li",
    { "data-key": colour, "data-colour": colour, "aria-current": table.game?.player === colour },
    token(colour),
    h(
      "span",
      { class: "who" },
      h("b", {}, seat?.name ? nameOf(table, colour) : label),
      h("small", {}, ` ${notes.filter(Boolean).join(" · ")}`),
    ),
    h(
      "span",
      { class: "standing" },
      h("small", {}, place ? t("web-place", { place }) : t("web-done", { count: done, game: table.view.game })),
      // Orca would speak each change of a progress bar, so it gets words that stay silent.
      h("progress", { max: 100, value: progress, "aria-hidden": true }),
      h(
        "span",
        { class: "unseen" },
        `${t("web-progress", { name: label })}: ${t("web-percent", { percent: progress })}`,
      ),
    ),
  );
}

/** @param {Table} table */
export function players(table) {
  const { spectators } = table.view.presence;
  return (
    table.game &&
    h(
      "section",
      { class: "card players" },
      h("h2", { class: "unseen" }, t("web-players")),
      h(
        "ul",
        { class: "people" },
        table.game.players.map((player) => playerRow(table, player)),
      ),
      spectators > 0 && h("p", { class: "soft" }, t("web-spectators", { count: spectators })),
    )
  );
}
