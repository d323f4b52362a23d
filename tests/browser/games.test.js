// Whole games.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import {
  act,
  assertBoard,
  assertFinished,
  due,
  moveByTouch,
  playOut,
  QUICK,
  reachChoice,
  sitDown,
} from "./support/play.js";
import { binary, until } from "./support/server.js";
import { assertAccessible, button, PHONE, site, spoken, unfold } from "./support/site.js";

const { server, visit } = site();

/** `cubilete join`, with someone typing whatever is due from one colour. */
function terminal(context, table, colour) {
  const child = spawn(binary("cubilete"), ["join", `${server.loopback}${table.path}`, "--plain", "--name", "Tito"], {
    env: server.env,
  });
  const typist = { out: "", isDone: false };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      typist.out += chunk;
    });
  }
  context.after(() => child.kill());
  typist.play = async () => {
    let answered;
    for (;;) {
      const { status, seq, state } = await until("the terminal's turn", async () => {
        const view = await table.api();
        assert.equal(child.exitCode, null, typist.out);
        return (view.status === "over" || (view.state?.player === colour && view.seq !== answered)) && view;
      });
      if (status === "over") return;
      answered = seq;
      child.stdin.write(state.expects === "roll" ? "\n" : "1\n");
    }
  };
  return typist;
}

test("two browsers and a terminal finish one game together", async (context) => {
  const table = await server.table("parchis", { yellow: "human", blue: "human", red: "human" }, { rules: QUICK });
  const ana = await visit(table.path);
  await sitDown(ana, "Ana");
  const bea = await visit(table.path, PHONE);
  await sitDown(bea, "Bea");
  const tito = terminal(context, table, "red");
  await Promise.all([playOut(ana), playOut(bea), tito.play()]);

  for (const page of [ana, bea]) await assertFinished(page, table);
  const { seats, scene } = await table.api("?lang=en");
  assert.deepEqual(
    seats.map(({ name, away }) => [name, away]),
    [
      ["Ana", false],
      ["Bea", false],
      ["Tito", false],
    ],
  );
  await until("the terminal to name the winner", () => tito.out.includes(scene.view.result[0]));

  const [download] = await Promise.all([
    ana.waitForEvent("download"),
    ana.getByRole("link", { name: "Download the record" }).click(),
  ]);
  const file = join(server.folder, download.suggestedFilename());
  await download.saveAs(file);
  execFileSync(binary("cubilete"), ["verify", file], { env: server.env });
});

test("a game of Duodecim on a phone, with its replay and review", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "casual" }, { motto: "levate" });
  const page = await visit(table.path, { ...PHONE, settings: { autoRoll: true } });
  await sitDown(page, "Livia");
  assert.equal((await page.locator(".letters .cut text").allTextContents()).slice(0, 6).join(""), "LEVATE");
  for (let move = 0; move < 10; move++) {
    await page.locator(".move").first().waitFor();
    await moveByTouch(page, table);
  }
  await assertAccessible(page);
  await playOut(page);
  await assertFinished(page, table);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Replay and review" }).click();
  await page.locator(".remark .note").waitFor({ timeout: 180_000 });
  const report = await table.api("/review?lang=en");
  await unfold(page);
  for (const sentence of [...report.graph_text, ...report.players[0].sentences])
    await page.getByText(sentence).waitFor();
  await assertAccessible(page);
  await page.getByRole("slider").press("Home");
  await button(page, "Next").click();
  await page.getByText(/^Livia to play/).waitFor();
  await page.getByRole("slider").press("End");
  await page.locator(".status", { hasText: "wins!" }).waitFor();
  await assertBoard(page, table);
  await page.locator(".mistake").first().click();
  await page.locator(".route.better").waitFor();
  assert.equal(await page.getByRole("slider").inputValue(), String(report.mistakes[0].action));
});

test("a six-arm pairs game for chips on a phone", async () => {
  const seats = { yellow: "club", blue: "human", red: "club", green: "club", grey: "club", pink: "club" };
  const rules = { ...QUICK, board: 6, pairs: true, partners_capture: false, stake_piece: 2, stake_win: 5 };
  const table = await server.table("parchis", seats, { rules });
  const page = await visit(table.path, PHONE);
  await sitDown(page, "Bea");
  assert.match(await page.locator(".people li", { hasText: "you" }).innerText(), /partner: Grey/);
  const heights = await page
    .locator(".home")
    .evaluateAll((homes) => homes.map((home) => Math.round(home.getBoundingClientRect().y)));
  assert.equal(heights[1], Math.max(...heights), "my home is nearest");
  for (let move = 0; move < 5; move++) {
    await reachChoice(page);
    await moveByTouch(page, table);
  }
  await playOut(page);
  await assertFinished(page, table);
  assert.equal(await page.locator(".result h2 .token").count(), 2);
  await button(page, "Chips").click();
  await page
    .locator(".panels")
    .getByText((await table.api("/account?lang=en")).sentences.at(-1))
    .first()
    .waitFor();
});

