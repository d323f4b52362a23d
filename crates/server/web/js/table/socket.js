// A table's socket, which comes back by itself after a restart, a lost network or a phone's sleep.

/** @import { DeviceSocket } from "../device/link.js" */
/** @import { ClientMessage, ServerMessage } from "../wire.js" */

import { isOnDevice, tablePath } from "../api.js";
import { address, pageSignal } from "../site.js";
import { lang } from "../words.js";

const HEARTBEAT = 15_000;
const ANSWER_WITHIN = 8000;
const LONGEST_WAIT = 5000;

/** @typedef {{after: number, at?: number}} Seen An event's `seq` and time. */

/**
 * @typedef {object} Listener
 * @property {() => Promise<Seen>} resume Gives the last event seen, or fails if the server is out of reach.
 * @property {() => void} opened
 * @property {(message: ServerMessage) => void} received
 * @property {(cause?: unknown) => void} lost
 */

/** @param {string} id @param {Seen} seen */
async function connect(id, seen) {
  if (isOnDevice(id)) return new (await import("../device/link.js")).DeviceSocket(id, seen.after, lang);
  const url = new URL(address(tablePath(id, "/ws"), { ...seen, lang }), location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}

export class Socket {
  /** @type {WebSocket | DeviceSocket | undefined} */
  #socket;
  #failures = 0;
  #retry = 0;
  #silence = 0;
  #pageLeft = pageSignal();

  /** @param {string} id @param {Listener} listener */
  constructor(id, listener) {
    this.id = id;
    this.listener = listener;
    setInterval(() => this.check(), HEARTBEAT);
    this.#pageLeft.addEventListener("abort", () => this.#drop());
    for (const waking of ["online", "pageshow"]) addEventListener(waking, () => this.check());
    addEventListener("offline", () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  /** @param {Seen} seen */
  async open(seen) {
    const socket = await connect(this.id, seen);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => {
      this.listener.opened();
      this.check();
    };
    socket.onclose = () => this.#drop();
    socket.onmessage = (/** @type {{data: string}} */ { data }) => {
      /** @type {ServerMessage} */
      const message = JSON.parse(data);
      clearTimeout(this.#silence);
      this.#silence = 0;
      if (message.type === "view") this.#failures = 0;
      this.listener.received(message);
    };
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** A socket can be dead and look open, so this asks for a sign of life. If there is no socket, it tries at once. */
  check() {
    if (this.#retry) this.#reconnect();
    if (!this.#socket) return;
    this.send({ type: "ping" });
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#silence ||= setTimeout(() => this.#drop(), ANSWER_WITHIN);
  }

  /** @param {unknown} [cause] */
  #drop(cause) {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    clearTimeout(this.#silence);
    this.#silence = 0;
    if (this.#pageLeft.aborted) return;
    this.listener.lost(cause);
    // Spread out, so that a restarted server is not met by everyone at once.
    const wait = Math.min(LONGEST_WAIT, 300 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#reconnect(), wait);
  }

  #reconnect() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.listener.resume().then(
      (seen) => this.open(seen),
      (cause) => this.#drop(cause),
    );
  }
}
