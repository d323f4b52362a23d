// Loads the words, builds the frame that every page has, and opens the page that the address names.

/** @import { Words } from "./wire.js" */

import { liveRegion, messageOf, notices } from "./announce.js";
import { readyReply } from "./api.js";
import { cup } from "./board/dice.js";
import { useDefaults } from "./defaults.js";
import { button, focusOn, h } from "./dom.js";
import { returnToPlace } from "./place.js";
import { CHOICES, followLinkLanguage, settings } from "./settings.js";
import { settingsDialog } from "./settings-dialog.js";
import { address, goTo, hasApp, hasServer, isDocumentKept, leavePage, pageLink, pagePath } from "./site.js";
import { sleep } from "./sleep.js";
import { wakeSound } from "./sound.js";
import { ignoreDoubleTaps } from "./taps.js";
import { heading } from "./widgets.js";
import { t, useWords } from "./words.js";

/** @type {[RegExp, () => Promise<{open: (main: HTMLElement, name: string) => Promise<void>}>][]} */
const PAGES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/new\/([^/]+)$/, () => import("./pages/setup.js")],
  [/^\/learn\/([^/]+)$/, () => import("./pages/lesson.js")],
  [/^\/print\/([^/]+)$/, () => import("./pages/print.js")],
  [/^\/analyse\/([^/]+)$/, () => import("./coach/analysis.js")],
  [/^\/puzzles\/([^/]+)$/, () => import("./coach/puzzles.js")],
  [/^\/progress$/, () => import("./coach/progress.js")],
  [/^\/games\/?$/, () => import("./pages/my-games.js")],
  [/^\/about$/, () => import("./pages/about.js")],
  [/^\/t\/([^/]+)\/?$/, () => import("./table/page.js")],
  [/^\/t\/([^/]+)\/review$/, () => import("./pages/review.js")],
  [/^\/clubs\b\/?(.*)$/, () => import("./club/pages.js")],
];

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyLooks() {
  const { dataset } = document.documentElement;
  dataset.theme = settings.theme === "auto" ? (prefersDark.matches ? "dark" : "light") : settings.theme;
  dataset.text = settings.large ? "large" : "normal";
}

/** A server chooses by the request's headers; the app has only the files of each language. */
function wordsAddress() {
  const chosen = settings.lang === "auto" ? [] : [settings.lang];
  if (!hasApp) return address("/web/words", chosen[0] ? { lang: chosen[0] } : {});
  const wanted = [...chosen, ...navigator.languages.map((locale) => locale.split("-")[0].toLowerCase())];
  return readyReply("/web/words", wanted.find((code) => CHOICES.lang.some((known) => known === code)) ?? "en");
}

/** Without words nothing can be said, not even that the server is out of reach; so this asks until it answers. @returns {Promise<Words>} */
async function loadWords() {
  const reply = await fetch(wordsAddress()).catch(() => undefined);
  if (reply?.ok) return reply.json();
  await sleep(2000);
  return loadWords();
}

/** @param {HTMLElement} main */
async function openPage(main) {
  if (!hasApp && !hasServer) throw new Error(t("web-no-webassembly"));
  for (const [path, load] of PAGES) {
    const match = path.exec(pagePath());
    if (match) return (await load()).open(main, decodeURIComponent(match[1] ?? ""));
  }
  throw new Error(t("web-no-page"));
}

/** Shows the page that the address names, in place of any other, or else why it cannot be shown. */
async function showPage() {
  leavePage();
  const main = h("main", { tabindex: -1 });
  document.querySelector("main")?.replaceWith(main);
  try {
    await openPage(main);
  } catch (error) {
    main.className = "narrow";
    main.replaceChildren(
      heading(t("web-cannot-open")),
      h("p", {}, messageOf(error)),
      h(
        "p",
        { class: "row" },
        button(t("web-try-again"), () => (isDocumentKept ? showPage() : location.reload())),
        h("a", { class: "button", href: pageLink("/") }, t("web-home")),
      ),
    );
    focusOn(main);
  }
}

/** @param {MouseEvent} event */
function followLinkInPlace(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]:not([download])");
  if (!isDocumentKept || !(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  event.preventDefault();
  goTo(link.href);
}

/** A guest who came by the link to an online table or a club is spared the download. */
async function keepAppForOffline() {
  const isGuest = /^\/(t\/(?!local-)|clubs)/.test(pagePath());
  if (!hasApp || isGuest || !("serviceWorker" in navigator)) return;
  // Where the browser refuses, as in a private window, the app still works with a network.
  await (await import("./device/updates.js")).keepForOffline().catch(() => undefined);
}

async function start() {
  ignoreDoubleTaps();
  applyLooks();
  prefersDark.addEventListener("change", applyLooks);
  addEventListener("settings", applyLooks);
  // The page moves the focus as a game goes on; only someone at a keyboard needs to see that.
  for (const [type, input] of [
    ["keydown", "keys"],
    ["pointerdown", "pointer"],
  ]) {
    addEventListener(type, () => Object.assign(document.documentElement.dataset, { input }), true);
  }
  for (const gesture of ["click", "keydown", "settings"]) addEventListener(gesture, wakeSound);

  followLinkLanguage();
  const { lang, languages, words, defaults } = await loadWords();
  useWords(lang, words);
  useDefaults(defaults);
  document.documentElement.lang = lang;
  const dialog = settingsDialog(languages);
  const header = h(
    "header",
    { class: "top" },
    h("a", { class: "brand", href: pageLink("/") }, cup(), "Cubilete"),
    button(t("web-settings"), () => dialog.showModal(), { class: "quiet", "aria-haspopup": "dialog" }),
  );
  document.body.append(header, h("main"), dialog, notices, liveRegion);
  addEventListener("click", followLinkInPlace);
  addEventListener("popstate", () => isDocumentKept && showPage());
  await showPage();
  returnToPlace();
  await keepAppForOffline();
}

start();
