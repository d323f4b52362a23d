// A server that was built with the app in it, on the database and the browser's storage that 0.1.0 left.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { keptForOffline } from "./support/app.js";
import { playBots } from "./support/app-play.js";
import { assertFinished, due, firstMove, playOut, reachChoice, sitDown } from "./support/play.js";
import { Server } from "./support/server.js";
import { button, open, PHONE, site } from "./support/site.js";

// The files were written by release 0.1.0 and its client, and are never made again.
const fixture = (name) => new URL(`fixtures/0.1.0/${name}`, import.meta.url);
const STORED = JSON.parse(readFileSync(fixture("local-storage.json"), "utf8"));

const { server, visit, expect } = site(new Server({ program: "cubilete-server-with-app", host: "127.0.0.1" }));
copyFileSync(fixture("tables.sqlite"), join(server.folder, "tables.db"));

const tablesMade = async () =>
  /^cubilete_tables_created_total (\d+)/m.exec(await (await fetch(`${server.loopback}/metrics`)).text())[1];

test("what 0.1.0 left in the browser still works: its settings, its house rules, its seat and the dice that it saw", async () => {
  const page = await visit("/about", PHONE);
  await page.evaluate((stored) => Object.assign(localStorage, stored) && 0, STORED);
  await open(page, "/");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");

  const local = await playBots(page, "parchis");
  const { rules } = (await local.api()).scene;
  const kept = JSON.parse(STORED["cubilete.1.rules.parchis.Domingos"]);
  assert.deepEqual({ ...rules, ...kept }, rules);
  assert.equal(rules.goal_bonus, 15);

  await open(page, "/");
  await page.locator(".recent li", { hasText: "on this device" }).waitFor();
  await page.locator(".recent li", { hasText: "online" }).getByRole("link").click();
  await due(page);
  await playOut(page);
  const id = page.url().split("/").pop();
  await assertFinished(page, { api: (path = "") => server.api(`/tables/${id}${path}`) });
});

test("a guest at an online table downloads none of the app", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "casual" });
  const page = await visit(table.path, PHONE);
  await sitDown(page, "Ana");
  await reachChoice(page, 2);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    fetched.filter((name) => name.includes("/device/")),
    [],
  );
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});

test("a game against bots is played on the device, and goes on when the server is gone", async () => {
  expect(/ERR_CONNECTION_REFUSED|ERR_FAILED/);
  const page = await visit("/", PHONE);
  await keptForOffline(page);
  const before = await tablesMade();
  await playBots(page, "duodecim", "Master bot");
  await reachChoice(page, 2);
  assert.equal(await tablesMade(), before);

  await server.kill();
  await page.reload();
  await reachChoice(page, 2);
  await firstMove(page);
  await open(page, "/new/duodecim");
  await page.getByRole("radio", { name: "against bots" }).tap();
  await button(page, "Start the game").tap();
  await page.locator('main[data-status="playing"]').waitFor();
  await server.start();
});
