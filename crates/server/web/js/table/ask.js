// The command box: the questions and typed moves of the terminal's plain mode. The server understands them.

/** @import { Answer } from "../wire.js" */
/** @import { History } from "./history.js" */
/** @import { Table } from "./table.js" */
import { speak } from "../announce.js";
import { form, h, list } from "../dom.js";
import { textField } from "../widgets.js";
import { t } from "../words.js";
import { Panel } from "./panel.js";

/** @param {Table} table @param {History} history */
export function askPanel(table, history) {
  /** @type {string[]} */
  let answer = [];

  /** @param {string} text @returns {Promise<string[]>} */
  const ask = async (text) => {
    const { moment, game } = table;
    /** @type {Answer} */
    const { sentences, action, again } =
      text === "" && game?.expects === "roll"
        ? { sentences: [], action: "roll", again: false }
        : await table.get("/ask", { body: { text: text || "?" }, token: table.token });
    if (again) return history.last();
    if (!action) return sentences;
    // A number means a move of the list that I heard, not of one that came since.
    if (!table.canAct || moment !== table.moment) return [t("web-not-now")];
    table.act(action);
    return [];
  };

  /** @param {(name: string) => string} field @param {HTMLFormElement} node */
  const submit = async (field, node) => {
    const text = field("text");
    node.reset();
    answer = await ask(text).catch((error) => [error.message]);
    speak(...answer);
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
