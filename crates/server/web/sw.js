// The service worker: it keeps one whole version of the app, and serves it with or without a network.
// It is a template, whose two values are filled in when the site is built or served.

const VERSION = "%VERSION%";
/** The files under `assets/VERSION/`: those that a first game needs, and those that can wait. */
const { needed, later } = JSON.parse("%FILES%");

const CACHE = `cubilete ${registration.scope} ${VERSION}`;
const PAGE = registration.scope;
const ASSETS = `${PAGE}assets/`;
/** The first part of each page's path on a server. On a file host there is only the top. */
const PAGE_PATHS = /^(index\.html)?$|^(about|analyse|games|learn|new|print|progress|puzzles|t)(\/|$)/;

const asset = (path) => `${ASSETS}${VERSION}/${path}`;

async function install() {
  const engine = `engine/${new URL(location).searchParams.get("engine")}`;
  const paths = needed.filter((path) => !path.startsWith("engine/") || path.startsWith(engine));
  const page = await fetch(PAGE, { cache: "reload" });
  // While a host is being updated, it may have one version's page and another's worker.
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(paths.map(asset));
  await cache.put(PAGE, page);
}

async function fetchTheRest() {
  const cache = await caches.open(CACHE);
  for (const path of later) if (!(await cache.match(asset(path)))) await cache.add(asset(path));
}

/** An older version's files are kept for as long as a tab may still be running it. */
async function dropOlderVersions() {
  const isUpdating = registration.installing || registration.waiting;
  if (isUpdating || (await clients.matchAll({ includeUncontrolled: true })).length > 1) return;
  const ours = (await caches.keys()).filter((name) => name.startsWith(`cubilete ${PAGE} `));
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "take-over") skipWaiting();
  // Every page asks for this when it opens, so what fails for want of a network is tried again.
  if (event.data === "fetch-the-rest") event.waitUntil(Promise.allSettled([dropOlderVersions(), fetchTheRest()]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const keptOrFetched = (url, cacheName) =>
    caches.match(url, { cacheName, ignoreVary: true, ignoreSearch: true }).then((kept) => kept ?? fetch(request));
  const path = new URL(request.url).pathname.slice(new URL(PAGE).pathname.length);
  if (request.mode === "navigate" && PAGE_PATHS.test(path)) event.respondWith(keptOrFetched(PAGE, CACHE));
  else if (request.url.startsWith(ASSETS)) event.respondWith(keptOrFetched(request.url));
});
