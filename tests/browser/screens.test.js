// What the pages show stays true, whole and in sight: through failures, other languages, large text and paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { due, QUICK, reachChoice, sitDown } from "./support/play.js";
import { until } from "./support/server.js";
import { button, open, PHONE, SERVER_DOWN, site, unfold } from "./support/site.js";

const { server, visit, expect } = site();
const get = async (path) => (await fetch(server.loopback + path)).json();

async function speakSpanish(page) {
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption("es");
  await button(page, "Done").click();
  await page.locator("html:lang(es) main h1").waitFor({ state: "attached" });
}

async function assertInSight(locator) {
  const { y, height } = await locator.boundingBox();
  assert(y >= 0 && y + height <= locator.page().viewportSize().height + 1, `from ${y} to ${y + height}`);
}

test("an address that is nearly right opens its page, and a wrong one says so in words", async () => {
  expect(/status of 404/);
  const page = await visit("/");
  for (const [path, title] of [
    ["/about/", "About the games"],
    ["/learn/parchis.", "Learn Parchís"],
    ["/?lang=klingon", "Parchís, as you play it at home"],
    ["/no/such/page", "This page cannot be opened"],
    ["/about?lang=es-ES", (await get("/web/words?lang=es")).words["web-about"][0]],
  ]) {
    await open(page, path);
    assert.equal(await page.locator("h1").textContent(), title);
  }
  assert.equal((await get("/no/such/page")).code, "no-route");
});

test("a lesson shows a wrong move's note, keeps its place in another language, and ends in a real button", async () => {
  const { scenes } = await get("/web/games/parchis/lesson");
  const scene = scenes.findIndex(({ steps }) => steps.some(({ view }) => view.choices.length > 1));
  const step = scenes[scene].steps.findIndex(({ view }) => view.choices.length > 1);
  const page = await visit("/learn/parchis", { ...PHONE, settings: { large: true } });
  const goTo = async (place) => {
    await page.evaluate((state) => history.replaceState(state, ""), place);
    await page.reload();
  };
  await goTo({ scene, step: 0 });
  for (const { action, prompt } of scenes[scene].steps.slice(0, step)) {
    await page.locator(".prompt").getByText(prompt).waitFor();
    await page.locator(`[data-key="${action ?? "roll"}"]`).click();
  }
  await page.locator(`.move:not([data-key="${scenes[scene].steps[step].action}"])`).last().click();
  await assertInSight(page.locator("main").getByText("this lesson needs another"));

  await speakSpanish(page);
  const inSpanish = await get("/web/games/parchis/lesson?lang=es");
  assert.equal(await page.locator(".prompt").textContent(), inSpanish.scenes[scene].steps[step].prompt);
  await goTo({ scene: scenes.length - 1, step: scenes.at(-1).steps.length });
  await page.locator("a.button.primary").waitFor();
});

test("a replay's label stays with its board when a step cannot be fetched, and through a change of language", async () => {
  expect(/status of 429/);
  const table = await server.table("duodecim", { blue: "random", orange: "random" }, { rules: { pieces: 2 } });
  await until("the game's end", async () => (await table.api()).status === "over");
  const page = await visit(`${table.path}/review`);
  const slider = page.getByRole("slider");
  const fetched = page.waitForResponse(/replay.*action=3/);
  await slider.fill("3");
  await (await fetched).finished();
  await page.getByText("Step 3 of").waitFor();
  const refusal = { status: 429, json: { code: "rate-limited", detail: "Too many requests." } };
  await page.route("**/replay*", (route) => route.fulfill(refusal), { times: 1 });
  await slider.fill("9");
  await page.getByRole("alert").getByText("Too many requests.").waitFor();
  await page.getByText("Step 3 of").waitFor();
  assert.equal(await slider.inputValue(), "3");

  await speakSpanish(page);
  assert.equal(await slider.inputValue(), "3");
});

test("neither chat nor a lost connection moves the buttons, and the complaint ends with the break", async () => {
  expect(SERVER_DOWN);
  const table = await server.table("parchis", { yellow: "human", red: "casual" }, { rules: QUICK });
  // The page's waits between tries would make this test slow.
  const script = () => {
    const wait = window.setTimeout;
    window.setTimeout = (then, time) => wait(then, [1000, 2500, 5000].includes(time) ? 10 : time);
  };
  const page = await visit(table.path, { ...PHONE, script });
  await sitDown(page, "Ana");
  await reachChoice(page, 2);
  const top = () => page.locator(".actions").evaluate((node) => node.getBoundingClientRect().top + scrollY);
  const before = await top();
  await table.api("/commands", { type: "chat", text: "What a long story this is. ".repeat(15) }, table.hostToken);
  await button(page, "Chat 1 new").click();
  assert.equal(await top(), before);

  await server.kill();
  await page.locator(".banner").getByText("No connection").waitFor();
  assert.equal(await top(), before);
  await page.getByLabel("Message").fill("Hello?");
  await button(page, "Send").click();
  const complaint = page.getByText("The server cannot be reached");
  await complaint.waitFor();
  await server.start();
  await due(page);
  assert.equal(await complaint.count(), 0);
});

test("the front page's print link has the kept rules, and the board fits one sheet either way up", async () => {
  const script = () => {
    if (location.protocol !== "http:") return;
    localStorage.setItem("cubilete.1.rules.parchis.Ours", '{"board":6,"capture_bonus":33}');
    localStorage.setItem("cubilete.1.usual.parchis", '"Ours"');
  };
  const page = await visit("/", { script });
  await page.getByRole("link", { name: "Print a board and rules" }).click();
  await page.locator(".sheet").getByText("33").waitFor();
  assert.equal(await page.locator(".square").count(), 6 * 17);
  await page.locator(".sheet").evaluate((sheet) => sheet.remove());
  for (const format of ["A4", "Letter"]) {
    for (const landscape of [false, true]) {
      const pdf = await page.pdf({ format, landscape, margin: { top: "1cm", bottom: "1cm" } });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, `${format} ${landscape}`);
    }
  }
});

/** Runs in the page: the words that are split over two lines, and the controls that do not show all their text. */
function mangled() {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".unseen, svg")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()];
      if (new Set(boxes.map(({ top }) => top)).size > 1) faults.push(`split: ${word}`);
      if (boxes.some(({ right }) => right > root.getBoundingClientRect().right)) faults.push(`outside: ${word}`);
    }
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const select of root.querySelectorAll("select")) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - 16;
    pen.font = font;
    for (const { text } of select.options)
      if (room > 0 && pen.measureText(text).width > room) faults.push(`cut: ${text}`);
  }
  return root.scrollWidth > root.clientWidth ? [...faults, "too wide"] : faults;
}

test("with large text on a small phone no word is split and nothing is cut off, in the wordiest languages", async () => {
  const table = await server.table("parchis", { yellow: "human", red: "human" });
  const found = [];
  for (const lang of ["fr", "es"]) {
    const viewport = { width: 320, height: 568 };
    const page = await visit("/", { ...PHONE, viewport, settings: { large: true, lang } });
    const look = async (where) => found.push(...(await page.evaluate(mangled)).map((it) => `${lang} ${where} ${it}`));
    for (const path of [
      "/",
      "/new/parchis",
      "/new/duodecim",
      "/learn/parchis",
      `${table.path}#token=${table.hostToken}`,
    ]) {
      await open(page, path);
      await unfold(page);
      await look(path.slice(0, 14));
    }
    await page.locator("header button").click();
    await look("settings");
  }
  assert.deepEqual(found, []);
});
