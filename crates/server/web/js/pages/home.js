// The front page: the two games, my tables, the open tables, and a box for a code.

/** @import { Found, GameInfo, Listed, Outline } from "../wire.js" */

import { attempt } from "../announce.js";
import { GAMES, gameInfo, outline, request } from "../api.js";
import { openingPicture } from "../board/board.js";
import { defaults } from "../defaults.js";
import { button, focusOn, form, h } from "../dom.js";
import { goTo, hasApp, hasServer, pageLink, pageSignal } from "../site.js";
import { forgetWatchedDice, isFree, playAlone, tokensOf } from "../table/seats.js";
import { card, field, linkButton, once, select, textField, toggle } from "../widgets.js";
import { t } from "../words.js";
import { askForServer } from "./afar.js";
import { chooseUsual, houseRules, usualRules } from "./house-rules.js";
import { askPlan } from "./plan.js";
import { erasureWarning, myGameRow, myGames, tableLink } from "./table-list.js";

const RECENT_GAMES = 3;

/** @param {string} text */
function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/** @param {GameInfo} info @param {Outline} usual */
function gameCard({ form: { game, title, presets } }, usual) {
  let isQuick = false;
  const play = once((/** @type {string} */ level) =>
    attempt(async () => {
      const rules = isQuick ? { preset: defaults.quick_preset } : (usualRules(game)?.rules ?? {});
      const { table, colours, outline } = await askPlan(game, { rules }, { type: "against-bots", level });
      if (outline.faults.length > 0) throw new Error(outline.faults.join(" "));
      await playAlone(table, colours[0]);
    }),
  );
  const kept = houseRules(game).map(({ name }) => ({ value: name, label: name }));
  const whichRules =
    kept.length > 0 &&
    field(
      t("web-which-rules"),
      select([...kept, { value: "", label: usual.summary }], usualRules(game)?.name ?? "", (name) =>
        chooseUsual(game, name),
      ),
    );
  const setQuick = (/** @type {boolean} */ isOn) => {
    isQuick = isOn;
    if (whichRules) whichRules.querySelector("select")?.toggleAttribute("disabled", isOn);
  };
  const quick = toggle(
    t("web-quick"),
    false,
    setQuick,
    presets.find(({ name }) => name === defaults.quick_preset)?.help,
  );
  const levels = h(
    "div",
    { class: "levels", hidden: true, role: "group", "aria-label": t("web-how-strong") },
    defaults.opponents.map((level) =>
      button(capitalised(t("role", { role: level })), () => play(level), { class: "primary", "data-focus": true }),
    ),
  );
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  const showLevels = ({ currentTarget }) => {
    currentTarget.before(...(whichRules ? [whichRules] : []), quick);
    currentTarget.replaceWith(h("p", {}, h("b", {}, t("web-how-strong"))));
    levels.hidden = false;
    focusOn(levels);
  };
  return h(
    "section",
    { class: "card game", "data-game": game },
    h("div", { class: "about" }, h("h2", {}, title), h("p", { class: "soft" }, t("web-game-line", { game }))),
    h("div", { class: "picture" }, openingPicture(usual)),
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
        linkButton(t("web-puzzles"), pageLink(`/puzzles/${game}`)),
        linkButton(t("web-analysis"), pageLink(`/analyse/${game}`)),
      ),
    ),
  );
}

/** The games that were last visited. The rest are on a page of their own. */
function recentGames() {
  const rows = myGames()
    .slice(0, RECENT_GAMES)
    .map((id) => myGameRow(id));
  const all = h("a", { class: "all", href: pageLink("/games") }, t("web-all-my-games"));
  return rows.length > 0
    ? [card(t("web-my-games"), {}, h("ul", { class: "tables recent" }, rows), all, erasureWarning())]
    : [];
}

async function openTables() {
  /** @type {Listed[]} */
  const listed = await request("/api/v1/tables");
  const others = listed.filter(({ id }) => tokensOf(id).length === 0);
  const link = (/** @type {Listed} */ table) => {
    const count = table.seats.filter(isFree).length;
    return h(
      "li",
      {},
      tableLink(table, `${t("preset", { preset: table.preset })} · ${t("web-free-seats", { count })}`),
    );
  };
  return others.length > 0 && card(t("web-open-tables"), {}, h("ul", { class: "tables" }, others.map(link)));
}

function codeCard() {
  /** @param {(name: string) => string} field */
  const find = (field) =>
    attempt(async () => {
      /** @type {Found} */
      const { id } = await request(`/api/v1/codes/${encodeURIComponent(field("code"))}`);
      goTo(pageLink(`/t/${id}`));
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
  const [mine, others] = [h("div", {}, recentGames()), h("div", { class: "games" })];
  // After Back, the browser shows the page as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && mine.replaceChildren(...recentGames()), {
    signal: pageSignal(),
  });
  main.className = "home";
  main.append(
    h("div", { class: "hero" }, h("h1", {}, t("web-headline")), h("p", {}, t("web-tagline"))),
    mine,
    h("div", { class: "games" }, cards),
    others,
    h(
      "p",
      { class: "row links" },
      h("a", { href: pageLink("/games") }, t("web-games-and-backup")),
      h("a", { href: pageLink("/progress") }, t("web-my-progress")),
      h("a", { href: pageLink("/about") }, t("web-about")),
      h("a", { href: pageLink("/print/parchis") }, t("web-print")),
    ),
  );

  forgetWatchedDice();
  if (!hasServer) return others.append(card(t("web-play-afar"), {}, askForServer(t("web-go"), "/")));
  const clubs = [h("p", { class: "soft" }, t("web-clubs-line")), linkButton(t("web-clubs"), pageLink("/clubs"))];
  others.append(codeCard(), card(t("web-clubs-title"), {}, clubs));
  // With the app, a server that is out of reach is no fault of this page's.
  const open = await (hasApp ? openTables().catch(() => undefined) : attempt(openTables));
  if (open) others.append(open);
}
