// The front page: the two games, my tables, the open tables, and a box for a code.

import { attempt } from "../announce.js";
import { GAMES, gameInfo, isRefusal, outline, request, tablePath } from "../api.js";
import { Board } from "../board/board.js";
import { token } from "../board/marks.js";
import { button, focusOn, form, h, patch } from "../dom.js";
import { settings } from "../settings.js";
/** @import { Found, GameInfo, Listed, Outline, TableView } from "../wire.js" */
import { pageLink } from "../site.js";
import { BOT_PACES } from "../table/options.js";
import { forgetTable, forgetWatchedDice, myTables, openTable, tokensOf } from "../table/seats.js";
import { card, field, linkButton, once, select, textField } from "../widgets.js";
import { t } from "../words.js";
import { chooseUsual, houseRules, usualRules } from "./house-rules.js";

const QUICK_LEVELS = ["casual", "club", "master"];
const MOST_TABLES = 30;
const MOST_FINISHED = 5;

/** @param {GameInfo} info @param {Outline} outline */
function gameCard({ form: { game, title } }, { shape, start, seatings, summary }) {
  const board = new Board(shape);
  board.show({ ...start, players: [] });
  const play = once((/** @type {string} */ level) =>
    attempt(async () => {
      const rules = usualRules(game)?.rules ?? null;
      const [me, ...others] = (rules ? (await outline(game, rules)).seatings : seatings).slice(-1)[0];
      const seats = Object.fromEntries([[me, "human"], ...others.map((colour) => [colour, level])]);
      const table = { game, rules, seats, hints: true, pace_ms: BOT_PACES[settings.pace] };
      await openTable(table, settings.name || t("colour", { colour: me }));
    }),
  );
  const kept = houseRules(game).map(({ name }) => ({ value: name, label: name }));
  const whichRules = () =>
    field(
      t("web-which-rules"),
      select([...kept, { value: "", label: summary }], usualRules(game)?.name ?? "", (name) => chooseUsual(game, name)),
    );
  const levels = h(
    "div",
    { class: "levels", hidden: true, role: "group", "aria-label": t("web-how-strong") },
    QUICK_LEVELS.map((level) =>
      button(t("web-strength", { level }), () => play(level), { class: "primary", "data-focus": true }),
    ),
  );
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  const showLevels = ({ currentTarget }) => {
    if (kept.length > 0) currentTarget.before(whichRules());
    currentTarget.replaceWith(h("p", {}, h("b", {}, t("web-how-strong"))));
    levels.hidden = false;
    focusOn(levels);
  };
  return h(
    "section",
    { class: "card game", "data-game": game },
    h("div", { class: "about" }, h("h2", {}, title), h("p", { class: "soft" }, t("web-game-line", { game }))),
    h("div", { class: "picture" }, board.node),
    h(
      "div",
      { class: "stack" },
      button(t("web-play-bots"), showLevels, { class: "primary" }),
      levels,
      h(
        "div",
        { class: "pair" },
        linkButton(t("web-play-friends"), pageLink(`/new/${game}`)),
        linkButton(t("web-learn"), pageLink(`/learn/${game}`)),
      ),
    ),
  );
}

/** @param {Pick<TableView, "id" | "game" | "seats">} table @param {string} note */
function tableLink({ id, game, seats }, note) {
  const names = seats.flatMap(({ name, role }) => (name ? [name] : role === "human" ? [] : [t("role", { role })]));
  const about = h(
    "span",
    { class: "who" },
    h("b", {}, `${t("game", { game })}: ${names.join(", ")}`),
    h("small", {}, ` ${note}`),
  );
  return h(
    "li",
    {},
    h(
      "a",
      { href: pageLink(`/t/${encodeURIComponent(id)}`) },
      h(
        "span",
        { class: "tokens" },
        seats.map(({ colour }) => token(colour)),
      ),
      about,
    ),
  );
}

/** @param {HTMLElement} region */
async function showMyTables(region) {
  /** @param {string} id @returns {Promise<TableView[]>} */
  const look = (id) =>
    request(tablePath(id)).then(
      (view) => [view],
      (error) => {
        if (isRefusal(error, "no-table")) forgetTable(id);
        return [];
      },
    );
  const views = (await Promise.all(myTables().slice(0, MOST_TABLES).map(look))).flat();
  const finished = views.filter(({ status }) => status === "over");
  for (const { id } of finished.slice(MOST_FINISHED)) forgetTable(id);
  const note = (/** @type {TableView} */ { status, scene }) =>
    status === "waiting" ? t("web-waiting-room") : status === "paused" ? t("web-paused") : (scene?.view?.status ?? "");
  const listing = (/** @type {string} */ title, /** @type {TableView[]} */ some) =>
    some.length > 0 &&
    card(
      title,
      {},
      h(
        "ul",
        { class: "tables" },
        some.map((view) => tableLink(view, note(view))),
      ),
    );
  const unfinished = views.filter((view) => !finished.includes(view));
  patch(region, listing(t("web-my-games"), unfinished));
  return listing(t("web-finished-games"), finished.slice(0, MOST_FINISHED));
}

async function openTables() {
  /** @type {Listed[]} */
  const listed = await request("/api/v1/tables");
  const others = listed.filter(({ id }) => tokensOf(id).length === 0);
  const link = (/** @type {Listed} */ table) => {
    const count = table.seats.filter(({ role, name }) => role === "human" && name === null).length;
    return tableLink(table, `${t("preset", { preset: table.preset })} · ${t("web-free-seats", { count })}`);
  };
  return others.length > 0 && card(t("web-open-tables"), {}, h("ul", { class: "tables" }, others.map(link)));
}

function codeCard() {
  /** @param {(name: string) => string} field */
  const find = (field) =>
    attempt(async () => {
      /** @type {Found} */
      const { id } = await request(`/api/v1/codes/${encodeURIComponent(field("code"))}`);
      location.assign(pageLink(`/t/${id}`));
    });
  const input = textField(t("web-code-label"), {
    name: "code",
    inputmode: "numeric",
    required: true,
    placeholder: "1234 5678",
  });
  return card(t("web-have-code"), {}, form({ class: "entry" }, find, input, h("button", {}, t("web-go"))));
}

/** @param {HTMLElement} main */
export async function open(main) {
  const cards = await Promise.all(
    GAMES.map(async (game) => gameCard(...(await Promise.all([gameInfo(game), outline(game)])))),
  );
  const [mine, others] = [h("div"), h("div", { class: "games" })];
  main.className = "home";
  main.append(
    h("div", { class: "hero" }, h("h1", {}, t("web-headline")), h("p", {}, t("web-tagline"))),
    mine,
    h("div", { class: "games" }, cards),
    others,
    h(
      "p",
      { class: "row links" },
      h("a", { href: pageLink("/about") }, t("web-about")),
      h("a", { href: pageLink("/print/parchis") }, t("web-print")),
    ),
  );

  others.append(codeCard());
  forgetWatchedDice();
  const lists = await attempt(() => Promise.all([openTables(), showMyTables(mine)]));
  for (const list of lists ?? []) if (list) others.append(list);
}
