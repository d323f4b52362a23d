// A server and a Chromium for one test file, and the people who visit.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { HOST, Server } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** What the console says while the server is down. */
export const SERVER_DOWN = /ERR_CONNECTION_(REFUSED|RESET|CLOSED)|ERR_EMPTY_RESPONSE|WebSocket connection/;

export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const executablePath =
    process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(executablePath, "Chromium is not on PATH; install it, or set CHROMIUM to its path");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ];
  return chromium.launch({ executablePath, args });
}

/** Runs in the page: sets the preferences once, and keeps all that a screen reader would speak. */
function prepare(settings) {
  if (location.protocol !== "http:") return;
  if (!localStorage.getItem("cubilete.1.settings"))
    localStorage.setItem("cubilete.1.settings", JSON.stringify(settings));
  window.spoken = [];
  const note = ({ target, addedNodes }) =>
    target.matches?.("[aria-live]") &&
    window.spoken.push(...[...addedNodes].flatMap((node) => node.textContent.trim().split("\n")));
  new MutationObserver((changes) => changes.forEach(note)).observe(document, { childList: true, subtree: true });
}

/** Every test fails on a console error or a request to another host, unless it has named the error in `expect`. */
export function site(server = new Server()) {
  let browser;
  let errors = [];
  let expected = [];

  before(async () => {
    await server.start();
    browser = await launch();
  });
  afterEach(async () => {
    const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    [errors, expected] = [[], []];
    assert.deepEqual(unexpected, []);
  });
  after(async () => {
    await browser?.close();
    await server.stop();
  });

  /** A new device, with nothing stored, at a page. */
  async function visit(path, { settings, script, ...device } = {}) {
    const context = await browser.newContext({
      baseURL: server.url,
      locale: "en-GB",
      reducedMotion: "reduce",
      ...DESKTOP,
      ...device,
    });
    context.setDefaultTimeout(60_000);
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on(
      "request",
      (request) => request.url().startsWith(server.url) || errors.push(`asked for ${request.url()}`),
    );
    context.on("dialog", (dialog) =>
      dialog.type() === "confirm" ? dialog.accept() : errors.push(`a dialog: ${dialog.message()}`),
    );
    await context.addInitScript(prepare, { pace: "instant", autoMove: false, sound: false, ...settings });
    if (script) await context.addInitScript(script);
    const page = await context.newPage();
    await open(page, path);
    return page;
  }

  return { server, visit, expect: (...patterns) => expected.push(...patterns) };
}

export async function open(page, path) {
  await page.goto(path);
  await page.locator("main h1").waitFor({ state: "attached" });
}

/** No violation of any of axe's rules, and nothing that sticks out at the side. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }),
  );
  const told = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  assert.deepEqual(told, [], page.url());
  assert(passes.length > 5, "axe looked at the page");
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert(width <= page.viewportSize().width, `${page.url()} is ${width} pixels wide`);
}

/** Opens every panel and fold. */
export function unfold(page) {
  return page.evaluate(() => {
    for (const opener of document.querySelectorAll('.panel:not([hidden]) [aria-expanded="false"]')) opener.click();
    for (const fold of document.querySelectorAll("details")) fold.open = true;
  });
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
/** All that has been spoken, once the page has let go of the sentences that it was gathering. */
export async function spoken(page) {
  await page.locator("[data-gathering]").waitFor({ state: "detached" });
  return page.evaluate(() => window.spoken);
}
