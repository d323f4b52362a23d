// Firefox and WebKit, as the system's packages have them, behind the few calls that both can do.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import WebSocket from "ws";
import { freePort, ROOT, until } from "./server.js";

/** A browser: `open(url)`, `run(function, argument)` in the page, `click(selector)` with the mouse, and `close()`. */
export const BROWSERS = { Firefox: firefox, WebKit: webkit };

function find(what, folders, names) {
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(path, `${what} is not installed; tests/prepare sees to it`);
  return path;
}

/** A headless Firefox, driven by the WebDriver BiDi protocol, which it speaks with no driver program. */
async function firefox() {
  const binary = process.env.FIREFOX ?? find("Firefox", process.env.PATH.split(delimiter), ["firefox-esr", "firefox"]);
  const { port, home, close } = await start(({ port, home }) => {
    // With no name resolved, it reaches nothing but the loopback addresses that it is given.
    const preferences = ['user_pref("network.dns.disabled", true);', 'user_pref("network.proxy.type", 0);'];
    writeFileSync(join(home, "user.js"), preferences.join("\n"));
    return [binary, "--headless", "--no-remote", "--profile", home, `--remote-debugging-port=${port}`];
  });
  await until("Firefox", () => existsSync(join(home, "WebDriverBiDiServer.json")));
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  await once(socket, "open");
  const replies = new EventEmitter();
  socket.on("message", (text) => replies.emit(`reply ${JSON.parse(text).id}`, JSON.parse(text)));

  let asked = 0;
  const ask = async (method, params) => {
    const id = ++asked;
    socket.send(JSON.stringify({ id, method, params }));
    const [reply] = await once(replies, `reply ${id}`, { signal: AbortSignal.timeout(60_000) });
    assert.equal(reply.type, "success", `Firefox, ${method}: ${reply.error} ${reply.message}`);
    return reply.result;
  };
  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });

  const run = async (action, argument) => {
    const expression = `(async () => JSON.stringify((await (${action})(${JSON.stringify(argument ?? null)})) ?? null))()`;
    const reply = await ask("script.evaluate", { expression, target: { context }, awaitPromise: true });
    assert.equal(reply.type, "success", reply.exceptionDetails?.text);
    return JSON.parse(reply.result.value);
  };
  return {
    open: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    run,
    click: async (selector) =>
      ask("input.performActions", { context, actions: clickAt(await run(middleOf, selector)) }),
    close,
  };
}

/** A click, as both protocols spell it. */
function clickAt(point) {
  const button = 0;
  const actions = [
    { type: "pointerMove", ...point },
    { type: "pointerDown", button },
    { type: "pointerUp", button },
  ];
  return [{ type: "pointer", id: "mouse", actions }];
}

/** Runs in the page: scrolls to an element, and gives the point to click. */
function middleOf(selector) {
  const element = document.querySelector(selector);
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Starts the command that is made from a free port and an empty home folder. */
async function start(command) {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "cubilete-other-browser-"))];
  const [program, ...args] = command({ port, home });
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "en_GB.UTF-8", NO_AT_BRIDGE: "1" };
  // In a process group of its own, so that all that it starts ends with it, however the tests end.
  const child = spawn(program, args, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  child.unref();
  const end = () => process.kill(-child.pid);
  process.once("exit", end);
  const exited = once(child, "exit");
  const close = async () => {
    process.off("exit", end);
    child.ref();
    end();
    await exited;
    // The browser's other processes may still be writing there for a moment.
    await rm(home, { recursive: true, force: true, maxRetries: 20 });
  };
  return { port, home, close };
}

/** WebKitGTK's own small browser, on a screen that is not shown, driven by the WebDriver protocol. */
async function webkit() {
  const libraries = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name))];
  const binary = find("WebKit", libraries, ["webkit2gtk-4.1/MiniBrowser", "webkit2gtk-4.0/MiniBrowser"]);
  const bus = join(ROOT, "tests/browser/support/session-bus.conf");
  const wrappers = ["xvfb-run", "--auto-servernum", "dbus-run-session", `--config-file=${bus}`, "--"];
  const { port, close } = await start(({ port }) => [...wrappers, "WebKitWebDriver", `--port=${port}`]);

  const ask = async (path, body, method = "POST") => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    assert(reply.ok, `WebKit, ${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  await until("WebKit's driver", () => ask("/status", undefined, "GET").catch(() => false));
  const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
  const session = `/session/${(await ask("/session", { capabilities: { alwaysMatch } })).sessionId}`;

  const run = (action, argument) =>
    ask(`${session}/execute/sync`, { script: `return (${action})(arguments[0])`, args: [argument ?? null] });
  return {
    open: (url) => ask(`${session}/url`, { url }),
    run,
    click: async (selector) => ask(`${session}/actions`, { actions: clickAt(await run(middleOf, selector)) }),
    close: () => ask(session, undefined, "DELETE").finally(close),
  };
}
