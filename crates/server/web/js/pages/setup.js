// Setting up a table. The rules live in the address, which is how they are shared and how they survive a reload.

import { attempt, complain } from "../announce.js";
import { gameInfo, outline } from "../api.js";
import { Board } from "../board/board.js";
import { token } from "../board/marks.js";
import { button, h, patch } from "../dom.js";
import { change, settings } from "../settings.js";
/** @import { Colour, GameInfo, Outline } from "../wire.js" */
/** @import { Rules } from "./house-rules.js" */
import { pageLink, pagePath, pageQuery } from "../site.js";
import { BOT_PACES, tableOptions } from "../table/options.js";
import { openTable } from "../table/seats.js";
import { card, heading, more, once, radios, roleOptions, ruleSheet, select, textField } from "../widgets.js";
import { t } from "../words.js";
import { nameOfRules, usualRules } from "./house-rules.js";
import { everyOption, keepAndShare, mottoChoice, presets, upFront } from "./rules-form.js";

class Setup {
  node = h("div", { class: "stack" });
  picture = h("div", { class: "picture" });
  #players = Infinity;
  /** Who plays each colour, where it is not a person. @type {Partial<Record<Colour, string>>} */
  #roles = {};
  #name = settings.name;
  #options = { public: false, chat: true, hints: true, clock_seconds: 0, pace_ms: BOT_PACES[settings.pace] };
  /** The last change of rules; each waits for the one before. @type {Promise<unknown>} */
  #changing = Promise.resolve();
  #unanswered = 0;

  /** @param {GameInfo} info @param {Outline} outline */
  constructor(info, outline) {
    this.info = info;
    this.outline = outline;
    this.#take(outline);
    this.#draw();
  }

  /** @param {Outline} outline */
  #take(outline) {
    this.outline = outline;
    const board = new Board(outline.shape);
    board.show({ ...outline.start, players: [] });
    this.picture.replaceChildren(board.node);
    history.replaceState(null, "", pageLink(pagePath(), outline.query));
  }

  get #seats() {
    const { seatings } = this.outline;
    return seatings.find((colours) => colours.length >= this.#players) ?? seatings[seatings.length - 1];
  }

  get #motto() {
    return String(this.outline.query.motto ?? "");
  }

  /** @param {Rules} changes Options, or the motto. */
  #setRules = (changes) => {
    this.#unanswered++;
    this.#changing = this.#changing.then(async () => {
      const fresh = await attempt(() =>
        outline(this.info.form.game, { ...this.outline.rules, motto: this.#motto, ...changes }),
      );
      if (fresh) this.#take(fresh);
      this.#unanswered--;
      this.#draw();
    });
  };

  #create = once(async () => {
    await this.#changing;
    const seats = Object.fromEntries(this.#seats.map((colour) => [colour, this.#roles[colour] ?? "human"]));
    const people = this.#seats.filter((colour) => seats[colour] === "human");
    const name = this.#name.trim();
    if (name) change({ name });
    const { rules } = this.outline;
    const table = {
      game: this.info.form.game,
      rules,
      seats,
      motto: this.#motto || undefined,
      wait_for_host: people.length > 1,
      ...this.#options,
    };
    // Alone among bots, a colour is name enough; among people, the waiting room asks for one.
    const sitter = people.length === 0 ? "" : name || (people.length === 1 ? t("colour", { colour: people[0] }) : "");
    await attempt(() => openTable(table, sitter));
  });

  /** @param {() => unknown} edit */
  #edit(edit) {
    edit();
    this.#draw();
  }

  #whoPlays() {
    const counts = this.outline.seatings.map(({ length }) => ({ value: length, label: String(length) }));
    const seat = (/** @type {Colour} */ colour) => {
      const set = (/** @type {string} */ role) => this.#edit(() => Object.assign(this.#roles, { [colour]: role }));
      const choice = select(roleOptions(this.info.levels), this.#roles[colour] ?? "human", set);
      return h(
        "label",
        { class: "field", "data-key": colour },
        token(colour),
        h("b", {}, t("colour", { colour })),
        choice,
      );
    };
    const setCount = (/** @type {number} */ count) => this.#edit(() => (this.#players = count));
    return card(
      t("web-who-plays"),
      {},
      textField(t("web-your-name"), {
        value: settings.name,
        maxlength: 40,
        autocomplete: "given-name",
        oninput: (event) => (this.#name = event.target.value),
      }),
      upFront(this.info, this.outline.rules, this.#setRules),
      counts.length > 1 && radios(t("web-how-many"), counts, this.#seats.length, setCount),
      h("fieldset", {}, h("legend", {}, t("web-seats")), this.#seats.map(seat)),
    );
  }

  #draw() {
    // Drawing now would undo a choice that the server has not yet answered.
    if (this.#unanswered > 0) return;
    const { info } = this;
    const { rules, sheet, summary, query } = this.outline;
    patch(
      this.node,
      this.#whoPlays(),
      card(
        t("web-rules-are", { summary: nameOfRules(info.form.game, rules) ?? summary }),
        { "data-key": "rules" },
        presets(info, rules, this.#setRules),
        mottoChoice(info, this.#motto, (motto) => this.#setRules({ motto })),
        h(
          "div",
          {},
          everyOption(info, rules, this.#setRules),
          more(t("web-read-rules"), ruleSheet(sheet, "h3")),
          keepAndShare(info, rules, query, () => this.#draw()),
          more(
            t("web-table-options"),
            tableOptions(this.#options, (changes) => this.#edit(() => Object.assign(this.#options, changes))),
          ),
        ),
      ),
      button(t("web-create"), this.#create, { class: "primary big" }),
    );
  }
}

/** @param {HTMLElement} main @param {string} game */
export async function open(main, game) {
  const linked = pageQuery();
  const query = Object.keys(linked).length > 0 ? linked : (usualRules(game)?.rules ?? {});
  // A link with rules that cannot be says why, and leaves the standard ones to begin from.
  const [info, shared] = await Promise.all([gameInfo(game), attempt(() => outline(game, query))]);
  const setup = new Setup(info, shared ?? (await outline(game)));
  if (shared?.faults.length) complain(shared.faults.join(" "));
  main.className = "setup";
  main.append(heading(t("web-new-table", { game: info.form.title })), setup.node, setup.picture);
}
