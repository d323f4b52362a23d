// The coach in the offline app, with no network.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { FileHost, keptForOffline } from "./support/app.js";
import { cubilete, playBots } from "./support/app-play.js";
import { link, retryAndShare } from "./support/coach.js";
import { due, pieces, playOut } from "./support/play.js";
import { button, open, PHONE, site } from "./support/site.js";

const { server: host, visit } = site(new FileHost());
beforeEach(() => host.start());

async function offline() {
  const page = await visit("./", { ...PHONE, timezoneId: "UTC" });
  await keptForOffline(page);
  await host.kill();
  await page.reload();
  return page;
}

test("from a finished game to a shared position, a rollout, a game from there, and my progress", async () => {
  const page = await offline();
  const table = await playBots(page, "duodecim");
  await playOut(page);
  const { shared, position } = await retryAndShare(page, table);

  // The game's own position may be so late that its rollout ends before it can be stopped.
  await open(page, "./?page=analyse/d1-b.1x2.5-o.6x3-t.b.1.4.6");
  await button(page, "Roll out every move").click();
  await page.locator(".rollout li").first().waitFor();
  await button(page, "Stop").click();
  await button(page, "Go on").waitFor();

  await open(page, shared);
  await button(page, "expert bot").click();
  await page.waitForURL(/local-/);
  assert.equal(await due(page), "move");
  assert.deepEqual(await pieces(page), position);

  await open(page, "./?page=progress");
  await page.getByText(/^Against the casual bot: won [01] of 1/).waitFor();
});

test("the daily puzzle is the terminal's own, and the series goes on", async () => {
  const page = await offline();
  const today = () => new Date().toISOString().slice(0, 10);
  let [day, here, there] = [];
  // Midnight may come between the two.
  while (day !== today()) {
    day = today();
    await open(page, "./?page=puzzles/parchis");
    await button(page, "Show the solution").click();
    here = await page.locator(".solved").innerText();
    there = cubilete(host.folder, ["puzzle", "parchis"], "solution\n");
  }
  assert(there.includes(`Puzzle of ${day}`) && there.includes(here), `${here}\n${there}`);

  await link(page, "Puzzles from easy to hard").click();
  await button(page, "Show the solution").click();
  await link(page, "Next puzzle").click();
  await page.getByRole("heading", { name: "Puzzle 2, easy" }).waitFor();
});
