// A turn as it is seen and heard: the settings that act in it, the clock, large text, speech and the command box.

import assert from "node:assert/strict";
import { test } from "node:test";
import { act, due, MOVE, QUICK, ROLL, seatWhen, sitDown } from "./support/play.js";
import { until } from "./support/server.js";
import { button, PHONE, site, spoken } from "./support/site.js";

const { server, visit, expect } = site();
const AGAINST_BOT = ["parchis", { yellow: "human", red: "casual" }, { rules: QUICK, hints: true }];
const isRoll = ({ expects }) => expects === "roll";
const isInWindow = (locator) =>
  locator.evaluate(
    (node) => node.getBoundingClientRect().top >= 0 && node.getBoundingClientRect().bottom <= innerHeight,
  );

async function pageWhen(game, find, { settings, ...device } = {}) {
  const seat = await seatWhen(server, game, find);
  const page = await visit(`${seat.table.path}#token=${seat.token}`, {
    settings: { autoMove: false, ...settings },
    ...device,
  });
  await due(page);
  return { page, ...seat };
}

/** Opens the command box, and gives a function that types a line there and gives what is then spoken. */
async function commandBox(page) {
  await button(page, "Ask or type a move").click();
  return async (line) => {
    const before = (await spoken(page)).length;
    await page.getByLabel("Question or move").fill(line);
    await page.keyboard.press("Enter");
    return until(`an answer to "${line}"`, async () => {
      const answer = (await spoken(page)).slice(before);
      return answer.length > 0 && answer;
    });
  };
}

test("Roll for me makes the roll that is waiting, and it is spoken inside the open settings", async () => {
  const { page } = await pageWhen(AGAINST_BOT, isRoll);
  await button(page, "Settings").click();
  await act(page, () => page.getByLabel("Roll for me").check());
  await page.locator("dialog[open] [aria-live]").getByText("Rolled").first().waitFor({ state: "attached" });
  await button(page, "Done").click();
  await page.locator("body > [aria-live]").waitFor({ state: "attached" });
});

test("a spectator who chose to hear only what affects them still hears the game", async () => {
  const table = await server.table("duodecim", { blue: "casual", orange: "casual" }, { pace_ms: 200 });
  const page = await visit(table.path, { settings: { detail: "mine" } });
  await page.waitForFunction(() => window.spoken.some((said) => /^(Blue|Orange) (enters|moves)/.test(said)));
  await table.api("/commands", { type: "abandon" }, table.hostToken);
});

test("a typed blunder is questioned too, and Enter then plays it", async () => {
  const blunder = async ({ choices }, ask) => {
    const worst = choices.length > 1 && (await ask("/hints")).at(-1).action;
    return worst && (await ask(`/warning?move=${encodeURIComponent(worst)}`)).sentences[0] && worst;
  };
  const { page, table, found } = await pageWhen(AGAINST_BOT, blunder, { settings: { warn: true } });
  const [type, { seq }] = [await commandBox(page), await table.api()];
  assert.match((await type(found))[0], /to play it anyway\.$/);
  assert.equal((await table.api()).seq, seq);
  await type("");
  assert.equal((await table.api(`/log?after=${seq}`)).events[0].event.entry.move, found);
});

test("the command box repeats, plays an only move and answers in a pause as the plain mode does", async () => {
  expect(/status of 4(09|22)/);
  const { page, table, token, found } = await pageWhen(
    AGAINST_BOT,
    ({ choices }) => choices.length === 1 && choices[0],
  );
  const type = await commandBox(page);
  const pieces = await type("pieces");
  assert.match(pieces[0], /^You have /);
  assert.deepEqual((await type("99")).slice(1), [`1: ${found.text}.`], "a refusal is followed by the moves");
  assert.deepEqual(await type("repeat"), pieces);

  await table.api("/commands", { type: "pause" }, token);
  await page.locator('.actions [data-command^="resume"]').waitFor();
  for (const line of ["1", "99"]) assert.deepEqual(await type(line), ["The game is paused."]);
  assert.match((await type("hint"))[0], /% to win/);

  const { view } = await table.api("/commands", { type: "resume" }, token);
  await due(page);
  await type("");
  assert.equal((await table.api(`/log?after=${view.seq}`)).events[0].event.entry.move, found.action);
});

test("the clock is in sight on a small phone, and has not begun when the moves are offered", async () => {
  const table = await server.table(
    "duodecim",
    { blue: "human", orange: "casual" },
    { clock_seconds: 30, pace_ms: 2000 },
  );
  const phone = { ...PHONE, viewport: { width: 375, height: 667 }, reducedMotion: "no-preference" };
  const page = await visit(table.path, { ...phone, settings: { pace: "slow", autoMove: false } });
  await sitDown(page, "Livia");
  await due(page);
  await act(page, () => page.locator(ROLL).tap());
  await page.evaluate(() => scrollTo(0, 0));
  assert(await isInWindow(page.getByRole("timer")));
  const [{ deadline, seq }] = [await table.api()];
  const [{ at }] = (await table.api(`/log?after=${seq - 1}`)).events;
  assert.equal(deadline - at, 34_000, "the server leaves time to show the roll");
});

test("with large text on a small phone, the dice and the first move stay in sight after Roll", async () => {
  for (const viewport of [PHONE.viewport, { width: 320, height: 568 }]) {
    const game = ["duodecim", { blue: "human", orange: "casual" }, { hints: true }];
    const isUnderWay = (view) => isRoll(view) && view.players[0].waiting === 0;
    const { page } = await pageWhen(game, isUnderWay, { ...PHONE, viewport, settings: { large: true } });
    // The board is in sight below the button, and the browser would hold it still as the moves come above it.
    await page.evaluate(() => scrollTo(0, 60));
    await act(page, () => page.locator(ROLL).tap());
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    for (const part of [".die", MOVE])
      assert(await isInWindow(page.locator(part).first()), `${part} at ${viewport.width}`);
  }
});

test("the last to sit down has the focus on Roll, which is never told as disabled, and a roll is one spoken text", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "human" });
  await table.api("/join", { name: "Marco", colour: "orange" });
  const page = await visit(table.path, { settings: { autoMove: false } });
  await page.keyboard.type("Livia\n");
  await page.locator(`${ROLL}:focus`).waitFor();
  await until("my turn", async () => (await spoken(page)).includes("Your turn."));
  await page.evaluate(() => {
    window.states = [];
    const note = (changes) => window.states.push(...changes.map(({ attributeName }) => attributeName));
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["aria-disabled", "disabled"] });
  });
  await act(page, () => page.keyboard.press("Enter"));
  await spoken(page);
  const { hand, offer } = (await table.api("?lang=en")).scene.view;
  const [a, b, c] = hand.rolled;
  const whole = [`Rolled ${a}, ${b} and ${c}.`, ...offer.move_list.map((line) => `${line}.`)].join("\n");
  assert.equal(await page.locator("[aria-live] > :last-child").textContent(), whole);
  assert.deepEqual(await page.evaluate(() => window.states), []);
  assert.equal(await page.getByRole("progressbar").count(), 0, "Orca would tell each change of a progress bar");
});
