// The client in Firefox and in WebKit, which is Safari's engine. The other files test it in Chromium.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { FileHost, isKeptForOffline, networkCount } from "./support/app.js";
import { BROWSERS } from "./support/other-browsers.js";
import { MOVE, ROLL } from "./support/play.js";
import { Server, until } from "./support/server.js";

const [server, host] = [new Server(), new FileHost()];
before(() => Promise.all([server.start(), host.start()]));
after(() => Promise.all([server.stop(), host.stop()]));

const SETTINGS = { lang: "en", pace: "instant", autoRoll: false, autoMove: false, sound: false };

/** Waits for a function to give something in the page, which may meanwhile be replaced by another. */
const seen = (browser, what, look, argument) => until(what, () => browser.run(look, argument).catch(() => false));
const shown = (browser, selector) => seen(browser, selector, (it) => !!document.querySelector(it), selector);
const moment = (browser) => browser.run(() => document.querySelector("main").dataset.moment);
const drawn = (browser) =>
  browser.run(() => [...document.querySelectorAll(".piece[data-at]")].map((piece) => piece.dataset.at).sort());

/** Opens an address, and waits for its page. A driver may answer while the page before it is still there. */
async function open(browser, url) {
  await browser.run(() => {
    window.isBeingLeft = true;
  });
  await browser.open(url);
  await seen(browser, url, () => !window.isBeingLeft && !!document.querySelector("main h1"));
}

/** Opens an address, and leaves the settings that its next opening will have. */
async function firstVisit(browser, url) {
  await open(browser, url);
  await browser.run((settings) => localStorage.setItem("cubilete.1.settings", settings), JSON.stringify(SETTINGS));
}

/** Presses the button with these words, within a part of the page. */
function press(browser, within, words) {
  const look = ([within, words]) => {
    const buttons = [...document.querySelectorAll(`${within} button`)];
    const button = buttons.find((it) => it.textContent.trim() === words && it.offsetParent);
    button?.click();
    return !!button;
  };
  return seen(browser, words, look, [within, words]);
}

/** Rolls and moves with the mouse until so many moves are made, and waits to be asked again. */
async function play(browser, moves) {
  for (let made = 0; made < moves; ) {
    // Any sooner, and a click on the same spot would be ignored as the second half of a double click.
    await sleep(400);
    await shown(browser, `${ROLL}, ${MOVE}`);
    const before = await moment(browser);
    made += await browser.run((move) => Number(!!document.querySelector(move)), MOVE);
    await browser.click(`${ROLL}, ${MOVE}`);
    await until("the game to move on", async () => (await moment(browser)) !== before);
  }
  await shown(browser, `${ROLL}, ${MOVE}`);
}

/** Runs in the page: at this zoom, where the middle of each piece is on the painted board, in parts of its width. */
function measure(zoom) {
  document.documentElement.style.zoom = zoom;
  const pieces = [...document.querySelectorAll(".piece[data-at]")];
  const board = document.querySelector(".board svg > g").getBoundingClientRect();
  const middles = pieces.flatMap((piece) => {
    const { x, y, width, height } = piece.getBoundingClientRect();
    return [(x + width / 2 - board.x) / board.width, (y + height / 2 - board.y) / board.width];
  });
  document.documentElement.style.zoom = "";
  return middles;
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());

    for (const [game, seats] of [
      ["parchis", { yellow: "human", red: "casual" }],
      ["duodecim", { blue: "human", orange: "casual" }],
    ]) {
      test(`some turns of ${game} online, with the pieces on their squares at 150% zoom`, async () => {
        const table = await server.table(game, seats, game === "parchis" ? { rules: { pieces_out: 1 } } : {});
        await firstVisit(browser, server.loopback + table.path);
        await open(browser, server.loopback + table.path);
        await shown(browser, 'input[name="name"]');
        await browser.run(() => {
          const field = document.querySelector('input[name="name"]');
          field.value = "Ana";
          field.dispatchEvent(new Event("input", { bubbles: true }));
        });
        await press(browser, "main", "Take a seat");
        await play(browser, 4);
        const { stacks } = (await table.api("?lang=en")).scene.view;
        const wanted = stacks.flatMap(({ colour, place, count }) => Array(count).fill(`${colour} ${place}`));
        assert.deepEqual(await drawn(browser), wanted.sort());

        const [usual, zoomed] = [await browser.run(measure, 1), await browser.run(measure, 1.5)];
        assert.equal(usual.length, 2 * wanted.length);
        const furthest = Math.max(...usual.map((part, index) => Math.abs(part - zoomed[index])));
        assert(furthest < 0.005, `a piece moved by ${furthest} of the board`);
      });
    }

    test("some turns against a bot with no network, and the same game after a reload", async () => {
      await host.start();
      // WebKit never finishes installing a service worker whose page is left just as it starts.
      await firstVisit(browser, host.url);
      await seen(browser, "the app to be kept", isKeptForOffline, networkCount());
      await host.kill();
      await open(browser, host.url);
      await press(browser, '[data-game="duodecim"]', "Play against bots");
      await press(browser, '[data-game="duodecim"]', "Club bot");
      await play(browser, 7);
      const before = [await moment(browser), await drawn(browser)];
      assert(before[1].some((piece) => !piece.endsWith("reserve")));
      await open(browser, await browser.run(() => location.href));
      await shown(browser, `${ROLL}, ${MOVE}`);
      assert.deepEqual([await moment(browser), await drawn(browser)], before);
    });
  });
}
