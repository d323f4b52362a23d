// A tournament for a projector: the clock, the tables, and the standings or the bracket. It needs no touch.

import { h, patch } from "../dom.js";
import { pageSignal } from "../site.js";
import { card, heading } from "../widgets.js";
import { t } from "../words.js";
import { keepFresh, qrCode } from "./parts.js";
import { roundName, Tournament } from "./tournament.js";

const TURN_MS = 12_000;
/** How much of a bracket fits on a wall: its last rounds, once they have few tables. */
const [MOST_COLUMNS, MOST_IN_A_COLUMN] = [3, 8];

/** Shows the next screenful of whatever does not fit, and after the last the first. @param {Element} part */
function turnPage(part) {
  const isAtEnd = part.scrollTop + part.clientHeight >= part.scrollHeight - 1;
  if (!part.matches(":hover, :focus-within")) part.scrollTo(0, isAtEnd ? 0 : part.scrollTop + 0.85 * part.clientHeight);
}

/** @param {HTMLElement} main @param {string} club @param {string} id */
export async function open(main, club, id) {
  const tournament = await Tournament.open(club, id);
  const [titles, parts] = [h("div", { class: "titles" }), h("div", { class: "parts" })];
  const draw = () => {
    const { view, round, headline } = tournament;
    const fits = view.rounds.slice(-MOST_COLUMNS).filter(({ tables }) => tables.length <= MOST_IN_A_COLUMN);
    const bracket = fits.length > 1 && fits[fits.length - 1] === round && tournament.bracket(fits);
    const props = { tabindex: 0 };
    patch(titles, heading(view.name), h("p", { class: "headline" }, headline));
    patch(
      parts,
      bracket
        ? card(t("club-bracket"), props, bracket)
        : round && card(roundName(round), { ...props, "data-key": "round" }, tournament.tables(round)),
      card(t("club-standings"), props, tournament.standings()),
    );
  };
  tournament.addEventListener("change", draw);
  draw();
  const turning = setInterval(() => [...parts.children].forEach(turnPage), TURN_MS);
  pageSignal().addEventListener("abort", () => clearInterval(turning));
  navigator.wakeLock?.request().catch(() => undefined);
  main.className = "club projected";
  const top = h("div", { class: "masthead" }, titles, tournament.countdown.node, await qrCode(tournament.view.link));
  main.append(
    keepFresh(() => tournament.refresh()),
    top,
    parts,
  );
}
