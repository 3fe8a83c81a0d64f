// A crew's flag: a colour, a pattern and an emblem. service/crews/membership.py lists the same choices.

import { duck } from "../art/ducks.js";
import { bloom } from "../art/flowers.js";
import { at, picture, times } from "../art/paper.js";
import { LANTERN, STAR } from "../art/props.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { tc } from "../ui/i18n.js";
import { stack, unseen } from "../ui/parts.js";

/** @import { Piece } from "../art/paper.js" */
/** @import { Flag } from "./shapes.js" */

const CLOTH = "M12 12h100L98 44l14 32H12z";

/** @type {Record<string, Piece>} */
const PATTERNS = {
  plain: "yellow!/1.4 M17 18h82L88 44l11 26H17z",
  stripes: "cream! M12 18h97l-3 7H12zM12 63h94l3 7H12z",
  diamonds: [20, 68].flatMap((y) => times(7, (step) => `yellow! M${20 + step * 13} ${y - 5}l6 5-6 5-6-5z`)),
  waves: [21, 67].map((y) => `cream!/3 M15 ${y}${"q5.5 7 11 0".repeat(8)}`),
};

/** @type {Record<string, Piece>} */
const EMBLEMS = {
  rose: at(bloom("red"), 0, 0, 1.35),
  duck: ["navy? o 0 0 16", at(duck(4), 0, 2.5, 0.54)],
  star: at(`orange! ${STAR}`, 0, 1, 0.72),
  lantern: at(LANTERN.replace(/glow.*/g, ""), 0, 0.5, 0.68),
  castle: "pine! M-11 10V-6l3-6 3 6v4h2v-4h2v2h2v-2h2v4h2v-4l3-6 3 6v16H3V5q-3-5-6 0v5z",
  anchor: "navy!/2.6 M0-6v18M-5.5-3h11M-10 4c1 10 19 10 20 0\nnavy!/2 o 0 -9.5 3",
};

/** @type {Record<string, string[]>} */
const CHOICES = {
  colour: ["red", "orange", "green", "teal", "blue", "plum"],
  pattern: Object.keys(PATTERNS),
  emblem: Object.keys(EMBLEMS),
};

/** Of the parts, and of their choices. @type {Record<string, string>} */
const NAMES = {
  colour: tc("on a flag", "Colour"),
  pattern: tc("on a flag", "Pattern"),
  emblem: tc("on a flag", "Emblem"),
  red: tc("on a flag", "Red"),
  orange: tc("on a flag", "Orange"),
  green: tc("on a flag", "Green"),
  teal: tc("on a flag", "Teal"),
  blue: tc("on a flag", "Blue"),
  plum: tc("on a flag", "Plum"),
  plain: tc("on a flag", "Plain"),
  stripes: tc("on a flag", "Stripes"),
  diamonds: tc("on a flag", "Diamonds"),
  waves: tc("on a flag", "Waves"),
  rose: tc("on a flag", "Rose"),
  duck: tc("on a flag", "Duck"),
  star: tc("on a flag", "Star"),
  lantern: tc("on a flag", "Lantern"),
  castle: tc("on a flag", "Castle"),
  anchor: tc("on a flag", "Anchor"),
};

/** A flag on its pole, about 5:4. @param {Flag} design */
export function flag(design) {
  return picture("flag", "0 0 116 96", flying(design));
}

/** @param {Flag} design @returns {Piece} */
function flying({ colour, pattern, emblem }) {
  return [
    `shade M14 16h100L100 48l14 32H14z\n${colour} ${CLOTH}`,
    PATTERNS[pattern],
    "cream o 54 44 17.5",
    at(EMBLEMS[emblem], 54, 44),
    "brown r 6 7 6 89 2\nyellow! o 9 6 5.5",
  ];
}

/** A flag against a round of sky, for a board of any colour. @param {Flag} design */
export function roundel(design) {
  return picture(
    "roundel",
    "-50 -50 100 100",
    "cream o 0 0 49\nsky o 0 0 45",
    at(flying(design), -39, -31, 0.68),
  );
}

/** @returns {Flag} */
export function anyFlag() {
  const [colour, pattern, emblem] = Object.values(CHOICES).map(
    (choices) => choices[Math.floor(Math.random() * choices.length)],
  );
  return { colour, pattern, emblem };
}

/**
 * Controls that change a flag in place.
 * @param {Flag} design
 */
export function flagPainter(design) {
  const preview = h("div", { class: "crew-preview" }, flag(design));
  /** @type {Record<keyof Flag, (choice: string) => Element>} */
  const samples = {
    colour: (colour) => picture("sample", "-20 -20 40 40", `${colour} o 0 0 17`),
    pattern: (pattern) => picture("sample", "6 8 110 72", `blue ${CLOTH}`, PATTERNS[pattern]),
    emblem: (emblem) => picture("sample", "-19 -19 38 38", "cream o 0 0 17.5", EMBLEMS[emblem]),
  };
  const groups = /** @type {(keyof Flag)[]} */ (Object.keys(CHOICES)).map((part) => {
    const name = uniqueId();
    const swatches = CHOICES[part].map((choice) => {
      const onchange = () => fill(preview, flag(Object.assign(design, { [part]: choice })));
      const input = h("input", {
        type: "radio",
        class: "covering",
        name,
        checked: design[part] === choice,
        onchange,
      });
      const words = unseen(NAMES[choice]);
      return h("label", { class: "crew-swatch", title: NAMES[choice] }, input, samples[part](choice), words);
    });
    const legend = h("legend", { class: "field-label" }, NAMES[part]);
    return h("fieldset", { class: "field" }, legend, h("div", { class: "crew-swatches" }, swatches));
  });
  return h("div", { class: "row centred crew-painter" }, preview, stack(groups));
}
