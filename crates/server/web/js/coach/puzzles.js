// A puzzle: today's, one of the series (`?number=3`), or one of my mistakes (`?retry=CODE+CODE&number=2`).

/** @import { Choice, GameKind, Puzzle, PuzzleSource } from "../wire.js" */
import { speak } from "../announce.js";
import { GAMES, isRefusal } from "../api.js";
import { Chooser } from "../board/chooser.js";
import { Stage } from "../board/stage.js";
import { button, focusOn, h, list, patch } from "../dom.js";
import { pageLink, pageQuery } from "../site.js";
import { load, save } from "../store.js";
import { boardPage, heading, linkButton, more } from "../widgets.js";
import { t } from "../words.js";
import { askCoach, loadCoach, ownRules } from "./common.js";
import { Ways } from "./ways.js";

/** Where a puzzle comes from, and where it leads. */
class Run {
  /** @param {GameKind} game */
  constructor(game) {
    const { retry = "", number } = pageQuery();
    this.game = game;
    this.codes = retry.split(" ").filter(Boolean);
    this.number = Math.max(0, Math.min(1e9, Math.trunc(Number(number)) || 0)) || (this.codes.length > 0 ? 1 : 0);
    this.isSeries = this.number > 0 && this.codes.length === 0;
  }

  /** @returns {PuzzleSource} */
  get source() {
    if (this.isSeries) return { type: "series", number: this.number };
    if (this.number > 0) return { type: "position", code: this.codes[this.number - 1] ?? "" };
    const now = new Date();
    const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    return { type: "daily", day };
  }

  get counter() {
    return this.codes.length > 1 && t("coach-counter", { number: this.number, count: this.codes.length });
  }

  /** The number of the first puzzle of the series that has not been done here. */
  get #bookmark() {
    return Number(load(`puzzle.${this.game}`)) || 1;
  }

  noteDone() {
    if (this.isSeries && this.number >= this.#bookmark) save(`puzzle.${this.game}`, this.number + 1);
  }

  /** @param {Record<string, unknown>} [query] */
  #link(query) {
    return pageLink(`/puzzles/${this.game}`, query);
  }

  /** The link to the next puzzle of the same run, if there is one. */
  get next() {
    const number = this.number + 1;
    if (this.isSeries) return this.#link({ number });
    return this.number < this.codes.length ? this.#link({ retry: this.codes.join(" "), number }) : undefined;
  }

  otherRuns() {
    return [
      !this.isSeries && linkButton(t("coach-series"), this.#link({ number: this.#bookmark })),
      this.number > 0 && linkButton(t("coach-daily"), this.#link()),
    ];
  }
}

class Solver {
  #verdict = "";
  /** The wrong moves that have been tried. @type {Record<string, "warned">} */
  #tried = {};
  #isSolved = false;
  #text = h("div", { class: "card" });
  #actions = h("div", { class: "actions" });

  /** @param {Puzzle} puzzle @param {Run} run */
  constructor(puzzle, run) {
    this.puzzle = puzzle;
    this.run = run;
    this.stage = new Stage(puzzle.shape, puzzle.view.player ?? undefined);
    this.stage.show(puzzle.view);
    this.ways = new Ways(this.stage.board);
    this.chooser = new Chooser(
      this.stage.board,
      (choice) => this.#answer(choice),
      () => this.#draw(),
    );
    const position = more(t("coach-position"), list(puzzle.position_text));
    this.node = h(
      "div",
      { class: "side" },
      h("div", { class: "first" }, this.#text, h("div", { class: "felt" }, this.stage.strip, this.#actions)),
      h("div", { class: "rest" }, h("div", { class: "card" }, position), h("p", { class: "row" }, run.otherRuns())),
    );
    this.#draw();
  }

  /** @param {Choice} choice */
  #answer(choice) {
    const answer = this.puzzle.answers.find(({ action }) => action === choice.action);
    if (answer?.is_right) return this.#solve(choice, answer.text);
    this.#tried[choice.action] = "warned";
    this.ways.show({ played: choice });
    this.chooser.offer();
    this.#tell(answer?.text ?? "");
  }

  /** @param {Choice | undefined} better @param {string} text */
  #solve(better, text) {
    this.#isSolved = true;
    this.run.noteDone();
    this.ways.show({ better });
    this.#tell(text);
  }

  /** @param {string} verdict */
  #tell(verdict) {
    this.#verdict = verdict;
    speak(verdict);
    this.#draw();
    scrollTo(0, 0);
    this.#text.scrollIntoView({ block: "nearest" });
  }

  #afterwards() {
    const { next, codes } = this.run;
    return [
      next && linkButton(t("coach-next-puzzle"), next, { class: "primary wide", "data-focus": true }),
      !next && codes.length > 0 && h("p", { class: "wide" }, t("coach-all-retried")),
      linkButton(t("coach-analyse"), pageLink(`/analyse/${this.puzzle.code}`), { class: "wide", "data-focus": true }),
    ];
  }

  #draw() {
    const { title, prompt, view, best, solution } = this.puzzle;
    this.chooser.offer(this.#isSolved ? undefined : view);
    const kind = this.#isSolved ? "solved" : this.#verdict ? "problem" : "prompt";
    const { counter } = this.run;
    patch(
      this.#text,
      h("h2", {}, title, counter && h("small", {}, ` ${counter}`)),
      h("p", { class: kind }, this.#verdict || prompt),
    );
    const giveUp = () =>
      this.#solve(
        view.choices.find(({ action }) => action === best),
        solution,
      );
    const asking = () => [
      ...this.chooser.buttons(this.#tried),
      ...this.chooser.why.map((text) => h("p", { class: "note wide" }, text)),
      button(t("coach-solution"), giveUp, { class: "quiet", "data-key": "solution" }),
    ];
    patch(this.#actions, this.#isSolved ? this.#afterwards() : asking());
  }
}

/** @param {HTMLElement} main @param {string} name */
export async function open(main, name) {
  const game = GAMES.find((known) => known === name);
  if (!game) throw new Error(t("web-no-page"));
  const run = new Run(game);
  const [rules] = await Promise.all([ownRules(game), loadCoach()]);
  main.className = "narrow";
  main.append(heading(t("web-puzzles")), h("p", { role: "status" }, t("coach-looking")));
  /** @type {Puzzle} */
  const puzzle = await askCoach("puzzle", { game, rules, source: run.source }).catch((error) => {
    // Another number may be luckier.
    if (isRefusal(error, "invalid")) run.noteDone();
    throw error;
  });
  const solver = new Solver(puzzle, run);
  boardPage(
    main,
    t("web-puzzles"),
    "lesson coached",
    h("div", { class: "stage" }, solver.stage.board.node),
    solver.node,
  );
  speak(puzzle.title, puzzle.view.status, puzzle.prompt);
  focusOn(solver.node);
}
