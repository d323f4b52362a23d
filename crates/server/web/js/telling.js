// Which form of a sentence a listener gets. A player of one colour is "you"; people who share a device have names.

/** @import { Colour, Line, View } from "./wire.js" */
import { settings } from "./settings.js";

/** @param {Line} line @param {Colour[]} mine */
function formFor(line, mine) {
  return line.personal.find(({ colour }) => mine.length === 1 && mine[0] === colour) ?? line;
}

/** The sentence to show to someone who plays these colours. @param {Line} line @param {Colour[]} mine */
export function textFor(line, mine) {
  return formFor(line, mine).text;
}

/** What is due, to show to someone who plays these colours. @param {View} view @param {Colour[]} mine */
export function statusFor({ status, offer, player }, mine) {
  return offer && mine.length === 1 && mine[0] === player ? offer.status : status;
}

/**
 * What to speak to someone who plays these colours, in the detail that they chose: `Line::spoken` in the table crate.
 * @param {Line[]} lines @param {Colour[]} mine
 */
export function heard(lines, mine) {
  // Nothing affects a spectator, who still came to hear the game.
  const detail = settings.detail === "mine" && mine.length === 0 ? "brief" : settings.detail;
  const words = (/** @type {Line} */ line) => {
    const { concerns, notable, cue } = line;
    const isOwn = mine.includes(concerns[0]);
    const affectsMe = concerns.length === 0 || concerns.some((colour) => mine.includes(colour));
    const isWanted = affectsMe || detail === "full" || (detail === "brief" && notable);
    if (!isWanted || (isOwn && cue?.type === "turn")) return "";
    return formFor(line, mine)[isOwn || (detail === "full" && mine.length > 0) ? "short" : "text"];
  };
  return lines.map(words).filter(Boolean);
}
