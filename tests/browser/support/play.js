// Playing at a table, as a person at the page does.

import assert from "node:assert/strict";
import { until } from "./server.js";
import { button } from "./site.js";

/** Parchís that is soon over. */
export const QUICK = {
  dice: 2,
  pieces_out: 1,
  first_player: "first-colour",
  third_repeat: "none",
  capture_bonus: 40,
  goal_bonus: 40,
};

export const ROLL = '[data-key="roll"]:not([data-waiting])';
export const MOVE = ".actions .move:not([data-waiting])";

export async function sitDown(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
  await page.locator(".people li", { hasText: name }).getByText("you").first().waitFor();
}

/** Waits until something is due at this page: "roll", "move" or "over". */
export async function due(page) {
  const look = ([roll, move]) =>
    (document.querySelector(roll) && "roll") ||
    (document.querySelector(move) && "move") ||
    (document.querySelector(".result") && "over");
  return (await page.waitForFunction(look, [ROLL, MOVE], { polling: 10 })).jsonValue();
}

/** Names the point that the page's game has reached. */
export const moment = (page) => page.locator("main").getAttribute("data-moment");

/** Does something that acts, and waits for the game to move on. */
export async function act(page, deed) {
  const before = await moment(page);
  await deed();
  await page.waitForFunction((before) => document.querySelector("main").dataset.moment !== before, before, {
    polling: 10,
  });
}

export const firstMove = (page) => act(page, () => page.locator(MOVE).first().click());

/** Plays on until there are so many moves to choose from. */
export async function reachChoice(page, fewest = 1) {
  while ((await due(page)) === "roll" || (await page.locator(MOVE).count()) < fewest) {
    await act(page, () => page.locator(`${ROLL}, ${MOVE}`).first().click());
  }
}

/**
 * Plays Ana's seat, the first, through the API, at one table after another, until `find` sees what it wants in a view
 * of her turn. `find` is also given a function that asks the API with her token.
 */
export function seatWhen(server, [game, seats, more], find) {
  return until("the wanted turn", async () => {
    const table = await server.table(game, seats, more);
    const { token, colour } = await table.api("/join", { name: "Ana" });
    const ask = (path) => table.api(path, undefined, token);
    for (let view = await ask("?lang=en"); view.status === "playing"; view = await ask("?lang=en")) {
      if (view.state.player !== colour) continue;
      const found = await find(view.scene.view, ask, view.seq);
      if (found) return { table, token, found };
      await table.api("/actions", { seq: view.seq, action: view.state.moves?.at(-1) ?? "roll" }, token);
    }
  });
}

/** Presses the page's buttons as fast as they come, to the end of the game. */
export async function playOut(page) {
  await page.evaluate((buttons) => {
    const press = () =>
      document.querySelector(".result") ? watcher.disconnect() : [...document.querySelectorAll(buttons)].pop()?.click();
    const watcher = new MutationObserver(press);
    watcher.observe(document.querySelector("main"), {
      subtree: true,
      childList: true,
      attributeFilter: ["data-waiting", "data-moment"],
    });
    press();
  }, `${ROLL}, ${MOVE}`);
  await page.locator(".result").waitFor({ timeout: 600_000 });
}

/** Taps something on the board, a little off its middle, as a finger does, and not as half of a double tap. */
export async function tap(page, selector, [right, down] = [2, -2]) {
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForTimeout(350);
  const { x, y, width, height } = await page.locator(selector).last().boundingBox();
  await page.touchscreen.tap(x + width / 2 + right, y + height / 2 + down);
}

/** Makes the last of the moves on offer by touch alone: the piece, then where it lands. */
export async function moveByTouch(page, table) {
  const { choices } = (await table.api("?lang=en")).scene.view;
  const { colour, from, to, action } = choices.at(-1);
  const { seq } = await table.api();
  if (choices.length > 1) await tap(page, `[data-at="${colour} ${from}"] .face`);
  assert.equal((await table.api()).seq, seq, "tapping a piece only shows where it goes");
  await act(page, async () => {
    await tap(page, `.way[data-to="${to}"] circle`);
    // Among crowded squares the page asks which move was meant. An earlier question stays up while a move is made.
    if (await page.locator(".question ~ .move:not([data-waiting])").count()) {
      await page.locator(`[data-key="${action}"]`).tap();
    }
  });
  const played = (await table.api(`/log?after=${seq}`)).events[0].event.entry.move;
  // Two dice may lead to one place.
  assert.equal(played.split(":")[1], action.split(":")[1]);
}

/** The pieces that are drawn, each as its colour and its place. */
export const pieces = (page) =>
  page.locator("[data-at]").evaluateAll((all) => all.map((piece) => piece.dataset.at).sort());

/** The pieces drawn are those of the server's game. */
export async function assertBoard(page, table) {
  const { stacks } = (await table.api("?lang=en")).scene.view;
  const wanted = stacks.flatMap(({ colour, place, count }) => Array(count).fill(`${colour} ${place}`));
  assert.deepEqual(await pieces(page), wanted.sort());
}

/** The game is over, the page names the winner, and it has found every roll fair. */
export async function assertFinished(page, table) {
  const { status, scene } = await table.api("?lang=en");
  assert.equal(status, "over");
  assert.match(scene.view.result[0], / wins?!$/);
  assert.equal(await page.locator(".result h2").innerText(), scene.view.result[0]);
  await assertBoard(page, table);
  const rolls = (await table.api("/record")).split("\n").filter((line) => line.includes('"roll":')).length;
  const verdict = await until(
    "the dice's check",
    async () => (await page.locator('.verdict:not([data-verdict="checking"])').allTextContents())[0],
  );
  assert.match(verdict, new RegExp(`all ${rolls} rolls, and each follows .* the chance that you added`));
}