test("a game by keyboard alone, from the link to the rematch, known only by what is spoken", async () => {
  const table = await server.table("parchis", { yellow: "human", red: "casual" }, { rules: { ...QUICK, dice: 1 } });
  const page = await visit(table.path);
  const focused = () =>
    page.evaluate(() => (document.activeElement === document.body ? "nothing" : document.activeElement.textContent));
  const tabTo = async (text, key = "Tab") => {
    for (let tabs = 0; (await focused()) !== text; tabs++) {
      assert(tabs < 40, `Tab never reaches ${text}`);
      await page.keyboard.press(key);
    }
  };
  let heard = 0;
  /** Listens until the table asks something of me, and gives what was said from then on. */
  const listen = async (pattern) => {
    const look = ([heard, pattern]) =>
      window.spoken.slice(heard).some((sentence) => new RegExp(pattern).test(sentence)) && window.spoken.slice(heard);
    const said = await (await page.waitForFunction(look, [heard, pattern.source], { polling: 10 })).jsonValue();
    heard += said.length;
    return said.slice(said.findIndex((sentence) => pattern.test(sentence)));
  };
  const ASKED = /^Your turn|^1: |^Dice checked/;

  await page.keyboard.type("Ana\n");
  await listen(ASKED);
  await tabTo("Ask or type a move");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.type("pieces\n");
  const pieces = await listen(/home/);
  await page.keyboard.type("pieces\n");
  assert.deepEqual(await listen(/home/), pieces, "the same sentence is spoken again");
  await page.keyboard.press("Enter");
  let said = await listen(ASKED);
  await page.keyboard.type(said[0].startsWith("Your turn") ? "\n" : "1\n");
  said = await listen(ASKED);
  await tabTo(said[0].startsWith("Your turn") ? "Roll" : said[0].slice("1: ".length, -1), "Shift+Tab");

  while (!said[0].startsWith("Dice checked")) {
    const moves = said.filter((sentence) => /^\d: /.test(sentence));
    if (moves.length === 0) assert.equal(await focused(), "Roll");
    for (const [index, move] of moves.entries()) {
      if (index > 0) await page.keyboard.press("Tab");
      assert.equal(`${index + 1}: ${await focused()}.`, move);
    }
    await page.keyboard.press("Enter");
    said = await listen(ASKED);
  }
  await assertFinished(page, table);
  assert.match(await focused(), /wins!$/);

  const { started_seq } = await table.api();
  const spokenToAna = ({ short, personal, cue }) =>
    !(cue?.type === "turn" && cue.colour === "yellow") && (personal[0]?.short ?? short);
  const told = [];
  for (let after = started_seq, more = true; more; ) {
    const log = await table.api(`/log?lang=en&after=${after}`);
    told.push(...log.events.flatMap(({ lines = [] }) => lines.map(spokenToAna).filter(Boolean)));
    [after, more] = [log.events.at(-1).seq, log.more];
  }
  const events = new Set(told);
  assert.deepEqual(
    (await spoken(page)).filter((sentence) => events.has(sentence)).slice(-told.length),
    told,
    "every event was spoken, in order",
  );

  await tabTo("Rematch");
  await page.keyboard.press("Enter");
  await listen(/^Your turn/);
  assert.equal(await focused(), "Roll");
  assert.equal((await table.api()).games, 2);
});

test("with animation, a piece hops along its path, and with reduced motion it does not", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const table = await server.table("duodecim", { blue: "human", orange: "casual" });
    const script = () => {
      const animate = Element.prototype.animate;
      window.animated = [];
      Element.prototype.animate = function (...args) {
        window.animated.push(this.classList[0]);
        return animate.apply(this, args);
      };
    };
    const page = await visit(table.path, { settings: { pace: "fast" }, reducedMotion, script });
    await sitDown(page, "Livia");
    await reachChoice(page);
    const { path } = (await table.api("?lang=en")).scene.view.choices[0];
    await act(page, () => page.locator(".move").first().click());
    await due(page);
    await assertBoard(page, table);
    const moved = ["cup", "cup", "die", "die", "die", ...path.slice(1).map(() => "piece")];
    assert.deepEqual(await page.evaluate(() => window.animated), reducedMotion === "reduce" ? [] : moved);
  }
});
