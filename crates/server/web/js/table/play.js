// What a player does in a turn: the roll button, the moves, a hint, and the reasons why a piece cannot move.

/** @import { Choice, Hint, Sentences } from "../wire.js" */
/** @import { Stage } from "../board/stage.js" */
/** @import { Table } from "./table.js" */
import { attempt, speak } from "../announce.js";
import { Chooser } from "../board/chooser.js";
import { button, h, list, patch } from "../dom.js";
import { settings } from "../settings.js";
import { more } from "../widgets.js";
import { t } from "../words.js";
import { clock } from "./clock.js";
import { commandButton } from "./commands.js";
import { nameOf } from "./players.js";

export class Play {
  #strip = h("div");
  #actions = h("div", { class: "actions" });
  /**
   * What the coach has said about this moment only, and of which moves.
   * @type {{moment: string, text: string, marks: Record<string, "hinted" | "warned">}}
   */
  #note = { moment: "", text: "", marks: {} };
  /** The last moment at which the turn was announced, and played if that is automatic. */
  #prompted = "";
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Chooser | undefined} */
  #chooser;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.node = h(
      "section",
      { class: "felt" },
      h("h2", { class: "unseen" }, t("web-turn")),
      this.#strip,
      this.#actions,
      clock(table),
    );
    // A key held down would roll and then make the first move.
    this.node.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  /** @param {Stage} stage */
  useStage(stage) {
    this.#stage = stage;
    this.#chooser = new Chooser(
      stage.board,
      (choice) => this.#choose(choice),
      () => this.draw(),
    );
    this.#strip.replaceChildren(stage.strip);
    stage.tray.node.addEventListener("click", () => this.#roll());
  }

  #roll() {
    if (this.table.game?.expects === "roll") this.table.act("roll");
  }

  /** @param {string} moment */
  #marksAt(moment) {
    return this.#note.moment === moment ? this.#note.marks : {};
  }

  /** @param {string} moment @param {string} text @param {string} action @param {"hinted" | "warned"} mark */
  #remark(moment, text, action, mark) {
    this.#note = { moment, text, marks: { ...this.#marksAt(moment), [action]: mark } };
    speak(text);
    this.draw();
    this.#actions.querySelector(".note:last-of-type")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Choice} choice */
  async #choose({ action }) {
    const { table } = this;
    const { moment } = table;
    if (settings.warn && table.view.settings.hints && !this.#marksAt(moment)[action]) {
      /** @type {Sentences | undefined} */
      const warning = await attempt(() => table.get("/warning", { token: table.token, query: { move: action } }));
      if (warning?.sentences.length)
        return this.#remark(moment, `${warning.sentences.join(" ")} ${t("web-choose-again")}`, action, "warned");
    }
    if (moment === table.moment) await table.act(action);
  }

  async #hint() {
    const { moment, token } = this.table;
    /** @type {Hint[] | undefined} */
    const hints = await attempt(() => this.table.get("/hints", { token }));
    if (!hints?.[0]) return;
    this.#remark(moment, hints[0].text, hints[0].action, "hinted");
    this.#chooser?.preview(hints[0].action);
  }

  /** Says what is due from me, once, and again after a pause or an absence; and does it if I asked for that. */
  #prompt() {
    const { game, moment, canAct, due } = this.table;
    const occasion = `${moment} ${due?.away}`;
    if (this.table.view.status === "paused") this.#prompted = "";
    if (!game || !canAct || this.#prompted === occasion) return;
    this.#prompted = occasion;
    const { expects, choices, status } = game;
    const automatic =
      expects === "roll" ? settings.autoRoll && "roll" : settings.autoMove && choices.length === 1 && choices[0].action;
    if (automatic && !due?.away) queueMicrotask(() => this.table.act(automatic));
    else speak(status, ...choices.map(({ text }, index) => `${index + 1}: ${text}.`));
  }

  #mainButtons() {
    const { table } = this;
    const main = { class: "primary wide", "data-focus": true };
    const backs = table.mine.map((colour) =>
      commandButton(
        table,
        t("web-back", { name: nameOf(table, colour) }),
        { type: "back" },
        { token: table.tokenOf(colour), props: { class: "wide" } },
      ),
    );
    if (table.view.status === "paused")
      return [commandButton(table, t("web-resume"), { type: "resume" }, { props: main }), ...backs];
    if (table.mine.length === 0) return [h("p", { class: "wide" }, t("web-watching"))];
    const moves = this.#chooser?.buttons(this.#marksAt(table.moment)).filter(Boolean) ?? [];
    const label =
      table.mine.length > 1 && table.due ? t("web-roll-for", { name: nameOf(table, table.due.colour) }) : t("web-roll");
    return [
      ...(moves.length > 0
        ? moves
        : [button(label, () => this.#roll(), { ...main, "data-key": "roll", "aria-disabled": !table.canAct })]),
      ...backs,
    ];
  }

  draw() {
    const { table } = this;
    const { game, view } = table;
    this.node.hidden = view.status === "waiting" || view.status === "over";
    const { choices = [], stuck = [] } = (table.canAct && game) || {};
    this.#chooser?.offer(choices, stuck);
    this.#stage?.say(view.status === "paused" ? t("web-paused") : (game?.status ?? ""));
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
    this.#prompt();
  }
}
