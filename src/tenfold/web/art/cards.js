// Cards are cargo labels, 5:7. All that tells one from another is repeated in its left 40%, for a fanned hand.

import { t } from "../ui/i18n.js";
import { duck } from "./ducks.js";
import { bloom, DAISY, LEAF } from "./flowers.js";
import { GOODS, SUITS } from "./goods.js";
import { symbol } from "./locks.js";
import { at, picture, times } from "./paper.js";

export { GOODS };

const CARGO = { ...GOODS, ...SUITS };
/** @type {Record<string, string>} */
const SPECIAL = { D: t("Duck"), W: t("Wild"), S: t("Skip") };

/** Brush strokes, 22 high and about 13 wide. @type {Record<string, string>} */
const GLYPHS = {
  1: "M2 3.5 7 0v22M2 22h10",
  2: "M1 5C1-2 12.5-1.5 12.5 5.5c0 6-11 9-12 16.5H13v-2",
  3: "M1 3C4-2 12.5-.5 12.5 5q0 5-6.5 5.3 7 0 7 6C13 23 3 24 .5 18.5",
  4: "M10 22V0L-.5 15.5H14",
  5: "M12 0H2.5L1.5 10C6 7 13 8.5 13 15c0 8-10 9-12.5 4",
  6: "M11.5 1C4-2.5.5 4 .5 13c0 13 12.5 11 12.5 2.5C13 7 2 7 .7 14",
  7: "M.5 2.5V0H13Q5.5 10 5 22",
  8: "M6.5 10c-7.5-1-7-10 0-10s7.5 9 0 10c-8.5 1-8.5 12 0 12s8.5-11 0-12z",
  9: "M2 21c7.5 3.5 11-3 11-12C13-4 .5-2 .5 6.5.5 15 11.5 15 12.8 8",
  10: "M-2.5 2.5.5 0v22M11.5 0c-6.5 0-6.5 22 0 22s6.5-22 0-22z",
  11: "M-1.5 2.5 2 0v22M9 2.5 12.5 0v22",
  12: "M-2.5 2.5.5 0v22M7 3.5C8-2 16-1 16 5c0 6-8 10-9 17h9",
  D: "M0 0h5c11.5 0 11.5 22 0 22H0M2 0v22",
  W: "M-1.5 0 2 22 7 6l5 16 3.5-22",
  S: "M12 3C9-2 1-.5 1 5.5 1 12 13 9.5 13 16.5 13 23 3 24 .5 18.5",
};

const SHAPE = "M9 .5h42L59.5 9v70q0 4.5-4.5 4.5H5Q.5 83.5.5 79V9z";
const EDGE = `card-edge?/1 ${SHAPE}`;
/** A hole in the small honeycomb, which at that size could pass for an apple. */
const CELL = "M-5-8.7-10 0l5 8.7H5L10 0 5-8.7z";
const ANCHOR =
  "M0-20a5 5 0 0 1 2 9.5V-7h7v4H2v16q8-1 11-7l-4-1 9-6 1 10-3-1Q12 17 0 20-12 17-16 8l-3 1 1-10 9 6-4 1q3 6 11 7V-3h-7v-4h7v-3.5A5 5 0 0 1 0-20z";

/**
 * "7 of Fish" or "Duck", and in Ten Locks "red 5", "Wild" or "Skip".
 * @param {string} code
 */
export function cardName(code) {
  const [letter, number] = [code[0], code.slice(1)];
  // Translators: a card, such as "7 of Fish".
  if (letter in GOODS) return t("{number} of {goods}", { number, goods: GOODS[letter].name });
  if (letter === "R") return t("red {number}", { number });
  if (letter === "B") return t("blue {number}", { number });
  if (letter === "Y") return t("yellow {number}", { number });
  return letter === "G" ? t("green {number}", { number }) : SPECIAL[letter];
}

/**
 * A card in a sentence: "the 7 of Fish", "a Duck".
 * @param {string} code
 */
export function theCard(code) {
  const [letter, number] = [code[0], code.slice(1)];
  if (letter in GOODS) return t("the {number} of {goods}", { number, goods: GOODS[letter].name });
  if (letter === "R") return t("the red {number}", { number });
  if (letter === "B") return t("the blue {number}", { number });
  if (letter === "Y") return t("the yellow {number}", { number });
  if (letter === "G") return t("the green {number}", { number });
  // Translators: a card, as the object of a verb such as "tap".
  return { D: t("a Duck"), W: t("a Wild") }[letter] ?? t("a Skip");
}

/**
 * @param {string} code Such as "A7" or "D", or Ten Locks' "R12", "W" or "S".
 * @param {{outfit?: number, standsFor?: number | null}} [options] What a Duck wears, from 0 to 5, and
 *   the number that it has taken in a run.
 */
