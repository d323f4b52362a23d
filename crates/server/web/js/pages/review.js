// After a game: its replay, and what the coach makes of it.

import { speak } from "../announce.js";
import { request, tablePath } from "../api.js";
import { die } from "../board/dice.js";
import { token } from "../board/marks.js";
import { button, h, list, patch } from "../dom.js";
/** @import { Frame, PlayerReport, Report, TableView } from "../wire.js" */
import { pageLink } from "../site.js";
import { recordLink } from "../table/result.js";
import { Table } from "../table/table.js";
import { card, heading, linkButton, more } from "../widgets.js";
import { t } from "../words.js";
import { graph } from "./graph.js";
import { Replay } from "./replay.js";

/** A review waits behind live turns, and a long game takes a while. */
const REVIEW_PATIENCE = 180_000;

/** @param {PlayerReport} player */
function playerReport({ colour, label, faces, sentences }) {
  const tally = faces.map((count, index) => h("span", {}, die(index + 1), count));
  return [
    h("h3", { class: "row" }, token(colour), label),
    h("p", { class: "faces", "aria-hidden": true }, tally),
    list(sentences),
  ];
}

/** @param {Report} report @param {Replay} replay */
function coach({ graph: sides, graph_text, players, mistakes }, replay) {
  const { node, mark } = graph(sides, (action) => replay.seek(action));
  replay.addEventListener("change", () => mark(replay.shown));
  mark(replay.shown);
  const slips = mistakes.map(({ action, played, best, text, colour }) => {
    const show = () => {
      replay.seek(action, [played, best]);
      replay.stage.board.node.scrollIntoView({ block: "nearest" });
    };
    return button([token(colour), h("span", {}, text)], show, { class: "move mistake" });
  });
  return [
    card(t("web-chances"), {}, node, more(t("web-graph-text"), list(graph_text))),
    card(t("web-mistakes"), {}, slips.length > 0 ? slips : h("p", {}, t("web-no-mistakes"))),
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
  const [first] = await Promise.all([load(0), table.checkTokens()]);
  const replay = new Replay(table.scene.shape, table.mine[0], first, load);
  const report = h("div", { class: "stack" }, h("p", { class: "card" }, t("web-reviewing")));
  const links = h(
    "p",
    { class: "row" },
    linkButton(t("web-back-to-table"), pageLink(`/t/${id}`)),
    recordLink(id, game),
  );
  const title = heading(t("web-review"));
  title.className = "unseen";
  main.className = "table";
  main.append(
    title,
    h("div", { class: "stage" }, replay.stage.board.node),
    h("div", { class: "side" }, h("div", { class: "first" }, replay.node), h("div", { class: "rest" }, report, links)),
  );

  try {
    report.replaceChildren(
      ...coach(await table.get("/review", { query: { game }, patience: REVIEW_PATIENCE }), replay),
    );
    speak(t("web-reviewed"));
  } catch (error) {
    patch(report, h("p", { class: "notice", role: "alert" }, error instanceof Error && error.message));
  }
}
