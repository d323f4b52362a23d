// The app's engine without its page: the very files that a browser loads, run by Node.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SITE, versionOf } from "./app.js";

/** A `Device` of the `plain` or the `simd` engine, with every network. */
export async function device(engine) {
  const assets = join(SITE, "assets", versionOf(SITE));
  // Outside a package, Node would not take the file for a module.
  const source = readFileSync(join(assets, "engine", `${engine}.js`), "base64");
  const bindings = await import(`data:text/javascript;base64,${source}`);
  bindings.initSync({ module: readFileSync(join(assets, "engine", `${engine}_bg.wasm`)) });
  const made = new bindings.Device();
  for (const path of readdirSync(join(assets, "weights"), { recursive: true }).filter((name) => name.includes("."))) {
    assert(made.install_network(path, readFileSync(join(assets, "weights", path))), path);
  }
  return made;
}

/** Has the bots play out the game that a record's first line sets up, and gives its record. */
export function playOut(device, firstLine) {
  const ask = (request, file = "") =>
    JSON.parse(device.answer(JSON.stringify({ ...request, lang: "en" }), Buffer.from(file), 0));
  const { body, append, problem } = ask({ path: "/device/import", key: String(Math.random()) }, firstLine);
  assert.equal(problem, undefined);
  for (let row = JSON.stringify(append.row); row; row = device.bot_row(body.id, 0)) device.follow(body.id, `[${row}]`);
  return ask({ path: `/api/v1/tables/${body.id}/record` }).body;
}
