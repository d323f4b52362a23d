// A village's tournament: the organiser's phone, the players' phones, the projector and the paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { foundClub, openFold, rowsOf, saveResult } from "./support/club.js";
import { doubleClick } from "./support/double-press.js";
import { act, due, MOVE, playOut, QUICK, ROLL } from "./support/play.js";
import { until } from "./support/server.js";
import { assertAccessible, button, open, PHONE, SERVER_DOWN, site, unfold } from "./support/site.js";

const { server, visit, expect } = site();

const NAMES =
  "Ana Bea Cai Dani Eva Fito Gema Hugo Inés Juan Lola Manu Nuria Olga Pepe Quique Rosa Sara Tino Uxía Vero Xuan".split(
    " ",
  );

const tableBox = (page, number) =>
  page.locator('[data-key="round"] .drawn', { has: page.getByText(`Table ${number}`, { exact: true }) });

const seatedAt = async (page, number) =>
  (await tableBox(page, number).locator(".who").allTextContents()).map((text) => text.split(",")[0]);

/** Types in a table's result, in the order of the alphabet. The page adds the last name by itself. */
async function typeIn(page, number) {
  const places = (await seatedAt(page, number)).sort();
  await button(page, `Result: Table ${number}`).click();
  await saveResult(page, places.slice(0, -1));
  return places;
}

async function draw(page, label, round) {
  await doubleClick(button(page, label));
  await page.getByRole("heading", { name: round, exact: true, level: 2 }).waitFor();
}

test("22 play a tournament at online and wooden tables, and the server is killed in the middle of a round", async () => {
  expect(SERVER_DOWN);
  const club = await foundClub(server, NAMES, { rules: { ...QUICK, pieces: 1 } });
  const organiser = await visit(club.link(), PHONE);
  await openFold(organiser, "A new tournament");
  // The button is a screen below the name, so a missing name takes the focus.
  await button(organiser, "Make the tournament").click();
  await organiser.getByLabel("The tournament’s name").and(organiser.locator(":focus")).fill("Fiestas de San Roque");
  await button(organiser, "Everyone").click();
  await organiser.getByRole("spinbutton", { name: /^Rounds/ }).fill("2");
  await organiser.getByLabel("Minutes for each round").fill("20");
  await button(organiser, "Make the tournament").click();
  await draw(organiser, "Draw the first round", "Round 1");
  const route = new URL(organiser.url()).pathname.slice(club.path.length);
  const projector = await visit(`${club.path}${route}/screen`);

  const tables = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => seatedAt(organiser, number)));
  assert.deepEqual(tables.flat().sort(), NAMES);
  assert.deepEqual(
    tables.map((names) => names.length),
    [4, 4, 4, 4, 3, 3],
  );
  await button(organiser, "Play online: Table 6").click();
  const players = await Promise.all(tables[5].map((name) => visit(club.link(name, route), PHONE)));
  await players[0].getByText("The table opens when the organiser starts the clock.").waitFor();
  await button(organiser, "Start the clock").click();
  await projector.getByRole("timer").getByText(/^19:/).waitFor();
  for (const page of players) await button(page, "Go to my table").click();
  const mover = await Promise.race(players.map((page) => due(page).then(() => page)));
  await act(mover, () => mover.locator(`${ROLL}, ${MOVE}`).first().click());
  const results = [await typeIn(organiser, 1), await typeIn(organiser, 2)];
  await tableBox(organiser, 6).getByText("Being played").waitFor();
  await assertAccessible(players[0]);

  await server.kill();
  await projector.getByText("The server cannot be reached").waitFor();
  await server.start();
  await projector.getByText("The server cannot be reached").waitFor({ state: "hidden" });
  await Promise.all(players.map(playOut));
  const winner = (await players[0].locator(".result h2").innerText()).replace(" wins!", "");
  for (const number of [3, 4, 5]) results.push(await typeIn(organiser, number));
  await button(organiser, "Draw the next round").waitFor();
  results.push(await seatedAt(organiser, 6));
  assert.equal(results[5][0], winner);

  await draw(organiser, "Draw the next round", "Round 2");
  await button(organiser, "Start the clock").click();
  // The same link shows each player their next table.
  await players[0].getByRole("link", { name: "Back to the tournament" }).click();
  const number = (await players[0].getByRole("heading", { name: "You play at table" }).innerText()).at(-1);
  assert((await seatedAt(organiser, number)).includes(tables[5][0]));
  for (const number of [1, 2, 3, 4, 5, 6]) results.push(await typeIn(organiser, number));
  const meetings = results.flatMap((names) => names.flatMap((a) => names.filter((b) => a < b).map((b) => a + b)));
  assert.equal(new Set(meetings).size, meetings.length, "nobody met twice");

  const pointsAt = (names, name) => (names.includes(name) ? 3 - (3 * names.indexOf(name)) / (names.length - 1) : 0);
  const points = (name) => results.reduce((sum, names) => sum + pointsAt(names, name), 0);
  const standings = async (page) => (await rowsOf(page, "Standings")).map(([name, it]) => [name.split(" ")[1], +it]);
  const before = await standings(organiser);
  assert.deepEqual(Object.fromEntries(before), Object.fromEntries(NAMES.map((name) => [name, points(name)])));

  await draw(organiser, "Draw the next round", "The final");
  const finalists = await typeIn(organiser, 1);
  const leaders = before.slice(0, 4).map(([name]) => name);
  assert.deepEqual(finalists, leaders.sort());
  await projector.getByText(`${finalists[0]} wins the tournament!`).waitFor();
  assert.deepEqual(await standings(projector), await standings(organiser));
  assert.equal((await club.api("/standings")).games, 13);
});