export function cardFace(code, { outfit = 0, standsFor } = {}) {
  const letter = code[0];
  if (letter === "S") {
    const anchor = `navy ${ANCHOR}`;
    return card(label("slate"), writing("S", "navy"), at(anchor, 13, 45, 0.42), at(anchor, 39, 53, 0.85));
  }
  if (letter === "W") {
    const writes = writing(String(standsFor ?? letter), "--plum");
    return card(label("plum"), writes, at(wildRose(), 12.5, 44.5, 0.46), at(wildRose(), 39, 55, 0.92));
  }
  if (letter === "D") {
    return card(
      label("teal", "sky"),
      writing(String(standsFor ?? letter), "navy"),
      at(duck(outfit), 33, 62, 1.02),
      `teal M.5 74${"q5 4 9.83 0".repeat(6)}v5q0 4.5-4.5 4.5H5Q.5 83.5.5 79z`,
    );
  }
  const { paint, ink, outline } = CARGO[letter];
  return card(
    label(paint),
    writing(code.slice(1), ink),
    at(`${paint === "yellow" ? "orange" : paint}! ${outline}${letter === "H" ? CELL : ""}`, 12.5, 44.5, 0.44),
    at(cargo(letter), letter === "F" ? 36 : 39, 55.5, 0.86, letter === "F" ? -32 : 0),
  );
}

export function cardBack() {
  const leaves = times(4, (place) => at(at(LEAF, 6, 0, 0.72), 0, 0, 1, 45 + place * 90));
  return card(
    `card ${SHAPE}
     pine M10.5 3.5h39l7 7V78q0 2.5-2.5 2.5H6q-2.5 0-2.5-2.5V10.5z
     yellow/1 M12 7h36l5 5v65H7V12z
     red M30 18 50 44 30 70 10 44z
     cream M30 22 47 44 30 66 13 44z
     card o 30 12 2.2
     ${EDGE}`,
    at([leaves, at(bloom("red"), 0, 0, 0.95)], 30, 44),
    [15, 45].map((x) => [20, 68].map((y) => at(DAISY, x, y, 0.6))),
  );
}

/**
 * A card in the picture of an order, which shows only what matters about it.
 * @param {{goods?: string | null, number?: number | string | null}} [shown]
 */
export function blankCard({ goods, number } = {}) {
  const both = goods && number;
  return card(
    `card ${SHAPE}\n${EDGE}`,
    number &&
      at(numeral(String(number), goods ? CARGO[goods].ink : "--on-card"), 30, both ? 24 : 42, both ? 1.3 : 2),
    goods && at(cargo(goods), 30, both ? 62 : 43, both ? 0.9 : 1.2),
  );
}

/**
 * A card in the picture of a group, which shows what kind of group it is and no number.
 * @param {string} kind
 * @param {number} place
 * @param {number} size
 */
export function symbolCard(kind, place, size) {
  return card(`card ${SHAPE}\n${EDGE}`, at(symbol(kind, place, size), 30, 44, 4.4));
}

/**
 * A kind of goods on its own, square.
 * @param {string} letter The first of a card's code.
 */
export function goodsIcon(letter) {
  return picture("goods", "-22 -22 44 44", cargo(letter));
}

/** The Wild's flower, within 20 of the origin. */
function wildRose() {
  const petal = "M0 0C-13-8-12-21-3-19.5L0-17l3-2.5C12-21 13-8 0 0z";
  const round = (/** @type {string} */ drawing, from = 0) =>
    times(5, (n) => at(drawing, 0, 0, 1, from + n * 72));
  return [
    round("green! M0-8q5-6 0-13-5 7 0 13z", 36),
    round(`rose ${petal}\nwhite? M0 0C-7-5-5-11 0-11S7-5 0 0z\nplum!/1 ${petal}`),
    round("orange!/2 M0-7h.1M4.1-5.7h.1"),
    "yellow! o 0 0 4.4",
  ];
}

/** @param {import("./paper.js").Piece[]} pieces */
function card(...pieces) {
  return picture("card", "0 0 60 84", pieces);
}

/** @param {string} letter */
function cargo(letter) {
  const { paint, outline, detail } = CARGO[letter];
  return `${paint} ${outline}\n${detail}`;
}

/** The bare label: its eyelet, its string and a painted hem. @param {string} paint */
function label(paint, paper = "card") {
  return `
    ${paper} ${SHAPE}
    ${paint}! M.5 76.5${"q4.9-5 9.83 0".repeat(6)}V79q0 4.5-4.5 4.5H5Q.5 83.5.5 79z
    card/1.6 M5.4 78.5${"h.1m9.73 0".repeat(6)}
    ${paint} o 42 11 5
    card o 42 11 2.4
    tan!/1.3 M42 11c5 2 9 7 6 11-3 3-7-1-3-3 5-2 9 4 7 10
    ${EDGE}`;
}

/** @param {string} text @param {string} ink */
function writing(text, ink) {
  return at(numeral(text, ink), 13.5, 20, 1);
}

/** Centred on the origin, with a signwriter's shadow. @param {string} text @param {string} ink */
function numeral(text, ink) {
  const stroke = `/${text.length > 1 ? 4 : 4.8} ${GLYPHS[text]}`;
  return [at(`shade${stroke}`, -5.4, -9.8), at(`${ink}${stroke}`, -6.7, -11)];
}
