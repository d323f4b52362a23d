// Opens the page of a club that the address names. Nothing in this folder is loaded until one is wanted.

import { t } from "../words.js";
import { loadClubParts } from "./parts.js";

/** @param {HTMLElement} main @param {string} path What follows `/clubs/`. */
export async function open(main, path) {
  const [id, , tournament, sheet] = path.split("/");
  await loadClubParts();
  main.className = "narrow club";
  if (!id) return (await import("./my-clubs.js")).open(main);
  if (!tournament) return (await import("./club-page.js")).open(main, id);
  if (!sheet) return (await import("./tournament-page.js")).open(main, id, tournament);
  if (sheet === "screen") return (await import("./screen.js")).open(main, id, tournament);
  if (sheet === "cards" || sheet === "links") return (await import("./sheets.js")).open(main, id, tournament, sheet);
  throw new Error(t("web-no-page"));
}
