// Checks a finished game's dice against what this browser saw while the seed was still secret.
//
// A browser keeps its own SHA-256 from pages that come over plain HTTP, as on a home network. So the hashes are
// unchanged files of @noble/hashes 2.4.0, and this module is loaded only when there are dice to check.

import { hmac } from "../../vendor/noble-hashes/hmac.js";
import { sha256 } from "../../vendor/noble-hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "../../vendor/noble-hashes/utils.js";

/**
 * What this browser saw: the commitment, the entropy that it added, all the entropy once that had closed, and the
 * faces of each roll by the number of its action.
 * @typedef {{commitment: string, own: string[], entropy: string[] | null, rolls: Record<string, string>}} Witness
 */

/**
 * @typedef {{kind: "fair", rolls: number, own: boolean}
 *   | {kind: "hidden" | "commitment" | "entropy"}
 *   | {kind: "roll" | "changed", roll: number}} Verdict
 */

/** Bytes from here on would favour the low faces. */
const FAIR_BELOW = 252;

/** Eight bytes, the most significant first. @param {number} number @returns {Uint8Array} */
function bigEndian(number) {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(number));
  return bytes;
}

/** The key from which a game's rolls follow. @param {string} seed @param {string[]} entropy */
export function diceKey(seed, entropy) {
  const parts = entropy.map(utf8ToBytes).flatMap((part) => [bigEndian(part.length), part]);
  return hmac(sha256, hexToBytes(seed), concatBytes(utf8ToBytes("entropy"), ...parts));
}

/** Roll `number` of a game, from 0. @param {Uint8Array} key @param {number} number @param {number} dice */
export function roll(key, number, dice) {
  const faces = [];
  for (let block = bigEndian(number); faces.length < dice; ) {
    block = hmac(sha256, key, block);
    faces.push(...block.filter((byte) => byte < FAIR_BELOW).map((byte) => (byte % 6) + 1));
  }
  return faces.slice(0, dice);
}

/** @param {string} record The saved-game file. @param {Witness} seen @returns {Verdict} */
export function check(record, seen) {
  const [header, ...entries] = record
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const seed = entries.find((entry) => entry.reveal)?.reveal;
  if (!seed) return { kind: "hidden" };
  const isSeed = /^[0-9a-f]{64}$/i.test(seed);
  if (!isSeed || bytesToHex(sha256(hexToBytes(seed))) !== seen.commitment) return { kind: "commitment" };

  /** @type {string[]} */
  const entropy = header.dice.entropy;
  const isAsSeen = !seen.entropy || JSON.stringify(seen.entropy) === JSON.stringify(entropy);
  if (!isAsSeen || !seen.own.every((part) => entropy.includes(part))) return { kind: "entropy" };

  const key = diceKey(seed, entropy);
  const actions = entries.filter((entry) => entry.roll || entry.move);
  let rolls = 0;
  for (const [index, { roll: faces }] of actions.entries()) {
    if ((seen.rolls[index] ?? faces?.join("")) !== faces?.join("")) return { kind: "changed", roll: rolls + 1 };
    if (!faces) continue;
    if (roll(key, rolls++, faces.length).join("") !== faces.join("")) return { kind: "roll", roll: rolls };
  }
  if (Object.keys(seen.rolls).some((index) => Number(index) >= actions.length)) {
    return { kind: "changed", roll: rolls + 1 };
  }
  return { kind: "fair", rolls, own: seen.own.length > 0 };
}
