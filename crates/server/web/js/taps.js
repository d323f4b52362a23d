// A double tap acts once, whatever is under the finger by the time of its second half.

/** A press this soon after a click, in milliseconds, and this near it, in CSS pixels, is the rest of a double tap. */
const [SOON, NEAR] = [350, 24];
/** How long another page may take to replace this one. */
const LOADING = 2000;

let last = { timeStamp: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
let isSecond = false;
let isMouse = false;

/** Whether the latest press was a finger's or a pen's, which land less exactly than a mouse. */
export function isFinger() {
  return !isMouse;
}

/** Call on leaving the page, whose buttons stay live until the next has loaded: a slow double tap counts once too. */
export function ignoreLateTap() {
  last = { timeStamp: performance.now() + LOADING, x: last.x, y: last.y };
}

export function ignoreDoubleTaps() {
  /** @param {PointerEvent} press */
  const notePress = (press) => {
    isMouse = press.pointerType === "mouse";
    isSecond = press.timeStamp - last.timeStamp < SOON && Math.hypot(press.x - last.x, press.y - last.y) < NEAR;
  };
  /** @param {MouseEvent} click */
  const filterClick = (click) => {
    // A key and a screen reader make clicks that count no presses. Only a mouse's count is to be trusted.
    if (click.detail === 0) return;
    if (isSecond && (!isMouse || click.detail > 1)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      last = click;
    }
  };
  addEventListener("pointerdown", notePress, true);
  addEventListener("click", filterClick, true);
}
