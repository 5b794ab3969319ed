// The second half of a double tap must never answer whatever has appeared under the finger since.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 32;

/** @type {MouseEvent | null} */
let latest = null;
let guarded = false;

/** Say that the tap being handled has an effect, so that its repeat is to be ignored. */
export function guardTap() {
  guarded = true;
}

/** @param {MouseEvent} tap */
function isRepeat(tap) {
  return (
    latest !== null &&
    tap.timeStamp - latest.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(tap.clientX - latest.clientX, tap.clientY - latest.clientY) < FINGER_PX
  );
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener(
  "click",
  (tap) => {
    const byKeyboard = tap.detail === 0;
    if (byKeyboard) return;
    if (guarded && isRepeat(tap)) return swallow(tap);
    latest = tap;
    guarded = false;
  },
  true,
);

// A key that is held down is the keyboard's double tap.
addEventListener(
  "keydown",
  (press) => {
    const onControl =
      press.target instanceof Element && press.target.matches("button, [role=button]");
    if (press.repeat && onControl && ["Enter", " "].includes(press.key)) swallow(press);
  },
  true,
);
