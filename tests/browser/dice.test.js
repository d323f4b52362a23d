// The page's own check of the dice, against Node's cryptography and against a server that cheats.

import assert from "node:assert/strict";
import { createHmac, randomBytes } from "node:crypto";
import { test } from "node:test";
import { act, due, sitDown } from "./support/play.js";
import { site } from "./support/site.js";

const { server, visit } = site();

test("the page's dice agree with Node's HMAC, for entropy of every length around a block's", async () => {
  const page = await visit("/about");
  assert.equal(await page.evaluate(() => crypto.subtle), undefined, "this is a plain-HTTP page");
  const seed = randomBytes(32);
  const texts = Array.from({ length: 200 }, (_, length) => "ñ".repeat(length % 2) + "x".repeat(length));
  const ours = await page.evaluate(
    async ([seed, texts]) => {
      const { diceKey, roll } = await import(new URL("fair/check.js", document.querySelector("script").src));
      return texts.map((text) => diceKey(seed, [text])).map((key, number) => [[...key], roll(key, number, 3)]);
    },
    [seed.toString("hex"), texts],
  );
  const hmac = (key, ...parts) => createHmac("sha256", key).update(Buffer.concat(parts)).digest();
  const eightBytes = (number) => Buffer.from(number.toString(16).padStart(16, "0"), "hex");
  const nodes = texts.map((text, number) => {
    const key = hmac(seed, Buffer.from("entropy"), eightBytes(Buffer.byteLength(text)), Buffer.from(text));
    const fair = [...hmac(key, eightBytes(number))].filter((byte) => byte < 252);
    return [[...key], fair.slice(0, 3).map((byte) => (byte % 6) + 1)];
  });
  assert.deepEqual(ours, nodes);
});

test("the page catches a record whose seed, entropy or rolls are not what it saw", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "casual" });
  const page = await visit(table.path);
  await sitDown(page, "Livia");
  for (let action = 0; action < 5; action++) {
    await due(page);
    await act(page, () => page.locator(".actions button").first().click());
  }
  const hasHashes = () => performance.getEntriesByType("resource").some(({ name }) => name.includes("/vendor/"));
  assert(!(await page.evaluate(hasHashes)), "the hashes are loaded only when there are dice to check");
  await table.api("/commands", { type: "abandon" }, table.hostToken);
  await page.locator('[data-verdict="fair"]').waitFor();
  const record = await table.api("/record");
  const stranger = await visit(table.path);
  await stranger.getByText("did not see the commitment beforehand").first().waitFor({ state: "attached" });

  const changeRoll = (lines) => {
    lines[1].roll[0] = (lines[1].roll[0] % 6) + 1;
  };
  const cheats = [
    [page, (lines) => Object.assign(lines.at(-1), { reveal: "00".repeat(32) }), /the seed is not the one/],
    [page, (lines) => Object.assign(lines.at(-1), { reveal: "no seed" }), /the seed is not the one/],
    [page, (lines) => lines[0].dice.entropy.pop(), /chance that the players added was changed/],
    [page, (lines) => lines.pop(), /has no seed/],
    [page, changeRoll, /roll 1 in the record is not the one that you saw/],
    [page, (lines) => lines.splice(5, lines.length - 6), /roll 2 in the record is not the one that you saw/],
    [stranger, changeRoll, /roll 1 does not follow from the seed/],
  ];
  for (const [victim, cheat, verdict] of cheats) {
    const lines = record
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    cheat(lines);
    const body = lines.map((line) => JSON.stringify(line)).join("\n");
    await victim.route(/\/record/, (route) => route.fulfill({ body }), { times: 1 });
    await victim.reload();
    assert.match(await victim.locator('[data-verdict="wrong"]').innerText(), verdict);
  }
});
