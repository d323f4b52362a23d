// Around the game: setting up, the waiting room, the host's powers, and the aids to play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { act, assertBoard, due, moveByTouch, QUICK, reachChoice, sitDown, tap } from "./support/play.js";
import { until } from "./support/server.js";
import { assertAccessible, button, open, PHONE, PHONE_ON_ITS_SIDE, site, spoken, unfold } from "./support/site.js";

const { server, visit } = site();

/** The table that a page has gone to. */
async function tableAt(page) {
  await page.waitForURL(/\/t\//);
  const id = page.url().split("/").at(-1);
  return { api: (path = "", ...rest) => server.api(`/tables/${id}${path}`, ...rest) };
}

test("a game against bots is two taps away", async () => {
  const page = await visit("/", PHONE);
  await button(page, "Play against bots").first().tap();
  await button(page, "Club bot").tap();
  const { seats } = await (await tableAt(page)).api();
  assert.deepEqual(
    seats.map((seat) => seat.role),
    ["human", "club", "club", "club"],
  );
  assert.equal(await due(page), "roll");
});

test("house rules are chosen, kept, shared as a link, and played", async () => {
  const page = await visit("/new/parchis");
  await page.getByRole("radio", { name: "Abuela's" }).check();
  await page.getByRole("group", { name: "Arms of the board" }).getByRole("radio", { name: "6" }).check();
  await unfold(page);
  const { form } = await (await fetch(`${server.loopback}/web/games/parchis`)).json();
  const options = form.groups.flatMap((group) => group.options);
  const text = await page.locator("main").innerText();
  for (const { title } of options) assert(text.includes(title), title);
  const bonus = page.getByRole("spinbutton", { name: options.find(({ name }) => name === "capture_bonus").help });
  await bonus.fill("33");
  await bonus.blur();
  await page.locator(".sheet").getByText("33").waitFor();
  await page.getByLabel("A name for them").fill("Sundays");
  await button(page, "Keep").click();
  await assertAccessible(page);

  const friend = await visit(`${await page.getByLabel("A link to these rules").inputValue()}&fbclid=added`);
  await friend.getByRole("heading", { name: "Rules: Abuela's, with 2 changes" }).waitFor();
  await open(page, "/new/parchis");
  await page.getByRole("radio", { name: "Sundays" }).check();
  await page.getByRole("group", { name: "How many players?" }).getByRole("radio", { name: "3" }).check();
  await button(page, "Open the table").click();
  const { scene, seats } = await (await tableAt(page)).api("?lang=en");
  const { board, capture_bonus, first_entry_pieces } = scene.rules;
  assert.deepEqual([board, capture_bonus, first_entry_pieces, seats.length], [6, 33, 2, 3]);
});

test("a quick game is played by the rules that were kept, under a name that can be mended", async () => {
  const page = await visit("/new/parchis?six_counts=12", PHONE);
  await unfold(page);
  await page.getByLabel("A name for them").fill("Carmen’s");
  await button(page, "Keep").tap();
  await page.getByRole("heading", { name: "Rules: Carmen’s" }).waitFor();

  await open(page, "/");
  await button(page, "Play against bots").first().tap();
  assert.equal(await page.getByLabel("How do you play?").inputValue(), "Carmen’s");
  await assertAccessible(page);
  await button(page, "Casual bot").tap();
  const table = await tableAt(page);
  assert.equal((await table.api("?lang=en")).scene.rules.six_counts, 12);

  await button(page, "Table and seats").tap();
  await unfold(page);
  await page.getByLabel("Your name").fill("Carmen");
  await button(page, "Change").tap();
  await page.locator(".players li", { hasText: "Carmen" }).waitFor();
  await assertAccessible(page);
});

test("in the waiting room people come by code, pick seats, see partners and share a device, and the host starts", async () => {
  const host = await visit("/new/parchis?pairs=true&first_player=first-colour");
  await host.getByLabel("Your name").fill("Ana");
  await button(host, "Open the table").click();
  const table = await tableAt(host);
  assert.equal(await host.getByLabel("The table’s link", { exact: true }).inputValue(), host.url());
  await host.waitForFunction(() => document.querySelector(".invite img").naturalWidth > 0);
  const picture = new URL(await host.locator(".invite img").getAttribute("src"), server.url);
  assert.equal(picture.searchParams.get("link"), host.url());
  await button(host, "Copy").click();
  await button(host, "Copied").waitFor();

  const guest = await visit("/", PHONE);
  await guest.getByLabel("The table’s code").fill(await host.locator(".code").innerText());
  await button(guest, "Go").tap();
  await guest.getByLabel("Your name").waitFor();
  await assertAccessible(guest);
  await sitDown(guest, "Bea");
  await button(guest, "Sit here: Red").tap();
  await host.getByText("partner: Bea").waitFor();
  await guest.getByText("Add a player on this device").tap();
  await guest.getByLabel("Their name").fill("Cai");
  await button(guest, "Take a seat").tap();
  await guest.locator(".people li", { hasText: "Cai" }).getByText("on this device").waitFor();
  await unfold(host);
  await host.getByLabel("Cai changes seats with").selectOption({ label: "Ana" });
  await guest.getByText("partner: Cai").waitFor();
  await assertAccessible(host);
  await button(host, "Start, with bots in the free seats").click();

  await act(guest, () => button(guest, "Cai: roll").tap());
  const { seats } = await table.api();
  assert.deepEqual(
    seats.map(({ name, role }) => name ?? role),
    ["Cai", "Ana", "Bea", "casual"],
  );
});

test("spectators, presence, pause, the clock, a stand-in, a new link and leaving", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "human" });
  const guest = await visit(table.path);
  await sitDown(guest, "Livia");
  const host = await visit(`${table.path}#token=${table.hostToken}`);
  await sitDown(host, "Marco");
  const watcher = await visit(table.path, { ...PHONE_ON_ITS_SIDE, colorScheme: "dark" });
  await watcher.getByText("You are watching.").waitFor();
  await host.getByText("One person is watching.").waitFor();
  await assertAccessible(watcher);

  await unfold(host);
  await assertAccessible(host);
  await button(host, "Pause the game").click();
  await guest.getByText("The game is paused.").waitFor();
  await button(guest, "Go on with the game").click();
  await host.getByLabel("Time to play").selectOption({ label: "5 minutes" });
  await guest
    .getByRole("timer")
    .getByText(/Time left: [45]:\d\d/)
    .waitFor();

  const manage = host.locator("details", { hasText: "Manage the seat of Livia" });
  await button(manage, "Let a bot play meanwhile").click();
  assert.equal(await due(host), "roll");
  await button(guest, "Livia: I am back").click();
  await until("Livia's return", async () => !(await table.api()).seats[0].away);
  await until("the spectator's board", () =>
    assertBoard(watcher, table).then(
      () => true,
      () => false,
    ),
  );

  await guest.close();
  await host.getByText("not connected").waitFor();
  await button(manage, "Make a new private link").click();
  const returned = await visit(await manage.getByLabel("Private link to this seat").inputValue());
  await unfold(returned);
  await button(returned, "Give up this seat").click();
  await sitDown(watcher, "Julia");
  await button(host, "Give up the game").click();
  await watcher.getByRole("heading", { name: "The game was abandoned." }).waitFor();
  await watcher.locator('[data-verdict="fair"]').waitFor();
});

