import { rose } from "../art/flowers.js";
import { canalScene } from "../art/scene.js";
import { button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { para } from "./parts.js";

/** @import { Child } from "./dom.js" */

export function paintedRose() {
  return h("span", { class: "page-rose" }, rose());
}

/**
 * Fill a screen with a titled, scrolling page.
 * @param {HTMLElement} root
 * @param {{title: string, back?: string, wide?: boolean}} options
 * @param {Child[]} content
 */
export function page(root, { title, back = "#/", wide = false }, ...content) {
  const head = h(
    "div",
    { class: "page-head" },
    iconButton("back", back === "#/" ? t("Home") : t("Back"), back),
    h("div", { class: "page-title" }, paintedRose(), h("h1", { tabindex: -1 }, title), paintedRose()),
  );
  const parts = [h("header", { class: "cabin" }, head), h("main", { class: "page stack" }, ...content)];
  fillScreen(root, title, parts, wide);
}

/**
 * Fill a screen with why there is nothing to show, and the way on.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} explanation
 * @param {HTMLElement} [action]
 */
export function deadEnd(root, title, explanation, action) {
  const notice = h(
    "main",
    { class: "page stack dead-end" },
    h("h1", { class: "sign", tabindex: -1 }, title),
    para(explanation),
    h("div", { class: "row" }, action, button(t("Home"), "#/", { kind: action ? "" : "primary" })),
  );
  fillScreen(root, title, notice);
}

/** @type {(root: HTMLElement, title: string, content: Child, wide?: boolean) => void} */
function fillScreen(root, title, content, wide = false) {
  document.title = `${title} · Tenfold`;
  fill(
    root,
    h("div", { class: ["bank", wide && "wide"] }, content, h("div", { class: "bank-foot" }, canalScene())),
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

/** Do something at intervals until the player leaves. @type {(ms: number, signal: AbortSignal, work: () => unknown) => void} */
export function every(ms, signal, work) {
  if (signal.aborted) return;
  const timer = setInterval(work, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
