// Opens mutated backups in Chromium for a number of seconds. Each must be restored, or refused in words for a person,
// and the pages must then still open. Usage: node backup.fuzz.js SECONDS. A file that fails is kept, and named.

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { FileHost } from "./support/app.js";
import { DEVICE, downloaded, MY_GAMES, playBots } from "./support/app-play.js";
import { firstMove, reachChoice } from "./support/play.js";
import { open, site } from "./support/site.js";

const { visit } = site(new FileHost());
const FILES_FOR_A_DEVICE = 12;
const ODD = [null, true, -1, 0, 2, 0.5, 1e300, "", "__proto__", "\ud800", "<b>", "[]", "[{}]", [], [null], [[]], {}];

const pick = (items) => items[randomInt(items.length)];

/** Changes one value somewhere inside, also inside JSON that is kept as text. */
function spoilValue(value) {
  if (typeof value === "string" && value.startsWith("[{") && randomInt(4) > 0)
    return JSON.stringify(spoilValue(JSON.parse(value)));
  const keys = typeof value === "object" && value ? Object.keys(value) : [];
  if (keys.length === 0 || randomInt(8) === 0) return randomInt(6) > 0 ? pick(ODD) : undefined;
  const key = pick(keys);
  return Object.assign(structuredClone(value), { [key]: spoilValue(value[key]) });
}

function spoil(text) {
  const lines = text.trim().split("\n");
  const [line, at] = [randomInt(lines.length), randomInt(text.length)];
  const withLine = (other) => lines.map((old, index) => (index === line ? other : old)).join("\n");
  const changed = withLine(JSON.stringify(spoilValue(JSON.parse(lines[line]))));
  const cut = text.slice(0, at) + text.slice(at + randomInt(1, 40));
  return pick([changed, changed, changed, cut, withLine(pick(lines))]);
}

async function cleanBackup() {
  const page = await visit("./", DEVICE);
  await page.evaluate(() => localStorage.setItem("cubilete.1.rules.parchis.Papá", '{"goal_bonus":15}'));
  for (const game of ["parchis", "duodecim"]) {
    await open(page, "./");
    await playBots(page, game);
  }
  await reachChoice(page, 2);
  await firstMove(page);
  await open(page, MY_GAMES);
  return downloaded(page, "Save a backup");
}

/** Runs in the page. Gives what the person would be told of a refusal. */
async function restore(text) {
  const { name } = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/device/files.js"));
  const { openFile } = await import(name);
  return openFile(new File([text], "backup")).then(
    () => "",
    (error) => String(error.message),
  );
}

test("a spoilt backup is restored or clearly refused, and harms no page", async () => {
  const clean = await cleanBackup();
  const counts = { restored: 0, refused: 0 };
  for (const end = Date.now() + 1000 * process.argv[2]; Date.now() < end; ) {
    const page = await visit(MY_GAMES, DEVICE);
    const files = Array.from({ length: FILES_FOR_A_DEVICE }, () => spoil(clean));
    const kept = join(tmpdir(), "spoilt-backups.json");
    writeFileSync(kept, JSON.stringify(files));
    for (const [index, text] of files.entries()) {
      const refusal = await page.evaluate(restore, text);
      assert.match(refusal, /^$|backup|saved by Cubilete|line \d/i, `file ${index} of ${kept}`);
      counts[refusal ? "refused" : "restored"]++;
    }
    for (const path of [MY_GAMES, "./", "./?page=new/parchis"]) await open(page, path);
    await page.context().close();
  }
  console.log(counts);
  assert(counts.restored > 0 && counts.refused > 0);
});
