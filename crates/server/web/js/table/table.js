// A table as this browser knows it: the view on show, the seats held here, and what can be sent.

/** @import { Allowed, Colour, Command, CommandKind, Done, Logged, Standing, TableScene, TableView } from "../wire.js" */
/** @import { Options } from "../api.js" */

import { attempt, complain } from "../announce.js";
import { isOnDevice, isRefusal, request, tablePath } from "../api.js";
import { sleep } from "../sleep.js";
import { t } from "../words.js";
import { isFree, keepToken, tokensOf } from "./seats.js";

const OTHER_TAB_MS = 1000;

export class Table extends EventTarget {
  /** What each token held here is good for. @type {Map<string, Standing>} */
  standings = new Map();
  /** The commands that each of them may give now. @type {Map<string, Allowed[]>} */
  allowed = new Map();
  /** Settles when the latest command has been answered. @type {Promise<unknown>} */
  answered = Promise.resolve();
  /** The recent events, in order. @type {Logged[]} */
  log = [];
  /** @type {"connecting" | "online" | "offline"} */
  link = "connecting";
  /** Whether events are still being shown, so that the view is behind. */
  isBehind = false;
  /** The server's clock less this device's. */
  clockOffset = 0;
  /** Whether the table's club knows this person, who then needs no name to sit down. */
  isMember = false;
  /** The moment at which an action was sent from here. */
  #actedAt = "";

  /** @param {TableView} view */
  constructor(view) {
    super();
    this.id = view.id;
    this.isOnDevice = isOnDevice(view.id);
    this.view = view;
  }

  /** Tells the page to draw itself again. */
  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** Every request names a language, so every view has a scene. */
  get scene() {
    return /** @type {TableScene} */ (this.view.scene);
  }

  /** The latest game. */
  get game() {
    return this.scene.view ?? undefined;
  }

  /** Names the point that the game has reached. */
  get moment() {
    return `${this.view.games}.${this.game?.actions}`;
  }

  /** The seats that are played on this device. */
  get seats() {
    const held = [...this.standings.values()];
    return held.flatMap(({ colour }) => this.view.seats.filter((seat) => seat.colour === colour));
  }

  get mine() {
    return this.seats.map((seat) => seat.colour);
  }

  /** The seat that must act, if it is played here. */
  get due() {
    const due = this.seats.find(({ colour, resigned }) => colour === this.game?.player && !resigned);
    return this.view.status === "playing" ? due : undefined;
  }

  get canAct() {
    return !!this.due && this.link === "online" && !this.isBehind && this.#actedAt !== this.moment;
  }

  /** @param {(standing: Standing) => boolean} fits */
  #token(fits) {
    return [...this.standings].find(([, standing]) => fits(standing))?.[0];
  }

  get hostToken() {
    return this.#token(({ host }) => host);
  }

  /** The token to speak with: that of whoever must act here, or else the first. */
  get token() {
    return this.tokenOf(this.due?.colour ?? this.mine[0]) ?? this.hostToken;
  }

  /** @param {Colour | undefined} seat */
  tokenOf(seat) {
    return this.#token(({ colour }) => colour === seat);
  }

  /** The server's lists for all the tokens held here, as one. */
  get #allAllowed() {
    return [...this.allowed.values()].flat();
  }

  /** Why the table waits for someone here whose turn it is not. */
  get holdUp() {
    return this.#allAllowed.find((allowed) => allowed.hold_up)?.hold_up;
  }

  /** A command's entry in the server's list, for any token held here. @param {CommandKind} type */
  listed(type) {
    return this.#allAllowed.find((allowed) => allowed.type === type);
  }

  /**
   * A token held here that may give a command now, if there is one.
   * @param {CommandKind} type @param {Colour} [seat] The seat that it names. @param {string} [only] No other will do.
   */
  giver(type, seat, only) {
    const fits = (/** @type {Allowed} */ it) => it.type === type && (!seat || it.colours?.includes(seat));
    const tokens = only ? [only] : [this.token ?? "", ...this.allowed.keys()];
    return tokens.find((token) => this.allowed.get(token)?.some(fits));
  }

  /** @param {Colour} colour */
  seat(colour) {
    return this.view.seats.find((seat) => seat.colour === colour);
  }

  /** The seats that wait for a person. */
  get freeSeats() {
    return this.view.seats.filter(isFree);
  }

  /** Asks what the kept tokens are good for, and forgets those that are good for nothing. */
  async checkTokens() {
    for (const token of tokensOf(this.id)) {
      try {
        const [standing, allowed] = await Promise.all([this.get("/me", { token }), this.get("/commands", { token })]);
        this.standings.set(token, standing);
        this.allowed.set(token, allowed);
      } catch (error) {
        if (!isRefusal(error, "wrong-token")) throw error;
        keepToken(this.id, undefined, token);
        complain(t("web-seat-lost"));
      }
    }
  }

  /** Tells of a seat that was taken away, and forgets its token. @param {string} token */
  async noteLoss(token) {
    // This tab or another may have given the token up, and be about to say so.
    await this.answered;
    await sleep(OTHER_TAB_MS);
    if (!tokensOf(this.id).includes(token)) return;
    this.exchangeToken(undefined, token);
    complain(t("web-seat-lost"));
  }

  /** @param {string} route @param {Options} [options] */
  get(route, options) {
    return request(tablePath(this.id, route), options);
  }

  /** Rolls or moves. What follows comes by the socket. @param {string} action */
  async act(action) {
    if (!this.canAct) return;
    const options = { body: { seq: this.view.seq, action }, token: this.token };
    this.#actedAt = this.moment;
    this.changed();
    await attempt(() =>
      this.get("/actions", options).catch((error) => {
        // An earlier try, or another tab, has acted already.
        if (isRefusal(error, "stale", "not-your-turn")) return;
        this.#actedAt = "";
        this.changed();
        throw error;
      }),
    );
    this.dispatchEvent(new Event("acted"));
  }

  /** Lets the due action be sent again, after a break in which it may have been lost. */
  forgetAction() {
    this.#actedAt = "";
  }

  /** @param {Command} body @param {string} [token] @returns {Promise<Done | undefined>} Nothing if it was refused. */
  async command(body, token = this.token) {
    const answer = attempt(() => this.get("/commands", { body, token }));
    this.answered = answer;
    const done = await answer;
    if (!done) this.changed();
    return done;
  }

  /** @param {string | undefined} gained @param {string} [lost] */
  exchangeToken(gained, lost) {
    keepToken(this.id, gained, lost);
    this.dispatchEvent(new Event("tokens"));
  }
}
