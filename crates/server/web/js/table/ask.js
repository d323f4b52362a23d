// The command box: the questions and typed moves of the terminal's plain mode. The server understands them.

/** @import { Answer } from "../wire.js" */
/** @import { Play } from "./play.js" */
/** @import { Table } from "./table.js" */
import { speak, speakAside, takeLastSaid } from "../announce.js";
import { form, h, list } from "../dom.js";
import { textField } from "../widgets.js";
import { t } from "../words.js";
import { Panel } from "./panel.js";

/** @param {Table} table @param {Play} play */
export function askPanel(table, play) {
  /** @type {string[]} */
  let answer = [];

  /** Why a roll or a move must wait. */
  const whyNotNow = () => (table.view.status === "paused" ? t("web-paused") : `${t("web-not-now")} ${play.status}`);

  /** Gives the answer, or throws the refusal. @param {string} text @returns {Promise<string[]>} */
  const ask = async (text) => {
    const { moment, game } = table;
    const lastSaid = takeLastSaid();
    // An empty line needs no server to be understood as a roll, or as the move that the coach has just questioned.
    const known = text === "" && (game?.expects === "roll" ? "roll" : play.questioned);
    /** @type {Answer} */
    const { sentences, action, following, again } = known
      ? { sentences: [], action: known, following: [], again: false }
      : await table.get("/ask", { body: { text }, token: table.token });
    if (!action) return again ? lastSaid : sentences;
    // A number means a move of the list that I heard, not of one that came since.
    if (!table.canAct || moment !== table.moment) throw new Error(whyNotNow());
    await play.choose([action, ...following].join(" "));
    return [];
  };

  /** @param {(name: string) => string} field @param {HTMLFormElement} node */
  const submit = async (field, node) => {
    const text = field("text");
    node.reset();
    try {
      answer = await ask(text);
      speak(...answer);
    } catch (refusal) {
      answer = [/** @type {Error} */ (refusal).message];
      speakAside(...answer, ...play.moveList);
    }
    panel.draw();
  };

  const content = () => [
    form(
      { class: "entry" },
      submit,
      textField(t("web-ask-label"), { name: "text", autocapitalize: "none" }),
      h("button", {}, t("web-ask-button")),
    ),
    answer.length > 0 ? list(answer, { class: "answer" }) : h("p", { class: "soft" }, t("web-ask-help")),
  ];
  /** @type {Panel} */
  const panel = new Panel(t("web-ask"), content, () => !!table.game);
  return panel;
}
