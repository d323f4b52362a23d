// The worker in which this device's tables are played, so that no bot or review ever blocks the page.
// `link.js` is the page's end. Each message brings a port, on which it is answered.

/** @import { ClientMessage } from "../wire.js" */
/** @import { Row } from "./storage.js" */
import { fetchNetworks, startEngine, Unreachable } from "./engine.js";
import { StorageClosed, Tables } from "./tables.js";

const BOT_RETRY_MS = 2000;
const NO_FILE = new Uint8Array();

/** @param {unknown} error @returns {string} The code for which the page has a sentence. */
function failureOf(error) {
  if (error instanceof Unreachable) return "unreachable";
  if (error instanceof StorageClosed) return "storage-closed";
  console.error(error);
  return "broken";
}

const started = startEngine().then((device) => {
  const tables = new Tables(device);
  tables.addEventListener("change", () => postMessage({ isUnsaved: tables.unsaved.size > 0 }));
  return tables;
});

/** @param {Tables} tables @param {{request: {path: string, body?: any}, file?: Uint8Array}} message */
async function answer(tables, { request, file = NO_FILE }) {
  const { device } = tables;
  const [, id, route] = /^\/api\/v1\/tables\/([^/]+)\/?(.*)/.exec(request.path) ?? [];
  if (["ask", "hints", "warning", "review"].includes(route)) {
    await tables.open(id);
    await fetchNetworks(device, device.networks(id, true), route === "review" ? "review" : "move");
  } else if (request.path.startsWith("/api/v1/coach/")) {
    const purpose = request.body.source?.type === "daily" ? "daily" : "review";
    await fetchNetworks(device, device.networks_to_study(JSON.stringify(request)), purpose);
  }
  const decide = () => JSON.parse(device.answer(JSON.stringify(request), file, Date.now()));
  const { body, problem } = await tables.change(id, decide);
  return { body, problem };
}

/** Nothing is restored unless every log is sound. @param {Tables} tables @param {{logs: [string, Row[]][]}} message */
async function restore(tables, { logs }) {
  const damaged = logs.findIndex(([id, rows]) => !tables.device.is_sound(id, JSON.stringify(rows)));
  if (damaged < 0) for (const [id, rows] of logs) await tables.restore(id, rows);
  return { body: { damaged } };
}

/**
 * Does for a table's page what a server's socket does. The table's bots play while it is open.
 * @param {Tables} tables @param {{id: string, after: number, lang: string}} message @param {MessagePort} port
 */
async function follow(tables, { id, after, lang }, port) {
  const { device } = tables;
  const closed = new AbortController();
  let [tokens, timer] = ["[]", 0];

  const playBot = async () => {
    await fetchNetworks(device, device.networks(id, false), "move");
    await tables.change(id, () => {
      // Another tab may have played this action, and the next is not due yet.
      const row = (device.bot_due_at(id) ?? Infinity) <= Date.now() && device.bot_row(id, Date.now());
      return { append: row ? { table: id, row: JSON.parse(row) } : undefined };
    });
    planBot();
  };
  const planBot = (soonest = 0) => {
    clearTimeout(timer);
    const due = device.bot_due_at(id);
    if (due === undefined || closed.signal.aborted) return;
    const retry = (/** @type {unknown} */ error) => {
      postMessage({ failure: failureOf(error) });
      planBot(BOT_RETRY_MS);
    };
    timer = setTimeout(() => playBot().catch(retry), Math.max(soonest, due - Date.now()));
  };
  const show = () => {
    port.postMessage(device.messages(id, after, tokens, lang));
    after = device.seq(id);
    planBot();
  };

  await tables.open(id);
  tables.addEventListener("change", (event) => /** @type {CustomEvent} */ (event).detail === id && show(), closed);
  /** @param {MessageEvent<ClientMessage | {type: "close"}>} event */
  port.onmessage = ({ data }) => {
    if (data.type === "ping") port.postMessage(JSON.stringify([{ type: "pong", now: Date.now() }]));
    if (data.type === "close") closed.abort();
    if (data.type !== "auth") return planBot();
    tokens = JSON.stringify(data.tokens);
    show();
  };
  return { isOpen: true };
}

/** @type {Record<string, (tables: Tables, message: any, port: MessagePort) => Promise<unknown>>} */
const JOBS = {
  answer,
  follow,
  restore,
  remove: async (tables, { id }) => ({ body: await tables.remove(id) }),
  all: async (tables) => ({ body: await tables.all() }),
};

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    port.postMessage(await JOBS[data.job](await started, data, port));
  } catch (error) {
    port.postMessage({ failure: failureOf(error) });
  }
});
