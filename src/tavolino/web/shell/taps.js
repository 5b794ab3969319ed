// The second half of a double tap must never commit to whatever has appeared under the finger since.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 32;

/** @type {MouseEvent | null} */
let latest = null;
/** @type {MouseEvent | null} */
let guarded = null;

/** Say that the tap being handled changes the screen, so that its repeat must commit nothing. */
export function guardTap() {
  guarded = latest;
}

/** @param {MouseEvent} tap */
function isRepeat(tap) {
  return (
    guarded !== null &&
    tap.timeStamp - guarded.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(tap.clientX - guarded.clientX, tap.clientY - guarded.clientY) < FINGER_PX
  );
}

/**
 * A tap on a sheet's backdrop counts too: it would close what the first tap has just opened.
 * @param {MouseEvent} tap
 */
function commits({ target }) {
  return target instanceof Element && target.matches("[data-commits], [data-commits] *, dialog");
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
    if (!isRepeat(tap)) guarded = null;
    else if (commits(tap)) return swallow(tap);
    latest = tap;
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
