// Setting up a table. The rules are in the address, which is how they are shared; the rest is in the history entry.

/** @import { GameInfo, PlanView } from "../wire.js" */
import { attempt } from "../announce.js";
import { gameInfo } from "../api.js";
import { openingPicture } from "../board/board.js";
import { button, h, patch } from "../dom.js";
import { keepPlace, keptPlace } from "../place.js";
import { change, settings } from "../settings.js";
import { hasServer, pageLink, pagePath, pageSignal } from "../site.js";
import { asTexts } from "../store.js";
import { tableOptions } from "../table/options.js";
import { openDeviceTable, openTable } from "../table/seats.js";
import { card, heading, more, once, ruleSheet, toggle } from "../widgets.js";
import { t } from "../words.js";
import { askForServer } from "./afar.js";
import { Forecast } from "./forecast.js";
import { complainOfLink, wantedRules } from "./house-rules.js";
import { askPlan, PlanEditor } from "./plan.js";
import { People } from "./players-form.js";
import { everyOption, keepAndShare, keptName, mottoChoice, presets, settledRules } from "./rules-form.js";

class Setup {
  node = h("div", { class: "stack" });
  picture = h("div", { class: "picture" });
  /** The rules of the board in the picture. */
  #pictured = "";

  /** @param {GameInfo} info @param {PlanView} view */
  constructor(info, view) {
    const { names = [settings.name], isTogether = !hasServer } = keptPlace();
    const draw = () => this.#draw();
    this.info = info;
    this.editor = new PlanEditor(info.form.game, view, draw);
    this.people = new People(this.editor, { names: asTexts(names), isTogether }, draw);
    this.forecast = new Forecast(info.form.game, draw);
    addEventListener("settings", draw, { signal: pageSignal() });
    draw();
  }

  #create = once(async () => {
    const view = await settledRules(this.editor);
    if (!view) return;
    const { people } = this;
    const { colours } = people;
    const name = people.nameOf(colours[0]);
    if (name && !people.areAllNamed) change({ name });
    if (people.areOnDevice) {
      const names = Object.fromEntries(colours.map((colour) => [colour, people.nameOf(colour)]));
      return attempt(() => openDeviceTable(view.table, names));
    }
    // Alone among bots, a colour is name enough; among people, the waiting room asks for one.
    const unnamed = colours.length === 1 ? t("colour", { colour: colours[0] }) : "";
    return attempt(() => openTable(view.table, colours.length > 0 ? name || unnamed : ""));
  });

  #options() {
    const { editor, people } = this;
    const { hints = false, practice = false } = editor.view.table;
    const chosen = { ...editor.view.choices.table, hints };
    return more(
      t(people.areOnDevice ? "web-device-options" : "web-table-options"),
      toggle(t("web-practice"), practice, (practice) => editor.setOptions({ practice }), t("web-practice-help")),
      tableOptions(chosen, (changes) => editor.setOptions(changes), people.areOnDevice),
    );
  }

  #lastStep() {
    const { editor, people } = this;
    if (people.needServer && editor.refused.size === 0)
      return card(
        t("web-play-afar"),
        {},
        askForServer(t("web-go"), pagePath(), () => editor.view.outline.query),
      );
    return button(t(people.areOnDevice ? "web-start" : "web-create"), this.#create, { class: "primary big" });
  }

  #drawPicture() {
    const { outline } = this.editor.view;
    if (this.#pictured === JSON.stringify(outline.query)) return;
    this.#pictured = JSON.stringify(outline.query);
    this.picture.replaceChildren(openingPicture(outline));
  }

  #draw() {
    const { info, editor, people } = this;
    if (editor.isBusy) return;
    const { choices, outline } = editor.view;
    const names = Array.from(people.names, (name) => name ?? "");
    keepPlace({ choices, names, isTogether: people.isTogether }, pageLink(pagePath(), outline.query));
    this.#drawPicture();
    patch(
      this.node,
      people.card(info),
      card(
        t("web-rules-are", { summary: keptName(info, outline) ?? outline.summary }),
        { "data-key": "rules" },
        presets(info, editor),
        mottoChoice(info, editor),
        h(
          "div",
          {},
          everyOption(info, editor),
          more(t("web-read-rules"), ruleSheet(outline.sheet, "h3")),
          keepAndShare(info, editor),
          !people.needServer && this.#options(),
        ),
      ),
      !people.needServer && this.forecast.draw(choices),
      this.#lastStep(),
    );
  }
}

/** @param {HTMLElement} main @param {string} game */
export async function open(main, game) {
  const choices = keptPlace().choices ?? { rules: wantedRules(game) };
  const [info, view] = await Promise.all([gameInfo(game), askPlan(game, choices)]);
  const setup = new Setup(info, view);
  main.className = "setup";
  main.append(heading(t("web-new-table", { game: info.form.title })), setup.node, setup.picture);
  complainOfLink(view.outline.faults);
}
