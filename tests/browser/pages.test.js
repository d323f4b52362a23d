// The pages that need no table, the words, and what a first visit costs.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { due, sitDown } from "./support/play.js";
import { ROOT } from "./support/server.js";
import { assertAccessible, button, DESKTOP, open, PHONE, site, unfold } from "./support/site.js";

const { server, visit } = site();
const get = async (path) => (await fetch(server.loopback + path)).json();
const PAGES = [
  "/",
  "/about",
  "/analyse/parchis",
  "/analyse/d1-b.1x2.5-o.6x3-t.b.1.4.6",
  "/games",
  "/clubs",
  "/progress",
  "/puzzles/parchis?retry=p1-y.30.50-r.33-t.y.3",
  "/new/parchis",
  "/new/duodecim",
  "/learn/parchis",
  "/learn/duodecim",
  "/print/parchis?board=8",
  "/print/duodecim",
];

test("every page passes axe, light on a desktop and dark on a phone", async () => {
  for (const device of [DESKTOP, { ...PHONE, colorScheme: "dark" }]) {
    const page = await visit("/", device);
    for (const path of PAGES) {
      await open(page, path);
      await unfold(page);
      await assertAccessible(page);
    }
  }
});

test("a first visit, to the front page or to a game, is under 150 KB, and a second fetches no file again", async (context) => {
  const table = await server.table("duodecim", { blue: "human", orange: "casual" });
  const loaded = async (page) => {
    await page.waitForLoadState("networkidle");
    return page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => "transferSize" in entry)
        .map(({ name, transferSize }) => ({ name, transferSize })),
    );
  };
  for (const path of ["/", table.path]) {
    const page = await visit(path);
    const first = await loaded(page);
    const bytes = first.reduce((sum, { transferSize }) => sum + transferSize, 0);
    context.diagnostic(`${path === "/" ? "front page" : "table"}: ${bytes} bytes in ${first.length} requests`);
    assert(first.some(({ name, transferSize }) => name.endsWith("main.js") && transferSize > 0));
    assert(bytes < 150_000, `${bytes} bytes`);
    assert(!first.some(({ name }) => name.includes("club")), "the code of clubs waits until it is wanted");
    await open(page, path);
    assert.deepEqual(
      (await loaded(page)).filter(({ name, transferSize }) => /\.(js|css)$/.test(name) && transferSize > 0),
      [],
    );
  }
});

test("the client names every message of its topic, and no other", async () => {
  const folder = join(ROOT, "crates/server");
  const files = ["web/js", "../service/src/client"].flatMap((part) =>
    readdirSync(join(folder, part), { recursive: true }).map((name) => join(folder, part, name)),
  );
  const source = files.filter((file) => /\.(js|rs)$/.test(file)).map((file) => readFileSync(file, "utf8"));
  const named = new Set(source.join().match(/(?<=")(web|coach|club)-[a-z-]+(?=")/g));
  const general = Object.keys((await get("/web/words")).words).filter((id) => id.startsWith("web-"));
  const further = { ...(await get("/web/coach/words")), ...(await get("/web/club/words")) };
  const defined = [...general, ...Object.keys(further)];
  assert.deepEqual([...named].sort(), defined.sort());
});

test("the page speaks the browser's language, or the one that is chosen", async () => {
  const table = await server.table("duodecim", { blue: "human", orange: "casual" });
  const page = await visit(table.path, PHONE);
  await sitDown(page, "Ana");
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption({ label: "Asturianu" });
  await button(page, "Done").click();
  await page.getByText("Tócate.").first().waitFor();
  await due(page);
  assert.match(await page.title(), /Tócate/);
  for (const [locale, lang, words] of [
    ["es-MX", "es", "Estás mirando."],
    ["fr-CA", "fr", "Vous regardez."],
    ["de-DE", "en", "You are watching."],
  ]) {
    const watcher = await visit(table.path, { ...PHONE, locale });
    await watcher.getByText(words).waitFor();
    assert.equal(await watcher.locator("html").getAttribute("lang"), lang);
  }
  await page.getByText("Hai 3 persones mirando.").waitFor();
});

for (const game of ["parchis", "duodecim"]) {
  test(`the lesson of ${game} can be played to its end`, async () => {
    const { scenes } = await get(`/web/games/${game}/lesson`);
    const page = await visit(`/learn/${game}`, PHONE);
    const prompt = (text) => page.locator(".prompt").getByText(text).waitFor();
    for (const scene of scenes) {
      for (const step of scene.steps) {
        await prompt(step.prompt);
        await page.locator(`[data-key="${step.action ?? "roll"}"]`).click();
      }
      await prompt(scene.outro);
      if (scene !== scenes.at(-1)) await button(page, "Next").click();
    }
    await page.getByRole("link", { name: "Play a game" }).waitFor();
  });
}

test("each board prints with every square numbered in one unbroken ring, and its rules on the next sheet", async () => {
  const page = await visit("/");
  for (const arms of [3, 4, 5, 6, 7, 8]) {
    await open(page, `/print/parchis?board=${arms}`);
    const squares = await page.locator(".square").evaluateAll((all) =>
      all.map((square) => ({
        number: Number(square.textContent),
        corners: [...square.querySelector("polygon").points].map(({ x, y }) => [x, y]),
      })),
    );
    squares.sort((a, b) => a.number - b.number);
    assert.deepEqual(
      squares.map(({ number }) => number),
      Array.from({ length: 17 * arms }, (_, index) => index + 1),
    );
    squares.forEach(({ number, corners }, index) => {
      const next = squares[(index + 1) % squares.length].corners;
      const shared = corners.filter(([x, y]) => next.some(([u, v]) => Math.hypot(x - u, y - v) < 0.1));
      assert.equal(shared.length, 2, `${number} shares a side with the next square`);
    });
    assert.equal(await page.locator(".square circle").count(), 3 * arms);
  }
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
});
