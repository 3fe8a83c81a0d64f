// Small pieces that several parts of the table draw.

import { cardBack, cardFace, cardName } from "../art/cards.js";
import { badge, face } from "../art/rivals.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { splitName } from "./names.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Mood, State } from "./state.js" */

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
 * A card, as wide as the CSS property `--card-width` says. Its surroundings name it.
 * @param {string | null} code Null for a card face down.
 * @param {{outfit?: number, standsFor?: number | null}} [options]
 */
export function card(code, options) {
  return h("span", { class: "ct-card" }, code ? cardFace(code, options) : cardBack());
}

/**
 * Cards side by side, named for screen readers.
 * @param {string[]} codes
 * @param {(number | null)[]} [standsFor]
 */
export function cardRow(codes, standsFor = []) {
  const label = codes.map(cardName).join(", ") || t("No cards");
  const cards = codes.map((code, at) => card(code, { outfit: at % 6, standsFor: standsFor[at] }));
  return h("span", { class: "ct-row", role: "img", "aria-label": label }, cards);
}

/**
 * Whether everyone else at the table is a computer.
 * @param {State["frame"]} frame
 * @param {number} seat
 */
export function alone({ seats }, seat) {
  return seats.every((each, other) => (other === seat) === !each.rival);
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {Mood} [mood]
 */
export function portrait({ frame }, seat, mood) {
  const { rival, name } = frame.seats[seat];
  return h(
    "span",
    { class: "ct-face" },
    rival ? face(rival, mood) : badge(alone(frame, seat) ? null : name, seat),
  );
}

/**
 * A name that fits any width, and keeps the letters that tell it from the others.
 * @param {State} state
 * @param {number} seat
 */
export function nameTag({ names }, seat) {
  const parts = splitName(names, seat).map((part, at) => part && h("span", { "data-part": at }, part));
  return h("bdi", { class: "ct-name", role: "img", "aria-label": names[seat], title: names[seat] }, parts);
}

/**
 * A button that is a place to play.
 * @param {string} place
 * @param {string} kind Its class.
 * @param {Child[]} children
 */
export function placeButton(place, kind, ...children) {
  return h("button", { class: kind, type: "button", "data-place": place }, children);
}

/**
 * Something for the eye only.
 * @param {string} kind Its class.
 * @param {Child[]} children
 */
export function scenery(kind, ...children) {
  return h("span", { class: kind, "aria-hidden": true }, children);
}

/**
 * A table of figures. Each row's first cell is its heading.
 * @param {Child[]} heads
 * @param {Child[][]} rows
 */
export function dataTable(heads, rows) {
  const cells = heads.map((head) => h("th", { scope: "col" }, head));
  const head = h("thead", null, h("tr", null, cells));
  return h("table", { class: "data" }, head, h("tbody", null, rows.map(tableRow)));
}

/** @param {Child[]} row */
export function tableRow([title, ...figures]) {
  const cells = figures.map((figure) => h("td", null, figure));
  return h("tr", null, h("th", { scope: "row" }, title), cells);
}

/**
 * A message in which the words between *asterisks* are bold.
 * @param {string} message
 */
export function stressed(message) {
  return message.split("*").map((part, at) => (at % 2 ? h("b", null, part) : part));
}
