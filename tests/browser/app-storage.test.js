// What the app keeps: my games, the backup, saved games from the terminal, and storage that fails.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deviceTable, FileHost } from "./support/app.js";
import { cubilete, DEVICE, downloaded, MY_GAMES, openFile, playBots, savedByTerminal } from "./support/app-play.js";
import { assertBoard, due, firstMove, reachChoice } from "./support/play.js";
import { ROOT } from "./support/server.js";
import { assertAccessible, button, open, site } from "./support/site.js";

const { server: host, visit } = site(new FileHost());

const rows = (page) => page.locator(".tables li:not([aria-busy])");
const complaint = (page, pattern) => page.locator(".notices").getByText(pattern).waitFor();

async function playSome(page, moves) {
  for (let move = 0; move < moves; move++) {
    await reachChoice(page, 2);
    await firstMove(page);
  }
  await reachChoice(page, 2);
}

/** A new device on whose front page some code has run first in the worker, to spoil its storage. */
async function withStorage(spoil, script) {
  const page = await visit("./", { ...DEVICE, script });
  await page.context().route("**/device/storage.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${spoil})();${await response.text()}` });
  });
  return page;
}

test("a backup takes games and house rules to another device, and replaces nothing there", async () => {
  const keepRules = (page, rules) =>
    page.evaluate((text) => localStorage.setItem("cubilete.1.rules.parchis.Papá", text), JSON.stringify(rules));
  const old = await visit("./", DEVICE);
  await keepRules(old, { goal_bonus: 15 });
  const table = await playBots(old, "duodecim");
  await playSome(old, 2);
  const record = await table.api("/record");
  await open(old, MY_GAMES);
  const backup = await downloaded(old, "Save a backup");

  const fresh = await visit(MY_GAMES, DEVICE);
  await keepRules(fresh, { goal_bonus: 5 });
  const reordered = backup.replace(/.*/, (line) => JSON.stringify({ kept: {}, ...JSON.parse(line) }));
  for (const text of [reordered, backup, `\ufeff${backup.replaceAll("\n", "\r\n")}\r\n`]) {
    await openFile(fresh, text);
    await fresh.getByText("The backup is restored.").waitFor();
  }
  await rows(fresh).waitFor();
  await assertAccessible(fresh);
  const kept = await fresh.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(".rules.")));
  assert.deepEqual(Object.fromEntries(kept), {
    "cubilete.1.rules.parchis.Papá": '{"goal_bonus":5}',
    "cubilete.1.rules.parchis.Papá (2)": '{"goal_bonus":15}',
  });
  await rows(fresh).getByRole("link").click();
  await due(fresh);
  assert.equal(await deviceTable(fresh).api("/record"), record);

  await playSome(fresh, 2);
  const further = await deviceTable(fresh).api("/record");
  await open(fresh, MY_GAMES);
  await openFile(fresh, backup);
  await fresh.getByText("The backup is restored.").waitFor();
  await rows(fresh).getByRole("link").click();
  await due(fresh);
  assert.equal(await deviceTable(fresh).api("/record"), further);
});

test("a damaged, cut, newer or oversized file names its fault and changes nothing", async () => {
  const old = await visit("./", DEVICE);
  await playBots(old, "duodecim");
  await playSome(old, 1);
  await open(old, MY_GAMES);
  const backup = await downloaded(old, "Save a backup");
  const saved = savedByTerminal(host.folder, "parchis --seats casual,casual --seed 1").split("\n");

  const page = await visit(MY_GAMES, DEVICE);
  for (const [contents, fault] of [
    [backup.slice(0, -40), /damaged or cut short at line 2/],
    [backup.split("\n")[0], /damaged or cut short at line 1/],
    [backup.replace("reserve-", "reserve-9"), /damaged or cut short at line 2/],
    [backup.replace('"version":1', '"version":2'), /A newer Cubilete made this backup/],
    [[...saved.slice(0, 9), '{"by":"red","move":"9:1-99"}', ...saved.slice(10)].join("\n"), /line 10/i],
    [Buffer.from(`\ufeff${saved.join("\n")}`, "utf16le"), /UTF-8/],
    ["<html>", /not a game saved by Cubilete/],
    [Buffer.alloc(17 << 20, "x"), /16 MB at most/],
  ]) {
    await openFile(page, contents);
    await complaint(page, fault);
  }
  await page.reload();
  await page.getByText("You have no games here yet.").waitFor();
  assert.equal((await downloaded(page, "Save a backup")).trim().split("\n").length, 1);
});

