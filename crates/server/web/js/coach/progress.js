// My progress over all the games of this browser. What a review found is kept, so each game is reviewed once.

/** @import { GameProgress, Performance, Progress, Report, TableView } from "../wire.js" */
import { isRefusal, request, tablePath } from "../api.js";
import { points } from "../board/geometry.js";
import { h, list, patch, svg } from "../dom.js";
import { myGames } from "../pages/table-list.js";
import { settings } from "../settings.js";
import { pageSignal } from "../site.js";
import { asObject, forget, keysUnder, load, save } from "../store.js";
import { lastVisit } from "../table/seats.js";
import { Table } from "../table/table.js";
import { card, heading } from "../widgets.js";
import { lang, t } from "../words.js";
import { askCoach, faceCounts, LONG_PATIENCE, loadCoach, myPlayers } from "./common.js";

const KEY = "progress.";
/** The latest tables are always looked at again: one may be open in another tab. */
const RECENT = 3;
const [WIDTH, HEIGHT, MARGIN] = [400, 140, 14];

/**
 * What is kept of a table: the visit at which it was looked at, and my part in each finished game, if I had one.
 * @param {string} id @returns {{visit?: number, games: (Performance | null)[]}}
 */
function kept(id) {
  const { visit, games } = asObject(load(KEY + id));
  return Array.isArray(games) ? { visit, games } : { games: [] };
}

/** Reviews the games that have ended at a table since it was last looked at. @param {string} id */
async function catchUp(id) {
  const [visit, { games }] = [lastVisit(id), kept(id)];
  /** @type {TableView} */
  const view = await request(tablePath(id), { once: true });
  const table = new Table(view);
  const finished = view.games - Number(view.status === "playing" || view.status === "paused");
  if (games.length < finished) await table.checkTokens();
  while (games.length < finished) {
    /** @type {Report} */
    const report = await table.get("/review", { query: { game: games.length + 1 }, patience: LONG_PATIENCE });
    const mine = myPlayers(report, table);
    games.push((mine.find(({ label }) => label === settings.name) ?? mine[0])?.performance ?? null);
    save(KEY + id, { games });
  }
  save(KEY + id, { visit, games });
}

/** @param {number[]} rates */
function rateGraph(rates) {
  const most = Math.ceil(Math.max(1, ...rates));
  const dots = rates.map((rate, index) => ({
    x: 3 * MARGIN + (index * (WIDTH - 4 * MARGIN)) / (rates.length - 1),
    y: HEIGHT - MARGIN - (rate / most) * (HEIGHT - 2 * MARGIN),
  }));
  const level = (/** @type {number} */ rate, /** @type {number} */ y) => [
    svg("path", { d: `M${2.5 * MARGIN},${y}H${WIDTH}` }),
    svg("text", { x: 2 * MARGIN, y: y + 5 }, rate.toLocaleString(lang)),
  ];
  return svg(
    "svg",
    { class: "rates", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("coach-rate-picture") },
    level(most, MARGIN),
    level(0, HEIGHT - MARGIN),
    svg("polyline", { points: points(dots) }),
    dots.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 3.5 })),
  );
}

/** @param {GameProgress} progress */
function gameCard({ title, results, graph, graph_text, kinds }) {
  const part = (
    /** @type {string} */ name,
    /** @type {string[]} */ sentences,
    /** @type {Node | false} */ picture = false,
  ) => sentences.length > 0 && [h("h3", {}, name), picture, list(sentences)];
  return card(
    title,
    {},
    part(
      t("coach-results"),
      results.map(({ text }) => text),
    ),
    part(t("coach-error-rate"), graph_text, graph.length > 1 && rateGraph(graph)),
    part(
      t("coach-kinds"),
      kinds.map(({ text }) => text),
    ),
  );
}

/** @param {HTMLElement} region @param {string[]} ids */
async function draw(region, ids) {
  const games = ids.flatMap((id) => kept(id).games.filter((game) => game !== null)).reverse();
  /** @type {Progress} */
  const { by_game, faces, dice_text } = await askCoach("progress", { games });
  const dice = card(t("coach-dice"), {}, faceCounts(faces), h("p", {}, dice_text));
  patch(region, by_game.map(gameCard), by_game.length > 0 ? dice : h("p", {}, dice_text));
}

/** @param {HTMLElement} main */
export async function open(main) {
  await loadCoach();
  const [ids, page] = [myGames(), pageSignal()];
  const [status, region] = [h("p"), h("div", { class: "stack" })];
  main.className = "narrow";
  main.setAttribute("aria-busy", "true");
  main.append(heading(t("web-my-progress")), status, region);

  const forgetAll = (/** @type {string[]} */ tables) => tables.map((id) => forget(KEY + id));
  forgetAll(keysUnder(KEY).filter((id) => lastVisit(id) === 0));
  await draw(region, ids).catch((error) => {
    // What is kept has been damaged, and can be worked out again.
    if (!isRefusal(error, "invalid")) throw error;
    forgetAll(ids);
  });

  const changed = ids.filter((id) => kept(id).visit !== lastVisit(id));
  let [done, failed] = [0, 0];
  for (const id of new Set([...changed, ...ids.slice(0, RECENT)])) {
    if (page.aborted) return;
    if (done < changed.length) patch(status, t("coach-reviewing", { done: done++, count: changed.length }));
    await catchUp(id).catch((error) => {
      // A table that is gone, or a game that is too long to review, will not be tried again until it is visited.
      if (isRefusal(error, "no-table", "invalid")) save(KEY + id, { ...kept(id), visit: lastVisit(id) });
      else failed += Number(changed.includes(id));
    });
  }
  await draw(region, ids);
  patch(status, failed > 0 && t("coach-left-out", { count: failed }));
  main.removeAttribute("aria-busy");
}
