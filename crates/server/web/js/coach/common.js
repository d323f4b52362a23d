// What the coach's pages share: their words and styles, which no other page loads, and their requests.

/** @import { AnalysisRequest, Performance, PuzzleRequest, Report, RolloutRequest } from "../wire.js" */
/** @import { Table } from "../table/table.js" */
import { outline, readyReply, request } from "../api.js";
import { die } from "../board/dice.js";
import { h } from "../dom.js";
import { loadExtras } from "../pages/extras.js";
import { usualRules } from "../pages/house-rules.js";
import { hasApp } from "../site.js";
import { lang } from "../words.js";

/** On a server the coach waits behind live turns, and a long game takes a while. */
export const LONG_PATIENCE = 180_000;

const WORDS = "/web/coach/words";

export function loadCoach() {
  return loadExtras(new URL("../../css/coach.css", import.meta.url), hasApp ? readyReply(WORDS, lang) : WORDS);
}

/** @typedef {{analysis: AnalysisRequest, rollout: RolloutRequest, puzzle: PuzzleRequest, progress: {games: Performance[]}}} Asked */

/** @template {keyof Asked} Route @param {Route} route @param {Asked[Route]} body */
export function askCoach(route, body) {
  return request(`/api/v1/coach/${route}`, { body, patience: LONG_PATIENCE });
}

/** Every option of the rules that this browser usually plays by. @param {string} game */
export async function ownRules(game) {
  return (await outline(game, usualRules(game)?.rules)).rules;
}

/** The players of a reviewed game whose seats are held here. @param {Report} report @param {Table} table */
export function myPlayers({ players }, table) {
  // Seats may have changed hands since that game, and names go with them.
  const named = players.filter(({ label }) => table.seats.some(({ name }) => name === label));
  return named.length > 0 ? named : players.filter(({ colour }) => table.mine.includes(colour));
}

/** How often each face fell. A sentence says the same. @param {number[]} faces */
export function faceCounts(faces) {
  const counts = faces.map((count, index) => h("span", {}, die(index + 1), count));
  return h("p", { class: "faces", "aria-hidden": true }, counts);
}
