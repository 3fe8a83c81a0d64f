// Small helpers for drawing the board.

import { fill, h } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Refill an element only when what it shows has changed, so that focus and running animations are left alone.
 * @param {Element} element
 * @param {unknown} facts Any JSON value that says all that `build` depends on.
 * @param {() => Child} build
 */
export function redraw(element, facts, build) {
  const text = JSON.stringify(facts);
  if (shown.get(element) === text) return;
  shown.set(element, text);
  fill(element, build());
}

/**
 * The short label under a pile, for the eye only.
 * @param {Child[]} content
 */
export function tag(...content) {
  return h("span", { class: "p10-label", "aria-hidden": true }, content);
}

/**
 * Words for screen readers only.
 * @param {string} words
 */
export function unseen(words) {
  return h("span", { class: "visually-hidden" }, words);
}