test("a game from the terminal is played on here, and then in the terminal again; 0.1.0's opens for its review", async () => {
  const saved = savedByTerminal(host.folder, "duodecim --seats human,casual --seed 5", "\n1\n1\n1\n");
  const page = await visit(MY_GAMES, DEVICE);
  await openFile(page, saved);
  await due(page);
  await playSome(page, 3);
  const record = await deviceTable(page).api("/record");
  assert(record.startsWith(saved) && record.length > saved.length);
  writeFileSync(join(host.folder, "back.jsonl"), record);
  cubilete(host.folder, ["resume", "back.jsonl", "--plain"], "1\n");
  assert(readFileSync(join(host.folder, "back.jsonl"), "utf8").length > record.length);

  await open(page, MY_GAMES);
  await openFile(page, readFileSync(join(ROOT, "crates/table/tests/saved/version-1.jsonl")));
  await page.getByRole("slider").press("End");
  await page.locator(".status", { hasText: /wins?!/ }).waitFor();
});

test("my games are listed with their date and standing, also after Back, and one that is deleted is gone from every tab", async () => {
  const page = await visit("./", DEVICE);
  await playBots(page, "duodecim");
  const address = page.url();
  await page.goBack();
  await rows(page).waitFor();
  // What a browser does when it shows a page that it had put by.
  const other = await page.context().newPage();
  await open(other, "./");
  await playBots(other, "parchis");
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await rows(page).nth(1).waitFor();

  await page.getByRole("link", { name: "All my games" }).click();
  await button(page, "Save a backup").waitFor();
  await rows(page).nth(1).waitFor();
  const today = new Date().toLocaleDateString("en", { day: "numeric", month: "short", year: "numeric" });
  assert.match(await rows(page).first().innerText(), new RegExp(`^Parchís: Yellow, casual bot ×3\\s.* · ${today}`));
  await button(rows(page).first(), "Delete").click();
  await complaint(other, /no such table/i);
  await rows(page).nth(1).waitFor({ state: "detached" });
  await page.reload();
  await rows(page).waitFor();
  assert.equal(
    await rows(page)
      .getByRole("link")
      .evaluate((link) => link.href),
    address,
  );
});

test("with storage forbidden, play goes on, says so, and can still be backed up", async () => {
  const refuse = () => {
    const forbidden = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
    globalThis.indexedDB.open = forbidden;
    if (globalThis.Storage) Storage.prototype.setItem = forbidden;
  };
  const page = await withStorage(refuse, refuse);
  const table = await playBots(page, "duodecim");
  await page.getByText("This game is not being saved").waitFor();
  await playSome(page, 3);
  await assertBoard(page, table);
  await assertAccessible(page);
  const record = await table.api("/record");

  await page.getByRole("link", { name: "Save a backup" }).click();
  const backup = await downloaded(page, "Save a backup");
  await page.goBack();
  await playSome(page, 1);

  const fresh = await visit(MY_GAMES, DEVICE);
  await openFile(fresh, backup);
  await rows(fresh).getByRole("link").click();
  await due(fresh);
  assert.equal(await deviceTable(fresh).api("/record"), record);
});

test("when full storage has room again, every move that it refused is stored", async () => {
  const fillUp = () => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (row) {
      if (!globalThis.isFull) return add.call(this, row);
      this.transaction.abort();
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const page = await withStorage(fillUp);
  const table = await playBots(page, "duodecim");
  const setFull = (isFull) =>
    page.workers()[0].evaluate((isFull) => Object.assign(globalThis, { isFull }) && 0, isFull);
  await setFull(true);
  await playSome(page, 4);
  await page.getByText("This game is not being saved").waitFor();
  await setFull(false);
  await playSome(page, 1);
  await page.getByText("This game is not being saved").waitFor({ state: "detached" });
  const record = await table.api("/record");
  await page.reload();
  await due(page);
  assert.equal(await table.api("/record"), record);
});

test("Safari is told that it erases a site, and other browsers are not", async () => {
  const script = () => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  const safari = await visit("./", { ...DEVICE, script });
  await playBots(safari, "duodecim");
  for (const path of ["./", MY_GAMES]) {
    await open(safari, path);
    await safari.getByText(/seven days/).waitFor();
  }
  const other = await visit(MY_GAMES, DEVICE);
  assert.equal(await other.getByText(/seven days/).count(), 0);
});
