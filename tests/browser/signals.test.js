// What the page tells beside the board: sounds, the call to my turn, and the coach's marks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { act, due, QUICK, sitDown } from "./support/play.js";
import { until } from "./support/server.js";
import { assertAccessible, button, PHONE, site, spoken } from "./support/site.js";

const { server, visit } = site();

/** Runs in the page: keeps the pitch of each tone that is played, and each buzz. */
function overhear() {
  const { start } = OscillatorNode.prototype;
  window.heard = { pitches: [], buzzes: 0 };
  OscillatorNode.prototype.start = function (when) {
    window.heard.pitches.push(this.frequency.value);
    start.call(this, when);
  };
  navigator.vibrate = () => ++window.heard.buzzes > 0;
}

const [RATTLE, STEP, CHIME] = [190, 520, [784, 1047]];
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
      const press = { roll: '[data-key="roll"]', move: ".move" }[await due(page)];
      await act(page, () => page.locator(press).first().click());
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
    assert.deepEqual(await heard(page), { pitches, buzzes }, JSON.stringify(settings));
  }
});

test("with sound on, the dice rattle and the pieces step, and my turn does not chime", async () => {
  const { page, round } = await againstBea({ sound: true, pace: "fast" });
  await round();
  await round();
  const { pitches } = await heard(page);
  assert(pitches.includes(RATTLE) && pitches.includes(STEP) && !pitches.includes(CHIME[1]), String(pitches));
});

test("a blunder is questioned once, and the coach marks the moves that it speaks of", async () => {
  const { table, token, worst, best } = await until("a blunder to make", async () => {
    const table = await server.table("parchis", { yellow: "human", red: "casual" }, { rules: QUICK, hints: true });
    const { token } = await table.api("/join", { name: "Ana" });
    for (let view = await table.api(); view.status === "playing"; view = await table.api()) {
      if (view.state.player !== "yellow") continue;
      const hints = (await table.api("/hints", undefined, token)).map(({ action }) => action);
      const [best = "roll", worst] = [hints[0], hints.at(-1)];
      if (worst && (await table.api(`/warning?move=${encodeURIComponent(worst)}`, undefined, token)).sentences[0])
        return { table, token, worst, best };
      await table.api("/actions", { seq: view.seq, action: best }, token);
    }
  });
  const page = await visit(`${table.path}#token=${token}`, { ...PHONE, settings: { warn: true } });
  const move = (action) => page.locator(`.move[data-key="${action}"]`);
  const { seq } = await table.api();

  await move(worst).tap();
  await move(worst).and(page.locator('[data-mark="warned"]')).waitFor();
  assert.equal((await table.api()).seq, seq);
  await until("the warning", async () => (await spoken(page)).some((said) => said.endsWith("to play it anyway.")));
  await button(page, "Hint").tap();
  await move(best).and(page.locator('[data-mark="hinted"]')).waitFor();
  await assertAccessible(page);

  await act(page, () => move(worst).tap());
  assert.equal((await table.api(`/log?after=${seq}`)).events[0].event.entry.move, worst);
  assert.equal(await page.locator("[data-mark]").count(), 0);
});
