// A desktop with Orca and a browser on it. scripts/orca-check gives it a display, a bus and a home folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const ORCA_LOG = join(homedir(), "orca.log");

/** Each browser's command, with no first-run pages and no network but this machine's. */
const BROWSERS = {
  chromium: (profile) => [
    "chromium",
    `--user-data-dir=${profile}`,
    ...["--force-renderer-accessibility", "--no-first-run", "--no-sandbox", "--test-type", "--disable-gpu"],
    ...["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--password-store=basic"],
  ],
  firefox: (profile) => {
    const preferences = {
      "browser.aboutwelcome.enabled": false,
      "browser.preonboarding.enabled": false,
      "browser.shell.checkDefaultBrowser": false,
      "browser.startup.homepage_override.mstone": "ignore",
      "datareporting.policy.dataSubmissionEnabled": false,
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "termsofuse.bypassNotification": true,
    };
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, "user.js"), lines.join("\n"));
    return ["firefox-esr", "--no-remote", "--profile", profile];
  },
};

export class Desktop {
  #programs = [];

  async #run(seconds, program, ...args) {
    this.#programs.push(spawn(program, args, { stdio: ["ignore", "ignore", "inherit"] }));
    await sleep(1000 * seconds);
  }

  async start(browser, address) {
    if (!BROWSERS[browser]) throw new Error(`"${browser}" is not one of ${Object.keys(BROWSERS).join(", ")}`);
    // Speech into a null sink takes its real time, so Orca queues and interrupts as it does for a listener.
    const sound = ["module-null-sink", "module-native-protocol-unix"].map((module) => `--load=${module}`);
    await this.#run(1, "pulseaudio", "-n", "--exit-idle-time=-1", ...sound);
    await this.#run(1, "/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1");
    await this.#run(1, "speech-dispatcher", "--run-single", "--timeout", "0");
    await this.#run(1, "openbox");
    // The fastest voice, as practised listeners have it.
    const voices = { default: { rate: 100 }, uppercase: {}, hyperlink: {}, system: {} };
    // Reading the whole page as it loads would carry the focus away.
    const [folder, general] = [
      join(homedir(), ".local/share/orca"),
      { sayAllOnLoad: false, voices, profile: ["Default", "default"] },
    ];
    mkdirSync(folder, { recursive: true });
    const settings = { general, profiles: { default: general }, pronunciations: {}, keybindings: {} };
    writeFileSync(join(folder, "user-settings.conf"), JSON.stringify(settings));
    await this.#run(8, "orca", "--debug-file", ORCA_LOG);
    const profile = join(homedir(), "profile");
    mkdirSync(profile);
    await this.#run(15, ...BROWSERS[browser](profile), address);
  }

  /** Waits until Orca has dealt with every event, which on a busy machine can take long. */
  async settle() {
    for (let size; size !== statSync(ORCA_LOG).size; await sleep(1500)) size = statSync(ORCA_LOG).size;
  }

  /** Presses keys, by their X names. */
  press(...keys) {
    execFileSync("xdotool", ["key", "--delay", "300", ...keys]);
  }

  async stop() {
    for (const program of this.#programs.splice(0).reverse()) {
      if (program.kill()) await Promise.race([once(program, "exit"), sleep(10_000, undefined, { ref: false })]);
      program.kill("SIGKILL");
    }
  }

  /** All that Orca said, in order. Its log is whole only once it has stopped. */
  said() {
    const texts = readFileSync(ORCA_LOG, "utf8").matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|$)/gms);
    return [...texts].map(([, text]) => text.replace(/\s+/g, " ").trim());
  }
}
