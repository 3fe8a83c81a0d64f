import { fill } from "../ui/dom.js";

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Refill an element only when what it shows has changed, so that focus and running animations are left alone.
 * @param {Element} element
 * @param {unknown} facts Any JSON value that says all that `build` depends on.
 * @param {() => import("../ui/dom.js").Child} build
 */
export function redraw(element, facts, build) {
  const text = JSON.stringify(facts);
  if (shown.get(element) === text) return;
  shown.set(element, text);
  fill(element, build());
}
