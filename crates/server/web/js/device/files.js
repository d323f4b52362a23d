// Files in and out of this browser: one backup of its games, house rules and seats, and saved games from elsewhere.
// docs/app.md describes the backup's format.

/** @import { Imported } from "../wire.js" */
/** @import { Row } from "./storage.js" */
import { randomText } from "../api.js";
import { hasApp } from "../site.js";
import { asObject, asTexts, keysUnder, load, save } from "../store.js";
import { keepToken } from "../table/seats.js";
import { lang, t } from "../words.js";
import { askDevice } from "./link.js";

const [FORMAT, VERSION] = ["cubilete-backup", 1];
const MEGABYTE = 1 << 20;
const MOST_MEGABYTES = { backup: 400, game: 16 };

export async function makeBackup() {
  // A join that is still waiting for its answer belongs to this browser alone.
  const keys = keysUnder("").filter((key) => !key.startsWith("joining."));
  const kept = Object.fromEntries(keys.map((key) => [key, load(key)]));
  /** @type {[string, Row[]][]} */
  const logs = hasApp ? await askDevice({ job: "all" }) : [];
  const lines = [
    { format: FORMAT, version: VERSION, tables: logs.length, kept },
    ...logs.map(([table, rows]) => ({ table, rows })),
  ];
  return new Blob(
    lines.map((line) => `${JSON.stringify(line)}\n`),
    { type: "text/plain" },
  );
}

/** @param {number} line */
const damaged = (line) => new Error(t("web-backup-damaged", { line }));

/** @param {string} text */
function readBackup(text) {
  const numbered = text.split("\n").flatMap((text, index) => (text.trim() ? [{ text, line: index + 1 }] : []));
  const [header, ...tables] = numbered.map(({ text, line }) => {
    try {
      return { ...asObject(JSON.parse(text)), line };
    } catch {
      throw damaged(line);
    }
  });
  const { format, version, tables: count, kept } = asObject(header);
  if (format === FORMAT && version > VERSION) throw new Error(t("web-backup-newer"));
  if (format !== FORMAT || version !== VERSION) throw damaged(header.line);
  if (count !== tables.length) throw damaged(numbered[numbered.length - 1].line);
  return { kept: asObject(kept), tables: tables.map(asObject) };
}

/** Nothing that this browser has is replaced. @param {string} key @param {unknown} value @returns {boolean} Whether it is stored. */
function restoreKey(key, value) {
  const here = load(key);
  if (here === undefined) return save(key, value);
  if (key.startsWith("table.")) {
    return asTexts(asObject(value).tokens).every((token) => keepToken(key.slice("table.".length), token));
  }
  const isOtherRules = key.startsWith("rules.") && JSON.stringify(here) !== JSON.stringify(value);
  return !isOtherRules || restoreKey(`${key} (2)`, value);
}

/** @param {File} file */
async function restoreBackup(file) {
  const { kept, tables } = readBackup(await file.text());
  if (tables.length > 0 && !hasApp) throw new Error(t("web-needs-app"));
  if (tables.length > 0) {
    const logs = tables.map(({ table, rows }) => [String(table), rows ?? []]);
    const { damaged: index } = await askDevice({ job: "restore", logs });
    if (index >= 0) throw damaged(tables[index].line);
  }
  const stored = Object.entries(kept).map(([key, value]) => restoreKey(key, value));
  if (stored.includes(false)) throw new Error(t("web-storage-closed"));
}

/** @param {File} file @returns {Promise<Imported>} */
async function importGame(file) {
  if (!hasApp) throw new Error(t("web-needs-app"));
  const request = { path: "/device/import", key: randomText(), lang };
  /** @type {Imported} */
  const imported = await askDevice({ job: "answer", request, file: new Uint8Array(await file.arrayBuffer()) });
  for (const token of imported.tokens) keepToken(imported.id, token);
  return imported;
}

/**
 * Opens a backup, or else a saved game, which gets a table on this device.
 * @param {File} file @returns {Promise<Imported | void>}
 */
export async function openFile(file) {
  const beginning = await file.slice(0, MOST_MEGABYTES.game * MEGABYTE).text();
  const kind = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(beginning) ? "backup" : "game";
  const megabytes = MOST_MEGABYTES[kind];
  if (file.size > megabytes * MEGABYTE) throw new Error(t("web-file-too-large", { kind, megabytes }));
  return kind === "backup" ? restoreBackup(file) : importGame(file);
}
