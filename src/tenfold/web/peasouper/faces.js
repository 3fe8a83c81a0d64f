// The six faces of a die. Each is a thing from a boat, above a row of five tiles that shows what it clears.

import { at, picture } from "../art/paper.js";
import { t, tc } from "../ui/i18n.js";

/** @import { Face } from "./view.js" */

/** @type {Record<Face, {name: string, brief: string, does: string}>} */
export const FACES = {
  bow: {
    name: tc("a die", "Bow"),
    brief: tc("under a die: what it clears", "first"),
    does: t("clears the first fogged tile"),
  },
  stern: {
    name: tc("a die", "Stern"),
    brief: tc("under a die: what it clears", "last"),
    does: t("clears the last fogged tile"),
  },
  spot: {
    name: tc("a die", "Lamp"),
    brief: tc("under a die: what it clears", "any tile"),
    does: t("clears the fogged tile that you choose"),
  },
  hail: {
    name: tc("a die", "Hail"),
    brief: tc("under a die: what it clears", "a letter"),
    does: t("clears every tile of the letter that you call"),
  },
  sound: {
    name: tc("a die", "Sounding"),
    brief: tc("under a die: what it clears", "vowels"),
    does: t("marks which fogged tiles are vowels"),
  },
  drift: {
    name: tc("a die", "Driftwood"),
    brief: tc("under a die: what it clears", "2 letters"),
    does: t("floats up two fogged letters, without their places"),
  },
};

// Letters are strokes about the origin, so that they are part of the picture and need no font.
/** @type {Record<string, string>} */
const LETTERS = {
  A: "M-3.6 4.5 0-4.5 3.6 4.5M-2.2 1.8h4.4",
  E: "M2.8-4.5h-5.4v9h5.4M-2.6 0h4.4",
  T: "M-3.4-4.5h6.8M0-4.5v9",
  N: "M-3 4.5v-9l6 9v-9",
};
const WAVE = `q5.25-6 10.5 0${"t10.5 0".repeat(7)}`;
const TILLER = "M78 43q9-10 3-18-5-6-16-8l-14-2";

/** @param {string} tiles For each: a letter, "o" for a vowel's diamond, or "." for fog. */
function strip(tiles) {
  return [...tiles].map((tile, place) => {
    const fogged = `grey r -7 -8 14 17 3${tile === "o" ? "\nred! M0-11.5 8.5 .5 0 12.5-8.5.5z" : ""}`;
    return at(
      LETTERS[tile] ? `navy r -8 -11 16 22 3\nwhite/2.4 ${LETTERS[tile]}` : fogged,
      16 + 17 * place,
      82,
    );
  });
}

/** @type {Record<Face, () => import("../art/paper.js").Piece[]>} */
const PICTURES = {
  bow: () => [
    `green M55 19h35v24H49z
     red M51 13h39v7H51q-3-3.5 0-7z
     yellow o 66 30 4.5
     yellow o 81 30 4.5
     navy M12 23q12 16 40 17h38v21H32Q14 52 12 23z
     red M12 23q12 16 40 17v8Q28 47 15 38q-2-6-3-15z
     yellow o 12 21 4.5
     --blue/4 M8 62${WAVE}`,
    strip("A...."),
  ],
  stern: () => [
    `green M10 22h27l4 21H10z
     red M10 16h30q3 3.5 0 7H10z
     yellow o 23 32 4.5
     coal/6.5 ${TILLER}
     yellow/3.5 ${TILLER}
     navy M10 42h76q5 0 4 7l-3 12H10z
     red M60 42h26q5 0 4 7H60z
     white M60 49h30l-1.5 6H60z
     --blue/4 M8 62${WAVE}`,
    strip("....T"),
  ],
  spot: () => [
    `orange!/3.5 M24 38H13m63 0h11M27 24l-8-6m54 6 8-6M27 52l-8 6m54-6 8 6
     coal/3 M43 15q0-9 7-9t7 9
     yellow M38 24h24q10 15 0 30H38q-10-15 0-30z
     orange M50 29q9 11 6 17-2 4-6 4t-6-4q-3-6 6-17z
     red! M34 25l9-11h14l9 11z
     red! r 34 53 32 8 3
     coal M44 63h12l-6 6z`,
    strip("..N.."),
  ],
  hail: () => [
    `orange!/3.5 M20 44q-2 13 7 13t8-9
     yellow M12 36q22-1 33-19v46Q34 46 12 44z
     red! r 7 33 8 14 3
     orange r 42 14 8 52 4
     navy M70 12h10q13 0 13 13v13q0 13-13 13h-9q-5 0-8-2l-9 2 5-8q-1-2-1-5V25q0-13 12-13z`,
    at(`white/2.1 ${LETTERS.E}`, 75.5, 31.5, 2.3),
    strip(".E.E."),
  ],
  sound: () => [
    `sky M8 24${WAVE}v34q0 8-8 8H16q-8 0-8-8z
     --blue/3.5 M34 38q-5 9 0 18m32-18q5 9 0 18M23 34q-8 13 0 26m54-26q8 13 0 26
     coal/3 M50 5v22
     coal/3 o 50 30 3.5
     navy M46 34h8l5 22q1 5-9 5t-9-5z`,
    strip(".o.o."),
  ],
  drift: () => [
    at(
      ["tan M-18-19l7 2 4-3h24l-2 9 3 4v26H-18l2-12-2-5z", at(`coal/2 ${LETTERS.N}`, 0, -2, 2.2)],
      29,
      38,
      1,
      -13,
    ),
    at(
      ["tan M-17-20h20l3 4 4-3h8v14l-3 4 3 23h-36l2-24z", at(`coal/2 ${LETTERS.A}`, 0, 0, 2.2)],
      71,
      35,
      1,
      12,
    ),
    `sky M8 57${WAVE}v9H8z`,
    strip("....."),
  ],
};

/** @param {Face} face */
export function facePicture(face) {
  return picture(`die-${face}`, "0 0 100 100", ...PICTURES[face]());
}
