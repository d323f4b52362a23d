// Who plays, and how each stands.

/** @import { Colour, PlayerView, SeatView } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { token } from "../board/marks.js";
import { h } from "../dom.js";
import { t } from "../words.js";

/** @param {Table} table @param {Colour} colour */
export function nameOf(table, colour) {
  return table.view.seats.find((seat) => seat.colour === colour)?.name ?? t("colour", { colour });
}

/** A few words on who has a seat, and with whom. @param {Table} table @param {SeatView} seat */
export function seatNotes(table, seat) {
  const { colour, name, role, partner, away } = seat;
  const isAbsent = name !== null && !table.view.presence.present.includes(colour);
  const notes = [
    name !== null && name !== t("colour", { colour }) && t("colour", { colour }),
    role !== "human" && t("role", { role }),
    table.isFree(seat) && t("web-free-seat"),
    table.mine.includes(colour) ? t("web-this-device") : isAbsent && t("web-not-connected"),
    table.view.host === colour &&
      table.view.seats.some((other) => other !== seat && other.role === "human") &&
      t("web-host"),
    away && t("web-bot-stands-in"),
    partner && t("web-partner", { name: nameOf(table, partner) }),
  ];
  return notes.filter(Boolean);
}

/** @param {Table} table @param {PlayerView} player */
function playerRow(table, { colour, label, progress, place, chips, phase, done }) {
  const seat = table.view.seats.find((seat) => seat.colour === colour);
  const notes = [...(seat ? seatNotes(table, seat) : []), phase, chips !== null && t("chips", { chips })];
  return h(
    "li",
    { "data-key": colour, "data-colour": colour, "aria-current": table.game?.player === colour },
    token(colour),
    h(
      "span",
      { class: "who" },
      h("b", {}, seat?.name ?? label),
      h("small", {}, ` ${notes.filter(Boolean).join(" · ")}`),
    ),
    h(
      "span",
      { class: "standing" },
      h("small", {}, place ? t("web-place", { place }) : t("web-done", { count: done, game: table.view.game })),
      h("progress", { max: 100, value: progress, "aria-label": t("web-progress", { name: label }) }),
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
