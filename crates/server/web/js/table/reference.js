// What a player looks up: the rule sheet, and the stakes account.

/** @import { Section, Sentences } from "../wire.js" */
/** @import { Table } from "./table.js" */

import { complain } from "../announce.js";
import { h, list } from "../dom.js";
import { pageLink } from "../site.js";
import { linkButton, more, ruleSheet } from "../widgets.js";
import { t } from "../words.js";
import { Panel } from "./panel.js";
import { nameOf } from "./players.js";

/**
 * Fetches something again whenever `version` changes, and gives the latest.
 * @template T
 * @param {() => Promise<T>} fetch @param {() => void} arrived @returns {(version: string) => T | undefined}
 */
function fetched(fetch, arrived) {
  /** @type {{version?: string, value?: T}} */
  const latest = {};
  return (version) => {
    if (latest.version !== version) {
      latest.version = version;
      fetch().then((value) => {
        if (latest.version === version) latest.value = value;
        arrived();
      }, complain);
    }
    return latest.value;
  };
}

/** @param {Table} table */
export function rulesPanel(table) {
  /** @type {(version: string) => Section[] | undefined} */
  const sheet = fetched(
    () => table.get("/rules"),
    () => panel.draw(),
  );
  const {
    scene,
    view: { game },
  } = table;
  const motto = scene.shape.game === "duodecim" ? { motto: scene.shape.letters.flat().join("") } : {};
  /** @type {Panel} */
  const panel = new Panel(t("web-rules"), () => [
    ruleSheet(sheet(table.link) ?? [], "h3"),
    h(
      "p",
      { class: "row" },
      linkButton(t("web-print"), pageLink(`/print/${game}`, { ...scene.rules, ...motto })),
      linkButton(t("web-use-rules"), pageLink(`/new/${game}`, { ...scene.rules, ...motto })),
    ),
  ]);
  return panel;
}

/** Who has won how often at this table. @param {Table} table */
export function gamesWon(table) {
  const winners = table.view.seats.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  const lines = winners.map(({ colour, wins }) =>
    t("web-total", { name: nameOf(table, colour), chips: t("online-wins", { count: wins }) }),
  );
  return lines.length > 0 && [h("h3", {}, t("web-games-won")), list(lines)];
}

/** The links to the games before the latest. @param {Table} table */
export function finishedGames({ view: { id, games } }) {
  const link = (/** @type {number} */ game) =>
    linkButton(t("web-game-number", { game }), pageLink(`/t/${id}/review`, { game }));
  const earlier = Array.from({ length: Math.max(0, games - 1) }, (_, index) => link(index + 1));
  return earlier.length > 0 && more(t("web-finished-games"), h("p", { class: "row" }, earlier));
}

/** The running total of chips, once a game has ended. @param {Table} table */
export function totals(table) {
  const { view, game } = table;
  const hasTotal = (view.games > 1 || view.status === "over") && game?.players.some(({ chips }) => chips !== null);
  const lines = view.seats.map(({ colour, total }) => t("web-total", { name: nameOf(table, colour), chips: total }));
  return hasTotal && [h("h3", {}, t("web-totals")), list(lines)];
}

/** @param {Table} table */
export function accountPanel(table) {
  /** @type {(version: string) => Sentences | undefined} */
  const account = fetched(
    () => table.get("/account"),
    () => panel.draw(),
  );
  const balances = () => table.game?.players.map((player) => player.chips) ?? [];
  const content = () => {
    const { sentences = [] } = account(`${table.view.games} ${balances()}`) ?? {};
    return [
      totals(table),
      h("h3", {}, t("web-payments")),
      sentences.length > 0 ? list(sentences) : h("p", {}, t("web-no-payments")),
    ];
  };
  /** @type {Panel} */
  const panel = new Panel(t("web-account"), content, () => balances().some((chips) => chips !== null));
  return panel;
}
