// The logs of this device's tables, in IndexedDB: the same rows that a server stores. It runs in the worker.

/** @typedef {{seq: number, at: number, format: number, events: string}} Row */

const [DATABASE, VERSION, ROWS] = ["cubilete", 1, "rows"];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ROWS, { keyPath: ["table", "seq"] });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      // A later release may need to upgrade the database while this page is open.
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}

/**
 * Runs a transaction, and gives its last request's result once it is on the disk.
 * @template T
 * @param {IDBTransactionMode} mode @param {(rows: IDBObjectStore) => IDBRequest<T>} work @returns {Promise<T>}
 */
async function transact(mode, work) {
  /** @returns {Promise<T>} */
  const attempt = async () => {
    connection ??= connect();
    const transaction = (await connection).transaction(ROWS, mode, { durability: "strict" });
    const request = work(transaction.objectStore(ROWS));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error ?? new Conflict());
    });
  };
  return attempt().catch((error) => {
    if (isConflict(error)) throw error;
    // iOS drops the connection of a page that has been in the background.
    connection = undefined;
    return attempt();
  });
}

class Conflict extends Error {
  name = "ConstraintError";
}

/** Whether an append failed because another tab has added to the table, or deleted it. @param {any} error */
export function isConflict(error) {
  return error?.name === "ConstraintError";
}

/** @param {string} table @param {number} [after] */
function range(table, after = 0) {
  return IDBKeyRange.bound([table, after], [table, Infinity], true);
}

/** @param {string} table @param {number} after @returns {Promise<Row[]>} */
export function rowsAfter(table, after) {
  return transact("readonly", (rows) => rows.getAll(range(table, after)));
}

/** @returns {Promise<(Row & {table: string})[]>} In order of table and `seq`. */
export function allRows() {
  return transact("readonly", (rows) => rows.getAll());
}

/**
 * Adds all these rows or none. A row's place can be taken only once, which is why two tabs cannot fork a game.
 * @param {string} table @param {Row[]} added
 */
export function append(table, added) {
  return transact("readwrite", (rows) => {
    for (const row of added) rows.add({ ...row, table });
    const first = rows.getKey([table, 1]);
    first.onsuccess = () => first.result ?? rows.transaction.abort();
    return first;
  });
}

/** @param {string} table */
export function remove(table) {
  return transact("readwrite", (rows) => rows.delete(range(table)));
}
