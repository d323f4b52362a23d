// Buttons for the table's commands. The server lists those that may be given now, and only those are drawn.

/** @import { Props } from "../dom.js" */
/** @import { Colour, Command, CommandKind, Done } from "../wire.js" */
/** @import { Table } from "./table.js" */
import { button } from "../dom.js";

/** What marks a control as giving a command, about a seat if it names one. @param {CommandKind} type @param {Colour} [colour] */
export function gives(type, colour) {
  return { "data-command": colour ? `${type} ${colour}` : type };
}

/**
 * @typedef {object} Options
 * @property {string | false} [question] Asked first.
 * @property {string} [token] Whose command it is, where several people share this device.
 * @property {(done: Done) => void} [done]
 * @property {Props} [props]
 */

/**
 * The button for a command, or nothing if it may not be given.
 * @param {Table} table @param {string} label @param {Command} command @param {Options} [options]
 */
export function commandButton(table, label, command, { question, token, done, props } = {}) {
  const colour = "colour" in command ? command.colour : undefined;
  const giver = table.giver(command.type, colour, token);
  const give = async () => {
    const reply = (!question || confirm(question)) && (await table.command(command, giver));
    if (reply) done?.(reply);
  };
  return !!giver && button(label, give, { "data-key": label, ...gives(command.type, colour), ...props });
}
