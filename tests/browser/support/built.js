// Keeps a test from passing on the strength of something that was built before its sources changed.

import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";

/** The sources in one of the rules for `make` that Cargo writes beside what it builds. */
export function sourcesIn(ruleFile, remedy) {
  assert(existsSync(ruleFile), `${ruleFile} is missing: ${remedy}`);
  const rule = readFileSync(ruleFile, "utf8").trim();
  // A space in a path has a backslash before it.
  const [_target, ...sources] = rule.split(/(?<!\\) /);
  return sources.map((path) => path.replaceAll("\\ ", " "));
}

/** Fails unless the file was written after the last change to each of its sources. */
export function assertFresh(file, sources, remedy) {
  assert(existsSync(file), `${file} is missing: ${remedy}`);
  const built = statSync(file).mtimeMs;
  const changed = sources.find((source) => !existsSync(source) || statSync(source).mtimeMs > built);
  assert(!changed, `${file} is older than ${changed}: ${remedy}`);
}