test("the host silences the chat and hands over, and after a pause or near the clock's end my turn is spoken", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "human" });
  const guest = await visit(table.path);
  await sitDown(guest, "Livia");
  const host = await visit(`${table.path}#token=${table.hostToken}`);
  await sitDown(host, "Marco");
  await due(guest);
  const times = async (pattern) => (await spoken(guest)).filter((sentence) => pattern.test(sentence)).length;
  await until("the turn", async () => (await times(/^Your turn/)) === 1);

  await unfold(host);
  await button(host, "Pause the game").click();
  await button(guest, "Go on with the game").click();
  await until("the turn again", async () => (await times(/^Your turn/)) === 2);

  await button(guest, "Chat").waitFor();
  await host.getByRole("switch", { name: "Allow chat" }).click();
  await button(guest, "Chat").waitFor({ state: "hidden" });

  await table.api("/commands", { type: "settings", clock_seconds: 10, pace_ms: 10_000 }, table.hostToken);
  await until("the warning", async () => (await times(/seconds? left/)) > 0);
  await table.api("/commands", { type: "settings", clock_seconds: 0 }, table.hostToken);

  await button(host.locator("details", { hasText: "Manage the seat of Livia" }), "Hand over the table").click();
  await until("a new host", async () => (await table.api()).host === "blue");
});

