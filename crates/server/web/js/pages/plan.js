// A set-up that is being edited. The service makes each edit, so this holds no rule and no default.

/** @import { Choices, Edit, PlanView } from "../wire.js" */
import { clearComplaint, complain, messageOf } from "../announce.js";
import { isRefusal, request } from "../api.js";
import { settings } from "../settings.js";

/** @param {string} game @param {Partial<Choices>} choices @param {Edit} [edit] @returns {Promise<PlanView>} */
export function askPlan(game, choices, edit) {
  return request(`/web/games/${encodeURIComponent(game)}/plan`, { body: { choices, edit, pace: settings.pace } });
}

/** @typedef {Extract<Edit, {text: string}>} TypedEdit */

export class PlanEditor {
  /**
   * By field, what was typed and has not been taken. It stays on show, with the reason, and holds up the table.
   * @type {Map<string, {edit: TypedEdit, problem: string, isInvalid: boolean}>}
   */
  refused = new Map();
  /** The last request, and whether it and all that it waited for were carried out. */
  #queue = Promise.resolve(true);
  #unanswered = 0;

  /** @param {string} game @param {PlanView} view @param {() => void} changed */
  constructor(game, view, changed) {
    this.game = game;
    this.view = view;
    this.changed = changed;
  }

  /** Drawing while this holds would undo a choice that has not been answered yet. */
  get isBusy() {
    return this.#unanswered > 0;
  }

  /** @param {() => Promise<PlanView>} ask @param {(error: unknown) => void} [failed] */
  #enqueue(ask, failed = complain) {
    clearComplaint();
    const earlier = this.isBusy ? this.#queue : Promise.resolve(true);
    this.#unanswered++;
    this.#queue = earlier.then(async (isSound) => {
      try {
        this.view = await ask();
        return isSound;
      } catch (error) {
        failed(error);
        return false;
      } finally {
        this.#unanswered--;
        this.changed();
      }
    });
    return this.#queue;
  }

  /** Makes an edit that was picked. If it fails, its control goes back to what holds. @param {Edit} edit */
  pick(edit) {
    return this.#enqueue(async () => {
      const view = await askPlan(this.game, this.view.choices, edit);
      if (edit.type === "preset" || edit.type === "rules") this.refused.clear();
      if (edit.type === "motto") this.refused.delete("motto");
      return view;
    });
  }

  /** Makes an edit that was typed. @param {TypedEdit} edit */
  type(edit) {
    const field = edit.type === "option" ? edit.name : edit.type;
    return this.#enqueue(
      () => {
        this.refused.delete(field);
        return askPlan(this.game, this.view.choices, edit);
      },
      (error) => {
        const problem = messageOf(error);
        this.refused.set(field, { edit, problem, isInvalid: isRefusal(error, "invalid") });
      },
    );
  }

  /** @param {Partial<Choices["table"] & Pick<Choices, "practice">>} changes */
  setOptions({ practice, ...table }) {
    return this.#enqueue(() => {
      const { choices } = this.view;
      return askPlan(this.game, {
        ...choices,
        practice: practice ?? choices.practice,
        table: { ...choices.table, ...table },
      });
    });
  }

  /** The set-up once every edit is answered, or nothing if it is not what the page was showing. */
  async settle() {
    // A phone leaves the focus in a field when a button is tapped, and so has not yet reported its text.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    for (const { edit } of [...this.refused.values()]) this.type(edit);
    // Asking once more brings in the pace, which may have been changed in the settings.
    return (await this.setOptions({})) ? this.view : undefined;
  }
}
