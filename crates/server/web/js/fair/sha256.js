// SHA-256 (FIPS 180-4) and HMAC (RFC 2104). Browsers keep their own from pages that are served over plain HTTP.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) >>> 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const BLOCK = 64;

const rotate = (/** @type {number} */ word, /** @type {number} */ by) => (word >>> by) | (word << (32 - by));

/** @param {number} number @returns {number[]} Eight bytes, most significant first. */
export function bigEndian(number) {
  return [7, 6, 5, 4, 3, 2, 1, 0].map((byte) => Math.floor(number / 256 ** byte) % 256);
}

/** @param {number[]} bytes @returns {number[]} */
export function sha256(bytes) {
  const zeros = Array((BLOCK - ((bytes.length + 9) % BLOCK)) % BLOCK).fill(0);
  const padded = new DataView(Uint8Array.from([...bytes, 0x80, ...zeros, ...bigEndian(bytes.length * 8)]).buffer);
  let state = INITIAL;
  for (let offset = 0; offset < padded.byteLength; offset += BLOCK) {
    const words = new Int32Array(ROUNDS.length);
    let [a, b, c, d, e, f, g, h] = state;
    ROUNDS.forEach((constant, round) => {
      const [far, near] = [words[round - 15], words[round - 2]];
      words[round] =
        round < 16
          ? padded.getInt32(offset + round * 4)
          : words[round - 16] +
            (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) +
            words[round - 7] +
            (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
      const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + constant + words[round];
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    });
    const before = state;
    state = [a, b, c, d, e, f, g, h].map((word, index) => (word + before[index]) >>> 0);
  }
  return state.flatMap((word) => bigEndian(word).slice(4));
}

/** @param {number[]} key At most a block long. @param {number[]} message */
export function hmac(key, message) {
  const padded = (/** @type {number} */ pad) => Array.from({ length: BLOCK }, (_, index) => (key[index] ?? 0) ^ pad);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...message])]);
}

/** @param {Iterable<number>} bytes */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} hex */
export function fromHex(hex) {
  return (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}
