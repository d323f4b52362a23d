// Requests: to the server, or to the worker in which this device's own tables are played.

/** @import { GameInfo, GameKind, Outline } from "./wire.js" */

import { address, hasApp } from "./site.js";
import { sleep } from "./sleep.js";
import { lang, t } from "./words.js";

/** How long to wait before each further try, in milliseconds. */
const RETRIES = [300, 1000, 2500, 5000];
const PATIENCE = 20_000;
/** A refusal that asks for a longer wait than this is shown, and not waited out. */
const LONGEST_WAIT = 20_000;

/** A request that the server refused, or that never reached it: then the status is 0. */
export class Refused extends Error {
  /** How long the server asks to be left alone, in milliseconds, if it says. */
  wait = 0;

  /** @param {number} status @param {string} code @param {string} detail */
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

/** @param {unknown} error @param {string[]} codes */
export function isRefusal(error, ...codes) {
  return error instanceof Refused && codes.includes(error.code);
}

/** Text that nobody could have foreseen. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} Options
 * @property {unknown} [body] Makes the request a POST.
 * @property {string} [method]
 * @property {string} [token]
 * @property {string} [key] The same on every try, so that the request acts once.
 * @property {Record<string, unknown>} [query]
 * @property {boolean} [once] Not to try again.
 * @property {number} [patience] Milliseconds to wait for the answer.
 */

/** Whether a table lives on this device, and not on the server. @param {string} id */
export function isOnDevice(id) {
  return id.startsWith("local-");
}

/** Where the app has the reply to a request under `/web/` ready made. @param {string} path @param {string} language */
export function readyReply(path, language) {
  return new URL(`../replies/${language}/${path.slice("/web/".length)}.json`, import.meta.url).href;
}

/** @param {string} path @param {Options} options */
async function tryOnce(path, options) {
  if (!hasApp || !/^\/(web\/(games|coach)|device\/|api\/v1\/(coach|tables\/local-))/.test(path))
    return tryServer(path, options);
  const { body, token, key, query = {} } = options;
  // The front page opens without the engine, which is large.
  const isReady = GAMES.some((game) => [`/web/games/${game}`, `/web/games/${game}/outline`].includes(path));
  if (isReady && Object.keys(query).length === 0) return tryServer(readyReply(path, lang), {});
  const asText = Object.fromEntries(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const { askDevice } = await import("./device/link.js");
  return askDevice({ job: "answer", request: { path, query: asText, body, token, key, lang } });
}

/** @param {string} path @param {Options} options */
async function tryServer(path, { body, method = body ? "POST" : "GET", token, key, query, patience = PATIENCE }) {
  const headers = new Headers();
  if (token) headers.set("authorization", `Bearer ${token}`);
  if (body && key) headers.set("idempotency-key", key);
  if (body) headers.set("content-type", "application/json");
  const request = { method, headers, body: JSON.stringify(body) };
  const unreachable = () => new Refused(0, "unreachable", t("web-unreachable"));
  const giveUp = () => Promise.reject(unreachable());

  const signal = AbortSignal.timeout?.(patience);
  const reply = await fetch(address(path, { ...query, lang }), { ...request, signal }).catch(giveUp);
  const isJson =
    reply.headers.get("content-type")?.includes("+json") || reply.headers.get("content-type") === "application/json";
  const content = await (isJson ? reply.json() : reply.text()).catch(giveUp);
  if (reply.ok) return content;
  // A refusal that is not the server's own comes from a proxy that cannot reach it.
  if (!content.detail) throw unreachable();
  const refusal = new Refused(reply.status, content.code, content.detail);
  if (reply.status === 429) refusal.wait = 1000 * Number(reply.headers.get("retry-after"));
  throw refusal;
}

/** Asks the server, and asks again while it is out of reach or busy. @param {string} path @param {Options} [options] @returns {Promise<any>} */
export async function request(path, options = {}) {
  const keyed = { key: randomText(), ...options };
  for (const wait of options.once ? [] : RETRIES) {
    try {
      return await tryOnce(path, keyed);
    } catch (error) {
      const asked = error instanceof Refused ? error.wait : 0;
      if (asked ? asked > LONGEST_WAIT : !isRefusal(error, "unreachable", "store-down", "busy")) throw error;
      // Spread out, so that a class behind one address does not come back all at once.
      await sleep(wait + asked * (1 + Math.random()));
    }
  }
  return tryOnce(path, keyed);
}

/** @param {string} id @param {string} [route] */
export function tablePath(id, route = "") {
  return `/api/v1/tables/${encodeURIComponent(id)}${route}`;
}

/** @type {GameKind[]} */
export const GAMES = ["parchis", "duodecim"];

/** @param {string} game @returns {Promise<GameInfo>} */
export function gameInfo(game) {
  return request(`/web/games/${encodeURIComponent(game)}`);
}

/** @param {string} game @param {Record<string, unknown>} [query] A preset, options and a motto. @returns {Promise<Outline>} */
export function outline(game, query = {}) {
  return request(`/web/games/${encodeURIComponent(game)}/outline`, { query });
}
