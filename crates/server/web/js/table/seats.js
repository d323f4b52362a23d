// The seats that this browser holds: how they are got, and how they are kept.

/** @import { Colour, Created, Join, Joined, NewTable, SeatView, TableView } from "../wire.js" */

import { isRefusal, randomText, request, tablePath } from "../api.js";
import { witnessOwn } from "../fair/witness.js";
import { settings } from "../settings.js";
import { goTo, hasApp, keepDocument, pageLink } from "../site.js";
import { asObject, asTexts, forget, keysUnder, load, save, watch } from "../store.js";
import { t } from "../words.js";

const MOST_WATCHED = 50;

const key = (/** @type {string} */ id) => `table.${id}`;

/** @param {string} id */
export function tokensOf(id) {
  return asTexts(asObject(load(key(id))).tokens).filter((token) => /^[!-~]{1,200}$/.test(token));
}

/** @param {string} id @param {string | undefined} gained @param {string} [lost] @returns {boolean} Whether they are stored. */
export function keepToken(id, gained, lost) {
  const tokens = tokensOf(id).filter((token) => token !== lost && token !== gained);
  return save(key(id), { tokens: gained ? [...tokens, gained] : tokens, at: Date.now() });
}

/**
 * The address of a table's page. It holds no token, which could be passed on by mistake, unless nothing can be stored.
 * @param {string} id
 */
export function pageAddress(id) {
  const [token] = tokensOf(id);
  return token && !keepToken(id, undefined) ? `${pageLink(`/t/${id}`)}#token=${token}` : pageLink(`/t/${id}`);
}

/** @param {string} id @param {() => void} changed Called when another tab takes or gives up a seat. */
export function watchTokens(id, changed) {
  watch(key(id), changed);
}

/** When this browser was last at a table. @param {string} id */
export function lastVisit(id) {
  return Number(asObject(load(key(id))).at) || 0;
}

/** The tables at which this browser has a token, the last visited first. */
export function myTables() {
  return keysUnder(key(""))
    .filter((id) => tokensOf(id).length > 0)
    .sort((a, b) => lastVisit(b) - lastVisit(a));
}

/** @param {string} id */
export function forgetTable(id) {
  forget(key(id));
  for (const game of keysUnder(`dice.${id}.`)) forget(`dice.${id}.${game}`);
}

/** Forgets the dice seen at tables with no seat here, once there are many. */
export function forgetWatchedDice() {
  const watched = keysUnder("dice.").filter((name) => tokensOf(name.split(".")[0]).length === 0);
  if (watched.length > MOST_WATCHED) for (const name of watched) forget(`dice.${name}`);
}

/** @param {SeatView} seat */
export function isFree({ role, name }) {
  return role === "human" && name === null;
}

/** New entropy for the game that a table will play next. @param {TableView} view */
export function contribution({ commitment }) {
  return commitment ? { commitment, entropy: randomText() } : {};
}

/**
 * Sends a join that is kept until it is answered, so that not even a reload can leave a seat taken and its token lost.
 * @param {string} id @returns {Promise<string | undefined>} The seat's token, if a join was waiting.
 */
export async function finishJoining(id) {
  const { key, body, token, game } = asObject(load(`joining.${id}`));
  if (!body) return undefined;
  try {
    /** @type {Joined} */
    const joined = await request(tablePath(id, "/join"), { key, body, token });
    // The seat's token now gives the host's commands too.
    keepToken(id, joined.token, token);
    witnessOwn(id, game, body);
    forget(`joining.${id}`);
    return joined.token;
  } catch (error) {
    // The game began meanwhile, and a seat may still be free in it.
    if (isRefusal(error, "entropy-closed") && body.entropy) {
      save(`joining.${id}`, { key, body: { name: body.name, member: body.member }, token, game });
      return finishJoining(id);
    }
    if (!isRefusal(error, "unreachable", "store-down", "busy")) forget(`joining.${id}`);
    throw error;
  }
}

/** @param {TableView} view @param {string} name @param {{hostToken?: string, member?: string}} [options] */
export async function join(view, name, { hostToken, member } = {}) {
  // An unanswered join may have a seat already, whatever name is typed now.
  if (!asObject(load(`joining.${view.id}`)).body) {
    /** @type {Join} */
    const body = { name, member, ...contribution(view) };
    save(`joining.${view.id}`, { key: randomText(), body, token: hostToken, game: view.games + 1 });
  }
  return finishJoining(view.id);
}

/** Makes a table, sits down at it if there is a name, and goes there. @param {NewTable} body @param {string} name */
export async function openTable(body, name) {
  /** @type {Created} */
  const { id, host_token, view } = await request("/api/v1/tables", { body });
  keepToken(id, host_token);
  if (name) await join(view, name, { hostToken: host_token });
  goTo(pageAddress(id));
}

/**
 * Makes a table on this device, seats its people, which begins the game, and goes there.
 * @param {NewTable} table @param {Partial<Record<Colour, string>>} names A person with none is called by their colour.
 */
export async function openDeviceTable(table, names) {
  const body = { ...table, wait_for_host: false, public: false, chat: false, clock_seconds: 0 };
  /** @type {Created} */
  const { id, host_token, view } = await request("/device/tables", { body });
  const tokens = [];
  for (const { colour } of view.seats.filter(({ role }) => role === "human")) {
    const seat = { colour, name: names[colour]?.trim() || t("colour", { colour }) };
    /** @type {Joined} */
    const { token } = await request(tablePath(id, "/join"), { body: seat, token: host_token });
    tokens.push(token);
  }
  const kept = (tokens.length > 0 ? tokens : [host_token]).map((token) => keepToken(id, token));
  if (kept.includes(false)) keepDocument();
  // Asks the browser not to clear the games when it is short of room. Some ask the person, so nothing waits for it.
  navigator.storage?.persist?.().catch(() => undefined);
  goTo(pageAddress(id));
}

/**
 * Opens a table for one person against bots: on this device if it can play, and otherwise on the server.
 * @param {NewTable} table @param {Colour} colour
 */
export function playAlone(table, colour) {
  const name = settings.name || t("colour", { colour });
  return hasApp ? openDeviceTable(table, { [colour]: name }) : openTable(table, name);
}
