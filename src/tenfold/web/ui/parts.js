// The plain pieces that most screens are made of. Their styles are in css/base.css and css/page.css.

import { h } from "./dom.js";

/** @import { Child, Props } from "./dom.js" */
/** @typedef {(...content: Child[]) => HTMLElement} Part */
/** @typedef {(title: Child, ...content: Child[]) => HTMLElement} TitledPart */

/** @type {Part} */
export const para = (...words) => h("p", null, words);

/** A paragraph in small, muted print. @type {Part} */
export const aside = (...words) => h("p", { class: "field-note" }, words);

/** The same small print, as a second line inside a label, button or row. @type {Part} */
export const subline = (...words) => h("span", { class: "field-note" }, words);

/** For screen readers only. @type {Part} */
export const unseen = (...words) => h("span", { class: "visually-hidden" }, words);

/** A player's own text, whose direction must not reorder the words round it. @type {Part} */
export const bdi = (...words) => h("bdi", null, words);

/** @type {Part} */
export const stack = (...content) => h("div", { class: "stack" }, content);

/** Buttons that share out a line. @type {Part} */
export const buttonRow = (...buttons) => h("div", { class: "row fill" }, buttons);

/** @type {Part} */
export const centredRow = (...buttons) => h("div", { class: "row centred" }, buttons);

/** As many columns as fit. @type {(leastWidth: string, ...content: Child[]) => HTMLElement} */
export const columns = (leastWidth, ...content) =>
  h("div", { class: "columns", style: { "--column": leastWidth } }, content);

/** A sheet of paper, with a name board if it has a title. @type {TitledPart} */
export const panel = (title, ...content) =>
  h("section", { class: "panel stack" }, title && h("h2", { dir: "auto" }, title), content);

/** A panel that screen readers list by its title. @type {(title: string, ...content: Child[]) => HTMLElement} */
export function region(title, ...content) {
  const element = panel(title, content);
  element.setAttribute("aria-label", title);
  return element;
}

/** @type {TitledPart} */
export const disclosure = (title, ...content) =>
  h("details", { class: "disclosure" }, h("summary", null, title), content);

/** A bar that is filled to a share, from 0 to 1. @param {number} share */
export const meter = (share) => h("span", { class: "meter", style: { "--share": share } });

/** A list whose items each become an `li`. @type {(tag: "ul" | "ol", props: Props, items: Child[]) => HTMLElement} */
export function itemList(tag, props, items) {
  const present = items.filter(Boolean).map((item) => h("li", null, item));
  return h(tag, props, present);
}

/** A list of {@link listRow}s, with lines between. @type {(rows: Child, props?: Props) => HTMLElement} */
export const rowList = (rows, props) => h("ul", { ...props, class: ["bare rows", props?.class] }, rows);

/** @type {(picture: Child, title: Child, note: Child, ...actions: Child[]) => HTMLElement} */
export const listRow = (picture, title, note, ...actions) =>
  h("li", null, picture, caption(title, note), actions);

/** A title over its small print, which takes the spare width of a row. @type {(title: Child, note: Child) => HTMLElement} */
export const caption = (title, note) =>
  h("span", { class: "caption" }, h("strong", null, title), note && subline(note));
