// After a game: its replay, and what the coach makes of it.

/** @import { Frame, PlayerReport, Report, TableView } from "../wire.js" */

import { messageOf, speak } from "../announce.js";
import { request, tablePath } from "../api.js";
import { token } from "../board/marks.js";
import { faceCounts, LONG_PATIENCE, loadCoach, myPlayers } from "../coach/common.js";
import { Mistakes } from "../coach/mistakes.js";
import { h, list, patch } from "../dom.js";
import { pageLink } from "../site.js";
import { recordLink } from "../table/result.js";
import { Table } from "../table/table.js";
import { boardPage, card, linkButton, more } from "../widgets.js";
import { t } from "../words.js";
import { graph } from "./graph.js";
import { Replay } from "./replay.js";

/** @param {PlayerReport} player */
function playerReport({ colour, label, faces, sentences }) {
  return [h("h3", { class: "row" }, token(colour), label), faceCounts(faces), list(sentences)];
}

/** @param {Report} report @param {Replay} replay @param {Mistakes} mistakes */
function coach({ graph: sides, graph_text, players }, replay, mistakes) {
  const { node, mark } = graph(sides, (action) => replay.seek(action));
  replay.addEventListener("change", () => mark(replay.shown));
  mark(replay.shown);
  return [
    mistakes.card(),
    card(t("web-chances"), {}, node, more(t("web-graph-text"), list(graph_text))),
    card(t("web-luck"), {}, players.map(playerReport)),
  ];
}

/** @param {HTMLElement} main @param {string} id */
export async function open(main, id) {
  /** @type {TableView} */
  const view = await request(tablePath(id));
  const table = new Table(view);
  const game = Number(new URLSearchParams(location.search).get("game") ?? view.games);
  /** @param {number} action @returns {Promise<Frame>} */
  const load = (action) => table.get("/replay", { query: { game, action } });
  const [first] = await Promise.all([load(0), table.checkTokens(), loadCoach()]);
  const replay = new Replay(table.scene.shape, table.mine[0], first, load);
  const report = h("div", { class: "stack" }, h("p", { class: "card" }, t("web-reviewing")));
  const links = h(
    "p",
    { class: "row" },
    linkButton(t("web-back-to-table"), pageLink(`/t/${id}`)),
    recordLink(id, game),
  );
  const study = linkButton(t("coach-study-from-here"), "");
  const pointAtPosition = () => study.setAttribute("href", pageLink(`/analyse/${replay.frame.position}`));
  replay.addEventListener("change", pointAtPosition);
  pointAtPosition();
  boardPage(
    main,
    t("web-review"),
    "coached",
    h("div", { class: "stage" }, replay.stage.board.node),
    h(
      "div",
      { class: "side" },
      h("div", { class: "first" }, replay.node, study),
      h("div", { class: "rest" }, report, links),
    ),
  );

  try {
    /** @type {Report} */
    const found = await table.get("/review", { query: { game }, patience: LONG_PATIENCE });
    const mine = myPlayers(found, table).map(({ colour }) => colour);
    const mistakes = new Mistakes(found.mistakes, mine, replay, view.game);
    report.replaceChildren(...coach(found, replay, mistakes));
    mistakes.showFirst();
    speak(t("web-reviewed"));
  } catch (error) {
    patch(report, h("p", { class: "notice", role: "alert" }, messageOf(error)));
  }
}
