// Double taps and double clicks. Their events carry their own times, so a slow machine cannot make two presses of one.

/** `event(isDown, count, point)` gives the protocol's method and its parameters. */
async function pressTwice(locator, event) {
  const page = locator.page();
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [count, after, right] of [
    [1, 0, 0],
    [2, 0.2, 5],
  ]) {
    // The page has time to answer the first press, and to put something else under the second.
    if (count === 2) await page.waitForTimeout(150);
    for (const isDown of [true, false]) {
      const [method, parameters] = event(isDown, count, { x: x + width / 2 + right, y: y + height / 2 });
      await session.send(method, { ...parameters, timestamp: began + after + (isDown ? 0 : 0.05) });
    }
  }
}

export function doubleTap(locator) {
  return pressTwice(locator, (isDown, _, point) => [
    "Input.dispatchTouchEvent",
    isDown ? { type: "touchStart", touchPoints: [point] } : { type: "touchEnd", touchPoints: [] },
  ]);
}

export async function doubleClick(locator) {
  await locator.click({ trial: true });
  return pressTwice(locator, (isDown, clickCount, point) => [
    "Input.dispatchMouseEvent",
    { type: isDown ? "mousePressed" : "mouseReleased", button: "left", clickCount, ...point },
  ]);
}
