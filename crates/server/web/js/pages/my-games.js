// My games: those on this device and those on the server, finished or not; and the backup of them all.

import { attempt, speak } from "../announce.js";
import { isOnDevice } from "../api.js";
import { makeBackup, openFile } from "../device/files.js";
import { askDevice } from "../device/link.js";
import { button, focusOn, h } from "../dom.js";
import { download } from "../download.js";
import { goTo, hasApp, pageLink, pageSignal } from "../site.js";
import { forgetTable, pageAddress } from "../table/seats.js";
import { card, heading, linkButton, once } from "../widgets.js";
import { t } from "../words.js";
import { erasureWarning, myGameRow, myGames } from "./table-list.js";

/** Each line is a request, so a long list comes in parts. */
const SHOWN_AT_ONCE = 20;

class MyGames {
  #rows = h("ul", { class: "tables" });
  #none = h("p", {}, t("web-no-games"));
  #more = button(t("web-more-games"), () => this.#showMore());
  /** @type {string[]} */
  #unshown = [];
  node = h("section", { class: "card" }, this.#none, this.#rows, this.#more);

  show() {
    this.#unshown = myGames();
    this.#rows.replaceChildren();
    this.#showMore();
  }

  #showMore() {
    const rowFor = (/** @type {string} */ id) => myGameRow(id, (row) => this.#deleteButton(id, row));
    const fresh = this.#unshown.splice(0, SHOWN_AT_ONCE).map(rowFor);
    this.#rows.append(...fresh);
    if (document.activeElement === this.#more) fresh[0]?.querySelector("a")?.focus();
    this.#showWhatApplies();
  }

  #showWhatApplies() {
    this.#more.hidden = this.#unshown.length === 0;
    this.#none.hidden = this.#rows.childElementCount + this.#unshown.length > 0;
  }

  /** @param {string} id @param {HTMLElement} row */
  #deleteButton(id, row) {
    const remove = async () => {
      if (!confirm(t(isOnDevice(id) ? "web-delete-game-sure" : "web-forget-game-sure"))) return;
      if (isOnDevice(id)) await askDevice({ job: "remove", id });
      forgetTable(id);
      row.remove();
      this.#showWhatApplies();
      speak(t("web-game-deleted"));
      focusOn(this.node);
    };
    return button(t("web-delete"), () => attempt(remove), { class: "quiet danger" });
  }
}

/** @param {() => void} restored */
function backupCard(restored) {
  const outcome = h("p", { role: "status" });
  const saveBackup = once(() =>
    attempt(async () => download(`cubilete-${new Date().toISOString().slice(0, 10)}.jsonl`, await makeBackup())),
  );
  /** @param {File} file */
  const open = async (file) => {
    outcome.textContent = "";
    const game = await openFile(file);
    if (game) return goTo(game.can_go_on ? pageAddress(game.id) : pageLink(`/t/${game.id}/review`));
    outcome.textContent = t("web-backup-restored");
    restored();
  };
  const onchange = async () => {
    const [file] = picker.files ?? [];
    if (file) await attempt(() => open(file));
    // Choosing the same file again is a change too.
    picker.value = "";
  };
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", hidden: true, onchange });
  return card(
    t("web-backup"),
    {},
    h("p", {}, t("web-backup-help")),
    erasureWarning(),
    button(t("web-save-backup"), saveBackup),
    button(t(hasApp ? "web-open-backup-or-game" : "web-open-backup"), () => picker.click()),
    picker,
    outcome,
  );
}

/** @param {HTMLElement} main */
export async function open(main) {
  const games = new MyGames();
  games.show();
  addEventListener("pageshow", ({ persisted }) => persisted && games.show(), { signal: pageSignal() });
  main.className = "narrow";
  main.append(
    heading(t("web-my-games")),
    linkButton(t("web-my-progress"), pageLink("/progress")),
    games.node,
    backupCard(() => games.show()),
  );
}
