// The page's end of the worker in which this device's tables are played: requests, and a stand-in for the WebSocket.

import { complain } from "../announce.js";
import { Refused } from "../api.js";
import { h, patch } from "../dom.js";
import { keepDocument, pageLink } from "../site.js";
import { t } from "../words.js";
import { workerAddress } from "./scripts.js";

/** @type {{worker: Worker, stopped: Promise<{failure: string}>} | undefined} */
let running;

/** @param {string} code */
function refusal(code) {
  const id = { unreachable: "web-app-unreachable", "storage-closed": "web-storage-closed" }[code];
  return new Refused(0, code, t(id ?? "web-app-broken"));
}

const unsavedNotice = h("div", { class: "unsaved", role: "status" });

/** @param {boolean} isUnsaved */
function showUnsaved(isUnsaved) {
  if (!unsavedNotice.isConnected) document.querySelector("header")?.after(unsavedNotice);
  const backup = h("a", { href: pageLink("/games") }, t("web-save-backup"));
  patch(unsavedNotice, isUnsaved && h("p", {}, t("web-not-being-saved"), " ", backup));
}

function start() {
  const worker = new Worker(workerAddress("js/device/worker.js"), { type: "module" });
  worker.onmessage = ({ data: { failure, isUnsaved } }) => {
    if (failure) return complain(refusal(failure));
    // A game that is not stored lives in this worker, which a new page would not have.
    if (isUnsaved) keepDocument();
    showUnsaved(isUnsaved);
  };
  /** @type {Promise<{failure: string}>} */
  const stopped = new Promise((resolve) => {
    worker.onerror = () => resolve({ failure: "not-started" });
  });
  return { worker, stopped };
}

/** @param {Record<string, unknown>} message @returns {MessagePort} Where the answer comes. */
function post(message) {
  running ??= start();
  const { port1, port2 } = new MessageChannel();
  running.worker.postMessage(message, [port2]);
  return port1;
}

/** Has the worker do one of its jobs. @param {{job: string} & Record<string, unknown>} message @returns {Promise<any>} */
export async function askDevice(message) {
  const port = post(message);
  const answered = new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });
  const { body, problem, failure } = await Promise.race([answered, running?.stopped]);
  port.close();
  if (failure === "not-started" || failure === "broken") {
    // The next request begins afresh, from what is stored.
    running?.worker.terminate();
    running = undefined;
  }
  if (failure) throw refusal(failure === "not-started" ? "unreachable" : failure);
  if (problem) throw new Refused(problem.status, problem.code, problem.detail);
  return body;
}

/** As much of a WebSocket as `socket.js` uses. */
export class DeviceSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {(() => void) | null} */
  onclose = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;

  /** @param {string} id @param {number} after @param {string} lang */
  constructor(id, after, lang) {
    this.port = post({ job: "follow", id, after, lang });
    this.port.onmessage = ({ data }) => {
      if (typeof data === "string") {
        for (const message of JSON.parse(data)) this.onmessage?.({ data: JSON.stringify(message) });
      } else if (data.isOpen) {
        this.readyState = WebSocket.OPEN;
        this.onopen?.();
      } else {
        this.onclose?.();
      }
    };
  }

  /** @param {string} text */
  send(text) {
    this.port.postMessage(JSON.parse(text));
  }

  close() {
    this.port.postMessage({ type: "close" });
  }
}
