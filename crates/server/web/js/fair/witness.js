// Keeps what this browser sees of each game's dice before the seed is revealed. What was seen first is never replaced.

/** @import { Logged, TableView } from "../wire.js" */
/** @import { Witness } from "./check.js" */
import { asObject, asTexts, forget, load, save } from "../store.js";

const key = (/** @type {string} */ id, /** @type {number} */ game) => `dice.${id}.${game}`;

/** @param {string} id @param {number} game @returns {Witness | undefined} */
export function witnessed(id, game) {
  const { commitment, own, entropy, rolls } = asObject(load(key(id, game)));
  if (typeof commitment !== "string") return undefined;
  return { commitment, own: asTexts(own), entropy: Array.isArray(entropy) ? entropy : null, rolls: asObject(rolls) };
}

/** @param {string} id @param {number} game @param {string} commitment @param {(seen: Witness) => void} add */
function note(id, game, commitment, add) {
  const seen = witnessed(id, game) ?? { commitment, own: [], entropy: null, rolls: {} };
  add(seen);
  save(key(id, game), seen);
}

/** @param {TableView} view @param {Logged[]} events Those that led to it. */
export function witness({ id, games, commitment, dice, started_seq }, events) {
  if (commitment) note(id, games + 1, commitment, () => forget(key(id, games - 1)));
  if (!dice || (dice.seed && !witnessed(id, games))) return;
  note(id, games, dice.commitment, (seen) => {
    seen.entropy ??= dice.entropy;
    for (const { seq, event } of events) {
      if (seq <= started_seq || event.type !== "entry") continue;
      const { roll, take_back = 0 } = event.entry;
      if (roll) seen.rolls[event.index] ??= roll.join("");
      // The record leaves out what was taken back.
      for (let undone = 1; undone <= take_back; undone++) delete seen.rolls[event.index - undone];
    }
  });
}

/** Notes entropy that the server has taken for the next game. @param {string} id @param {number} game @param {{commitment?: string, entropy?: string}} given */
export function witnessOwn(id, game, { commitment, entropy }) {
  if (commitment && entropy) note(id, game, commitment, (seen) => seen.own.push(entropy));
}

/** Forgets what a server that has gone back may have lost: the rolls, and any later game. @param {TableView} view */
export function forgetLost({ id, games, dice }) {
  for (const later of [1, 2]) forget(key(id, games + later));
  if (dice && witnessed(id, games)) note(id, games, dice.commitment, (seen) => Object.assign(seen, { rolls: {} }));
}
