import { button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { logo } from "./icons.js";

/** @import { Child } from "./dom.js" */

/**
 * Fill a screen with a titled, scrolling page.
 * @param {HTMLElement} root
 * @param {{title: string, back?: string, wide?: boolean}} options
 * @param {Child[]} content
 */
export function page(root, { title, back = "#/", wide = false }, ...content) {
  document.title = `${title} · Tenfold`;
  const head = h(
    "div",
    { class: "page-head" },
    iconButton("back", back === "#/" ? "Home" : "Back", back),
    h("h1", { tabindex: -1 }, title),
  );
  fill(root, h("main", { class: ["page stack", wide && "wide"] }, head, ...content));
}

/**
 * Fill a screen with why there is nothing to show, and the way on.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} explanation
 * @param {HTMLElement} [action]
 */
export function deadEnd(root, title, explanation, action) {
  document.title = `${title} · Tenfold`;
  fill(
    root,
    h(
      "main",
      { class: "page stack dead-end" },
      logo(),
      h("h1", { tabindex: -1 }, title),
      h("p", { class: "muted" }, explanation),
      h("div", { class: "row" }, action, button("Home", "#/", { kind: action ? "" : "primary" })),
    ),
  );
}

/**
 * Go to another screen.
 * @param {string} address Such as "#/daily".
 * @param {{replace?: boolean}} [options] With `replace`, Back skips the screen that is being left.
 */
export function go(address, { replace = false } = {}) {
  if (replace) location.replace(address);
  else location.assign(address);
}
