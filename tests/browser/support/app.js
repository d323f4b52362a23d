// The static app, on a file host that knows nothing of it, under a sub-path.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { assertFresh, sourcesIn } from "./built.js";
import { ROOT, TARGET, until } from "./server.js";

/** Where `tests/run` has `scripts/build-app` put the app. */
export const SITE = join(TARGET, "site");

const SUB_PATH = "/family/games/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

/** The version that a site's page loads. */
export function versionOf(folder) {
  assert(existsSync(join(folder, "index.html")), `the app is missing: run \`scripts/build-app ${SITE}\` first`);
  return /assets\/(\w+)\//.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];
}

function assertSiteIsFresh() {
  const remedy = `run \`scripts/build-app ${SITE}\` first`;
  const ofEngine = sourcesIn(join(TARGET, "app/wasm32-unknown-unknown/app/cubilete_app.d"), remedy);
  const client = join(ROOT, "crates/server/web");
  const ofClient = readdirSync(client, { recursive: true }).map((name) => join(client, name));
  assertFresh(join(SITE, "index.html"), [...ofEngine, ...ofClient], remedy);
}

export class FileHost {
  /** Each file that has been sent, with its size on the wire. */
  sent = [];

  /** With `compresses`, it gzips what it sends, as public hosts do. */
  constructor({ compresses = false } = {}) {
    this.compresses = compresses;
  }

  /** Starts, or starts again on the same port. Loopback is a secure context, which a service worker needs. */
  async start() {
    if (!this.folder) {
      assertSiteIsFresh();
      this.version = versionOf(SITE);
      this.folder = mkdtempSync(join(tmpdir(), "cubilete-site-"));
      cpSync(SITE, this.folder, { recursive: true });
    }
    if (this.listener) return;
    this.listener = createServer((request, response) => this.#serve(request, response));
    await once(this.listener.listen(this.port ?? 0, "127.0.0.1"), "listening");
    this.port = this.listener.address().port;
    this.url = `http://127.0.0.1:${this.port}${SUB_PATH}`;
  }

  #serve(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    if (!pathname.startsWith(SUB_PATH) || !existsSync(join(this.folder, path))) return response.writeHead(404).end();
    const file = readFileSync(join(this.folder, path));
    const body = this.compresses ? gzipSync(file) : file;
    this.sent.push({ path, bytes: body.length });
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...(this.compresses && { "content-encoding": "gzip" }) }).end(body);
  }

  /** Goes off the network. */
  async kill() {
    const { listener } = this;
    this.listener = undefined;
    listener?.closeAllConnections();
    if (listener) await new Promise((closed) => listener.close(closed));
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Replaces the app with a later version, and keeps none of the old one's files. */
  publishUpdate() {
    const [old, fresh] = [this.version, Date.now().toString(16)];
    const assets = join(this.folder, "assets");
    renameSync(join(assets, old), join(assets, fresh));
    for (const name of readdirSync(this.folder).filter((name) => name !== "assets")) {
      writeFileSync(join(this.folder, name), readFileSync(join(this.folder, name), "utf8").replaceAll(old, fresh));
    }
    this.version = fresh;
  }
}

/** Runs in the page: whether the service worker controls it, and has every network. */
export async function isKeptForOffline(networks) {
  const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  const kept = lists.flat().filter(({ url }) => url.endsWith(".weights"));
  return !!navigator.serviceWorker.controller && kept.length >= networks;
}

/** How many networks the app has. */
export function networkCount() {
  const weights = join(SITE, "assets", versionOf(SITE), "weights");
  return readdirSync(weights, { recursive: true }).filter((name) => name.endsWith(".weights")).length;
}

/** Waits until the whole app is in the browser. */
export function keptForOffline(page) {
  return until("the app to be kept", () => page.evaluate(isKeptForOffline, networkCount()));
}

/** The table that a page has open on its device, to be asked as a server's is. */
export function deviceTable(page) {
  const id = /local-\w+/.exec(page.url())[0];
  const ask = async (path) => {
    const api = await import(document.querySelector('script[type="module"]').src.replace("main.js", "api.js"));
    const url = new URL(path, "http://device");
    return api.request(url.pathname, { query: Object.fromEntries(url.searchParams) });
  };
  return { id, api: (path = "") => page.evaluate(ask, `/api/v1/tables/${id}${path}`) };
}
