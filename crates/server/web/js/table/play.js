// What a player does in a turn: the roll button, the moves, a hint, and the reasons why a piece cannot move.

/** @import { Hint, Sentences } from "../wire.js" */
/** @import { Stage } from "../board/stage.js" */
/** @import { Table } from "./table.js" */
import { attempt, speak, speakAside, takeLastSaid } from "../announce.js";
import { Chooser } from "../board/chooser.js";
import { button, focusOn, h, list, patch } from "../dom.js";
import { settings } from "../settings.js";
import { statusFor } from "../telling.js";
import { more } from "../widgets.js";
import { t, unnumbered } from "../words.js";
import { clock } from "./clock.js";
import { commandButton } from "./commands.js";
import { backButtons } from "./hold-ups.js";
import { nameOf } from "./players.js";

export class Play {
  #strip = h("div");
  #actions = h("div", { class: "actions" });
  /**
   * What the coach has said about this moment only, and of which moves.
   * @type {{moment: string, text: string, action: string, marks: Record<string, "hinted" | "warned">}}
   */
  #note = { moment: "", text: "", action: "", marks: {} };
  /** The last moment at which the turn was announced. */
  #prompted = "";
  /** The last moment at which something was done for me. If it was refused, it is not tried again. */
  #automated = "";
  /** The moves of a chain that are still to be sent, and how many actions came before the last one that was. */
  #chain = { after: 0, rest: /** @type {string[]} */ ([]) };
  #clock;
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Chooser | undefined} */
  #chooser;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.#clock = clock(table);
    this.node = h(
      "section",
      { class: "felt" },
      h("h2", { class: "unseen" }, t("web-turn")),
      this.#strip,
      this.#actions,
    );
    // A key held down would roll and then make the first move.
    this.node.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  /** @param {Stage} stage */
  useStage(stage) {
    this.#stage = stage;
    this.#chooser = new Chooser(
      stage.board,
      (choice) => this.choose(choice.action),
      () => this.draw(),
    );
    stage.strip.querySelector(".status")?.after(this.#clock);
    this.#strip.replaceChildren(stage.strip);
    stage.tray.node.addEventListener("click", () => this.#roll());
  }

  /** What is due, in a sentence. */
  get status() {
    const { game, view, mine } = this.table;
    return view.status === "paused" ? t("web-paused") : game ? statusFor(game, mine) : "";
  }

  /** My moves as they are read out, if I must move. */
  get moveList() {
    const lines = (this.table.canAct && this.table.game?.offer?.move_list) || [];
    return lines.map((line) => (line.endsWith(".") ? line : `${line}.`));
  }

  /** The move that the coach has just warned of. */
  get questioned() {
    const { moment, action, marks } = this.#note;
    return moment === this.table.moment && marks[action] === "warned" ? action : undefined;
  }

  #roll() {
    const { due, game } = this.table;
    if (!due) speakAside(this.status);
    else if (game?.expects === "roll") this.choose("roll");
  }

  /** @param {string} moment */
  #marksAt(moment) {
    return this.#note.moment === moment ? this.#note.marks : {};
  }

  /** @param {string} moment @param {string} text @param {string} action @param {"hinted" | "warned"} mark */
  #remark(moment, text, action, mark) {
    this.#note = { moment, text, action, marks: { ...this.#marksAt(moment), [action]: mark } };
    speak(text);
    this.draw();
    this.#actions.querySelector(".note:last-of-type")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Rolls or moves, unless the coach is to question the move first.
   * @param {string} action "roll", a move, or a chain's moves with spaces between them.
   */
  async choose(action) {
    const { table } = this;
    const { moment, game } = table;
    if (!game || !table.canAct) return;
    takeLastSaid();
    if (action !== "roll" && settings.warn && table.view.settings.hints && !this.#marksAt(moment)[action]) {
      /** @type {Sentences | undefined} */
      const warning = await attempt(() => table.get("/warning", { token: table.token, query: { move: action } }));
      if (warning?.sentences.length)
        return this.#remark(moment, `${warning.sentences.join(" ")} ${t("web-choose-again")}`, action, "warned");
    }
    if (moment !== table.moment) return;
    const [first, ...rest] = action.split(" ");
    this.#chain = { after: game.actions, rest };
    await table.act(first);
  }

  async #hint() {
    const { moment, token } = this.table;
    /** @type {Hint[] | undefined} */
    const hints = await attempt(() => this.table.get("/hints", { token }));
    if (!hints?.[0] || moment !== this.table.moment) return;
    this.#chooser?.point(hints[0].action);
    this.#remark(moment, unnumbered(hints[0].text), hints[0].action, "hinted");
  }

  /** What is to be done for me now: the next move of a chain, or what the settings ask for. */
  #automatic() {
    const { game, canAct, due } = this.table;
    if (!game || !canAct || due?.away) return undefined;
    const { expects, choices, actions } = game;
    const [next] = this.#chain.rest;
    if (actions === this.#chain.after + 1 && choices.some(({ action }) => action === next)) return next;
    if (expects === "roll") return settings.autoRoll ? "roll" : undefined;
    return settings.autoMove && choices.length === 1 ? choices[0].action : undefined;
  }

  /** Says what is due from me: once, and again after a pause or an absence. */
  #prompt() {
    const { game, moment, canAct, due, log, view } = this.table;
    const occasion = `${moment} ${due?.away}`;
    if (view.status === "paused") this.#prompted = "";
    if (!game || !canAct || this.#prompted === occasion) return;
    const { event } = log.at(-1) ?? {};
    const { roller, rolled, dice } = game.hand;
    const wasRollTold =
      this.#prompted &&
      event?.type === "entry" &&
      event.entry.roll &&
      roller === game.player &&
      dice.length === rolled.length;
    this.#prompted = occasion;
    speak(...(wasRollTold ? [] : [this.status]), ...this.moveList);
  }

  #mainButtons() {
    const { table } = this;
    const main = { class: "primary wide", "data-focus": true };
    const backs = backButtons(table);
    if (table.view.status === "paused")
      return [commandButton(table, t("web-resume"), { type: "resume" }, { props: main }), ...backs];
    if (table.mine.length === 0) return [h("p", { class: "wide" }, t("web-watching"))];
    const moves = this.#chooser?.buttons(this.#marksAt(table.moment)).filter(Boolean) ?? [];
    const label =
      table.mine.length > 1 && table.due ? t("web-roll-for", { name: nameOf(table, table.due.colour) }) : t("web-roll");
    // A screen reader tells each change of `aria-disabled`, so a button that must wait only looks so.
    const isWaiting = !table.canAct || table.game?.expects !== "roll";
    return [
      ...(moves.length > 0
        ? moves
        : [button(label, () => this.#roll(), { ...main, "data-key": "roll", "data-waiting": isWaiting })]),
      ...backs,
    ];
  }

  draw() {
    const { table } = this;
    const { game, view } = table;
    this.node.hidden = view.status === "waiting" || view.status === "over";
    if (this.#automated !== table.moment) this.#automated = "";
    const automatic = this.#automated ? undefined : this.#automatic();
    if (automatic) {
      this.#automated = table.moment;
      this.#chain.rest.shift();
      this.#chain.after++;
      queueMicrotask(() => table.act(automatic));
    }
    const isMoveDue = table.link === "online" && !!table.due && game?.expects === "move";
    if (isMoveDue && (automatic || !table.canAct)) this.#chooser?.hold();
    else this.#chooser?.offer(isMoveDue ? game : undefined);
    const { choices = [], stuck = [] } = (table.canAct && !automatic && game) || {};
    this.#stage?.say(this.status);
    const notes = [...(this.#chooser?.why ?? []), this.#note.moment === table.moment && this.#note.text];
    patch(
      this.#actions,
      this.#mainButtons(),
      notes.map((text) => text && h("p", { class: "note wide" }, text)),
      choices.length > 1 &&
        view.settings.hints &&
        button(t("web-hint"), () => this.#hint(), { class: "quiet", "data-key": "hint" }),
      choices.length > 0 &&
        stuck.length > 0 &&
        more(t("web-why-stuck"), list([...new Set(stuck.map(({ text }) => text))])),
    );
    // Someone who has just sat down was a spectator a moment ago, with the focus on the heading.
    if (document.activeElement === this.node.querySelector("h2") && table.canAct && !this.#prompted) focusOn(this.node);
    if (!automatic) this.#prompt();
  }
}
