// The set-up page: the table that opens is the one that was on show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOVE, ROLL, sitDown } from "./support/play.js";
import { until } from "./support/server.js";
import { assertAccessible, button, open, PHONE, site, unfold } from "./support/site.js";

const { server, visit, expect } = site();
const OWN_MOTTO = "ABCDEF GHIJKL / MNOPQR STUVWX / YZABCD EFGHIJ";

const captureCount = (page) => page.locator('[data-key="capture_bonus"] input');
const answer = (page, question, name) => page.getByRole("group", { name: question }).getByRole("radio", { name });
const paceMs = async (pace) => {
  const { defaults } = await (await fetch(`${server.loopback}/web/words`)).json();
  return defaults.paces.find((named) => named.pace === pace).pace_ms;
};

/** The table that a page has gone to. */
async function tableAt(page) {
  await page.waitForURL(/\/t\//);
  return server.api(`/tables/${page.url().split("/").at(-1)}?lang=en`);
}

async function openTable(page) {
  await button(page, "Open the table").click();
  return tableAt(page);
}

async function choose(page, setting, value) {
  await button(page, "Settings").click();
  await page.getByRole("dialog").getByLabel(setting).selectOption(value);
  await button(page, "Done").click();
}

test("a number that the game cannot use is neither kept nor played, and says so in its field", async () => {
  expect(/status of 422/);
  const page = await visit("/new/parchis", PHONE);
  await unfold(page);
  await captureCount(page).fill("50");
  await page.getByLabel("A name for them").fill("Sundays");
  const isRefused = async () => {
    await page.locator('[aria-invalid="true"]:focus').waitFor();
    await page.getByText("Type a whole number from 0 to 40.").waitFor();
    assert.equal(await captureCount(page).inputValue(), "50");
  };
  await button(page, "Keep").tap();
  await isRefused();
  await page.getByText("Change any rule").tap();
  await button(page, "Open the table").tap();
  await isRefused();
  await assertAccessible(page);
  assert.equal(await page.getByRole("radio", { name: "Sundays" }).count(), 0);

  await captureCount(page).fill("40");
  assert.equal((await openTable(page)).scene.rules.capture_bonus, 40);
});

test("a motto of the wrong length holds the table up, and a right one is kept, printed and played", async () => {
  expect(/status of 422/);
  const page = await visit("/new/duodecim");
  await page.getByLabel("36 letters of your own").fill("AVE");
  await button(page, "Open the table").click();
  await page.locator('[aria-invalid="true"]:focus').waitFor();
  assert.match(await page.locator(".problem").innerText(), /36/);

  await page.getByLabel("36 letters of your own").fill(OWN_MOTTO);
  await unfold(page);
  await page.getByLabel("A name for them").fill("Ours");
  await button(page, "Keep").click();
  await page.getByRole("heading", { name: "Rules: Ours" }).waitFor();

  await open(page, "/print/duodecim?si=added");
  await page.getByRole("link", { name: "Change the rules" }).click();
  assert.equal(await page.getByLabel("36 letters of your own").inputValue(), OWN_MOTTO);
  await open(page, "/");
  await page.locator('[data-game="duodecim"]').getByRole("button", { name: "Play against bots" }).click();
  await button(page, "Expert bot").click();
  const { scene } = await tableAt(page);
  assert.equal(scene.shape.letters.flat().join(""), OWN_MOTTO.replace(/\W/g, ""));
  await page.locator(".players").getByText("expert bot").waitFor();
});

test("a change that never reached the server opens no table, and is undone on the page", async () => {
  expect(/status of 429/);
  const page = await visit("/new/parchis");
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const refuse = async (route) => {
    await held;
    await route.fulfill({ status: 429, json: { code: "rate-limited", detail: "Too many requests." } });
  };
  await page.route("**/plan*", refuse, { times: 1 });
  await page.getByRole("radio", { name: "Abuela's" }).click();
  await button(page, "Open the table").click();
  release();
  await page.getByRole("alert").getByText("Too many requests.").waitFor();
  await page.getByRole("radio", { name: "Standard", checked: true }).waitFor();

  await page.getByRole("radio", { name: "Abuela's" }).click();
  assert.equal((await openTable(page)).scene.rules.first_entry_pieces, 2);
});

test("a change of language keeps the name, the seats, the options and what was half typed", async () => {
  const page = await visit("/new/parchis?preset=abuela");
  await page.getByLabel("Your name").fill("Ana");
  await answer(page, "How many players?", "3").click();
  await page.getByRole("combobox", { name: "Blue" }).selectOption("master");
  await unfold(page);
  await page.getByLabel("Time to play").selectOption({ label: "2 minutes" });
  await page.getByLabel("A name for them").fill("Domin");
  await page.waitForFunction(() => history.state.choices.table.clock_seconds === 120);
  await choose(page, "Language", "es");

  await page.waitForFunction(() => document.querySelector("[name=name]")?.value === "Domin");
  assert.equal(await page.getByLabel("Un nombre para ellas").inputValue(), "Domin");
  await button(page, "Abrir la mesa").click();
  const { seats, settings, scene } = await tableAt(page);
  assert.deepEqual(
    [seats.map(({ name, role }) => name ?? role), settings.clock_seconds, scene.rules.first_entry_pieces],
    [["Ana", "master", "human"], 120, 2],
  );
});

test("a shared link keeps its rules through a chat app and a sentence", async () => {
  const page = await visit("/");
  for (const path of ["?preset=abuela&board=6&si=x", "?preset=abuela&board=6.", "/?board=6&preset=abuela)."]) {
    await open(page, `/new/parchis${path}`);
    await page.getByRole("heading", { name: "Rules: Abuela's, with one change" }).waitFor();
    assert.equal(await page.getByRole("alert").innerText(), "");
  }
  await open(page, "/new/parchis?preset=abuela&capture_bonus=50");
  await page.getByRole("heading", { name: "Rules: Abuela's", exact: true }).waitFor();
  assert.match(await page.getByRole("alert").innerText(), /could not be followed.*capture_bonus/);
});

test("hints and taking back are on for one person against bots and off among people, until they are chosen", async () => {
  const page = await visit("/new/duodecim");
  await unfold(page);
  const are = (checked) =>
    Promise.all(["Allow hints", "Practice game"].map((name) => page.getByRole("switch", { name, checked }).waitFor()));
  await are(false);
  await page.getByRole("combobox", { name: "Orange" }).selectOption("club");
  await are(true);
  await page.getByRole("switch", { name: "Allow hints" }).click();
  const { settings } = await openTable(page);
  assert.deepEqual([settings.hints, settings.practice], [false, true]);
});

test("a pace reaches the bots from the set-up, from the waiting room and from another page", async () => {
  const page = await visit("/new/duodecim");
  await page.getByLabel("Your name").fill("Ana");
  await choose(page, "Pace", "slow");
  const { id, settings } = await openTable(page);
  assert.equal(settings.pace_ms, await paceMs("slow"));
  const reaches = async (pace) => {
    const wanted = await paceMs(pace);
    await until(pace, async () => (await server.api(`/tables/${id}`)).settings.pace_ms === wanted);
  };
  await choose(page, "Pace", "normal");
  await reaches("normal");
  await button(page, "Start, with bots in the free seats").click();
  await page.locator('main[data-status="playing"]').waitFor();
  await open(page, "/");
  await choose(page, "Pace", "instant");
  await open(page, `/t/${id}`);
  await reaches("instant");
});

test("with nothing chosen, a game has sound and asks for no forced move; a stored choice stands", async (context) => {
  const rules = { preset: "quick" };
  const table = await server.table("parchis", { yellow: "human", red: "casual" }, { rules });
  const page = await visit(table.path, { settings: { autoMove: undefined, sound: undefined } });
  await sitDown(page, "Ana");
  await page.evaluate((buttons) => {
    window.taps = [];
    setInterval(() => {
      const offered = [...document.querySelectorAll(buttons)];
      if (offered.length > 0) window.taps.push(document.querySelectorAll(".actions .move").length);
      offered.pop()?.click();
    }, 10);
  }, `${ROLL}, ${MOVE}`);
  await page.locator(".result").waitFor({ timeout: 300_000 });
  const taps = await page.evaluate(() => window.taps);
  const actions = (await table.api("/record")).split("\n").filter((line) => line.includes('"by":"yellow"')).length;
  context.diagnostic(
    `${taps.length} taps for ${actions} rolls and moves, ${taps.filter(Boolean).length} with a choice`,
  );
  assert(!taps.includes(1) && taps.length < actions);

  const switches = async (each) => {
    await button(each, "Settings").click();
    return Promise.all(["Sounds of dice", "only move"].map((name) => each.getByRole("switch", { name }).isChecked()));
  };
  assert.deepEqual(await switches(page), [true, true]);
  assert.deepEqual(await switches(await visit("/", { settings: { sound: false, autoMove: false } })), [false, false]);
});

test("the set-up says how long the table will take, and warns of unfair seats and of rules that hardly end", async () => {
  expect(/status of 422/);
  const page = await visit("/new/parchis", PHONE);
  const minutes = async () =>
    Number(
      /\d+/.exec(
        await page
          .getByText(/about \d+ minutes/)
          .filter({ visible: true })
          .innerText(),
      ),
    );
  const usual = await minutes();
  await page.getByRole("radio", { name: "Quick" }).click();
  await page.getByRole("heading", { name: "Rules: Quick" }).waitFor();
  assert((await minutes()) < usual / 2);
  await answer(page, "How many players?", "3").click();
  await page.locator(".caution").getByText("A board with 3 arms is fair to all.").waitFor();
  await assertAccessible(page);
  await answer(page, "Arms of the board", "3").click();
  await page.locator(".forecast:not([data-stale]):not(:has(.caution))").waitFor();
  await page.getByRole("switch", { name: "Pairs" }).click();
  await page.getByRole("alert").getByText("even number of arms").waitFor();
  await page.getByRole("switch", { name: "Pairs", checked: false }).waitFor();

  const endless =
    "board=8&dice=2&capture_bonus=0&barrier_bounce=true&mixed_barriers=true&must_open=false&exact_gate=true";
  await open(page, `/new/parchis?${endless}`);
  await page.locator(".caution").getByText("hardly ever end").waitFor();
});

test("the front page offers the quick game", async () => {
  const page = await visit("/", PHONE);
  await button(page, "Play against bots").first().tap();
  await page.getByRole("switch", { name: "Quick game" }).tap();
  await assertAccessible(page);
  await button(page, "Casual bot").tap();
  assert.equal((await tableAt(page)).scene.rules.pieces, 2);
});
