// A tournament on paper: a card and a result sheet for each table, and each player's own link.

/** @import { ClubDone, ClubView, RoundView, TableDraw } from "../wire.js" */
import { attempt } from "../announce.js";
import { token } from "../board/marks.js";
import { button, h } from "../dom.js";
import { heading, linkButton } from "../widgets.js";
import { t } from "../words.js";
import { qrCode, tableHead } from "./parts.js";
import { colourNames, roundName, Tournament } from "./tournament.js";

/** The card that stands on a table, and the sheet that comes back from it. @param {Tournament} tournament @param {RoundView} round @param {TableDraw} table */
async function tableCard(tournament, round, { number, entrants, colours, online }) {
  const { name, link, time_limit_seconds: seconds } = tournament.view;
  const line = (/** @type {number} */ seat) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        colours[seat].map(token),
        ` ${tournament.nameOf(entrants[seat])}`,
        h("small", {}, ` ${colourNames(colours[seat])}`),
      ),
      [h("td"), h("td"), h("td")],
    );
  const headings = [t("club-player"), t("club-place-heading"), t("club-chips"), t("club-signature")];
  const notes = [
    online ? t("club-card-online") : t("club-card-wood"),
    seconds > 0 && t("club-time-limit", { minutes: Math.ceil(seconds / 60) }),
  ];
  return h(
    "section",
    { class: "slip" },
    h(
      "div",
      { class: "masthead" },
      h(
        "div",
        {},
        h("h2", {}, t("club-table", { number })),
        h("p", {}, `${name} · ${roundName(round)}`),
        notes.map((note) => note && h("p", { class: "soft" }, note)),
      ),
      await qrCode(link),
    ),
    h("table", {}, tableHead(headings), h("tbody", {}, [...entrants.keys()].map(line))),
  );
}

/** @param {Tournament} tournament */
async function tableCards(tournament) {
  const { round } = tournament;
  if (!round) return [h("p", {}, t("club-not-drawn"))];
  return Promise.all(round.tables.map((table) => tableCard(tournament, round, table)));
}

/** A slip for each player whose link this device was given, and a way to give the others new ones. @param {Tournament} tournament */
async function playerLinks({ membership, view }) {
  /** @type {ClubView} */
  const club = await membership.ask();
  const playing = new Set(view.standings.flatMap(({ entrant }) => entrant));
  const players = club.members.filter(({ id }) => playing.has(id) && id !== view.you.member);
  const [known, unknown] = [true, false].map((isKnown) =>
    players.filter(({ id }) => !!membership.tokenOf(id) === isKnown),
  );
  const slip = async (/** @type {{id: string, name: string}} */ { id, name }) =>
    h(
      "section",
      { class: "slip own" },
      h(
        "div",
        { class: "masthead" },
        h("div", {}, h("h2", {}, name), h("p", {}, view.name), h("p", { class: "soft" }, t("club-slip-help"))),
        await qrCode(`${view.link}#token=${membership.tokenOf(id)}`),
      ),
    );
  const names = unknown.map(({ name }) => name).join(", ");
  const reissue = async () => {
    for (const { id: member } of unknown) {
      /** @type {ClubDone} */
      const done = await membership.ask("/commands", { body: { type: "reissue", member } });
      membership.keepTokenOf(member, done.token);
    }
    location.reload();
  };
  const offer = h(
    "div",
    { class: "card unprinted" },
    h("p", {}, t("club-links-unknown", { names })),
    button(t("club-reissue-these"), () => confirm(t("club-reissue-sure", { name: names })) && attempt(reissue)),
  );
  return [...(view.you.organiser && names ? [offer] : []), ...(await Promise.all(known.map(slip)))];
}

/** @param {HTMLElement} main @param {string} club @param {string} id @param {"cards" | "links"} sheet */
export async function open(main, club, id, sheet) {
  const tournament = await Tournament.open(club, id);
  const slips = await (sheet === "cards" ? tableCards(tournament) : playerLinks(tournament));
  const controls = [
    button(t("web-print-now"), () => print(), { class: "primary" }),
    linkButton(t("club-back-to-tournament"), tournament.page),
  ];
  main.classList.add("paper");
  main.append(
    h(
      "div",
      { class: "stack unprinted" },
      heading(sheet === "cards" ? t("club-print-cards") : t("club-print-links")),
      h("p", { class: "row" }, controls),
    ),
    ...slips,
  );
}
