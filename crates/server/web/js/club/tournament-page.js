// A tournament's page: for its players, its organisers, and anyone who has its link.

/** @import { TableDraw } from "../wire.js" */
import { attempt, speak } from "../announce.js";
import { button, focusOn, h, patch } from "../dom.js";
import { card, heading, linkButton, more, shareable } from "../widgets.js";
import { t } from "../words.js";
import { Organiser } from "./organiser.js";
import { keepFresh } from "./parts.js";
import { roundName, Tournament } from "./tournament.js";

/** The table at which this browser's player is awaited. @param {Tournament} tournament */
function ownTable({ view, round }) {
  return round?.tables.find(({ id }) => id === view.you.table?.table);
}

/** @param {Tournament} tournament @param {TableDraw} table */
function ownTableCard(tournament, table) {
  const { membership, view } = tournament;
  const go = () => attempt(() => membership.goToTable({ drawn: { tournament: view.id, table: table.id } }, true));
  const isOpen = table.online && view.status === "playing";
  return card(
    t("club-your-table", { number: table.number }),
    { "data-key": "own" },
    tournament.seating(table),
    isOpen
      ? button(t("club-go-to-table"), go, { class: "primary big" })
      : h("p", { class: "soft" }, table.online ? t("club-wait-for-clock") : t("club-on-wood-help")),
  );
}

/** @param {Tournament} tournament */
function aboutCard({ view, membership, route, page }) {
  const tieBreaks = [...view.tie_breaks.map((kind) => t("club-tie-break", { kind })), t("club-by-lot")];
  const facts = [
    `${t("game", { game: view.game })} · ${view.rules_summary}`,
    t("club-format-help", { format: view.format }),
    view.format === "rounds" && t("club-planned", { count: view.planned_rounds, final: String(view.final) }),
    view.time_limit_seconds > 0 && t("club-time-limit", { minutes: Math.ceil(view.time_limit_seconds / 60) }),
    t("club-points-are", { points: view.points.join(", ") }),
    t("club-ties-are", { list: tieBreaks.join(", ") }),
    t("club-seed-is", { seed: String(view.seed) }),
  ];
  return card(
    t("club-about"),
    {},
    h(
      "ul",
      {},
      facts.map((fact) => fact && h("li", {}, fact)),
    ),
    shareable(t("club-tournament-link"), view.link),
    h(
      "p",
      { class: "row" },
      linkButton(t("club-screen"), `${page}/screen`),
      view.rounds.length > 0 && linkButton(t("club-print-cards"), `${page}/cards`),
      view.you.organiser && linkButton(t("club-print-links"), `${page}/links`),
      membership.downloadButton(t("club-download-standings"), `${route}/standings.csv`, view.name),
    ),
  );
}

/** @param {HTMLElement} main @param {string} club @param {string} id */
export async function open(main, club, id) {
  const tournament = await Tournament.open(club, id);
  const organiser = tournament.view.you.organiser ? new Organiser(tournament) : undefined;
  const [top, parts] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  let news = "";
  const draw = () => {
    const { view, round, headline, membership } = tournament;
    const [own, bracket] = [ownTable(tournament), tournament.bracket()];
    const controls = organiser && ((/** @type {TableDraw} */ table) => organiser.tableControls(table));
    const earlier = view.rounds.slice(0, -1).reverse();
    const clubLink = membership.token ? h("a", { href: membership.page }, view.club) : view.club;
    patch(top, heading(view.name), h("p", { class: "soft" }, clubLink), h("p", { class: "headline" }, headline));
    patch(
      parts,
      own && ownTableCard(tournament, own),
      organiser?.nextStep(),
      round && card(roundName(round), { "data-key": "round" }, tournament.tables(round, controls)),
      card(t("club-standings"), {}, tournament.standings()),
      earlier.length > 0 && bracket && card(t("club-bracket"), {}, bracket),
      earlier.length > 0 &&
        (!bracket || !!organiser) &&
        card(
          t("club-earlier-rounds"),
          {},
          h(
            "div",
            {},
            earlier.map((it) => more(roundName(it), tournament.tables(it, controls))),
          ),
        ),
      aboutCard(tournament),
      organiser?.entriesCard(),
    );
    const latest = [headline, own ? t("club-your-table", { number: own.number }) : ""].join("\n");
    if (news && news !== latest) speak(latest);
    news = latest;
  };
  await attempt(async () => organiser?.refresh());
  tournament.addEventListener("change", draw);
  draw();
  const crowd = organiser ? 1 : tournament.view.standings.flatMap(({ entrant }) => entrant).length;
  const notice = keepFresh(() => tournament.refresh().then(() => organiser?.refresh()), crowd);
  main.append(notice, top, tournament.countdown.node, parts);
  focusOn(main);
}
