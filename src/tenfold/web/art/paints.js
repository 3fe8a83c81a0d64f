// Paint schemes for boats. Each has a pattern as well as colours, so that Ink tells them apart.

import { recall } from "../state/storage.js";
import { t, tc } from "../ui/i18n.js";

/**
 * @typedef {object} Paint
 * @property {string} name
 * @property {number} stars How many stars of the Long Cut unlock it.
 * @property {string} cabin
 * @property {string} panel
 * @property {string} trim
 * @property {string} pattern
 */

/** @type {(name: string, stars: number, scheme: string) => Paint} */
function paint(name, stars, scheme) {
  const [cabin, panel, trim, pattern] = scheme.split(" ");
  return { name, stars, cabin, panel, trim, pattern };
}

/** The first six are the seats' own. @type {Record<string, Paint>} */
export const PAINTS = {
  poppy: paint(tc("a boat’s paint", "Poppy"), 0, "red pine yellow roses"),
  cornflower: paint(tc("a boat’s paint", "Cornflower"), 0, "blue cream red diamonds"),
  buttercup: paint(tc("a boat’s paint", "Buttercup"), 0, "yellow red cream sun"),
  willow: paint(tc("a boat’s paint", "Willow"), 0, "green cream red leaves"),
  damson: paint(tc("a boat’s paint", "Damson"), 0, "plum cream yellow spots"),
  marigold: paint(tc("a boat’s paint", "Marigold"), 0, "orange navy cream stripes"),
  blossom: paint(tc("a boat’s paint", "Blossom"), 6, "rose green white daisies"),
  market: paint(tc("a boat’s paint", "Market day"), 18, "navy cream red bunting"),
  lantern: paint(tc("a boat’s paint", "Lantern"), 36, "coal navy yellow stars"),
  heather: paint(tc("a boat’s paint", "Heather"), 56, "plum pine rose hearts"),
  tide: paint(tc("a boat’s paint", "Spring tide"), 80, "teal white blue waves"),
  gold: paint(tc("a boat’s paint", "Gold leaf"), 105, "yellow coal yellow castle"),
};

/** @type {Record<string, Paint>} */
export const RIVAL_PAINTS = {
  vole: paint(t("Vole"), 0, "lime red white daisies"),
  otter: paint(t("Otter"), 0, "sky white blue waves"),
  heron: paint(t("Heron"), 0, "grey plum cream castle"),
  fox: paint(t("Fox"), 0, "pine orange cream bunting"),
  kingfisher: paint(t("Kingfisher"), 0, "teal navy orange stars"),
};

/** The key of the paint that this player has chosen for their own boat. */
export function myPaint() {
  const chosen = recall("paint", "");
  return Object.hasOwn(PAINTS, chosen) ? chosen : "poppy";
}

/** @param {number} seat */
export function seatPaint(seat) {
  return Object.values(PAINTS)[seat % 6];
}
