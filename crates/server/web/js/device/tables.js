// This device's tables, in the worker. As on a server, a change is decided, then stored, and only then shown.

/** @import { Device } from "./engine.js" */
/** @import { Row } from "./storage.js" */
import * as storage from "./storage.js";

/** A table is not in memory, and the browser's storage cannot be read. */
export class StorageClosed extends Error {}

export class Tables extends EventTarget {
  /** The rows that the storage has refused so far. They are tried again with each later one. @type {Map<string, Row[]>} */
  unsaved = new Map();
  #otherTabs = new BroadcastChannel("cubilete.tables");
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Device} device */
  constructor(device) {
    super();
    this.device = device;
    this.#otherTabs.onmessage = ({ data: { id, isDeleted } }) =>
      this.#inTurn(async () => {
        if (isDeleted) this.#drop(id);
        else if (device.seq(id) > 0) await this.#catchUp(id);
      });
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** @param {string} id */
  #changed(id) {
    this.dispatchEvent(new CustomEvent("change", { detail: id }));
  }

  /** @param {string} id */
  #drop(id) {
    this.device.forget(id);
    this.unsaved.delete(id);
    this.#changed(id);
  }

  /** @param {string} id */
  async #catchUp(id) {
    if (this.unsaved.has(id)) return;
    const seq = this.device.seq(id);
    const rows = await storage.rowsAfter(id, seq).catch(() => (seq > 0 ? [] : Promise.reject(new StorageClosed())));
    if (rows.length === 0) return;
    this.device.follow(id, JSON.stringify(rows));
    this.#changed(id);
  }

  /** Stores a row and shows it, unless another tab has got in first. @param {string} id @param {Row} row */
  async #append(id, row) {
    const rows = [...(this.unsaved.get(id) ?? []), row];
    try {
      await storage.append(id, rows);
      this.unsaved.delete(id);
      this.#otherTabs.postMessage({ id });
    } catch (error) {
      if (storage.isConflict(error)) {
        this.device.forget(id);
        this.unsaved.delete(id);
        return false;
      }
      this.unsaved.set(id, rows);
    }
    this.device.follow(id, JSON.stringify([row]));
    this.#changed(id);
    return true;
  }

  /** Reads what is stored of a table. @param {string} id */
  open(id) {
    return this.#inTurn(() => this.#catchUp(id));
  }

  /**
   * Has `decide` look at everything stored so far, and stores the row that it gives, if any. It decides again if another
   * tab gets in first.
   * @template {{append?: {table: string, row: Row}}} T
   * @param {string | undefined} id None for a new table. @param {() => T} decide
   */
  change(id, decide) {
    return this.#inTurn(async () => {
      for (;;) {
        if (id) await this.#catchUp(id);
        const decided = decide();
        const { append } = decided;
        // A new table whose place is taken was made by an earlier try of the same request.
        if (!append || (await this.#append(append.table, append.row)) || !id) return decided;
      }
    });
  }

  /** @param {string} id */
  remove(id) {
    return this.#inTurn(async () => {
      await storage.remove(id).catch(() => this.unsaved.has(id) || Promise.reject(new StorageClosed()));
      this.#drop(id);
      this.#otherTabs.postMessage({ id, isDeleted: true });
    });
  }

  /** Every table's whole log, stored or not. @returns {Promise<[string, Row[]][]>} */
  all() {
    return this.#inTurn(async () => {
      /** @type {Map<string, Row[]>} */
      const logs = new Map();
      const add = (/** @type {string} */ id, /** @type {Row} */ row) => logs.get(id)?.push(row) ?? logs.set(id, [row]);
      // A backup without the stored games would look whole, and not be.
      const stored = await storage
        .allRows()
        .catch(() => (this.unsaved.size ? [] : Promise.reject(new StorageClosed())));
      for (const { table, ...row } of stored) add(table, row);
      for (const [id, rows] of this.unsaved) for (const row of rows) add(id, row);
      return [...logs];
    });
  }

  /** Takes in a log from a backup. A game that has gone further here, or another way, stays. @param {string} id @param {Row[]} rows */
  restore(id, rows) {
    return this.#inTurn(async () => {
      try {
        const kept = await storage.rowsAfter(id, 0);
        const isBehind = kept.length < rows.length && kept.every(({ events }, index) => events === rows[index].events);
        if (isBehind) await storage.append(id, rows.slice(kept.length));
      } catch {
        throw new StorageClosed();
      }
      this.#otherTabs.postMessage({ id });
    });
  }
}
