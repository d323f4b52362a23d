// What the page tells beside the board: sounds, the call to my turn, and the coach's marks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { act, due, MOVE, QUICK, ROLL, seatWhen, sitDown } from "./support/play.js";
import { until } from "./support/server.js";
import { assertAccessible, button, PHONE, site, spoken } from "./support/site.js";

const { server, visit } = site();

/** Runs in the page: keeps the pitch of each tone that is played, each buzz, and each figure that is flashed. */
function overhear() {
  const { start } = OscillatorNode.prototype;
  const { resume } = AudioContext.prototype;
  const { animate } = Element.prototype;
  window.heard = { pitches: [], buzzes: 0, figures: [] };
  Element.prototype.animate = function (...args) {
    if (this.matches(".burst, .medal")) window.heard.figures.push(`${this.classList} ${this.textContent}`);
    return animate.apply(this, args);
  };
  OscillatorNode.prototype.start = function (when) {
    window.heard.pitches.push(this.frequency.value);
    start.call(this, when);
  };
  AudioContext.prototype.resume = function () {
    return resume.call(this).then(() => Object.assign(window.heard, { isAwake: true }));
  };
  navigator.vibrate = () => ++window.heard.buzzes > 0;
}

const [RATTLE, STEP, CAPTURE, BONUS, CHIME] = [190, 520, 440, 523, [784, 1047]];
const DUE = `${ROLL}, ${MOVE}`;
const heard = (page) => page.evaluate(() => window.heard);

/** Ana's page, at a table where Bea has the other seat and plays through the API. */
async function againstBea(settings) {
  const table = await server.table("parchis", { yellow: "human", red: "human" }, { rules: QUICK });
  const page = await visit(table.path, { settings, script: overhear, reducedMotion: "no-preference" });
  await sitDown(page, "Ana");
  const { token } = await table.api("/join", { name: "Bea" });
  const isDue = async (colour) => (await table.api()).state.player === colour;
  const round = async () => {
    while (await isDue("yellow")) {
      await due(page);
      await act(page, () => page.locator(DUE).first().click());
    }
    await until("the title to stop calling", async () => !(await page.title()).includes("Your turn"));
    while (await isDue("red")) {
      const { seq, state } = await table.api();
      await table.api("/actions", { seq, action: state.moves?.[0] ?? "roll" }, token);
    }
    await due(page);
    assert.match(await page.title(), /Your turn/);
  };
  await due(page);
  return { page, round };
}

test("my turn shows in the title, and chimes or vibrates once if I have asked for that", async () => {
  for (const [settings, pitches, buzzes] of [
    [{}, [], 0],
    [{ chime: true }, CHIME, 0],
    [{ vibrate: true }, [], 1],
  ]) {
    const { page, round } = await againstBea(settings);
    await round();
    await page.evaluate(() => Object.assign(window.heard, { pitches: [], buzzes: 0 }));
    await round();
    const found = await heard(page);
    assert.deepEqual([found.pitches, found.buzzes], [pitches, buzzes], JSON.stringify(settings));
  }
});

test("with sound on, the dice rattle and the pieces step, and my turn does not chime", async () => {
  const { page, round } = await againstBea({ sound: true, pace: "fast" });
  await round();
  await round();
  const { pitches } = await heard(page);
  assert(pitches.includes(RATTLE) && pitches.includes(STEP) && !pitches.includes(CHIME[1]), String(pitches));
});

const AGAINST_BOT = ["parchis", { yellow: "human", red: "casual" }, { rules: QUICK, hints: true }];

