// A tap does what the finger meant.

import assert from "node:assert/strict";
import { test } from "node:test";
import { doubleTap } from "./support/double-press.js";
import { act, due, MOVE, QUICK, ROLL, reachChoice, seatWhen, sitDown, tap } from "./support/play.js";
import { until } from "./support/server.js";
import { assertAccessible, button, PHONE, site } from "./support/site.js";

const { server, visit } = site();
const DUODECIM = ["duodecim", { blue: "human", orange: "casual" }, { hints: true }];
const BY_HAND = { autoMove: false };
const piece = ({ colour, from }) => `[data-at="${colour} ${from}"] .face`;
const landing = ({ to }) => `.way[data-to="${to}"] circle`;

/** A phone at a game that has come to a view in which `find` sees something, and the moves played from then on. */
async function phoneWhen(game, find, settings = {}, device = {}) {
  const { table, token, found } = await seatWhen(server, game, find);
  const page = await visit(`${table.path}#token=${token}`, {
    ...PHONE,
    settings: { ...BY_HAND, ...settings },
    ...device,
  });
  await due(page);
  const { seq } = await table.api();
  const played = async () =>
    (await table.api(`/log?after=${seq}`)).events.flatMap(({ event }) => (!event.bot && event.entry?.move) || []);
  return { page, table, found, played };
}

/**
 * Runs in the page. On a real board, a player taps a piece and then a landing, each up to 8 pixels off in either
 * direction, sometimes after picking another piece first, and presses the move's button if the board has not played.
 */
async function fumble({ shape, views, taps }) {
  const script = (name) => import(document.querySelector('script[src$="main.js"]').src.replace("main.js", name));
  const [{ Board }, { Chooser }] = await Promise.all([script("board/board.js"), script("board/chooser.js")]);
  const board = new Board(shape);
  document.querySelector(".stage").replaceChildren(board.node);
  let played;
  const chooser = new Chooser(
    board,
    (move) => (played ??= move),
    () => {},
  );

  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const any = (list) => list[Math.floor(random() * list.length)];
  const tally = { taps: 0, moves: 0, direct: 0, wrong: [] };
  const tapOn = (selector) => {
    const { x, y, width, height } = [...board.node.querySelectorAll(selector)].pop().getBoundingClientRect();
    const [clientX, clientY] = [x + width / 2, y + height / 2].map((at) => at + 16 * random() - 8);
    board.node.dispatchEvent(new MouseEvent("click", { clientX, clientY }));
    tally.taps++;
  };
  while (tally.taps < taps) {
    const view = any(views);
    const meant = any([...view.choices, ...view.offer.chains]);
    played = undefined;
    board.show(view);
    chooser.offer();
    chooser.offer(view);
    for (const { colour, from } of random() < 0.5 ? [any(view.choices), meant] : [meant])
      tapOn(`[data-at="${colour} ${from}"] .face`);
    if (played) tally.wrong.push(`a tap on a piece played ${played.action}`);
    tapOn(`.way[data-to="${meant.to}"] circle`);
    tally.moves++;
    tally.direct += Number(!!played);
    if (!played)
      chooser
        .buttons()
        .find((node) => node.dataset?.key === meant.action)
        ?.click();
    if (played?.from !== meant.from || played.to !== meant.to)
      tally.wrong.push(`${played?.action} for ${meant.action}`);
  }
  return tally;
}

for (const [name, game, seats, rules] of [
  ["four arms", "parchis", { yellow: "human", red: "casual" }, { dice: 2, pieces_out: 1 }],
  ["eight arms", "parchis", { yellow: "human", grey: "casual" }, { dice: 2, pieces_out: 1, board: 8 }],
  ["the Roman board", ...DUODECIM.slice(0, 2), {}],
]) {
  test(`1,000 taps that miss by up to 8 pixels play no unmeant move on ${name}`, async (context) => {
    const views = [];
    const isEnough = (view) => view.choices.length > 1 && views.push(view) >= 70;
    const { table } = await seatWhen(server, [game, seats, { rules }], isEnough);
    const page = await visit(table.path, PHONE);
    const { shape } = (await table.api("?lang=en")).scene;
    const { taps, moves, direct, wrong } = await page.evaluate(fumble, { shape, views, taps: 1000 });
    context.diagnostic(`${taps} taps for ${moves} moves, of which ${direct} needed no confirmation`);
    assert.deepEqual(wrong, []);
    assert(direct > moves / 5, "the board does not simply ask about everything");
  });
}

test("a tap on my own piece selects it, though the picked piece lands there; that landing is beside it", async () => {
  const ontoMine = ({ choices }) => choices.find(({ to }) => choices.some(({ from }) => from === to));
  const { page, found, played } = await phoneWhen(DUODECIM, ontoMine);
  await tap(page, piece(found));
  await tap(page, piece({ ...found, from: found.to }));
  assert.match(await page.locator(MOVE).first().innerText(), new RegExp(`^${found.to} `));
  await tap(page, piece(found));
  await assertAccessible(page);
  assert.deepEqual(await played(), []);
  await act(page, () => tap(page, landing(found)));
  assert.deepEqual(await played(), [found.action]);
});

