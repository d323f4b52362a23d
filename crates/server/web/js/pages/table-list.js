// Lists of tables: one line for each, with who plays and how it stands.

/** @import { Child } from "../dom.js" */
/** @import { TableView } from "../wire.js" */
import { isOnDevice, isRefusal, request, tablePath } from "../api.js";
import { token } from "../board/marks.js";
import { h, patch } from "../dom.js";
import { hasApp, hasServer, pageLink } from "../site.js";
import { lastVisit, myTables } from "../table/seats.js";
import { locales, t } from "../words.js";

/** @param {string} id @param {Child} tokens @param {string} title @param {string} note */
function link(id, tokens, title, note) {
  return h(
    "a",
    { href: pageLink(`/t/${encodeURIComponent(id)}`) },
    h("span", { class: "tokens" }, tokens),
    h("span", { class: "who" }, h("b", {}, title), h("small", {}, ` ${note}`)),
  );
}

/** @param {Pick<TableView, "id" | "game" | "seats">} table @param {string} note */
export function tableLink({ id, game, seats }, note) {
  const bots = seats.flatMap(({ name, role }) => (name || role === "human" ? [] : t("role", { role })));
  const counted = (/** @type {string} */ bot) => {
    const count = bots.filter((other) => other === bot).length;
    return count > 1 ? `${bot} ×${count}` : bot;
  };
  const names = [...seats.flatMap(({ name }) => name || []), ...[...new Set(bots)].map(counted)];
  const tokens = seats.map(({ colour }) => token(colour));
  return link(id, tokens, `${t("game", { game })}: ${names.join(", ")}`, note);
}

/** The tables at which this browser has a seat, and which this site can open; the last visited first. */
export function myGames() {
  return myTables().filter((id) => (isOnDevice(id) ? hasApp : hasServer));
}

/** @param {number} time */
function day(time) {
  return new Date(time).toLocaleDateString(locales(), { day: "numeric", month: "short", year: "numeric" });
}

/** @param {string} id */
async function describe(id) {
  const where = hasApp && hasServer ? [t(isOnDevice(id) ? "web-on-device" : "web-on-server")] : [];
  try {
    /** @type {TableView} */
    const view = await request(tablePath(id), { once: true });
    const { status, scene, started_at } = view;
    const standing =
      status === "waiting" ? t("web-waiting-room") : status === "paused" ? t("web-paused") : scene?.view?.status;
    return tableLink(view, [standing, day(started_at ?? lastVisit(id)), ...where].join(" · "));
  } catch (error) {
    // The seat is kept: the server may come back, or be restored from a backup.
    const title = t(isRefusal(error, "no-table") ? "web-game-gone" : "web-game-out-of-reach");
    return link(id, undefined, title, [day(lastVisit(id)), ...where].join(" · "));
  }
}

/**
 * A line for one of my games. It has its height at once, so that the page does not jump when its words arrive.
 * @param {string} id @param {(row: HTMLElement) => Child} [controls]
 */
export function myGameRow(id, controls) {
  const row = h("li", { "aria-busy": true }, link(id, undefined, t("web-loading"), day(lastVisit(id))));
  describe(id).then((described) => {
    patch(row, described, controls?.(row));
    row.removeAttribute("aria-busy");
  });
  return row;
}

/** Safari, and every browser on an iPhone, erases a site after seven days without a visit, unless it is installed. */
export function erasureWarning() {
  const isAtRisk = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  return isAtRisk && h("p", {}, h("b", {}, t(hasApp ? "web-safari-erases-app" : "web-safari-erases")));
}
