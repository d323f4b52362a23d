// The real server, on a port and in a folder of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { assertFresh, sourcesIn } from "./built.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The browser is told that this name is loopback. Unlike localhost it is no secure context, as on a home network. */
export const HOST = "cubilete.test";

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** The path of one of the workspace's programs, which must have been built from the sources as they are now. */
export function binary(name) {
  const path = join(TARGET, "debug", name);
  const remedy = "run tests/run, or first `cargo build --workspace --bins --tests`";
  // The server with the app in it is a copy, made by tests/run.
  assertFresh(path, sourcesIn(`${path.replace(/-with-app$/, "")}.d`, remedy), remedy);
  return path;
}

/** Waits for something to be true, and gives it. */
export async function until(what, look) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${what}`);
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "cubilete-browser-"));
  /** Keeps a program out of the user's own folders, and in English. */
  env = { HOME: this.folder, CUBILETE_HOME: this.folder, LC_ALL: "en_GB.UTF-8" };

  /** At the host 127.0.0.1 the page is a secure context, which a service worker needs. */
  constructor({ program = "cubilete-server", host = HOST, flags = [] } = {}) {
    Object.assign(this, { program, host, flags });
  }

  async start() {
    this.port ??= await freePort();
    this.url = `http://${this.host}:${this.port}`;
    this.loopback = `http://127.0.0.1:${this.port}`;
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--public-url", this.url, "--no-rate-limit"];
    flags.push(...this.flags, "--database", `sqlite://${join(this.folder, "tables.db")}`);
    this.process = spawn(binary(this.program), flags, { env: this.env, stdio: ["ignore", "ignore", "pipe"] });
    let log = "";
    this.process.stderr.on("data", (chunk) => {
      log += chunk;
    });
    await until("the server", () => {
      assert.equal(this.process.exitCode, null, log);
      return fetch(`${this.loopback}/readyz`).then(
        (reply) => reply.ok,
        () => false,
      );
    });
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async api(path, body, token) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    const reply = await fetch(`${this.loopback}/api/v1${path}`, request);
    const text = await reply.text();
    assert(reply.ok, `${path}: ${text}`);
    return path.endsWith("/record") ? text : JSON.parse(text);
  }

  /** A table whose bots do not wait. */
  async table(game, seats, more = {}) {
    const { id, host_token } = await this.api("/tables", { game, seats, pace_ms: 0, ...more });
    const api = (path = "", body, token) => this.api(`/tables/${id}${path}`, body, token);
    return { id, path: `/t/${id}`, hostToken: host_token, api };
  }
}
