// A family's club: its league over two evenings, its links, and its page for every kind of reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { card, foundClub, gamesAndWins, openFold, rowsOf, saveResult } from "./support/club.js";
import { due, playOut, QUICK, sitDown } from "./support/play.js";
import { until } from "./support/server.js";
import { assertAccessible, button, open, PHONE, SERVER_DOWN, site, spoken, unfold } from "./support/site.js";

const { server, visit, expect } = site();

const linkIn = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

async function goBackToClub(page) {
  await page.getByRole("link", { name: /^Back to / }).click();
  await card(page, "Standings").waitFor();
}

async function joinTheOpenTable(page, name) {
  await card(page, "Play").getByRole("link", { name: "Waiting for players" }).click();
  await button(page, `Sit down as ${name}`).click();
}

test("a family's league goes on over two evenings, online and on wood, with the server off in between", async () => {
  const ana = await visit("/", PHONE);
  await ana.getByRole("link", { name: "My clubs" }).click();
  await ana.getByLabel("The club’s name").fill("Los domingos");
  await ana.getByLabel("Your name").fill("Ana");
  await button(ana, "Found the club").dblclick();
  await ana.getByLabel("Their names").fill("Abuela\n\n=Tío Paco\n");
  await button(ana, "Add").click();
  await ana.getByText("All 3 members").waitFor();
  await button(ana, "Change: =Tío Paco").waitFor();
  assert(!ana.url().includes("#"), "the address can be passed on");
  const anasLink = await linkIn(ana, "Private link: Ana");
  const [path, token] = anasLink.slice(server.url.length).split("#token=");
  await server.api(`${path}/commands`, { type: "settings", rules: { ...QUICK, pieces: 1 } }, token);

  const bea = await visit(await linkIn(ana, "The invitation"), PHONE);
  assert.equal(await bea.getByText("Abuela").count(), 0, "an invitation does not show the roster");
  await bea.getByLabel("Your name").fill("Bea");
  await button(bea, "Join the club").click();
  const beasLink = await linkIn(bea, "Private link: Bea");
  await ana.getByText("Here now: Ana, Bea.").waitFor();

  await button(ana, "Open a table").dblclick();
  await joinTheOpenTable(bea, "Bea");
  await ana.locator(".people li", { hasText: "Bea" }).first().waitFor();
  await button(ana, "Start without the free seats").click();
  await Promise.all([ana, bea].map(playOut));
  const winner = (await ana.locator(".result h2").innerText()).replace(" wins!", "");
  const wins = (name) => Number(name === winner);
  await goBackToClub(bea);
  assert.deepEqual(await gamesAndWins(bea, 2), { Ana: [1, wins("Ana")], Bea: [1, wins("Bea")] });
  assert.equal((await server.api(`${path}/activity`, undefined, token)).tables.length, 1);
  await button(bea, "Enter a game from a wooden board").click();
  await saveResult(bea, ["Bea", "Abuela", "=Tío Paco", "A guest"]);
  assert.deepEqual((await gamesAndWins(bea, 5)).Abuela, [1, 0]);
  assert.equal(await bea.getByRole("button", { name: /^Correct|^Change/ }).count(), 0);
  await Promise.all([ana, bea].map((page) => page.context().close()));

  await server.kill();
  await server.start();

  // Both come on other devices. It was the grandmother who won on wood.
  const [tablet, phone] = [await visit(anasLink), await visit(beasLink, PHONE)];
  await tablet.getByRole("button", { name: /^Correct: 1.\sBea · 2.\sAbuela/ }).click();
  for (const name of ["1 Bea", "2 =Tío Paco", "2 A guest"]) await button(tablet, name).click();
  await saveResult(tablet, ["Bea", "=Tío Paco"]);
  await phone.getByText(/Corrected by Ana, .* Before: 1.\sBea · 2.\sAbuela/).waitFor();

  await button(tablet, "Open a table").click();
  await openFold(tablet, "Seat a member at this device");
  await button(tablet, "Abuela").click();
  await joinTheOpenTable(phone, "Bea");
  const guest = await visit(phone.url(), PHONE);
  await sitDown(guest, "Primo");
  await Promise.all([tablet, phone, guest].map(playOut));
  const second = (await phone.locator(".result h2").innerText()).replace(" wins!", "");
  const won = (name) => wins(name) + Number(name === second);
  await goBackToClub(phone);
  assert.deepEqual(await gamesAndWins(phone, 8), {
    Ana: [2, won("Ana")],
    Bea: [3, won("Bea")],
    Abuela: [2, 1 + won("Abuela")],
    "=Tío Paco": [1, 0],
  });
  await unfold(phone);
  assert.deepEqual(
    (await rowsOf(phone, "Head to head")).find(([name]) => name === "=Tío Paco"),
    ["=Tío Paco", "1", "0"],
  );
  const [file] = await Promise.all([phone.waitForEvent("download"), button(phone, "Download the standings").click()]);
  assert.match(readFileSync(await file.path(), "utf8"), /^\ufeff"rank","name".*\r\n\d,"'=Tío Paco",1,0,/s);

  await goBackToClub(tablet);
  await openFold(tablet, "A new season");
  await tablet.getByLabel("The season’s name").fill("Verano");
  await button(tablet, "Begin").click();
  await phone.getByText("No game has been played in this season yet.").waitFor();
  await phone.getByLabel("Season").selectOption({ label: "First season" });
  await gamesAndWins(phone, 8);
});

