// A review's mistakes: their list, mine first, and each on the board with its words beside it.

/** @import { Colour, Mistake } from "../wire.js" */
/** @import { Replay } from "../pages/replay.js" */
import { speak } from "../announce.js";
import { token } from "../board/marks.js";
import { button, h, patch } from "../dom.js";
import { pageLink } from "../site.js";
import { card, linkButton, more } from "../widgets.js";
import { t } from "../words.js";
import { signIcon, Ways } from "./ways.js";

export class Mistakes {
  #remark = h("div", { class: "remark" });

  /** @param {Mistake[]} all @param {Colour[]} mine @param {Replay} replay @param {string} game */
  constructor(all, mine, replay, game) {
    const isOwn = (/** @type {Mistake} */ it) => (mine.length > 0 ? mine.includes(it.colour) : it.is_own);
    this.own = all.filter(isOwn);
    this.others = all.filter((mistake) => !isOwn(mistake));
    this.replay = replay;
    this.game = game;
    this.ways = new Ways(replay.stage.board);
    replay.node.prepend(this.#remark);
    replay.addEventListener("leave", () => this.ways.show());
    replay.addEventListener("change", () => this.#draw());
    this.#draw();
  }

  /** The review opens on my worst move, unless the replay has been moved already. */
  showFirst() {
    if (this.own.length > 0 && !this.replay.hasMoved) this.replay.seek(this.own[0].action);
  }

  /** @param {Mistake} mistake */
  async #show({ action }) {
    await this.replay.seek(action);
    scrollTo(0, 0);
  }

  #draw() {
    const all = [...this.own, ...this.others];
    const index = all.findIndex(({ action }) => action === this.replay.shown);
    if (index < 0) return patch(this.#remark);
    const { played, best, text } = all[index];
    const find = (/** @type {string} */ move) => this.replay.frame.view.choices.find(({ action }) => action === move);
    this.ways.show({ played: find(played), better: find(best) });
    const next = all[index + 1];
    patch(
      this.#remark,
      h("p", { class: "note" }, text),
      h(
        "p",
        { class: "row" },
        h("span", { class: "key" }, signIcon("played"), t("coach-played")),
        h("span", { class: "key" }, signIcon("better"), t("coach-better")),
        next && button(t("coach-next-mistake"), () => this.#show(next), { class: "quiet" }),
      ),
    );
    speak(text);
  }

  card() {
    const row = (/** @type {Mistake} */ mistake) =>
      button([token(mistake.colour), h("span", {}, mistake.text)], () => this.#show(mistake), {
        class: "move mistake",
        "data-grade": mistake.grade,
      });
    const { own, others } = this;
    const retry = pageLink(`/puzzles/${this.game}`, { retry: own.map(({ position }) => position).join(" ") });
    const hasNone = h("p", {}, t("web-no-mistakes"));
    return card(
      t("web-mistakes"),
      {},
      own.length > 0 ? [linkButton(t("coach-retry"), retry, { class: "primary" }), ...own.map(row)] : hasNone,
      others.length > 0 && more(t("coach-others-mistakes"), others.map(row)),
    );
  }
}
