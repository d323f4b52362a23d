// An evening at one table: people vanish, come late, share names and resign, and the table always goes on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { doubleClick } from "./support/double-press.js";
import { due, sitDown } from "./support/play.js";
import { Server, until } from "./support/server.js";
import { assertAccessible, button, PHONE, site, spoken, unfold } from "./support/site.js";

const { server, visit } = site(new Server({ flags: ["--absent-seconds", "1"] }));

const TWO = { blue: "human", orange: "human" };

/** Ana hosts, and a guest sits down after her. */
async function hostAndGuest(table, guestsName = "Bea") {
  const host = await visit(`${table.path}#token=${table.hostToken}`);
  await sitDown(host, "Ana");
  const guest = await visit(table.path, PHONE);
  await sitDown(guest, guestsName);
  return [host, guest];
}

const tokenOf = (page, { id }) =>
  page.evaluate((id) => JSON.parse(localStorage.getItem(`cubilete.1.table.${id}`)).tokens[0], id);

/** The terminal's tests hold its two modes to the same list. */
async function assertOffersWhatIsListed(page, table) {
  const sorted = (commands) => [...new Set(commands)].sort();
  let offered, listed;
  await until("the page to offer the list", async () => {
    await unfold(page);
    const allowed = await table.api("/commands", undefined, await tokenOf(page, table));
    // Entropy goes with joining and asking for a rematch, and each person's field offers a swap with every seat.
    const withSeats = ({ type, colours }) => (colours && type !== "swap" ? colours.map((it) => `${type} ${it}`) : type);
    listed = sorted(allowed.filter(({ type }) => type !== "entropy").flatMap(withSeats));
    offered = sorted(
      await page.locator("[data-command]:visible").evaluateAll((all) => all.map((it) => it.dataset.command)),
    );
    return String(offered) === String(listed);
  }).catch(() => assert.deepEqual(offered, listed));
}

test("the page offers exactly the commands that the server lists", async () => {
  const seats = { yellow: "human", blue: "human", red: "human", green: "casual" };
  const table = await server.table("parchis", seats, { pace_ms: 10_000 });
  const pages = await hostAndGuest(table);
  const steps = [
    { type: "start", fill: "casual" },
    { type: "stand-in", colour: "blue" },
    { type: "pause" },
    { type: "abandon" },
    { type: "rematch" },
  ];
  for (const step of [undefined, ...steps]) {
    if (step) await table.api("/commands", step, table.hostToken);
    for (const page of pages) await assertOffersWhatIsListed(page, table);
  }
});

test("the host is called when the table fills; without her a guest starts, and has the rematch", async () => {
  const table = await server.table("duodecim", TWO, { wait_for_host: true });
  const [host, guest] = await hostAndGuest(table);
  await until("the call", async () => (await host.title()).startsWith("● Everyone is here"));
  await until("the spoken call", async () => (await spoken(host)).join().includes("Everyone is here"));
  const privateLink = `${table.path}#token=${await tokenOf(host, table)}`;
  await host.close();
  await guest.getByText("The host has been gone for a while").first().waitFor();
  await button(guest, "Start the game").tap();
  await due(guest);

  const returned = await visit(privateLink);
  await button(returned, "Ana: I am back").click();
  await unfold(guest);
  await button(guest, "Resign").tap();
  await returned.getByRole("heading", { name: "Ana wins!" }).waitFor();
  await guest.getByText("Dice checked ✓").waitFor();
  assert(await guest.getByText("This browser checked").isHidden(), "the proof is folded");
  await button(guest, "Rematch").tap();
  await guest.getByText("Waiting for: Ana").waitFor();
  await returned.locator(".result").getByText("Bea wants a rematch.").waitFor();
  await assertAccessible(guest);
  await returned.close();
  await guest.locator('main[data-status="playing"]').waitFor();
  await unfold(guest);
  assert.match(await guest.getByRole("link", { name: "Game 1" }).getAttribute("href"), /review\?game=1$/);
  await guest.locator(".players li", { hasText: "Ana" }).getByText("1 win").waitFor();
});

test("a guest has a bot play for a host who has gone, and namesakes are told apart", async () => {
  const table = await server.table("duodecim", TWO);
  const [host, guest] = await hostAndGuest(table, "Ana");
  await due(host);
  await host.close();
  await button(guest, "Let a bot play for Ana (Blue)").waitFor();
  await assertAccessible(guest);
  await button(guest, "Let a bot play for Ana (Blue)").tap();
  await until("the stand-in's roll", async () => (await spoken(guest)).join().includes("Ana (Blue) (bot)"));
});

test("between games a latecomer gets a bot's seat, is told of losing it, and a borrowed phone forgets a seat", async () => {
  const table = await server.table("parchis", { yellow: "human", blue: "human", red: "casual" }, { pace_ms: 10_000 });
  const [host, guest] = await hostAndGuest(table);
  await table.api("/commands", { type: "abandon" }, table.hostToken);
  const late = await visit(table.path, PHONE);
  await host.getByText("Change seats or invite someone").click();
  await host.locator('[data-command="seat red"]').selectOption("human");
  await host.getByLabel("The table’s link", { exact: true }).waitFor();
  await assertAccessible(host);
  await sitDown(late, "Cai");
  await host.getByLabel("Cai changes seats with").selectOption({ label: "Bea" });
  await until("the swap", async () => (await table.api()).seats[1].name === "Cai");
  await unfold(host);
  await button(host.locator("details", { hasText: "Manage the seat of Cai" }), "Free the seat").click();
  await late.getByText("This device no longer holds its seat here.").waitFor();

  const old = await tokenOf(guest, table);
  await unfold(guest);
  await button(guest, "Make a new private link").tap();
  await until("the new link", async () => ![old, undefined].includes(await tokenOf(guest, table)));
  await guest.getByText("Your seat: Bea").waitFor();
  await unfold(guest);
  await button(guest, "Forget this seat on this device").tap();
  await guest.getByLabel("Your name").first().waitFor();
  assert.equal(await tokenOf(guest, table), undefined);
  assert.equal((await table.api()).seats[2].name, "Bea");
});

test("a host without a seat is warned, and a double tap on Start or Pause acts once", async () => {
  const table = await server.table("parchis", { yellow: "human", blue: "human", red: "human" }, { pace_ms: 10_000 });
  for (const name of ["Bea", "Cai"]) await table.api("/join", { name });
  const host = await visit(`${table.path}#token=${table.hostToken}`);
  const [questions, sent] = [[], []];
  host.on("dialog", (dialog) => questions.push(dialog.message()));
  host.on("request", (request) => request.method() === "POST" && sent.push(request.postDataJSON().type));
  await doubleClick(button(host, "Start without the free seats"));
  await host.locator('main[data-status="playing"]').waitFor();
  assert.match(questions.join(), /^You have no seat[^?]*\?$/);
  await unfold(host);
  await doubleClick(button(host, "Pause the game"));
  await host.locator('main[data-status="paused"]').waitFor();
  assert.deepEqual(
    sent.filter((type) => type !== "settings"),
    ["start", "pause"],
  );
});
