// The page of a table, from its waiting room to its rematch.

/** @import { Logged, TableView } from "../wire.js" */
import { attempt, complain, speak } from "../announce.js";
import { request, tablePath } from "../api.js";
import { Stage } from "../board/stage.js";
import { focusOn, h, patch } from "../dom.js";
import { forgetLost } from "../fair/witness.js";
import { withoutPunctuation } from "../site.js";
import { heard } from "../telling.js";
import { t } from "../words.js";
import { askPanel } from "./ask.js";
import { attention } from "./attention.js";
import { keepAwake } from "./awake.js";
import { chatPanel } from "./chat.js";
import { clockStart } from "./clock.js";
import { controlsPanel } from "./controls.js";
import { FAR_BEHIND, Feed } from "./feed.js";
import { History } from "./history.js";
import { standInCard } from "./hold-ups.js";
import { joinCard, lobby } from "./lobby.js";
import { Play } from "./play.js";
import { players } from "./players.js";
import { accountPanel, rulesPanel } from "./reference.js";
import { Result } from "./result.js";
import { finishJoining, keepToken, pageAddress } from "./seats.js";
import { Table } from "./table.js";
import { takeBack } from "./take-back.js";

class TablePage {
  #banner = h("div", { class: "banner" });
  #lobby = h("div", { class: "stack" });
  #boardHolder = h("div", { class: "stage" });
  #players = h("div");
  #standIn = h("div");
  #status = "";
  /** What the stage was last built for, and last showed. */
  #staged = { nearest: "", moment: "" };

  /** @param {HTMLElement} main @param {Table} table */
  constructor(main, table) {
    this.main = main;
    this.table = table;
    this.play = new Play(table);
    this.result = new Result(table);
    this.history = new History(table);
    this.panels = [
      this.history.panel,
      chatPanel(table),
      askPanel(table, this.play),
      rulesPanel(table),
      accountPanel(table),
      controlsPanel(table),
    ];
    this.attend = attention(table);
    this.stage = this.#buildStage();
    const first = h(
      "div",
      { class: "first" },
      this.#banner,
      this.#lobby,
      this.result.node,
      this.#standIn,
      this.play.node,
      takeBack(table),
    );
    const rest = h(
      "div",
      { class: "rest" },
      this.history.missed,
      this.#players,
      h(
        "div",
        { class: "panels" },
        this.panels.map((panel) => panel.node),
      ),
    );
    main.className = "table";
    main.append(
      h("h1", { class: "unseen" }, t("game", { game: table.view.game })),
      this.#boardHolder,
      h("div", { class: "side" }, first, rest),
    );
    for (const [source, type] of /** @type {const} */ ([
      [table, "change"],
      [window, "settings"],
    ]))
      source.addEventListener(type, () => this.draw());
    this.draw();
  }

  #buildStage() {
    const { scene, mine } = this.table;
    const stage = new Stage(scene.shape, mine[0]);
    stage.mine = mine;
    this.#staged = { nearest: String(mine), moment: "" };
    this.#boardHolder.replaceChildren(stage.board.node);
    this.play.useStage(stage);
    return stage;
  }

  draw() {
    const { table, main } = this;
    const focused = document.activeElement;
    const wasInFirst = !!focused?.closest(".first");
    if (this.#staged.nearest !== String(table.mine)) this.stage = this.#buildStage();
    // While an action is acted out, the pieces are ahead of the view.
    const moment = `${table.moment} ${table.game?.players.map(({ label }) => label)}`;
    if (table.game && this.#staged.moment !== moment) this.stage.show(table.game);
    this.#staged.moment = moment;
    main.dataset.status = table.view.status;
    main.dataset.moment = table.moment;
    main.dataset.link = table.link;

    patch(this.#banner, table.link === "offline" && h("p", { class: "notice" }, t("web-offline")));
    patch(this.#lobby, table.view.status === "waiting" ? lobby(table) : table.mine.length === 0 && joinCard(table));
    patch(this.#standIn, standInCard(table));
    patch(this.#players, players(table));
    for (const part of [this.result, this.play, ...this.panels]) part.draw();
    this.attend();
    // The waiting room, the moves and the result give way to each other, and the focus goes with them.
    const hasGivenWay = this.#status !== table.view.status && wasInFirst;
    this.#status = table.view.status;
    if (hasGivenWay || (focused !== document.body && !isInSight(document.activeElement))) this.focus();
  }

  /** Puts the focus on what matters most now. */
  focus() {
    const { status } = this.table.view;
    focusOn(status === "waiting" ? this.#lobby : status === "over" ? this.result.node : this.play.node);
  }

  /** @param {Logged} logged @param {number} backlog @param {TableView} latest */
  async show({ event, lines = [] }, backlog, latest) {
    if (event.type === "started") patch(this.history.missed);
    if (event.type !== "entry") this.stage.tell(lines, event.type === "started");
    else if (backlog <= FAR_BEHIND) {
      this.history.dismissMissed();
      this.play.draw();
      Object.assign(this.stage.board.tempo, { backlog, until: clockStart(this.table, latest) });
      await this.stage.play(lines);
    }
    // Only now, because the focus may move next, and that cuts short whatever a screen reader has begun.
    speak(...heard(lines, this.table.mine));
  }

  /** @param {Logged[]} missed */
  caughtUp(missed) {
    const entries = this.table.log.filter(
      ({ seq, event }) => event.type === "entry" && seq > this.table.view.started_seq,
    );
    this.stage.tell(
      entries.slice(-2).flatMap((logged) => logged.lines ?? []),
      true,
    );
    if (missed.length > 0) this.history.showMissed();
  }
}

/** @param {Element | null} element */
function isInSight(element) {
  return element !== document.body && !!element?.getClientRects().length;
}

/** @param {HTMLElement} main @param {string} id */
export async function open(main, id) {
  /** @type {TableView} */
  const view = await request(tablePath(id));
  const returning = new URLSearchParams(location.hash.slice(1)).get("token");
  if (returning) keepToken(id, withoutPunctuation(returning));
  addEventListener("hashchange", () => location.reload());
  await attempt(() => finishJoining(id));
  if (history.state === "went-back") {
    forgetLost(view);
    complain(t("server-went-back"));
  }
  const table = new Table(view);
  await table.checkTokens();
  const setAddress = () => history.replaceState(null, "", pageAddress(id));
  table.addEventListener("tokens", setAddress);
  setAddress();
  const club = view.club && (await attempt(async () => (await import("../club/at-table.js")).clubCard(table)));
  const page = new TablePage(main, table);
  if (club) main.querySelector(".first")?.append(club);
  page.focus();
  keepAwake(table);
  new Feed(table, {
    play: (logged, backlog, latest) => page.show(logged, backlog, latest),
    caughtUp: (missed) => page.caughtUp(missed),
  });
}
