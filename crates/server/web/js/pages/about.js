// Where the games come from, and what this place is.

import { GAMES, gameInfo } from "../api.js";
import { h } from "../dom.js";
import { pageLink } from "../site.js";
import { card, heading, linkButton } from "../widgets.js";
import { t } from "../words.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => h("p", {}, text));
  const games = (await Promise.all(GAMES.map(gameInfo))).map(({ form: { game, title }, about }) => {
    const links = [
      linkButton(t("web-learn"), pageLink(`/learn/${game}`)),
      linkButton(t("web-print"), pageLink(`/print/${game}`)),
    ];
    return card(title, {}, paragraphs(about), h("p", { class: "row" }, links));
  });
  main.className = "narrow";
  main.append(heading(t("web-about")), ...games, card("Cubilete", {}, paragraphs(t("web-about-text").split("\n"))));
}
