// The offline app, from a plain file host under a sub-path.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { deviceTable, FileHost, keptForOffline } from "./support/app.js";
import { cubilete, downloaded, playBots, savedByTerminal } from "./support/app-play.js";
import * as engine from "./support/engine.js";
import { act, assertBoard, due, firstMove, MOVE, moment, playOut, reachChoice } from "./support/play.js";
import { until } from "./support/server.js";
import { assertAccessible, button, open, PHONE, site } from "./support/site.js";

const { server: host, visit, expect } = site(new FileHost());
beforeEach(() => host.start());

const moves = (page) => page.locator(MOVE).allInnerTexts();

/** One visit to the front page, after which the host is gone. */
async function visitOnce(device = PHONE) {
  const page = await visit("./", device);
  await keptForOffline(page);
  await host.kill();
  await page.reload();
  return page;
}

for (const game of ["parchis", "duodecim"]) {
  test(`after one visit, a whole game of ${game} with no network: reloads in mid-turn, a review, and a record that verifies`, async () => {
    const page = await visitOnce();
    const table = await playBots(page, game, "Club bot");
    for (let reloads = 0; reloads < 3; reloads++) {
      await reachChoice(page, 2);
      const before = [await moment(page), await moves(page)];
      await page.reload();
      await due(page);
      assert.deepEqual([await moment(page), await moves(page)], before);
      await assertBoard(page, table);
      await button(page, "Hint").click();
      await page.locator(".note", { hasText: "%" }).waitFor();
      await firstMove(page);
    }
    await playOut(page);
    await assertBoard(page, table);
    await assertAccessible(page);

    writeFileSync(join(host.folder, "game.jsonl"), await downloaded(page, "Download the record"));
    const { scene } = await table.api();
    const [, played, rolls] = /legal \((\d+)\).*seed \((\d+)\). The game is over/.exec(
      cubilete(host.folder, ["verify", "game.jsonl"]),
    );
    assert.equal(Number(rolls) + Number(played), scene.view.actions);

    await page.getByRole("link", { name: "Replay and review" }).click();
    await page.locator(".graph").waitFor({ timeout: 180_000 });
    await page.getByRole("slider").press("End");
    await page.locator(".status", { hasText: /wins?!/ }).waitFor();
    await open(page, "./");
    await page.locator(".recent li", { hasText: /wins?!.* · \w+ \d+, 20\d\d/ }).waitFor();
  });
}

test("with no network: shared rules, the lessons, printing and all four languages", async () => {
  const page = await visitOnce();
  await open(page, "./?page=print/parchis&board=6");
  assert.equal(await page.locator(".square").count(), 6 * 17);
  await open(page, "./?page=new/parchis&preset=abuela&goal_bonus=15");
  await page.getByText(/Rules: .*one change/).waitFor();
  await page.reload();
  await page.getByText(/Rules: .*one change/).waitFor();
  for (const game of ["parchis", "duodecim"]) {
    await open(page, `./?page=learn/${game}`);
    await page.locator(".prompt").waitFor();
  }
  await open(page, "./?page=nowhere");
  await page.getByText("There is no page at this address.").waitFor();
  for (const [lang, words] of [
    ["es", "Mis partidas"],
    ["fr", "Mes parties"],
    ["ast", "Les mios partíes"],
  ]) {
    await page.evaluate((lang) => localStorage.setItem("cubilete.1.settings", JSON.stringify({ lang })), lang);
    await open(page, "./?page=games");
    assert.equal(await page.locator("h1").innerText(), words);
  }
});

test("a move is taken back, and stays so after a reload; the screen is kept awake, and the storage asked to last", async () => {
  const script = () => {
    if (!isSecureContext) return;
    const note = (what) => sessionStorage.setItem(what, "yes");
    navigator.storage.persist = async () => note("persist");
    navigator.wakeLock.request = async () => note("awake");
  };
  const page = await visit("./", { ...PHONE, script });
  const table = await playBots(page, "duodecim");
  await reachChoice(page, 2);
  const [actions, offered] = [(await table.api()).scene.view.actions, await moves(page)];
  await firstMove(page);
  await due(page);
  await act(page, () => button(page, "Take back my move").click());
  for (const look of [() => {}, () => page.reload()]) {
    await look();
    await due(page);
    assert.deepEqual([(await table.api()).scene.view.actions, await moves(page)], [actions, offered]);
    await assertBoard(page, table);
  }
  await firstMove(page);
  assert.deepEqual(
    await page.evaluate(() =>
      Object.keys(sessionStorage)
        .filter((key) => /^(awake|persist)$/.test(key))
        .sort(),
    ),
    ["awake", "persist"],
  );
});