test("a replaced link stops working, the new one returns to the seat, and a deleted club is gone", async () => {
  expect(/status of 40[14]/);
  const club = await foundClub(server, ["Ana", "Bea"], { game: "duodecim" });
  const stranger = await visit(club.path);
  await stranger.getByText("This is for the club’s members.").waitFor();
  const [organiser, ana, bea] = [
    await visit(club.link()),
    await visit(club.link("Ana")),
    await visit(club.link("Bea")),
  ];
  await button(ana, "Open a table").click();
  await joinTheOpenTable(bea, "Bea");
  await bea.locator('main[data-status="playing"]').waitFor();
  await goBackToClub(bea);

  await openFold(organiser, "All 2 members");
  await button(organiser, "Change: Bea").click();
  await card(organiser, "Members").getByRole("button", { name: "Make a new private link" }).click();
  const newPhone = await visit(await linkIn(organiser, "Private link: Bea"), PHONE);
  await bea.getByText("That link to the club no longer works.").waitFor();
  await card(bea, "Standings").waitFor({ state: "detached" });
  await newPhone.getByRole("link", { name: "Being played" }).click();
  await newPhone.locator(".people li", { hasText: "Bea" }).getByText("you").first().waitFor();
  await Promise.race([due(ana), due(newPhone)].map((turn) => turn.catch(() => undefined)));

  await openFold(organiser, "Name, privacy and deletion");
  await button(organiser, "Delete the club").click();
  await organiser.getByText("This device is in no club yet.").waitFor();
  await open(ana, club.path);
  await ana.getByText("There is no such club").waitFor();
});

test("a result is entered by keyboard alone, and one that is sent while the server is down counts once", async () => {
  expect(SERVER_DOWN);
  const club = await foundClub(server, ["Ana", "Bea", "Cai"]);
  const page = await visit(club.link("Cai"));
  const press = async (name) => {
    await until(`the focus to reach ${name}`, async () => {
      await page.keyboard.press("Tab");
      return (await page.evaluate(() => document.activeElement.textContent)) === name;
    });
    await page.keyboard.press("Enter");
  };
  for (const name of ["Enter a game from a wooden board", "Bea", "Cai"]) await press(name);
  await server.kill();
  await press("Save the result");
  await page.keyboard.press("Enter");
  await server.start();
  assert.deepEqual(await gamesAndWins(page, 2), { Bea: [1, 1], Cai: [1, 0] });
  await until("it to be said", async () => (await spoken(page)).includes("Saved."));
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Enter a game from a wooden board");
  assert.equal((await club.api("/results")).results.length, 1);
});

test("an organiser's page passes axe on a phone in each language, and markup in a name stays text", async () => {
  const names = ["<img src=x onerror=alert(1)>", "María de las Mercedes Fernández-Quirós", "Cai"];
  const club = await foundClub(server, names, { name: "<b>Peña</b> { $name }" });
  await club.api("/results", { places: club.ids(...names), chips: [1200, -200, -1000] });
  await club.api("/commands", { type: "correct", game: 1, result: { places: club.ids(...names), chips: [9, 0, -9] } });
  for (const [lang, colorScheme] of Object.entries({ en: "light", es: "dark", fr: "light", ast: "dark" })) {
    const page = await visit(club.link(), { ...PHONE, colorScheme, settings: { lang } });
    assert.equal(await page.locator("h1").textContent(), "<b>Peña</b> { $name }");
    await page.locator('[data-key="type"]').click();
    await page.locator(".result-form .names button").first().click();
    await unfold(page);
    await until("both sets of rules", async () => (await page.locator('[data-key="rules"] form').count()) === 2);
    await assertAccessible(page);
    assert.doesNotMatch(await page.locator("main").innerText(), /\b(club|web)-[a-z]/);
    assert.equal(await page.locator("main img").count(), 0);
  }
});
