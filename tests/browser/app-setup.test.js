// The set-up page of the app, where there is no server: who plays on this device, and the way to play from afar.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deviceTable, FileHost } from "./support/app.js";
import { assertAccessible, button, PHONE, site } from "./support/site.js";

const { server: host, visit } = site(new FileHost());
const SET_UP = "?page=new/parchis&preset=abuela";

async function start(page) {
  await button(page, "Start the game").tap();
  await page.locator('main[data-status="playing"]').waitFor();
  return deviceTable(page).api();
}

test("people on one device each give a name, and play without hints", async () => {
  const page = await visit(SET_UP, PHONE);
  await page.getByRole("radio", { name: "here with me", checked: true }).waitFor();
  await page.getByLabel("Yellow: name").fill("Ana");
  await page.getByLabel("Red: name").fill("Luis");
  await page.getByRole("combobox", { name: "Blue" }).selectOption("expert");
  await page.getByLabel("Blue: name").waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Red: name").inputValue(), "Luis");
  await page.getByText("A game takes about").waitFor();
  await assertAccessible(page);
  const { seats, settings } = await start(page);
  assert.deepEqual(
    seats.map(({ name, role }) => name ?? role),
    ["Ana", "expert", "Luis", "Green"],
  );
  assert.deepEqual([settings.hints, settings.practice], [false, false]);
});

test("one person against bots plays on the device, with hints and taking back", async () => {
  const page = await visit(SET_UP, PHONE);
  await page.getByRole("radio", { name: "against bots" }).tap();
  await page.getByLabel("Your name").fill("Ana");
  const { seats, settings } = await start(page);
  assert.deepEqual(
    seats.map(({ name, role }) => name ?? role),
    ["Ana", "casual", "casual", "casual"],
  );
  assert.deepEqual([settings.hints, settings.practice], [true, true]);
});

test("people on their own phones are sent to a server, with the rules that were chosen", async () => {
  const page = await visit(SET_UP, PHONE);
  await page.getByRole("radio", { name: "their own phones" }).tap();
  await page.getByRole("group", { name: "Arms of the board" }).getByRole("radio", { name: "6" }).tap();
  await page.getByRole("heading", { name: "with one change" }).waitFor();
  await assertAccessible(page);
  const wanted = `${new URL(host.url).origin}/new/parchis?board=6&preset=abuela`;
  await page.evaluate(() => {
    window.navigation.addEventListener("navigate", (event) => {
      event.preventDefault();
      window.destination = event.destination.url;
    });
  });
  await page.getByLabel("The server’s address").fill(new URL(host.url).host);
  await button(page, "Go").tap();
  const reached = new URL(await (await page.waitForFunction(() => window.destination)).jsonValue());
  reached.searchParams.sort();
  assert.equal(reached.href, wanted);
});
