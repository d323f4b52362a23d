// What older browsers lack, simulated in Chromium.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/server.js";
import { button, PHONE, site } from "./support/site.js";

const { server, visit, expect } = site();

/** Runs in the page: makes the browser like Firefox before 114, whose workers take no type. */
function withoutModuleWorkers() {
  delete window.trustedTypes;
  window.Worker = class {};
}

test("a browser that is too old is told so in its language, and nothing else starts", async () => {
  expect(/ERR_ABORTED/);
  for (const [locale, lack, sentence] of [
    ["es-ES", () => delete window.HTMLDialogElement, /^Este navegador es demasiado antiguo/],
    ["fr-CA", withoutModuleWorkers, /^Ce navigateur est trop ancien/],
    ["de-DE", () => delete Object.hasOwn, /^This browser is too old/],
  ]) {
    const page = await visit("/about", { locale });
    assert.equal(await page.locator("#old-browser").count(), 0);
    await page.addInitScript(lack);
    await page.goto("/", { waitUntil: "commit" });
    await page.waitForFunction(() => document.readyState === "complete" && location.pathname === "/");
    const shown = (await page.locator("body").innerText()).trim();
    assert.match(shown, sentence);
    assert(!shown.includes("\n"), shown);
  }
});

test("the policy names the page's own sockets, which 'self' does not cover before Safari 16", async () => {
  const policy = (await fetch(server.loopback)).headers.get("content-security-policy");
  const sources = /connect-src ([^;]*)/.exec(policy)[1].split(" ");
  assert.deepEqual(sources, ["'self'", `ws://127.0.0.1:${server.port}`, `wss://127.0.0.1:${server.port}`]);
});

test("a sign with empty text for screen readers has a plain form too, for Safari before 17.4", () => {
  const folder = join(ROOT, "crates/server/web/css");
  const sheets = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const signs = sheets.flatMap((sheet) => [...sheet.matchAll(/(.*)\n *(content: .*) \/ "";/g)]);
  assert(signs.length > 0);
  for (const [, lineBefore, plain] of signs) assert.equal(lineBefore.trim(), `${plain};`);
});

test("the vibration switch shows only where something can vibrate", async () => {
  const iPhone = { ...PHONE, script: () => delete Navigator.prototype.vibrate };
  for (const [device, switches] of [
    [PHONE, 1],
    [iPhone, 0],
    [{}, 0],
  ]) {
    const page = await visit("/about", device);
    await button(page, "Settings").click();
    assert.equal(await page.getByLabel(/vibrat/i).count(), switches);
  }
});
