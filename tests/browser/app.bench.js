// What the offline app costs: its downloads, and its bots' time against the same code built natively.
// `scripts/app-benchmark` builds both and runs this.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { FileHost } from "./support/app.js";
import { playBots } from "./support/app-play.js";
import { playOut } from "./support/play.js";
import { TARGET } from "./support/server.js";
import { launch, open, PHONE } from "./support/site.js";

const NATIVE = join(TARGET, "release/examples/bot_games");
const ROUNDS = 3;
const GAMES = ["parchis", "duodecim"];

const host = new FileHost({ compresses: true });
await host.start();
const browser = await launch();
const kilobytes = (files) => Math.round(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** With no service worker, all that is fetched is what the page itself needs. */
async function newPage() {
  const context = await browser.newContext({ ...PHONE, baseURL: host.url, serviceWorkers: "block", locale: "en" });
  await context.addInitScript(() => localStorage.setItem("cubilete.1.settings", '{"pace":"instant"}'));
  context.setDefaultTimeout(120_000);
  return context.newPage();
}

async function downloadsAndPauses(game) {
  const page = await newPage();
  host.sent = [];
  await open(page, "./");
  await page.waitForLoadState("networkidle");
  const front = host.sent;
  host.sent = [];
  await playBots(page, game, "Master bot");
  await page.evaluate(() => {
    window.longestTask = 0;
    const note = (tasks) =>
      (window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map((it) => it.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await playOut(page);
  const seen = new Set(front.map(({ path }) => path));
  const fresh = host.sent.filter(({ path }) => !seen.has(path) && seen.add(path));
  const later = fresh.filter(({ path }) => path.includes("/larger/"));
  const longest = await page.evaluate(() => window.longestTask);
  console.log(
    `${game}: first page ${kilobytes(front)} KB; first game ${kilobytes(fresh) - kilobytes(later)} KB more; behind it ${kilobytes(later)} KB;`,
    `the page's longest task in a game against master: ${longest ? `${longest} ms` : "under 50 ms"}`,
  );
  await page.context().close();
}

/** Runs in a page: what `examples/bot_games.rs` does natively. */
async function botGames({ engine, networks, records }) {
  const assets = document.querySelector('script[type="module"]').src.replace("js/main.js", "");
  const bindings = await import(`${assets}engine/${engine}.js`);
  await bindings.default({ module_or_path: `${assets}engine/${engine}_bg.wasm` });
  const device = new bindings.Device();
  for (const path of networks) {
    device.install_network(path, new Uint8Array(await (await fetch(`${assets}weights/${path}`)).arrayBuffer()));
  }
  let actions = 0;
  const began = performance.now();
  for (const record of records) {
    const request = JSON.stringify({ path: "/device/import", key: String(Math.random()), lang: "en" });
    const { body, append } = JSON.parse(device.answer(request, new TextEncoder().encode(record), 0));
    for (let row = JSON.stringify(append.row); row; row = device.bot_row(body.id, 0), actions++) {
      device.follow(body.id, `[${row}]`);
    }
  }
  return (performance.now() - began) / actions;
}

async function speed(game) {
  const page = await newPage();
  await open(page, "./?page=about");
  const times = { native: [], simd: [], plain: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const { records, networks, ms } = JSON.parse(execFileSync(NATIVE, [game]));
    times.native.push(ms);
    for (const engine of ["simd", "plain"])
      times[engine].push(await page.evaluate(botGames, { engine, networks, records }));
  }
  const native = median(times.native);
  const against = (engine) =>
    `${median(times[engine]).toFixed(2)} ms (${(median(times[engine]) / native).toFixed(2)} times)`;
  console.log(
    `${game}: master takes ${native.toFixed(2)} ms an action natively, ${against("simd")} with SIMD, ${against("plain")} without`,
  );
  await page.context().close();
}

for (const measure of [downloadsAndPauses, speed]) for (const game of GAMES) await measure(game);
await browser.close();
await host.stop();
