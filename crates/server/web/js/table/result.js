// The end of a game: who won, whether the dice were fair, and what to do next.

/** @import { Verdict } from "../fair/check.js" */
/** @import { Colour } from "../wire.js" */
/** @import { Table } from "./table.js" */

import { attempt, speak } from "../announce.js";
import { isOnDevice, request, tablePath } from "../api.js";
import { token } from "../board/marks.js";
import { button, h, list, patch } from "../dom.js";
import { download } from "../download.js";
import { witnessed, witnessOwn } from "../fair/witness.js";
import { address, pageLink } from "../site.js";
import { linkButton, more, once } from "../widgets.js";
import { t } from "../words.js";
import { gives } from "./commands.js";
import { backButtons, rematchWanted } from "./hold-ups.js";
import { invitation } from "./lobby.js";
import { nameOf } from "./players.js";
import { finishedGames, gamesWon, totals } from "./reference.js";
import { arrangement, seatList, startButtons } from "./seating.js";
import { contribution } from "./seats.js";

const CHECK_AGAIN_MS = 5000;

/** @param {Verdict} verdict @param {boolean} wasSeen Whether this browser saw the commitment before the seed. */
function inWords(verdict, wasSeen) {
  if (verdict.kind !== "fair") return t("web-dice-wrong", { roll: 0, ...verdict });
  return t("web-dice-fair", { rolls: verdict.rolls, seen: verdict.own ? "own" : wasSeen ? "before" : "after" });
}

/** The saved-game file, to keep. @param {string} id @param {number} game */
export function recordLink(id, game) {
  const [path, name] = [tablePath(id, "/record"), `cubilete-${id}-${game}.jsonl`];
  if (!isOnDevice(id)) return linkButton(t("web-download"), address(path, { game }), { download: name });
  const save = async () => download(name, new Blob([await request(path, { query: { game } })], { type: "text/plain" }));
  return button(t("web-download"), () => attempt(save), { "data-key": "download" });
}

export class Result {
  node = h("div", { class: "stack" });
  /** The check of one game's dice. */
  #dice = { game: 0, kind: "checking", text: "" };

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  async #checkDice() {
    const { id, games: game, dice } = this.table.view;
    if (!dice?.seed || this.#dice.game === game) return;
    const said = this.#dice.kind === "unchecked" && this.#dice.text;
    const outcome = { game, kind: "checking", text: t("web-dice-checking") };
    this.#dice = outcome;
    const seen = witnessed(id, game);
    try {
      const { check } = await import("../fair/check.js");
      const record = await this.table.get("/record", { query: { game } });
      const verdict = check(record, seen ?? { commitment: dice.commitment, own: [], entropy: null, rolls: {} });
      Object.assign(outcome, { kind: verdict.kind === "fair" ? "fair" : "wrong", text: inWords(verdict, !!seen) });
    } catch {
      Object.assign(outcome, { kind: "unchecked", text: t("web-dice-unchecked") });
      setTimeout(() => this.#checkAgain(outcome), CHECK_AGAIN_MS);
    }
    if (outcome.text !== said) speak(outcome.kind === "fair" ? t("web-dice-checked") : outcome.text);
    this.draw();
  }

  /** @param {{game: number}} failed */
  #checkAgain(failed) {
    failed.game = 0;
    this.draw();
  }

  #rematch = once(async () => {
    const { table } = this;
    const { view } = table;
    for (const { colour } of table.seats) {
      const token = table.giver("rematch", undefined, table.tokenOf(colour));
      if (!token) continue;
      const given = contribution(view);
      const done = await table.command({ type: "rematch", ...given }, token);
      if (done) witnessOwn(view.id, view.games + 1, given);
    }
  });

  #nextGame() {
    const { table } = this;
    const { presence } = table.view;
    const mayAsk = !!table.giver("rematch");
    const isFree = (/** @type {Colour} */ colour) => table.freeSeats.some((seat) => seat.colour === colour);
    const awaited = (presence.awaited ?? []).map((colour) =>
      isFree(colour) ? t("web-someone-for", { colour: t("colour", { colour }) }) : nameOf(table, colour),
    );
    const news = mayAsk
      ? rematchWanted(table)
      : awaited.length > 0 && t("web-rematch-waits", { names: awaited.join(", ") });
    return [
      news && h("p", { class: "wide", "data-key": "news" }, h("b", {}, news)),
      mayAsk &&
        button(t("web-rematch"), () => this.#rematch(), {
          class: "primary wide",
          "data-key": "rematch",
          ...gives("rematch"),
        }),
      // Starting at once comes second to asking, so until then it is folded away with the seats.
      ...(mayAsk ? [] : startButtons(table)),
      ...backButtons(table),
    ];
  }

  #seats() {
    const { table } = this;
    const starting = table.giver("rematch") && startButtons(table);
    const mayChange = table.giver("seat") || table.giver("swap") || table.giver("sit") || table.giver("start");
    const invite = !table.isOnDevice && table.freeSeats.length > 0 && invitation(table);
    return !!mayChange && more(t("web-change-seats"), seatList(table), arrangement(table), invite, starting);
  }

  #verdict() {
    const { kind, text } = this.#dice;
    const props = { class: "verdict", "data-verdict": kind };
    if (kind !== "fair") return h("p", props, text);
    const tick = h("span", { "aria-hidden": true }, " ✓");
    return h("details", props, h("summary", {}, h("span", {}, t("web-dice-checked"), tick)), h("p", {}, text));
  }

  draw() {
    const { game, view } = this.table;
    if (view.status !== "over" || !game) return patch(this.node);
    this.#checkDice();
    const [first, ...rest] = game.result;
    const winners = game.players.filter(({ place }) => place === 1).map(({ colour }) => token(colour));
    const review = linkButton(t("web-review"), pageLink(`/t/${view.id}/review`, { game: view.games }));
    const folds = [this.#seats(), finishedGames(this.table)].filter(Boolean);
    patch(
      this.node,
      h(
        "section",
        { class: "felt result" },
        h("h2", { tabindex: -1 }, winners, h("span", {}, first)),
        rest.length > 0 && list(rest),
        view.games > 1 && gamesWon(this.table),
        view.games > 1 && totals(this.table),
        h("div", { class: "actions" }, this.#nextGame(), review, recordLink(view.id, view.games)),
        this.#verdict(),
      ),
      folds.length > 0 && h("div", { class: "card" }, folds),
    );
  }
}
