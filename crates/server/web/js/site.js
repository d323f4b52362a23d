// What kind of site this is, and the addresses of its pages.
//
// A server gives each page a path. A plain file host has only index.html, so there the path goes in the query.

import { ignoreLateTap } from "./taps.js";

const parts = document.documentElement.dataset.site?.split(" ") ?? [];

/** Whether a server is behind this site, so that people can play from afar. */
export const hasServer = parts.includes("server");

/** Whether games can be played on this device, with no server. */
export const hasApp = parts.includes("app") && "WebAssembly" in window;

/** @param {Record<string, unknown>} query */
function queryText(query) {
  return String(new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])));
}

/** @param {string} path @param {Record<string, unknown>} query */
export function address(path, query) {
  return [path, queryText(query)].filter(Boolean).join("?");
}

/** The link to one of this site's pages. @param {string} path @param {Record<string, unknown>} [query] */
export function pageLink(path, query = {}) {
  if (hasServer) return address(path, query);
  // Slashes may stand in a query, and are easier to read than %2F.
  return address(location.pathname, path === "/" ? query : { page: path.slice(1), ...query }).replaceAll("%2F", "/");
}

/** The path of the page that is open, as a server would have it. */
export function pagePath() {
  const path = hasServer ? location.pathname.slice(1) : (new URLSearchParams(location.search).get("page") ?? "");
  return `/${withoutPunctuation(path)}`;
}

/** The end of a link, without a last slash or what the sentence round it added. @param {string} text */
export function withoutPunctuation(text) {
  return text.replace(/[/.,;:!)\]]+$/, "");
}

/** The page's query, without what chat apps and social networks add to a link that passes through them. */
export function pageQuery() {
  const given = [...new URLSearchParams(location.search)];
  return Object.fromEntries(given.filter(([name]) => !/^page$|^utm_|clid$|^igsh/.test(name)));
}

let page = new AbortController();

/** Whether pages are opened inside this document, and not by loading a new one. */
export let isDocumentKept = false;

/** From now on this document stays, because it holds a game that is stored nowhere. */
export function keepDocument() {
  isDocumentKept = true;
}

/** It is aborted when another page takes this one's place in the same document. */
export function pageSignal() {
  return page.signal;
}

/** Ends the page that is open in this document. */
export function leavePage() {
  page.abort();
  page = new AbortController();
}

/** Opens one of this site's pages. @param {string} link */
export function goTo(link) {
  if (!isDocumentKept) {
    ignoreLateTap();
    return location.assign(link);
  }
  history.pushState(null, "", link);
  dispatchEvent(new Event("popstate"));
}
