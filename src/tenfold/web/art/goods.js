// The cargo. Each picture lies within 20 of the origin, and its outline alone tells it from the others.

import { t } from "../ui/i18n.js";

/**
 * @typedef {object} Goods
 * @property {string} name
 * @property {string} ink The token that its numbers are written in.
 * @property {string} paint
 * @property {string} outline A path.
 * @property {string} detail A drawing that lies over the outline.
 */

/** @type {(x: number, y: number) => string} */
const cell = (x, y) => `M${x} ${y - 5}l4.3 2.5v5l-4.3 2.5-4.3-2.5v-5z`;

/** @type {Record<string, Goods>} */
export const GOODS = {
  A: {
    name: t("Apples"),
    ink: "--red",
    paint: "red",
    outline:
      "M-1.2-10c0-4 0-6-2-9l2.7-1c2 3 2 6 1.7 10C10-15 18-9 18 1c0 10-7 21-18 17C-11 22-18 11-18 1c0-10 8-16 16.8-11z",
    detail: `
      shade M13-9C15 4 8 15-8 18.5q4 .8 8-.5C11 22 18 11 18 1q0-6-5-10z
      umber M-1.2-8c0-5 0-8-2-11l2.7-1c2 3 2 7 1.7 12z
      green M2-13c1-6 7-8 13-6-1 6-7 9-13 6z
      rose!/2.2 M-13 1q0-5 4-7`,
  },
  F: {
    name: t("Fish"),
    ink: "--blue",
    paint: "blue",
    outline:
      "M-22 1C-18-5-12-8-7-8l7-5 3 7q5 2 8 5l11-8q0 6-3 10 3 4 3 10L11 3Q6 7 1 8l-1 5-6-4C-13 9-19 6-22 1z",
    detail: `
      sky? M-21 2.5Q-5 5 11 2 6 7 1 8-13 11-21 2.5z
      navy/1.1 M-11-5q3 5 0 11M14 0l4-3M14 2l4 3
      sky!/1.1 M-5-4q2 2 0 4M0-3q2 2 0 4M5-2q1.5 1.5 0 3
      white o -15.5 -1 2.2
      coal o -15.7 -1 1.2`,
  },
  H: {
    name: t("Honey"),
    ink: "--yellow",
    paint: "yellow",
    outline: "M-9.8-17H9.8L19.6 0 9.8 17H-9.8L-19.6 0z",
    detail: `
      orange!/1.4 M-9.8-17H9.8L19.6 0 9.8 17H-9.8L-19.6 0z
      orange ${cell(-10.4, 0)}${cell(10.4, 0)}${cell(-5.2, 9)}${cell(5.2, -9)}${cell(5.2, 9)}
      cream ${cell(-5.2, -9)}
      brown! ${cell(0, 0)}`,
  },
  P: {
    name: t("Pots"),
    ink: "--plum",
    paint: "plum",
    outline:
      "M-10-18h20q0 3-3 5c9-3 14 1 14 6 0 4-3 7-7 9 1 7-3 12-7 15l2 2H-9l2-2c-4-3-8-8-7-15-4-2-7-5-7-9 0-5 5-9 14-6-3-2-3-5-3-5zM8-9q4 3 5 7c6-3 6-11-5-7zM-8-9c-11-4-11 4-5 7q1-4 5-7z",
    detail: `
      cream M-13.7 0Q0 3 13.7 0q.8 4-.7 8Q0 11-13 8q-1.5-4-.7-8z
      plum!/1.3 M-11 3.5l3.6 3.5L-3.7 4 0 7.7 3.7 4l3.7 3L11 3.5
      rose!/1.4 M-6-14.5H6M-5-7q-2 1-3.5 4`,
  },
  T: {
    name: t("Tea"),
    ink: "--green",
    paint: "green",
    outline:
      "M10-21l3 9-1 1 2 6-2 1 .5 6-2.5.5-1 5.5-2.5-.5C4 11 0 13-5 13q-2 4-2 8l-3.5-.5q0-5 2.5-9c-4-4-5-8-5-12l2 .2.5-6.2 2.3.5L-6-12l2 1 4-5 1.5 1z",
    detail: `
      shade M10-21l3 9-1 1 2 6-2 1 .5 6-2.5.5-1 5.5-2.5-.5C4 11 0 13-6 13z
      lime!/1.4 M7-14Q-1-2-6 11M-3.5 5l-4-6M0-2l-2.5-6M-3.5 5 5 4M0-2l8-1.5M3.5-8 9-10`,
  },
};

/** Ten Locks' four suits, which its rules call by colour. @type {Record<string, Omit<Goods, "name">>} */
export const SUITS = {
  R: {
    ink: "--red",
    paint: "red",
    outline: "M-10 0Q-3-7 1-19h3Q5-7 11 1a9 9 0 1 1-3 0Q4-5 2.5-12 0-5-6.5.5A9 9 0 1 1-10 0z",
    detail: `
      green M3-18c4-4 11-3 15 2-5 3-11 3-15-2z
      rose!/1.8 M-15 8q1-3 3-4M4.5 9q1-3 3-4`,
  },
  B: {
    ink: "--blue",
    paint: "blue",
    outline: "M-4-20h8v11c0 3 6 4 6 10v16q0 3-3 3H-7q-3 0-3-3V1c0-6 6-7 6-10z",
    detail: `
      tan r -4 -20 8 4
      cream r -10 3 20 10
      blue! M0 4.5l4 3.5-4 3.5L-4 8z`,
  },
  Y: {
    ink: "--yellow",
    paint: "yellow",
    outline: "M-19 1 6-15Q17-12 19-3v17l-38 2z",
    detail: `
      orange!/1.4 M-19 1 6-15Q17-12 19-3v17l-38 2V1l38-4
      orange! o -9 8 3
      orange! o 3 5 2
      orange! o 11 8 3.2`,
  },
  G: {
    ink: "--green",
    paint: "green",
    outline: "M-1-14l1-6h3l-1 6c6 1 4 9 9 15C19 12 10 20 0 20S-19 12-11 1c5-6 3-14 10-15z",
    detail: `
      umber M-1-13l1-7h3l-1 7z
      lime!/2.2 M-9 11q-2-4 1-8`,
  },
};