test("alone with bots I set their pace, and the chips of a rematch are added up", async () => {
  const table = await server.table(
    "parchis",
    { yellow: "human", red: "casual" },
    { rules: { ...QUICK, stake_win: 5 } },
  );
  const page = await visit(`${table.path}#token=${table.hostToken}`);
  await sitDown(page, "Ana");
  await button(page, "Settings").click();
  await page.getByRole("dialog").getByLabel("Pace").selectOption("slow");
  await button(page, "Done").click();
  await until("slower bots", async () => (await table.api()).settings.pace_ms > 0);

  const order = (command) => table.api("/commands", command, table.hostToken);
  await order({ type: "settings", pace_ms: 0 });
  await order({ type: "stand-in", colour: "yellow" });
  await until("the first game's end", async () => (await table.api()).status === "over");
  const first = (await table.api()).state.chips.yellow;
  await order({ type: "start" });
  await until("the second game's end", async () => (await table.api()).status === "over");
  const total = first + (await table.api()).state.chips.yellow;
  await page.reload();
  await page
    .locator(".result")
    .getByText(new RegExp(`^Ana: ${total}$`))
    .waitFor();
});

test("on the eight-arm board a finger finds a piece, which says why it cannot move; and a hint shows its move", async () => {
  const table = await server.table(
    "parchis",
    { red: "human", cyan: "casual" },
    { rules: { ...QUICK, board: 8, entry_compulsory: false, first_entry_roll: 6 }, hints: true },
  );
  const page = await visit(table.path, PHONE);
  await sitDown(page, "Ana");
  let view;
  do {
    if (view) await moveByTouch(page, table);
    await reachChoice(page, 2);
    view = (await table.api("?lang=en")).scene.view;
  } while (view.choices.some(({ from }) => from === "home") || !view.stuck.some(({ from }) => from === "home"));

  // Well outside the piece, which is ten pixels across.
  await tap(page, '[data-at="red home"] .face', [8, 19]);
  await page
    .locator(".note")
    .getByText(view.stuck.find(({ from }) => from === "home").text)
    .first()
    .waitFor();
  await button(page, "Hint").tap();
  await page
    .locator(".note")
    .getByText(/% to win/)
    .waitFor();
  assert.equal(await page.locator(".way").count(), 1);
  const sizes = await page
    .locator(".actions button")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));
  assert(Math.min(...sizes) >= 44, String(sizes));
  await moveByTouch(page, table);
});

test("auto-roll and auto-play go on until there is a choice, and a listener can hear only what affects them", async () => {
  const table = await server.table("parchis", { yellow: "human", red: "casual" }, { rules: { pieces_out: 1 } });
  const page = await visit(table.path);
  await button(page, "Settings").click();
  await assertAccessible(page);
  for (const name of ["Roll for me", "Play an only move for me"]) await page.getByRole("switch", { name }).check();
  await page.getByLabel("A screen reader tells").selectOption({ label: "What affects me" });
  await button(page, "Done").click();
  await sitDown(page, "Ana");
  await page.locator(".move").nth(1).or(page.locator(".result")).waitFor();
  const said = await spoken(page);
  assert(said.some((sentence) => /^(To \d|Entered on)/.test(sentence)));
  assert(!said.some((sentence) => /^Red(, \d| rolls)/.test(sentence)));
  assert.match(await page.getByRole("list", { name: "History" }).innerText(), /Red rolls/);
});

test("the large-text view has a big button for each move, and holds at 200% zoom", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "casual" });
  // Zooming halves the window, as the page measures it.
  const page = await visit(table.path, { viewport: { width: 640, height: 400 }, settings: { large: true } });
  await sitDown(page, "Livia");
  await reachChoice(page, 2);
  const { choices } = (await table.api("?lang=en")).scene.view;
  assert.deepEqual(
    await page.locator(".move").allInnerTexts(),
    choices.map((choice) => choice.text),
  );
  await unfold(page);
  for (const width of [640, 180]) {
    await page.setViewportSize({ width, height: 400 });
    const [first, second] = await Promise.all([0, 1].map((index) => page.locator(".move").nth(index).boundingBox()));
    assert(first.height >= 70 && second.y > first.y + first.height);
    await assertAccessible(page);
  }
});
