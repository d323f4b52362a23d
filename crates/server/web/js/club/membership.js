// A club as this browser knows it: whose private links it holds, and what it can send with them.

/** @import { Options } from "../api.js" */
/** @import { Found, OpenTable, TableView } from "../wire.js" */
import { attempt } from "../announce.js";
import { request, tablePath } from "../api.js";
import { button } from "../dom.js";
import { download } from "../download.js";
import { goTo, pageLink, withoutPunctuation } from "../site.js";
import { asObject, forget, keysUnder, load, save } from "../store.js";
import { join, pageAddress } from "../table/seats.js";

/** @typedef {{token: string, name: string}} Person */

const key = (/** @type {string} */ id) => `club.${id}`;

/** The clubs of which this browser holds a link. */
export function myClubs() {
  return keysUnder(key(""))
    .map((id) => new Membership(id))
    .filter(({ token }) => token);
}

/** What the page's address has after its `#`. @param {string} name */
export function fromLink(name) {
  return withoutPunctuation(new URLSearchParams(location.hash.slice(1)).get(name) ?? "").replace(/[^!-~]/g, "");
}

export class Membership {
  changesUnderWay = 0;
  /** This page stays with its person when another tab opens someone else's link. @type {string | undefined} */
  #inUse;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.page = pageLink(`/clubs/${encodeURIComponent(id)}`);
  }

  get #kept() {
    return asObject(load(key(this.id)));
  }

  /** @param {Record<string, unknown>} changes */
  #keep(changes) {
    return save(key(this.id), { ...this.#kept, ...changes });
  }

  /** The club's name, as it was last seen. */
  get name() {
    return String(this.#kept.name ?? this.id);
  }

  /** A family may share a tablet, and an organiser may open someone's link. The first is in use. @returns {Person[]} */
  get people() {
    const { people } = this.#kept;
    const all = Array.isArray(people) ? people.filter((person) => typeof person?.token === "string") : [];
    const first = all.find(({ token }) => token === this.#inUse) ?? all[0];
    this.#inUse = first?.token;
    return first ? [first, ...all.filter((person) => person !== first)] : [];
  }

  /** @returns {string | undefined} */
  get token() {
    return this.people[0]?.token;
  }

  /** @param {string} token @returns {boolean} Whether it is stored. */
  use(token) {
    const { people } = this;
    const name = people.find((person) => person.token === token)?.name ?? "";
    this.#inUse = token;
    return this.#keep({ people: [{ token, name }, ...people.filter((person) => person.token !== token)] });
  }

  /** @param {string | undefined} token */
  drop(token) {
    this.#keep({ people: this.people.filter((person) => person.token !== token) });
  }

  forget() {
    forget(key(this.id));
  }

  /** @param {string} name The club's. @param {string | undefined} token @param {string} holder */
  noteNames(name, token, holder) {
    const people = this.people.map((person) => (person.token === token ? { token, name: holder } : person));
    if (people.length > 0) this.#keep({ name, people });
  }

  /** Takes the token out of a private link, so that the address can be passed on. */
  followLink() {
    const token = fromLink("token");
    if (token && this.use(token)) history.replaceState(null, "", location.pathname);
    addEventListener("hashchange", () => location.reload());
  }

  /** The server keeps no token, so an organiser's device keeps those that it was given for others. @param {string} member */
  tokenOf(member) {
    const token = asObject(this.#kept.tokens)[member];
    return typeof token === "string" ? token : undefined;
  }

  /** @param {string} member @param {string | undefined} token */
  keepTokenOf(member, token) {
    this.#keep({ tokens: { ...asObject(this.#kept.tokens), [member]: token } });
  }

  /** @param {string} [route] @param {Options} [options] */
  ask(route = "", options = {}) {
    const reply = request(`/api/v1/clubs/${encodeURIComponent(this.id)}${route}`, { token: this.token, ...options });
    if (!options.body && !options.method) return reply;
    this.changesUnderWay += 1;
    return reply.finally(() => {
      this.changesUnderWay -= 1;
    });
  }

  /** @param {string} label @param {string} route @param {string} name The file's. @param {Options} [options] */
  downloadButton(label, route, name, options) {
    // Reading the reply as text drops the mark by which Excel knows UTF-8.
    const save = async () =>
      download(`${name}.csv`, new Blob(["\ufeff", await this.ask(route, options)], { type: "text/csv" }));
    return button(label, () => attempt(save), { "data-key": route });
  }

  /** Takes a seat at one of the club's tables. @param {string} table @param {string} [member] For someone else. */
  async sit(table, member) {
    /** @type {TableView} */
    const view = await request(tablePath(table));
    return join(view, "-", { hostToken: this.token, member });
  }

  /** Opens a table and goes there. @param {OpenTable} body @param {boolean} sits Whether to take a seat first. */
  async goToTable(body, sits) {
    /** @type {Found} */
    const { id } = await this.ask("/tables", { body });
    if (sits) await this.sit(id);
    goTo(pageAddress(id));
  }
}
