// A club's page as it stands: what the server last said, and the way to change it.

/** @import { Activity, ClubCommand, ClubDone, ClubView } from "../wire.js" */
/** @import { Membership } from "./membership.js" */
import { attempt, complain } from "../announce.js";
import { isRefusal } from "../api.js";
import { t } from "../words.js";
import { fromLink } from "./membership.js";

/** @param {Membership} membership @returns {Promise<ClubView>} */
async function viewClub(membership) {
  const { token } = membership;
  /** @type {ClubView} */
  const view = await membership.ask("", { token: token ?? fromLink("invitation") });
  const me = view.members.find(({ id }) => id === view.you.member);
  membership.noteNames(view.name, token, me?.name ?? t("club-organiser"));
  return view;
}

export class Club extends EventTarget {
  /** @type {Activity} */
  activity = { seq: 0, here: [], tables: [] };
  /** What else is fetched whenever the club has changed. @type {(() => Promise<unknown>)[]} */
  loaders = [];

  /**
   * Opens it by the first of this browser's links that still works, or else by the invitation or by none.
   * @param {Membership} membership @returns {Promise<Club>}
   */
  static async open(membership) {
    const { token } = membership;
    try {
      return new Club(membership, await viewClub(membership));
    } catch (error) {
      if (!token || !isRefusal(error, "wrong-token")) throw error;
      membership.drop(token);
      complain(error);
      return Club.open(membership);
    }
  }

  /** @param {Membership} membership @param {ClubView} view */
  constructor(membership, view) {
    super();
    this.membership = membership;
    this.view = view;
  }

  get isInside() {
    return !!this.view.you.member || this.view.you.organiser;
  }

  /** Tells the page to draw itself again. */
  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string | null} id */
  nameOf(id) {
    return this.view.members.find((member) => member.id === id)?.name;
  }

  async load() {
    const view = await viewClub(this.membership);
    if (view.seq >= this.view.seq) this.view = view;
    if (this.isInside || view.public) await Promise.all(this.loaders.map((load) => load()));
    this.changed();
  }

  /** Looks for news. If the club has shut this person out, the page opens again, and says why. */
  async refresh() {
    const { membership } = this;
    const { token } = membership;
    try {
      await this.#catchUp();
    } catch (error) {
      if (!isRefusal(error, "wrong-token", "no-token", "no-club")) throw error;
      // A link that is being replaced from here has its successor on the way.
      if (token === membership.token && membership.changesUnderWay === 0) location.reload();
    }
  }

  /** Asks what is going on, and for the rest only if something has changed. */
  async #catchUp() {
    if (!this.isInside) return this.view.public ? this.load() : undefined;
    this.activity = await this.membership.ask("/activity", { once: true });
    // A store that has gone back, as in a restore, has a lower number.
    if (this.activity.seq === this.view.seq) return this.changed();
    this.view.seq = 0;
    return this.load();
  }

  /** Sends a change, and shows the club after it. @param {string} route @param {unknown} body Nothing comes of a refusal. */
  async send(route, body) {
    const reply = await attempt(() => this.membership.ask(route, { body }));
    // If this fails, the next look makes up for it.
    await this.load().catch(() => undefined);
    return reply;
  }

  /** @param {ClubCommand} command @returns {Promise<ClubDone | undefined>} */
  command(command) {
    return this.send("/commands", command);
  }
}
