// The engine, which is the service compiled to WebAssembly, and the networks that its bots think with.

import { sleep } from "../sleep.js";
import { ENGINE } from "./engine-file.js";

/**
 * `Device` in crates/app, which documents these.
 * @typedef {object} Device
 * @property {(id: string) => number} seq
 * @property {(id: string, rows: string) => boolean} follow
 * @property {(id: string) => void} forget
 * @property {(request: string, file: Uint8Array, now: number) => string} answer
 * @property {(id: string) => number | undefined} bot_due_at
 * @property {(id: string, now: number) => string | undefined} bot_row
 * @property {(id: string, seq: number, tokens: string, lang: string) => string} messages
 * @property {(id: string, forCoach: boolean) => string[]} networks
 * @property {(request: string) => string[]} networks_to_study
 * @property {(name: string, bytes: Uint8Array) => boolean} install_network
 * @property {(id: string, rows: string) => boolean} is_sound
 */

/** How long a move waits, once, for a network that is better than the general one. */
const GRACE_MS = 1000;

/** A file of the app cannot be fetched. */
export class Unreachable extends Error {}

/** @param {string} path */
const asset = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {string} path */
async function download(path) {
  const reply = await fetch(asset(path)).catch(() => undefined);
  const bytes = reply?.ok && (await reply.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new Unreachable(path);
  return new Uint8Array(bytes);
}

/** @returns {Promise<Device>} */
export async function startEngine() {
  const [bindings, code] = await Promise.all([
    import(asset(`engine/${ENGINE}.js`)).catch(() => Promise.reject(new Unreachable())),
    download(`engine/${ENGINE}_bg.wasm`),
  ]);
  await bindings.default({ module_or_path: code });
  return new bindings.Device();
}

/** @type {Map<string, {installed: Promise<void>, graceOver: Promise<void>}>} */
const networks = new Map();

/** @param {Device} device @param {string} name */
function network(device, name) {
  const install = async () => {
    if (!device.install_network(name, await download(`weights/${name}`))) throw new Unreachable(name);
  };
  const known = networks.get(name) ?? {
    installed: install(),
    graceOver: sleep(GRACE_MS),
  };
  networks.set(name, known);
  known.installed.catch(() => networks.get(name) === known && networks.delete(name));
  return known;
}

/**
 * Makes ready what the next bot, or the coach, thinks with. A game's general network is needed. A larger one is used
 * from when it arrives. A review, which is asked for once, waits for it; a daily puzzle would be another without it.
 * @param {Device} device @param {string[]} names @param {"move" | "review" | "daily"} purpose
 */
export async function fetchNetworks(device, [general, better], purpose) {
  if (general) await network(device, general).installed;
  if (!better) return;
  const { installed, graceOver } = network(device, better);
  if (purpose === "daily") return installed;
  await (purpose === "review" ? installed : Promise.race([installed, graceOver])).catch(() => undefined);
}