test("after Hint, the hinted landing plays the hinted move, whatever was picked before", async () => {
  const { page, played } = await phoneWhen(
    DUODECIM,
    ({ choices }) => new Set(choices.map(({ from }) => from)).size > 2,
  );
  const hint = async () => {
    await button(page, "Hint").tap();
    await page.locator('[data-mark="hinted"]').waitFor();
  };
  await hint();
  const hinted = await page.locator('[data-mark="hinted"]').getAttribute("data-key");
  const [, from, to] = hinted.split(/[:-]/);
  await tap(page, `[data-at^="blue"]:not([data-at="blue ${from}"], [data-at="blue off"]) .face`);
  await hint();
  await act(page, () => tap(page, landing({ to })));
  assert.deepEqual(await played(), [hinted]);
});

test("a tap near a landing only asks, a double tap on a piece only selects, and the whole tray bears off", async () => {
  const { page, found, played } = await phoneWhen(DUODECIM, ({ choices }) => choices.find(({ to }) => to === "off"));
  await doubleTap(page.locator(piece(found)).last());
  await tap(page, landing(found), [0, -22]);
  await page.locator(".question").waitFor();
  await tap(page, landing(found), [0, -40]);
  await tap(page, piece(found));
  assert.deepEqual(await played(), []);
  await act(page, () => tap(page, ".hollows .cut rect:nth-of-type(2)"));
  assert.deepEqual(await played(), [found.action]);
});

test("one piece takes all its dice by one landing, or by one entry in the command box", async () => {
  const isAlone = (chain, { chains }) =>
    chains.filter(({ from, to }) => from === chain.from && to === chain.to).length === 1;
  const longChain = ({ offer }) =>
    offer.chains.find((chain) => chain.action.split(" ").length === 3 && isAlone(chain, offer));
  for (const isTyped of [false, true]) {
    const { page, found, played } = await phoneWhen(DUODECIM, longChain);
    if (isTyped) {
      await button(page, "Ask or type a move").click();
      await page.getByLabel("Question or move").fill(`${found.from}-${found.to}`);
      await page.keyboard.press("Enter");
    } else {
      await tap(page, piece(found));
      await tap(page, landing(found), [0, 0]);
    }
    await until("three moves", async () => (await played()).length >= 3);
    assert.equal((await played()).join(" "), found.action);
  }
});

test("a double tap on a move plays once, and a quick second move waits for the first to be shown", async () => {
  const twoEntries = ({ hand, choices }) => hand.dice.length === 3 && choices.length > 1 && choices.slice(0, 2);
  const twice = await phoneWhen(DUODECIM, twoEntries);
  await act(twice.page, () => doubleTap(twice.page.locator(MOVE).first()));
  await twice.page.waitForTimeout(300);
  assert.deepEqual(await twice.played(), [twice.found[0].action]);

  const { page, found, played } = await phoneWhen(
    DUODECIM,
    twoEntries,
    { pace: "slow" },
    { reducedMotion: "no-preference" },
  );
  // Both presses come before the server can have answered the first.
  await page.evaluate(() => {
    for (const move of [...document.querySelectorAll(".move")].slice(0, 2)) move.click();
  });
  await until("both moves", async () => (await played()).length === 2);
  assert.deepEqual(
    await played(),
    found.map(({ action }) => action),
  );
});

test("a double tap makes one game, leaves a pause on, and goes one scene forward in a lesson", async () => {
  const home = await visit("/", PHONE);
  const made = [];
  home.on(
    "request",
    (request) => request.method() === "POST" && /\/tables(\?|$)/.test(request.url()) && made.push(request),
  );
  await button(home, "Play against bots").first().click();
  await doubleTap(button(home, "Casual bot").first());
  await home.locator(".felt").waitFor();
  assert.equal(made.length, 1);

  const table = await server.table("parchis", { yellow: "human", red: "casual" }, { rules: QUICK });
  const page = await visit(table.path, { ...PHONE, settings: BY_HAND });
  await sitDown(page, "Ana");
  await reachChoice(page);
  await button(page, "Table and seats").click();
  await doubleTap(button(page, "Pause the game"));
  await page.getByText("The game is paused.").first().waitFor();
  await page.waitForTimeout(300);
  assert.equal((await table.api()).status, "paused");

  const lesson = await visit("/learn/parchis", PHONE);
  await lesson.locator(ROLL).click();
  await lesson.locator(MOVE).click();
  await doubleTap(button(lesson, "Next"));
  await lesson.waitForTimeout(300);
  assert.match(await lesson.locator(".prompt").innerText(), /close behind yours on 8\. Roll\.$/);
});

test("a double tap on Start starts the game and is no error", async () => {
  const table = await server.table("parchis", { yellow: "human", red: "casual" }, { wait_for_host: true });
  const { token } = await table.api("/join", { name: "Ana" }, table.hostToken);
  const page = await visit(`${table.path}#token=${token}`, PHONE);
  await doubleTap(button(page, "Start the game"));
  await due(page);
  assert.equal(await page.getByRole("alert").innerText(), "");
});
