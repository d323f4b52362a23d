// What goes wrong in a long evening: restarts, reloads, sleeping phones, damaged storage, and names that look like code.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { doubleClick } from "./support/double-press.js";
import { act, assertBoard, assertFinished, due, playOut, QUICK, reachChoice, sitDown } from "./support/play.js";
import { binary, until } from "./support/server.js";
import { assertAccessible, button, open, PHONE, SERVER_DOWN, site, spoken, unfold } from "./support/site.js";

const { server, visit, expect } = site();
const againstBot = () => server.table("parchis", { yellow: "human", red: "casual" }, { rules: QUICK });
const moves = (page) => page.locator(".move").allInnerTexts();

test("a server that is killed in mid-turn comes back to the same seat and the same moves", async () => {
  expect(SERVER_DOWN);
  const table = await againstBot();
  const page = await visit(table.path, PHONE);
  await sitDown(page, "Ana");
  await reachChoice(page, 2);
  const offered = await moves(page);

  await server.kill();
  await page.locator(".banner").getByText("No connection").waitFor();
  assert.deepEqual(await moves(page), []);
  await assertAccessible(page);
  await server.start();
  await page.locator(".banner").waitFor({ state: "hidden" });
  await due(page);
  assert.deepEqual(await moves(page), offered);
  assert((await spoken(page)).includes("Connected again."));
  await act(page, () => page.keyboard.press("Enter"));
  await due(page);
  await assertBoard(page, table);
});

test("a page goes back with a server that is restored from a backup, says so, and still checks the dice", async () => {
  expect(SERVER_DOWN);
  const seats = { blue: "human", orange: "casual" };
  const table = await server.table("duodecim", seats, { rules: { pieces: 2 } });
  const page = await visit(table.path, PHONE);
  await sitDown(page, "Ana");
  await due(page);
  const [file, backup] = ["tables.db", "backup.db"].map((name) => join(server.folder, name));
  execFileSync(binary("cubilete-server"), ["backup", backup, "--database", `sqlite://${file}`]);
  for (let action = 0; action < 5; action++) {
    await due(page);
    await act(page, () => page.locator(".actions button").first().click());
  }

  await server.kill();
  renameSync(backup, file);
  rmSync(`${file}-wal`);
  await server.start();
  await page.getByRole("alert").getByText("has gone back to an earlier moment").waitFor();
  await due(page);
  await assertBoard(page, table);
  await playOut(page);
  await assertFinished(page, table);
});

test("a request that is refused for coming too soon is sent again when the server says", async () => {
  expect(/status of 429/);
  const table = await againstBot();
  const page = await visit(table.path, PHONE);
  const json = { code: "rate-limited", detail: "Too many requests." };
  const refuse = (route) => route.fulfill({ status: 429, headers: { "retry-after": "1" }, json });
  await page.route("**/join*", refuse, { times: 1 });
  await sitDown(page, "Ana");
  await due(page);
  assert.equal(await page.getByText(json.detail).count(), 0);
});

test("a reload, a second tab and a return link each give the same seat and state", async () => {
  const table = await againstBot();
  const page = await visit(table.path);
  await sitDown(page, "Ana");
  await reachChoice(page, 2);
  const offered = await moves(page);
  await page.reload();
  const tab = await page.context().newPage();
  await open(tab, table.path);
  await unfold(page);
  const phone = await visit(await page.getByLabel("Private link to this seat").inputValue(), PHONE);
  assert.equal(new URL(phone.url()).hash, "", "the token leaves the address");
  for (const each of [page, tab, phone]) {
    assert.equal(await due(each), "move");
    assert.deepEqual(await moves(each), offered);
    assert.match(await each.title(), /Your turn/);
  }
  await act(page, () => act(phone, () => tab.locator(".move").first().click()));

  await open(page, "/");
  await page.getByRole("link", { name: /Parchís: Ana, casual bot/ }).click();
  await due(page);
  await assertBoard(page, table);
});

test("a phone whose socket died in its sleep notices, and is told what happened since its last move", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "human" });
  const page = await visit("/about", PHONE);
  let hasSlept = false;
  await page.routeWebSocket(/\/ws/, (socket) => {
    // The socket from before the sleep stays open, and says nothing more.
    const isOld = !hasSlept;
    socket.connectToServer().onMessage((message) => (isOld && hasSlept) || socket.send(message));
  });
  await open(page, table.path);
  await sitDown(page, "Livia");
  const { token } = await table.api("/join", { name: "Marco" });
  for (let action = 0; action < 4; action++) {
    await due(page);
    await act(page, () => page.locator(".actions button").first().click());
  }

  hasSlept = true;
  for (let view = await table.api(); view.state.player === "orange"; ) {
    view = await table.api("/actions", { seq: view.seq, action: view.state.moves?.[0] ?? "roll" }, token);
  }
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const missed = await page.getByRole("list", { name: "Since your last move" }).innerText();
  assert.match(missed, /^Marco rolls/);
  assert.doesNotMatch(missed, /Livia (rolls|enters)/);
  await due(page);
  await assertBoard(page, table);
  await assertAccessible(page);
});

