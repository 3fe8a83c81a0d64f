// Builds elements without ever parsing markup, so that players' text stays text.

import { t } from "./i18n.js";

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {{readonly [place: number]: Child, flat: unknown}} Children An array, however nested. */
/** @typedef {Record<string, any> | null} Props */

/**
 * An HTML element. `onclick` and the like are listeners, `style` is an object of CSS properties, and the
 * rest are attributes, left out when null or false.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function h(tag, props, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * An SVG element, with the same arguments as {@link h}.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function svg(tag, props, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props | undefined} props
 * @param {Child[]} children
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") {
      for (const [property, text] of Object.entries(value)) element.style.setProperty(property, text);
    } else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const leaves = /** @type {unknown[]} */ (children).flat(Infinity).filter((leaf) => leaf || leaf === 0);
  element.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
}

/**
 * As {@link fill}, but the focus stays on the control of the same id or name, or else in the same place.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const controls = () =>
    /** @type {HTMLElement[]} */ ([...element.querySelectorAll("a, button, input, select, summary")]);
  const nameOf = (/** @type {Element} */ control) => control.id || (control.ariaLabel ?? control.textContent);
  const before = controls();
  const place = before.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  fill(element, children);
  if (place < 0) return;
  const after = controls();
  const same = after.find((control) => nameOf(control) === nameOf(before[place]));
  (same ?? after[place] ?? after.at(-1))?.focus({ preventScroll: true });
}

/** A function that says whether its arguments differ, as JSON, from those of its last call. */
export function changeDetector() {
  let last = "";
  return (/** @type {unknown[]} */ ...data) => {
    const before = last;
    last = JSON.stringify(data);
    return last !== before;
  };
}

let lastId = 0;

export function uniqueId() {
  return `id-${++lastId}`;
}

/** @type {Map<string, Promise<boolean>>} */
const stylesheets = new Map();

/**
 * Start loading a module's stylesheet: `loadStyles("./table.css", import.meta.url)`. Never await it there.
 * WebKit hands out a module that is still at a top-level `await` to whoever imports it a second time.
 * @param {string} path
 * @param {string} base
 */
export function loadStyles(path, base) {
  const { href } = new URL(path, base);
  if (stylesheets.has(href)) return;
  const loading = new Promise((resolve) => {
    const events = { onload: () => resolve(true), onerror: () => resolve(false) };
    document.head.append(h("link", { rel: "stylesheet", href, ...events }));
  });
  stylesheets.set(href, loading);
}

/**
 * Wait for a module and its stylesheets: `await styled(import("./lobby.js"))`.
 * @template T
 * @param {Promise<T>} importing
 */
export async function styled(importing) {
  const module = await importing;
  const loaded = await Promise.all(stylesheets.values());
  if (loaded.includes(false)) throw new Error(t("Part of Tenfold could not be loaded. Reload the page."));
  return module;
}
