// The addresses from which this site runs workers. With Trusted Types, the browser takes no other.

/** @type {{createScriptURL: (url: string) => string} | undefined} */
const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("cubilete-workers", {
  createScriptURL: (/** @type {string} */ url) => url,
});

/** @param {string} path From the folder of the client's files. */
export function workerAddress(path) {
  const { href } = new URL(`../../${path}`, import.meta.url);
  return policy?.createScriptURL(href) ?? href;
}
