// Keeps the screen on while a game is being played, where the browser can.

/** @import { Table } from "./table.js" */
import { pageSignal } from "../site.js";

/** @param {Table} table */
export function keepAwake(table) {
  const signal = pageSignal();
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const update = () => {
    const isWanted = table.view.status === "playing" && !document.hidden && !signal.aborted;
    // A phone that is saving its battery refuses, and that is its right.
    if (isWanted) lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    else lock = void lock?.then((held) => held?.release());
  };
  table.addEventListener("change", update);
  document.addEventListener("visibilitychange", update, { signal });
  signal.addEventListener("abort", update);
  update();
}
