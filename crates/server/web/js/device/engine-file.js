// The app has its engine twice: with SIMD, which makes the bots think faster, and without, for older browsers.

/** The smallest module that uses SIMD: one function, which returns `i8x16.popcnt(i8x16.splat(0))`. */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

const hasSimd = WebAssembly.validate(Uint8Array.from(atob(SIMD_PROBE), (byte) => byte.charCodeAt(0)));

/** The name of the engine that this browser can run. */
export const ENGINE = hasSimd ? "simd" : "plain";