test("a join whose reply is lost takes one seat, and a double click is one roll", async () => {
  expect(/ERR_FAILED/);
  const table = await server.table("duodecim", { blue: "human", orange: "human" });
  const page = await visit(table.path);
  const loseReply = async (route) => {
    const request = route.request();
    await fetch(request.url().replace(server.url, server.loopback), {
      method: "POST",
      headers: request.headers(),
      body: request.postData(),
    });
    await route.abort();
  };
  await page.route(/\/join/, loseReply, { times: 1 });
  await sitDown(page, "Livia");
  assert.deepEqual(
    (await table.api()).seats.map((seat) => seat.name),
    ["Livia", null],
  );
  await table.api("/join", { name: "Marco" });
  await due(page);
  await act(page, () => doubleClick(button(page, "Roll")));
  assert.equal((await table.api("?lang=en")).scene.view.actions, 1);
});

test("markup in a name, a chat message or a motto stays text", async () => {
  expect(/status of 422/);
  const name = "<img src=x onerror=alert(1)>";
  const chat = '</li><script>alert(2)</script> { $name } <b id="bold">';
  const table = await server.table("parchis", { yellow: "human", red: "human" }, { public: true });
  const page = await visit(table.path);
  await sitDown(page, name);
  const other = await visit("/");
  await other.getByRole("link", { name }).click();
  await sitDown(other, "Bea");
  await unfold(page);
  await page.getByLabel("Message").fill(chat);
  await page.keyboard.press("Enter");
  await button(other, "Chat 1 new").click();
  assert.equal(await other.getByRole("list", { name: "Chat" }).innerText(), `${name}: ${chat}`);
  assert.equal(await other.locator(".people b").first().innerText(), name);
  await open(page, `/new/duodecim?motto=${encodeURIComponent(name)}`);
  assert.match(await page.getByRole("alert").innerText(), /</);
  for (const each of [page, other])
    assert.equal(await each.locator('img[src="x"], body script:not([src$="old-browser.js"]), #bold').count(), 0);
});

test("the content security policy refuses markup, inline script and inline style", async () => {
  expect(/Trusted|Content Security Policy/);
  const page = await visit("/about");
  const outcomes = await page.evaluate(() => {
    const fails = (deed) => {
      try {
        deed();
        return false;
      } catch {
        return true;
      }
    };
    document.body.setAttribute("style", "display: none");
    const script = document.createElement("script");
    return [
      fails(() => document.body.insertAdjacentHTML("beforeend", "<b>")),
      fails(() => Object.assign(script, { text: "1" })),
      getComputedStyle(document.body).display,
    ];
  });
  assert.deepEqual(outcomes, [true, true, "block"]);
});

test("damage to one stored thing loses no other", async () => {
  const table = await againstBot();
  const page = await visit(table.path);
  await sitDown(page, "Ana");
  await page.evaluate((id) => {
    const damage = {
      settings: '{"pace":7,"theme":"dark","lang":"xx","large":"yes","constructor":1}',
      "table.other": "{torn",
      "table.odd": '{"tokens":[3,null,"\\n"]}',
      "rules.parchis.Ours": "[1]",
      [`dice.${id}.1`]: '{"commitment":"ab","own":3,"rolls":null}',
      [`joining.${id}`]: "null",
    };
    for (const [key, value] of Object.entries(damage)) localStorage.setItem(`cubilete.1.${key}`, value);
  }, table.id);
  await open(page, "/new/parchis");
  assert.deepEqual(await page.locator("html").evaluate(({ dataset }) => [dataset.theme, dataset.text]), [
    "dark",
    "normal",
  ]);
  await open(page, "/");
  await page.getByRole("link", { name: /Parchís: Ana/ }).click();
  assert.equal(await due(page), "roll");
});

test("with storage forbidden, the address carries the seat through a reload", async () => {
  const script = () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  };
  const page = await visit((await againstBot()).path, { script });
  await sitDown(page, "Ana");
  await until("the token in the address", () => page.url().includes("#token="));
  await page.reload();
  assert.equal(await due(page), "roll");
});

test("a wrong link, code or rule says what is wrong", async () => {
  expect(/status of 4\d\d/);
  const page = await visit("/t/nosuchtable");
  await page.getByText("There is no such table").waitFor();
  await assertAccessible(page);
  await open(page, "/");
  await page.getByLabel("The table’s code").fill("0000 0000");
  await button(page, "Go").click();
  await page.getByRole("alert").getByText("No table has that code").waitFor();
  await open(page, "/new/parchis?goal_bonce=yes");
  assert.match(await page.getByRole("alert").innerText(), /goal_bounce/);
  await assertAccessible(page);
  await open(page, `${(await againstBot()).path}#token=stale`);
  await page.getByRole("alert").getByText("no longer holds its seat").waitFor();
});
