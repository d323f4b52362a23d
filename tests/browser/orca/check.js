// Ten turns against a bot, by keyboard and under Orca. What the server says happened must be spoken, in order.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Server, until } from "../support/server.js";
import { Desktop, ORCA_LOG } from "./desktop.js";

const TURNS = 10;
/** A key cuts speech short, so the player waits this long for each word, and a while more for the animation. */
const [WORD, SETTLING] = [150, 1500];

const countWords = (sentences) => sentences.join(" ").split(/\s+/).length;

/** What Ana, who plays yellow, should hear of a line. */
function spokenToAna({ short, personal, cue }) {
  return cue?.type === "turn" && cue.colour === "yellow" ? "" : (personal[0]?.short ?? short);
}

/** Plays, and gives every sentence that should have been spoken. */
async function play(table, desktop) {
  const wanted = [];
  let heardUpTo = (await table.api()).started_seq;
  for (let turns = 0; ; ) {
    const { seq, scene } = await until("Ana's turn", async () => {
      const view = await table.api("?lang=en");
      return view.state.player === "yellow" && view;
    });
    const { events } = await table.api(`/log?lang=en&after=${heardUpTo}`);
    const lines = events.filter((logged) => logged.seq <= seq).flatMap((logged) => logged.lines ?? []);
    const { expects, choices, offer } = scene.view;
    // An only move may be played without being read out.
    const prompt = expects === "roll" ? [offer.status] : choices.length > 1 ? offer.move_list : [];
    const news = [...lines.map(spokenToAna).filter(Boolean), ...prompt];
    wanted.push(...news);
    heardUpTo = seq;
    await sleep(SETTLING);
    await desktop.settle();
    await sleep(WORD * countWords(news));
    turns += lines.filter(({ cue }) => cue?.type === "turn" && cue.colour === "yellow").length;
    if (turns >= TURNS) return wanted;
    if ((await table.api()).seq === seq) desktop.press("Return");
    await until("Enter to roll or move", async () => (await table.api()).seq > seq);
  }
}

const [browser, server, desktop] = [process.argv[2], new Server(), new Desktop()];
let wanted;
try {
  await server.start();
  const rules = { dice: 2, pieces_out: 1, first_player: "first-colour" };
  const more = { rules, pace_ms: 1100, wait_for_host: true };
  const table = await server.table("parchis", { yellow: "human", red: "casual" }, more);
  const { token } = await table.api("/join", { name: "Ana" }, table.hostToken);
  await desktop.start(browser, `${server.loopback}${table.path}#token=${token}`);
  await until("Ana's socket", async () => (await table.api()).presence.present.length > 0);
  await sleep(SETTLING);
  await desktop.settle();
  await table.api("/commands", { type: "start" }, token);
  wanted = await play(table, desktop);
} finally {
  await desktop.stop();
  await server.stop();
}

const all = desktop.said();
const said = all.slice(all.findIndex((text) => text.includes(wanted[0])));
let rest = said.join(" ");
const lost = wanted.filter((sentence) => {
  const at = rest.indexOf(sentence);
  // A sentence that is lost must not match its like in a later turn, so it may pass over only a few words.
  const isFound = at >= 0 && at < 150;
  if (isFound) rest = rest.slice(at + sentence.length);
  return !isFound;
});
const perTurn = Math.round(countWords(said) / TURNS);
console.log(
  `${browser}: ${wanted.length - lost.length} of ${wanted.length} sentences in order, ${perTurn} words a round`,
);
console.log(`Orca's log is ${ORCA_LOG}`);
assert.deepEqual(lost, [], "lost or out of order");
assert.deepEqual(
  said.filter((text) => /grayed|percent/.test(text)),
  [],
  "noise between the sentences",
);
