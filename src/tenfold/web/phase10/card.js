// A Phase 10 card as a picture. The numerals are strokes of our own, so cards look alike on every device.

import { loadStyles, svg } from "../ui/dom.js";

await loadStyles("./card.css", import.meta.url);

/** Each colour has a shape too, centred on the origin. @type {Record<string, {name: string, shape: string}>} */
const SUITS = {
  R: { name: "red", shape: "M0 11C-17 0-11.5-15 0-6 11.5-15 17 0 0 11z" },
  B: { name: "blue", shape: "M0-10.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21z" },
  Y: { name: "yellow", shape: "M0-11l3.4 7.4 8 1-5.9 5.5 1.6 7.9L0 6.9l-7.1 3.9 1.6-7.9-5.9-5.5 8-1z" },
  G: { name: "green", shape: "M0-10.5 11 9.5h-22z" },
};

/** Each glyph's width and strokes, 20 high. @type {Record<string, [number, string]>} */
const GLYPHS = {
  0: [12, "M6 0a6 6 0 0 1 6 6v8a6 6 0 0 1-12 0V6a6 6 0 0 1 6-6z"],
  1: [4.5, "M0 3.2 4.5 0v20"],
  2: [12, "M.5 4.8a5.6 5.2 0 0 1 11.2.5C11.7 10 5 13.5.5 20H12"],
  3: [12, "M1 0h10L5.5 7.6A6.2 6.2 0 1 1 .3 16.8"],
  4: [13, "M10 20V0L0 14.5h13.5"],
  5: [12, "M11 0H2.5L1.2 8.8C5 6.3 12 7.5 12 13.7c0 7-9 8-11.7 3.5"],
  6: [12, "M8.5 0 1 10.7M0 14a6 6 0 1 0 12 0 6 6 0 1 0-12 0"],
  7: [12, "M0 0h12L4 20"],
  8: [12, "M6 9a5 4.5 0 1 1 0-9 5 4.5 0 1 1 0 9 6.2 5.5 0 1 0 0 11A6.2 5.5 0 1 0 6 9"],
  9: [12, "M11 9.3 3.5 20M0 6a6 6 0 1 0 12 0A6 6 0 1 0 0 6"],
  W: [22, "M0 0l5 20 6-16 6 16 5-20"],
  S: [12, "M11.3 3C9-1.5.8-.8.8 5c0 6.5 11.2 3.5 11.2 10 0 6-9.5 6.5-12 1.7"],
};
const GLYPH_GAP = 6.5;

const PANEL = "M7.5 3H44l13 13v60.5a4.5 4.5 0 0 1-4.5 4.5h-45A4.5 4.5 0 0 1 3 76.5v-69A4.5 4.5 0 0 1 7.5 3z";
const SHADE = "M57 30v46.5a4.5 4.5 0 0 1-4.5 4.5h-45A4.5 4.5 0 0 1 3 76.5V58z";
const FOLD = "M44 3l13 13h-9a4 4 0 0 1-4-4z";
const LEAP = "M17 71c0-22 27-22 27-1m-7-5.5 7 6.5 6-7.5M30 70v.1";
const LATTICE = "M30 12 50 42 30 72 10 42zM8 8h12L8 26zm44 68H40l12-18zM8 76h12L8 58zM52 8H40l12 18z";

/**
 * "red 5", "Wild" or "Skip".
 * @param {string} code
 */
export function cardName(code) {
  return SUITS[code[0]] ? `${SUITS[code[0]].name} ${code.slice(1)}` : code === "W" ? "Wild" : "Skip";
}

/**
 * A card, as wide as the CSS property `--card-width` says.
 * @param {string | null} code Such as "R5", "W" or "S". Null is a card face down.
 * @param {{standsFor?: number | null, silent?: boolean}} [options] `standsFor` is a laid Wild's number.
 *   A `silent` card is hidden from screen readers, for where its surroundings name it.
 */
export function card(code, { standsFor, silent = false } = {}) {
  const named = code && !silent ? { role: "img", "aria-label": cardName(code) } : { "aria-hidden": true };
  return svg(
    "svg",
    { class: "p10-card", viewBox: "0 0 60 84", "data-suit": code?.[0] ?? "back", ...named },
    svg("rect", { class: "paper", x: 0.5, y: 0.5, width: 59, height: 83, rx: 7 }),
    code ? face(code, standsFor) : back(),
  );
}

/**
 * A colour's name and its shape, to stand in a line of text.
 * @param {string} suit "R", "B", "Y" or "G".
 */
export function suitMark(suit) {
  const props = { class: "p10-suit", viewBox: "-13 -13 26 26", role: "img", "aria-label": SUITS[suit].name };
  return svg("svg", props, shape(suit, ""));
}

/**
 * @param {string} code
 * @param {number | null} [standsFor]
 */
function face(code, standsFor) {
  const suit = code[0];
  const pips = ["22 55", "39 55", "22 71", "39 71"];
  return [
    svg("path", { class: "panel-ink", d: PANEL }),
    svg("path", { class: "shade", d: SHADE }),
    svg("path", { class: "fold", d: FOLD }),
    writing(String(standsFor ?? (code.slice(1) || code)), "translate(10.5 12) scale(1.25)"),
    suit in SUITS && shape(suit, "translate(36 62) scale(1.08)"),
    suit === "W" && Object.keys(SUITS).map((each, at) => shape(each, `translate(${pips[at]}) scale(.56)`)),
    suit === "S" && svg("path", { class: "writing", d: LEAP }),
  ];
}

function back() {
  const pips = ["30 30", "21.5 42", "30 54", "38.5 42"];
  return [
    svg("rect", { class: "panel-ink", x: 3, y: 3, width: 54, height: 78, rx: 4.5 }),
    svg("path", { class: "shade", d: LATTICE }),
    Object.keys(SUITS).map((suit, at) => shape(suit, `translate(${pips[at]}) scale(.36)`)),
  ];
}

/**
 * @param {string} suit
 * @param {string} transform
 */
function shape(suit, transform) {
  return svg("path", {
    class: "shape",
    "data-suit": suit,
    d: SUITS[suit].shape,
    transform: transform || null,
  });
}

/**
 * @param {string} text
 * @param {string} transform
 */
function writing(text, transform) {
  let x = 0;
  const strokes = [...text].map((character) => {
    const [width, d] = GLYPHS[character];
    const stroke = svg("path", { d, transform: `translate(${x})` });
    x += width + GLYPH_GAP;
    return stroke;
  });
  return svg("g", { class: "writing", transform }, strokes);
}
