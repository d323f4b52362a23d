// A club, made through the API or used as a person at the page does.

import { until } from "./server.js";
import { button } from "./site.js";

/** A club with these members, whose organiser is none of them. */
export async function foundClub(server, names, settings = {}) {
  const { id, organiser_token: token } = await server.api("/clubs", { name: "La Peña", ...settings });
  const path = `/clubs/${id}`;
  const api = (route = "", body) => server.api(path + route, body, token);
  const members = {};
  for (const name of names) members[name] = await api("/members", { name });
  const link = (name, route = "") => `${path}${route}#token=${name ? members[name].token : token}`;
  return { path, api, members, link, ids: (...names) => names.map((name) => members[name].id) };
}

export const card = (page, title) =>
  page.locator("section.card", { has: page.getByRole("heading", { name: title, exact: true }) });

export const openFold = (page, title) => page.locator("details:not([open]) > summary", { hasText: title }).click();

/** The cells of a table of figures, row by row. */
export function rowsOf(page, title) {
  const rows = page.getByRole("group", { name: title, exact: true }).locator("tbody tr");
  return rows.evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)));
}

/** Waits until the league has counted so many places, and gives each member's games and wins. */
export async function gamesAndWins(page, places) {
  const rows = await until(`${places} places in the standings`, async () => {
    const rows = await rowsOf(page, "Standings");
    return rows.reduce((sum, [, games]) => sum + Number(games), 0) === places && rows;
  });
  return Object.fromEntries(rows.map(([name, games, wins]) => [name.replace(/^\d+\. /, ""), [+games, +wins]]));
}

/** Taps names in the form for a result, and saves it. */
export async function saveResult(page, names) {
  const form = page.locator(".result-form");
  for (const name of names) await button(form, name).click();
  await button(form, "Save the result").click();
  await form.waitFor({ state: "detached" });
}
