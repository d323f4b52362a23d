// What release 0.2.0 left in a browser still works. app-server.test.js has the same for 0.1.0.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deviceTable } from "./support/app.js";
import { openFile, playBots } from "./support/app-play.js";
import { due, playOut } from "./support/play.js";
import { Server } from "./support/server.js";
import { open, PHONE, site } from "./support/site.js";

// The files were written by that release and its client, and are never made again.
const fixture = (name) => new URL(`fixtures/0.2.0/${name}`, import.meta.url);
const read = (name) => readFileSync(fixture(name), "utf8");

const { server, visit } = site(new Server({ program: "cubilete-server-with-app", host: "127.0.0.1" }));
copyFileSync(fixture("tables.sqlite"), join(server.folder, "tables.db"));

/** Runs in the page: lays out the storage as that release did. */
function store([local, rows]) {
  Object.assign(localStorage, local);
  const opening = indexedDB.open("cubilete", 1);
  opening.onupgradeneeded = () => {
    const kept = opening.result.createObjectStore("rows", { keyPath: ["table", "seq"] });
    for (const row of rows) kept.add(row);
  };
  return new Promise((resolve) => {
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

async function assertAllIsThere(page) {
  await open(page, "/progress");
  await page.getByText("Against the casual bot: won 0 of 1").waitFor();
  for (const [id, record] of Object.entries(JSON.parse(read("records.json")))) {
    await open(page, `/t/${id}`);
    await due(page);
    assert.equal(await deviceTable(page).api("/record"), record);
    await playOut(page);
  }

  await open(page, "/");
  const { scene } = await (await playBots(page, "duodecim")).api();
  assert.equal(scene.rules.pieces, 2);

  await open(page, "/clubs");
  await page.getByRole("link", { name: "La Peña" }).click();
  await page.getByLabel("Private link: Ana").waitFor();

  await open(page, "/puzzles/duodecim");
  await page.getByRole("link", { name: "Puzzles from easy to hard" }).click();
  await page.getByRole("heading", { name: "Puzzle 2, easy" }).waitFor();
}

test("its storage: settings, games on the device, progress, house rules, a club and the place in the puzzles", async () => {
  const page = await visit("/about", PHONE);
  const rows = read("rows.jsonl").trim().split("\n");
  await page.evaluate(store, [JSON.parse(read("local-storage.json")), rows.map((row) => JSON.parse(row))]);
  await assertAllIsThere(page);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("its backup, opened on a new device", async () => {
  const page = await visit("/games", PHONE);
  await openFile(page, read("backup.jsonl"));
  await page.getByText("The backup is restored.").waitFor();
  await assertAllIsThere(page);
});
