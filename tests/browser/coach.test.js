// The review, the puzzles, the analysis board and the progress, on a server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atPosition, link, retryAndShare } from "./support/coach.js";
import { due, pieces, playOut, sitDown, tap } from "./support/play.js";
import { assertAccessible, button, open, PHONE, site, spoken, unfold } from "./support/site.js";

const { server, visit, expect } = site();

test("from a finished game, through a mistake tried again, to a position that a friend opens; and then my progress", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "casual" }, { rules: { preset: "quick" } });
  const page = await visit(table.path, { ...PHONE, settings: { autoRoll: true } });
  await sitDown(page, "Livia");
  await playOut(page);
  const { shared, position, worst } = await retryAndShare(page, table);

  const friend = await visit(shared, { ...PHONE, locale: "es-ES" });
  await friend.getByText(/^Para ganar: Azul \d+,\d/).waitFor();
  await friend.locator(`[data-key="${worst.played}"]`).waitFor();
  assert.deepEqual(await pieces(friend), position);

  await open(page, "/progress");
  await page.getByText(/^Against the casual bot: won [01] of 1/).waitFor();
  await page.locator("main:not([aria-busy])").waitFor();
  await assertAccessible(page);
});

test("a thousand games open the second time with no review, and with no request for each", async () => {
  const page = await visit("/", PHONE);
  await page.evaluate(() => {
    for (let index = 1; index <= 1000; index++) {
      const performance = {
        game: "parchis",
        started: index,
        players: 4,
        sides: 4,
        against: "club",
        won: index % 4 === 0,
        lost: 0.9 - index / 2000,
        decisions: 100,
        faces: [20, 21, 19, 20, 22, 18],
        kinds: { risk: 0.123456789, safety: 0.02, attack: 0.04 },
      };
      localStorage.setItem(`cubilete.1.table.t${index}`, JSON.stringify({ tokens: ["token"], at: index }));
      localStorage.setItem(`cubilete.1.progress.t${index}`, JSON.stringify({ visit: index, games: [performance] }));
    }
  });
  // The three latest tables are looked at again, and these were never made.
  expect(/404/);
  const asked = [];
  page.on("request", (request) => request.url().includes("/tables/") && asked.push(request.url()));
  await open(page, "/progress");
  await page.locator("main:not([aria-busy])").getByText("won 250 of 1000").waitFor();
  assert.equal(asked.length, 3);
  assert.equal(await page.locator(".rates circle").count(), 40);
  await page.getByText(/^Over time, it was 8.5 in games 1 to 200/).waitFor();
  await assertAccessible(page);
});

test("a position is set up by words, touch and keys, walked through, and kept over a reload", async () => {
  expect(/422/);
  const page = await visit("/analyse/parchis", PHONE);
  const type = async (text) => {
    await page.getByLabel("A position in words").fill(text);
    await page.getByLabel("A position in words").press("Enter");
  };
  await type("yellow 22x3");
  await page.getByRole("alert").getByText("No more than two pieces can stand on 22.").waitFor();
  await type("yellow 30 50; red 12");
  await atPosition(page, "p1-y.30.50-r.12-t.y");

  await button(page, "Arrange pieces").click();
  await tap(page, '[data-at="red 12"] .face');
  await tap(page, '.square:has(text:text-is("32")) polygon');
  await atPosition(page, "p1-y.30.50-r.32-t.y");
  await page.getByLabel("Its place").press("ArrowDown");
  await atPosition(page, "p1-y.30.50-r.33-t.y");
  await assertAccessible(page);
  await button(page, "Finish arranging").click();

  await button(page, "3").click();
  await page.locator('[data-mark="hinted"]', { hasText: "captures a red piece on 33" }).waitFor();
  assert((await spoken(page)).some((said) => said.startsWith("To win: Yellow")));
  await page.locator('[data-key="3:50-53"]').click();
  await atPosition(page, "p1-y.30.53-r.33-t.r");
  await page.reload();
  await button(page, "Back").click();
  await atPosition(page, "p1-y.30.50-r.33-t.y.3");

  await page.getByText("Change the rules").waitFor();
  await unfold(page);
  await page.getByRole("radio", { name: "6", exact: true }).check();
  await button(page, "Use these rules").click();
  await atPosition(page, "p1-y.30.50-r.33-t.y-set.board.6");
  assert.equal(await page.locator(".square").count(), 6 * 17);
});

test("a rollout can be stopped and finished, and the position is played on against a bot", async () => {
  const page = await visit("/analyse/p1-y.c1.c4.goalx2-r.c2.c5.goalx2-t.y.1");
  let release;
  await page.route(
    "**/coach/rollout?*",
    (route) => new Promise((resolve) => (release = resolve)).then(() => route.continue()),
    { times: 1 },
  );
  await button(page, "Roll out every move").click();
  await button(page, "Stop").click();
  release();
  await button(page, "Roll out every move").click();
  await page.getByText("144 of 144").first().waitFor();
  assert.equal(await page.locator(".rollout li", { hasText: "% to win, between" }).count(), 2);
  await assertAccessible(page);

  const position = await pieces(page);
  await button(page, "club bot").click();
  await page.waitForURL(/\/t\//);
  assert.equal(await due(page), "move");
  assert.deepEqual(await pieces(page), position);
  await playOut(page);
  await link(page, "Replay and review").click();
  await link(page, "Analyse or play from here").waitFor();
});
