// Durations here are for normal speed. The speed setting scales them.

import { motionPace, pace } from "../state/settings.js";

const EASING = "cubic-bezier(0.2, 0.8, 0.2, 1)";

/**
 * Give the player time to follow. Reduced motion keeps these waits.
 * @param {number} ms
 */
export async function wait(ms) {
  // A hidden tab gets as little as one timer a minute, which would hold back the signal for your turn.
  if (ms * pace() > 0 && !document.hidden) await new Promise((resolve) => setTimeout(resolve, ms * pace()));
}

/**
 * Run an animation, unless motion is off or nobody is looking. It never rejects.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} [ms]
 * @param {KeyframeAnimationOptions} [options]
 */
export async function animate(element, keyframes, ms = 280, { delay = 0, ...options } = {}) {
  const scale = motionPace();
  if (!scale || document.hidden) return;
  const timing = { duration: ms * scale, delay: delay * scale, easing: EASING };
  await element.animate(keyframes, { fill: "backwards", ...timing, ...options }).finished.catch(() => {});
}

/**
 * Make an element seem to travel to where it is now.
 * @param {Element} element
 * @param {DOMRect} from
 * @param {number} [ms]
 * @param {KeyframeAnimationOptions} [options]
 */
export async function flyFrom(element, from, ms, options) {
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  if (!to.width || Math.hypot(x, y) < 1) return;
  const keyframes = { translate: [`${x}px ${y}px`, "0 0"], scale: [String(from.width / to.width), "1"] };
  await animate(element, keyframes, ms, options);
}

/**
 * Say no.
 * @param {Element} element
 */
export function shake(element) {
  return animate(element, { translate: ["0", "-6px", "6px", "-4px", "3px", "0"] }, 320, { easing: "linear" });
}
