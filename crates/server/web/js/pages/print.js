// A board and its rule sheet, to put on paper.

import { outline } from "../api.js";
import { Board } from "../board/board.js";
import { button, h } from "../dom.js";
import { pageLink } from "../site.js";
import { heading, linkButton, ruleSheet } from "../widgets.js";
import { t } from "../words.js";
import { complainOfLink, wantedRules } from "./house-rules.js";

/** @param {HTMLElement} main @param {string} game */
export async function open(main, game) {
  const { shape, sheet, summary, query, faults } = await outline(game, wantedRules(game));
  complainOfLink(faults);
  const controls = [
    button(t("web-print-now"), () => print(), { class: "primary" }),
    linkButton(t("web-change-rules"), pageLink(`/new/${game}`, query)),
  ];
  main.className = "narrow paper";
  main.append(
    heading(t("game", { game })),
    h("p", { class: "soft" }, summary),
    h("p", { class: "row" }, controls),
    new Board(shape).node,
    ruleSheet(sheet, "h2"),
  );
}
