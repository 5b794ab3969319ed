// Staging takes time only while someone can see it and wants it.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
let tempo = 1;
let skipping = false;
/** @type {Set<() => void>} Each ends a pause that is running. */
const pauses = new Set();

/** Whether things should jump to their places instead of moving. */
export function isStill() {
  return calm.matches || document.hidden || skipping;
}

/**
 * Speed all staging up, as when a table has fallen behind its game.
 * @param {number} times 1 is the normal speed.
 */
export function setTempo(times) {
  tempo = times;
}

/**
 * Hold a moment so that it can be taken in.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function pause(ms) {
  return calm.matches ? Promise.resolve() : hold(ms);
}

/**
 * Keep up a picture that will not be seen again. Nothing moves, so it stays under reduced motion.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function hold(ms) {
  if (document.hidden || skipping) return Promise.resolve();
  return new Promise((done) => {
    const end = () => {
      pauses.delete(end);
      done();
    };
    pauses.add(end);
    setTimeout(end, ms / tempo);
  });
}

/** @param {boolean} on Whether to cut all staging short from now on. */
export function skip(on) {
  skipping = on;
  if (on) for (const end of pauses) end();
}

/**
 * Run an animation; resolves when it ends or is cut short. The last keyframe is kept unless
 * `fill` says otherwise.
 * @param {Element | null | undefined} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} timing
 */
export async function animate(element, keyframes, timing = 400) {
  if (!element) return;
  const options = typeof timing === "number" ? { duration: timing } : timing;
  const easing = "cubic-bezier(.3, .7, .3, 1)";
  const animation = element.animate(keyframes, { easing, fill: "both", ...options });
  // Waiting on a timer, not on the animation, ends even if the tab is hidden half-way.
  const length = Number(animation.effect?.getComputedTiming().endTime);
  animation.playbackRate = tempo;
  await pause(length);
  if (animation.playState !== "idle") animation.finish();
}

/**
 * How far, in pixels, the middle of one element is from the middle of another.
 * @param {Element} from
 * @param {Element} to
 */
export function offset(from, to) {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return {
    x: (b.left + b.right - a.left - a.right) / 2,
    y: (b.top + b.bottom - a.top - a.bottom) / 2,
  };
}
