// Loads the words, builds the frame that every page has, and opens the page that the address names.

import { liveRegion, notices } from "./announce.js";
import { cup } from "./board/dice.js";
import { button, focusOn, h } from "./dom.js";
import { settings } from "./settings.js";
import { settingsDialog } from "./settings-dialog.js";
/** @import { Words } from "./wire.js" */
import { pageLink, pagePath } from "./site.js";
import { wakeSound } from "./sound.js";
import { heading } from "./widgets.js";
import { t, useWords } from "./words.js";

/** @type {[RegExp, () => Promise<{open: (main: HTMLElement, name: string) => Promise<void>}>][]} */
const PAGES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/new\/([^/]+)$/, () => import("./pages/setup.js")],
  [/^\/learn\/([^/]+)$/, () => import("./pages/lesson.js")],
  [/^\/print\/([^/]+)$/, () => import("./pages/print.js")],
  [/^\/about$/, () => import("./pages/about.js")],
  [/^\/t\/([^/]+)\/?$/, () => import("./table/page.js")],
  [/^\/t\/([^/]+)\/review$/, () => import("./pages/review.js")],
];

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyLooks() {
  const { dataset } = document.documentElement;
  dataset.theme = settings.theme === "auto" ? (prefersDark.matches ? "dark" : "light") : settings.theme;
  dataset.text = settings.large ? "large" : "normal";
}

/** Without words nothing can be said, not even that the server is out of reach; so this asks until it answers. @returns {Promise<Words>} */
async function loadWords() {
  const reply = await fetch(settings.lang === "auto" ? "/web/words" : `/web/words?lang=${settings.lang}`).catch(
    () => undefined,
  );
  if (reply?.ok) return reply.json();
  await new Promise((resolve) => setTimeout(resolve, 2000));
  return loadWords();
}

/** @param {HTMLElement} main */
async function openPage(main) {
  for (const [path, load] of PAGES) {
    const match = path.exec(pagePath());
    if (match) return (await load()).open(main, decodeURIComponent(match[1] ?? ""));
  }
  throw new Error(t("web-no-page"));
}

async function start() {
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

  const { lang, languages, words } = await loadWords();
  useWords(lang, words);
  document.documentElement.lang = lang;
  const main = h("main", { tabindex: -1 });
  const dialog = settingsDialog(languages);
  const header = h(
    "header",
    { class: "top" },
    h("a", { class: "brand", href: pageLink("/") }, cup(), "Cubilete"),
    button(t("web-settings"), () => dialog.showModal(), { class: "quiet", "aria-haspopup": "dialog" }),
  );
  document.body.append(header, main, dialog, notices, liveRegion);
  try {
    await openPage(main);
  } catch (error) {
    main.className = "narrow";
    main.replaceChildren(
      heading(t("web-cannot-open")),
      h("p", {}, error instanceof Error ? error.message : String(error)),
      h(
        "p",
        { class: "row" },
        button(t("web-try-again"), () => location.reload()),
        h("a", { class: "button", href: pageLink("/") }, t("web-home")),
      ),
    );
    focusOn(main);
  }
}

start();
