// Learning from a finished game, as a person at the page does.

import assert from "node:assert/strict";
import { pieces } from "./play.js";
import { assertAccessible, button } from "./site.js";

export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Waits for the analysis board to be on a position. */
export function atPosition(page, code) {
  return page.waitForURL((url) => url.href.endsWith(`analyse/${code}`));
}

/** From the end of a game, through its review and its worst mistake tried again, to that position's link. */
export async function retryAndShare(page, table) {
  await link(page, "Replay and review").click();
  const remark = page.locator(".remark .note");
  await remark.waitFor({ timeout: 180_000 });
  const [worst] = (await table.api("/review?lang=en")).mistakes;
  assert.equal(worst.colour, "blue");
  assert.equal(await remark.innerText(), worst.text);
  await page.getByText(`Step ${/^Step (\d+),/.exec(worst.text)[1]} of`).waitFor();
  const dashes = (kind) => page.locator(`.route.${kind}`).evaluate((line) => getComputedStyle(line).strokeDasharray);
  assert.notEqual(await dashes("played"), await dashes("better"));
  const [board, words] = [await page.locator(".board").boundingBox(), await remark.boundingBox()];
  assert(board.y >= 0 && words.y + words.height <= page.viewportSize().height, "the board and the words are in sight");
  await assertAccessible(page);
  const position = await pieces(page);

  await link(page, "Try my mistakes again").click();
  await page.locator(`[data-key="${worst.played}"]`).click();
  await page.locator(".problem", { hasText: "Try another move." }).waitFor();
  await page.locator(`[data-key="${worst.best}"]`).click();
  await page.locator(".solved", { hasText: "Right!" }).waitFor();
  await assertAccessible(page);

  await link(page, "Analyse this position").click();
  await atPosition(page, worst.position);
  await button(page, "Roll out every move").waitFor();
  assert.deepEqual(await pieces(page), position);
  return { shared: await page.getByLabel("Link to this position").inputValue(), position, worst };
}
