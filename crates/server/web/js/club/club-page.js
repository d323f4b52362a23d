// A club's own page.

/** @import { ClubTable, Enrolled } from "../wire.js" */
import { attempt } from "../announce.js";
import { button, focusOn, form, h, patch } from "../dom.js";
import { tableLink } from "../pages/table-list.js";
import { change, settings } from "../settings.js";
import { card, heading, linkButton, nameField, once } from "../widgets.js";
import { t } from "../words.js";
import { Club } from "./club.js";
import { League } from "./league.js";
import { fromLink, Membership } from "./membership.js";
import { NewTournament } from "./new-tournament.js";
import { keepFresh } from "./parts.js";
import { Results } from "./results.js";
import { Roster } from "./roster.js";
import { ownCard, Settings } from "./settings.js";

/** More people than this are counted, and not named. */
const MOST_NAMED = 12;

const enrol = once(async (/** @type {Club} */ club, /** @type {string} */ name) => {
  const { membership } = club;
  /** @type {Enrolled | undefined} */
  const enrolled = await attempt(() => membership.ask("/members", { body: { name }, token: fromLink("invitation") }));
  if (!enrolled) return;
  change({ name });
  history.replaceState(null, "", membership.use(enrolled.token) ? membership.page : enrolled.link);
  await attempt(() => club.load().then(() => club.refresh()));
});

/** @param {Club} club */
function joinCard(club) {
  const { member, organiser } = club.view.you;
  return (
    !!fromLink("invitation") &&
    card(
      t("club-invited"),
      {},
      member && h("p", {}, t("club-already-in", { name: club.nameOf(member) ?? "" })),
      form(
        { class: "stack" },
        (field) => enrol(club, field("name")),
        nameField(t("web-your-name"), { value: !member && !organiser && settings.name }),
        h("button", { class: !member && "primary" }, t("club-join")),
      ),
      !member && h("p", { class: "soft" }, t("club-not-twice")),
    )
  );
}

/** @param {Club} club */
function whoIsHere(club) {
  const { here } = club.activity;
  const names = club.view.members.filter(({ id }) => here.includes(id)).map(({ name }) => name);
  if (names.length === 0) return t("club-nobody-here");
  return names.length > MOST_NAMED
    ? t("club-many-here", { count: names.length })
    : t("club-here", { names: names.join(", ") });
}

/** @param {Club} club */
function playCard(club) {
  const { membership, view } = club;
  const { member, table: drawn } = view.you;
  const row = (/** @type {ClubTable} */ table) =>
    h("li", { "data-key": table.id }, tableLink(table, t("club-table-status", { status: table.status })));
  const tables = club.activity.tables.filter((table) => !table.drawn).map(row);
  const name = view.tournaments.find(({ id }) => id === drawn?.tournament)?.name ?? "";
  const open = () => attempt(() => membership.goToTable({}, !!member));
  return card(
    t("club-play"),
    {},
    drawn &&
      linkButton(t("club-your-game", { name }), `${membership.page}/tournaments/${drawn.tournament}`, {
        class: "primary big",
      }),
    h("p", { class: "here" }, whoIsHere(club)),
    tables.length > 0 && h("ul", { class: "tables" }, tables),
    button(t("club-open-table"), open, { class: !drawn && "primary big", "data-key": "open" }),
  );
}

/** @param {Club} club @param {NewTournament} planner */
function tournamentsCard({ membership, view }, planner) {
  const rows = view.tournaments.map(({ id, name, format, status }) => {
    const note = ` ${t("club-format", { format })} · ${t("club-status", { status })}`;
    const words = h("span", { class: "who" }, h("b", {}, name), h("small", {}, note));
    return h("li", { "data-key": id }, h("a", { href: `${membership.page}/tournaments/${id}` }, words));
  });
  const list = rows.length > 0 && h("ul", { class: "tables" }, rows);
  return (!!list || view.you.organiser) && card(t("club-tournaments"), {}, list, view.you.organiser && planner.draw());
}

/** @param {HTMLElement} main @param {string} id */
export async function open(main, id) {
  const membership = new Membership(id);
  membership.followLink();
  const club = await Club.open(membership);
  const [league, results, roster] = [new League(club), new Results(club), new Roster(club)];
  const [planner, ownSettings] = [new NewTournament(club), new Settings(club)];
  const parts = h("div", { class: "stack" });
  // A new club needs people before anything else. The order then stays, so that nothing jumps.
  const isNew = club.view.you.organiser && club.view.members.length < 2;
  const draw = () => {
    const { name, game, rules_summary, you } = club.view;
    const lists = [league.draw(), results.draw(), tournamentsCard(club, planner)];
    patch(
      parts,
      heading(name),
      h("p", { class: "soft" }, `${t("game", { game })} · ${rules_summary}`),
      joinCard(club),
      isNew && roster.draw(isNew),
      club.isInside && playCard(club),
      (club.isInside || club.view.public) && [...lists, !isNew && roster.draw(isNew)],
      club.isInside && ownCard(club),
      you.organiser && ownSettings.draw(),
    );
  };
  await club.load();
  await club.refresh();
  club.addEventListener("change", draw);
  draw();
  main.append(
    keepFresh(() => club.refresh(), club.view.members.length),
    parts,
  );
  focusOn(main);
}