test("a knockout of pairs takes a late pair and a withdrawal, and is shown as a bracket and on paper", async () => {
  const club = await foundClub(server, NAMES.slice(0, 12));
  const entrants = [0, 2, 4, 6, 8, 10].map((first) => club.ids(...NAMES.slice(first, first + 2)));
  const { id } = await club.api("/tournaments", { name: "Parejas", format: "knockout", entrants, ranked: true });
  const path = `${club.path}/tournaments/${id}`;
  const page = await visit(club.link(undefined, `/tournaments/${id}`), PHONE);
  await draw(page, "Draw the first round", "Round 1");
  await page.getByText("Sitting this round out: Ana and Bea · Cai and Dani").waitFor();

  await openFold(page, "A late entry");
  for (const name of ["Yago", "Zoe"]) {
    await page.getByLabel("Someone who is not in the club yet").fill(name);
    await page.keyboard.press("Enter");
    await button(page, `1 ${name}`).waitFor();
  }
  await button(page, "Enter them in the tournament").click();
  await tableBox(page, 3).waitFor();
  assert.deepEqual((await seatedAt(page, 3)).sort(), ["Cai and Dani", "Yago and Zoe"]);
  await openFold(page, "Withdrawals");
  await button(page, "Withdraw: Cai and Dani").click();
  await tableBox(page, 3).getByText("not played").waitFor();

  await open(page, `${path}/cards`);
  assert.equal(await page.locator(".slip:has(.qr)").count(), 3);
  await assertAccessible(page);
  await open(page, `${path}/links`);
  assert.deepEqual(await page.locator(".slip h2").allTextContents(), ["Yago", "Zoe"]);
  await button(page, "Make new links for them").click();
  await until("a slip for everyone", async () => (await page.locator(".slip").count()) === 14);
  await assertAccessible(page);

  await open(page, path);
  for (const round of ["Round 2", "The final"]) {
    for (const number of [1, 2]) await typeIn(page, number);
    await draw(page, "Draw the next round", round);
  }
  await typeIn(page, 1);
  await page.getByText("Ana and Bea win the tournament!").first().waitFor();
  await unfold(page);
  await assertAccessible(page);
  const projector = await visit(`${path}/screen`, { colorScheme: "dark" });
  assert.deepEqual(await projector.locator(".bracket h3").allTextContents(), ["Round 1", "Round 2", "The final"]);
  await assertAccessible(projector);
});