test("a capture bursts and its count shows as a medal, each with its sound", async () => {
  const capture = ({ choices }) => choices.find(({ captures, from }) => captures && from !== "home")?.action;
  const { table, token, found: action } = await seatWhen(server, AGAINST_BOT, capture);
  const settings = { sound: true, pace: "fast", autoMove: false };
  const page = await visit(`${table.path}#token=${token}`, {
    settings,
    script: overhear,
    reducedMotion: "no-preference",
  });
  await page.keyboard.press("a");
  await until("sound to be allowed", async () => (await heard(page)).isAwake);
  await page.locator(`.move[data-key="${action}"]`).click();
  await until("the medal", async () => (await heard(page)).figures.includes("medal +40"));
  const { figures, pitches } = await heard(page);
  assert.deepEqual(figures.slice(0, 2), ["burst ", "medal +40"]);
  assert(pitches.includes(CAPTURE) && pitches.includes(BONUS), String(pitches));
});

test("eight colours have eight marks, the history goes back to the beginning, and a brief telling leaves out the others' rolls", async () => {
  const bots = ["blue", "red", "green", "grey", "pink", "orange", "cyan"].map((colour) => [colour, "casual"]);
  const seats = { yellow: "human", ...Object.fromEntries(bots) };
  const isLong = (_view, _ask, seq) => seq > 450;
  const { table, token } = await seatWhen(server, ["parchis", seats, { rules: { board: 8, pieces_out: 1 } }], isLong);
  const page = await visit(`${table.path}#token=${token}`, { settings: { detail: "brief" } });
  const marks = await page.locator("[data-at] .mark").evaluateAll((all) => all.map((mark) => mark.getAttribute("d")));
  assert.deepEqual([marks.length, new Set(marks).size], [32, 8]);

  const history = page.getByRole("list", { name: "History" }).getByRole("listitem");
  while (await button(page, "Show earlier").count()) {
    const shown = await history.count();
    await button(page, "Show earlier").click();
    await until(
      "more lines",
      async () => (await history.count()) > shown || !(await button(page, "Show earlier").count()),
    );
  }
  const told = async (after) =>
    (await table.api(`/log?lang=en&after=${after}`)).events.flatMap(({ lines = [] }) => lines);
  assert.equal(await history.first().innerText(), (await told(0))[0].text);

  const [{ seq }, before] = [await table.api(), (await spoken(page)).length];
  const theirs = async (type) =>
    (await told(seq)).filter(({ cue }) => cue?.type === type && cue.colour !== "yellow").map(({ text }) => text);
  while ((await theirs("move")).length === 0) {
    await due(page);
    await act(page, () => page.locator(DUE).first().click());
  }
  const [move] = await theirs("move");
  await until("a rival's move", async () => (await spoken(page)).slice(before).includes(move));
  const said = (await spoken(page)).slice(before);
  assert((await theirs("roll")).every((roll) => !said.includes(roll)));
});

test("a blunder is questioned once, and the coach marks the moves that it speaks of", async () => {
  const { table, token, found } = await seatWhen(server, AGAINST_BOT, async (_, ask) => {
    const hints = (await ask("/hints")).map(({ action }) => action);
    const [best, worst] = [hints[0], hints.at(-1)];
    return worst && (await ask(`/warning?move=${encodeURIComponent(worst)}`)).sentences[0] && { best, worst };
  });
  const { best, worst } = found;
  const page = await visit(`${table.path}#token=${token}`, { ...PHONE, settings: { warn: true } });
  const move = (action) => page.locator(`.move[data-key="${action}"]`);
  const { seq } = await table.api();

  await move(worst).tap();
  await move(worst).and(page.locator('[data-mark="warned"]')).waitFor();
  assert.equal((await table.api()).seq, seq);
  await until("the warning", async () => (await spoken(page)).some((said) => said.endsWith("to play it anyway.")));
  await button(page, "Hint").tap();
  await move(best).and(page.locator('[data-mark="hinted"]')).waitFor();
  // The buttons have no numbers, so a hint begins with the move itself.
  await page.locator(".note", { hasText: /^\w+ to \w+.*% to win/ }).waitFor();
  await assertAccessible(page);

  await act(page, () => move(worst).tap());
  assert.equal((await table.api(`/log?after=${seq}`)).events[0].event.entry.move, worst);
  assert.equal(await page.locator("[data-mark]").count(), 0);
});