test("two tabs show one game, and of two moves made at once only one is played", async () => {
  const one = await visit("./");
  const table = await playBots(one, "duodecim");
  const two = await one.context().newPage();
  await open(two, one.url());
  const send = async ({ id, body }) => {
    const from = (name) => import(document.querySelector('script[type="module"]').src.replace("main.js", name));
    const [{ request }, { tokensOf }] = await Promise.all([from("api.js"), from("table/seats.js")]);
    return request(`/api/v1/tables/${id}/actions`, { body, token: tokensOf(id)[0] }).then(
      () => body.action,
      () => null,
    );
  };
  for (let race = 0; race < 5; race++) {
    await reachChoice(one, 2);
    const { seq, state } = await table.api();
    const sent = [one, two].map((page, index) =>
      page.evaluate(send, { id: table.id, body: { seq, action: state.moves[index] } }),
    );
    const taken = (await Promise.all(sent)).filter(Boolean);
    const [played] = (await deviceTable(two).api(`/log?after=${seq}`)).events;
    assert.deepEqual(taken, [played.event.entry.move]);
    await one.waitForFunction(
      (seen) => document.querySelector("main").dataset.moment !== seen,
      `1.${played.event.index}`,
    );
  }
  await reachChoice(one, 2);
  await until("the tabs to agree", async () => (await moment(one)) === (await moment(two)));
  await assertBoard(two, table);
  assert.equal(await deviceTable(two).api("/record"), await table.api("/record"));
});

test("an update that arrives in mid-game waits, is offered afterwards, and mixes no versions", async () => {
  const versions = (page) =>
    page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => /assets\/(\w+)/.exec(name)?.[1] ?? [])),
    ]);
  const page = await visit("./", PHONE);
  await keptForOffline(page);
  const table = await playBots(page, "duodecim", "Club bot");
  await reachChoice(page, 2);
  const [old, before] = [host.version, await moment(page)];

  host.publishUpdate();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.locator(".update").waitFor({ state: "attached" });
  assert.equal(await button(page, "Update").isVisible(), false);
  assert.equal(await moment(page), before);
  await page.reload();
  await reachChoice(page, 2);
  await firstMove(page);
  assert.deepEqual(await versions(page), [old]);

  const front = await page.context().newPage();
  await open(front, "./");
  await button(front, "Update").waitFor();
  await assertAccessible(front);
  await Promise.all([front.waitForEvent("load"), button(front, "Update").click()]);
  await front.locator(".recent li:not([aria-busy])").waitFor();
  assert.deepEqual(await versions(front), [host.version]);

  // The game's tab goes on with the old version, though the host has none of its files.
  await reachChoice(page, 2);
  await button(page, "Hint").click();
  await page.locator(".note", { hasText: "%" }).waitFor();
  await firstMove(page);
  assert.deepEqual(await versions(page), [old]);
  await page.close();
  await front.locator(".recent a").click();
  await due(front);
  await assertBoard(front, deviceTable(front));
  assert.equal(deviceTable(front).id, table.id);
  await until("the old version to go", async () => (await front.evaluate(() => caches.keys())).length === 1);
});

test("it can be installed, with icons of the sizes that it names", async () => {
  const page = await visit("./");
  await keptForOffline(page);
  const session = await page.context().newCDPSession(page);
  const { url, data, errors } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, start_url, display } = JSON.parse(data);
  assert.deepEqual([new URL(start_url, url).href, display], [host.url, "standalone"]);
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("a browser without SIMD plays with the other engine", async () => {
  const page = await visit("./", { serviceWorkers: "block" });
  await page.context().route("**/engine-file.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `WebAssembly.validate = () => false;${await response.text()}` });
  });
  host.sent = [];
  await playBots(page, "duodecim", "Master bot");
  await reachChoice(page, 2);
  const engines = host.sent.flatMap(({ path }) => /\w+\.wasm$/.exec(path) ?? []);
  assert.deepEqual([...new Set(engines)], ["plain_bg.wasm"]);
});

test("playing from afar asks for a server's address, and goes there", async () => {
  const there = `127.0.0.1:${host.port}`;
  expect(new RegExp(`asked for http://${there}/$`));
  const page = await visit("./", PHONE);
  await page.context().route(`http://${there}/`, (route) => route.fulfill({ body: "there" }));
  const go = async (address) => {
    await page.getByLabel("The server’s address").fill(address);
    await button(page, "Go").click();
  };
  await go("my cousin's");
  await page.getByText("That is not an address.").waitFor();
  await go(` ${there} `);
  await page.waitForURL(`http://${there}/`);
});

test("the same seed gives the same game in the terminal and in both engines", async () => {
  const engines = [await engine.device("plain"), await engine.device("simd")];
  for (const flags of [
    "parchis --seats master,expert",
    "parchis --preset two-dice --seats expert,club,casual,random",
    "duodecim --seats master,expert",
  ]) {
    const native = savedByTerminal(host.folder, `${flags} --seed 2026`);
    assert(native.split("\n").length > 200);
    for (const device of engines) assert.equal(engine.playOut(device, native.split("\n")[0]), native, flags);
  }
});
