// Starting games in the app, and getting files in and out of it, as a person at the page does.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deviceTable } from "./app.js";
import { due } from "./play.js";
import { binary } from "./server.js";
import { button, PHONE } from "./site.js";

export const MY_GAMES = "./?page=games";
/** A phone with no service worker, so that every file comes from the host. */
export const DEVICE = { ...PHONE, serviceWorkers: "block" };

/** From the front page, begins a game against the bots of a level's name. */
export async function playBots(page, game, level = "Casual bot") {
  const card = page.locator(`[data-game="${game}"]`);
  await button(card, "Play against bots").click();
  await button(card, level).click();
  await page.locator('main[data-link="online"]').waitFor();
  await due(page);
  return deviceTable(page);
}

/** Presses a button that downloads a file, and gives the file's text. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** On the page of my games, opens a file with these contents. */
export async function openFile(page, contents) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a backup or a saved game").click(),
  ]);
  await chooser.setFiles({ name: "file.jsonl", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** Runs the terminal's program in a folder of its own. */
export function cubilete(folder, words, input = "") {
  const env = { HOME: folder, CUBILETE_HOME: folder, LC_ALL: "en_GB.UTF-8", TZ: "UTC" };
  return execFileSync(binary("cubilete"), words, { env, input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 26 });
}

/** The file that the terminal saves of a game with these flags, in which a person types `input`. */
export function savedByTerminal(folder, flags, input) {
  const file = join(folder, `${Math.random()}.jsonl`);
  cubilete(folder, ["play", ...flags.split(" "), "--plain", "--save", file], input);
  return readFileSync(file, "utf8");
}
