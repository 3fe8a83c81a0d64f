// The evening scene: the far bank, the ends of the boat, and what stands on its roof.

import { bloom, DAISY, LEAF } from "../art/flowers.js";
import { at, backdrop, part, picture, scatter, times } from "../art/paper.js";
import * as props from "../art/props.js";
import { stars } from "../art/scenery.js";

/** @type {(piece: string, y: number, size: number, ...places: number[]) => SVGElement[]} */
const row = (piece, y, size, ...places) =>
  places.map((x, count) => at(piece, x, y, count % 2 ? -size : size));

const MOON = "glow o 0 0 21\nsun M3-14A14 14 0 1 0 13 6 12 12 0 0 1 3-14z";
const CHURCH = `
  wall M-26 0v-20h34V0zM6 0v-38h16V0z
  roof M-29-19l7-12H6v12zM4-37l10-26 10 26z
  window M11-22v-7a3 3 0 0 1 6 0v7zM-19-6v-6a3 3 0 0 1 6 0v6zM-6-6v-6a3 3 0 0 1 6 0v6z`;

/** Hills with the sun going down behind them. A phone shows only the middle. */
export function farBank() {
  return backdrop(
    "Max",
    "evening",
    "-700 0 1400 440",
    stars(-700, 1400, 230),
    part(
      "by-day",
      at("shine o 0 0 92\nshine o 0 0 66\norange? o 0 0 44", 40, 226),
      row(props.BIRD, 128, 1.4, -96, -62),
    ),
    part("by-night", at(MOON, 0, 118, 1.6)),
    row(props.CLOUD, 150, 1.7, -500, 330),
    row(props.CLOUD, 96, 1.2, -270, 560),
    "ling M-710 449V236q120-66 260-22t250-6q120-30 220 26t250-14q190-70 440 10v219z",
    at(CHURCH, -600, 226, 1.1),
    at(props.WINDMILL, 520, 214, 0.9),
    "hill M-710 449V286q170-52 360-14t320-2 330 6 410-10v183z",
    row(props.POPLAR, 290, 1.1, -680, -520, 620, 650),
    row(props.SHEEP, 306, 1, -490, -455, 470),
    "grass M-710 449V344q240-26 460-8t480 0 480 2v111z",
    at(props.COTTAGE, -560, 372, 1.7),
    at(props.WILLOW, 590, 392, 2.5),
    row(props.TREE, 380, 1.7, -668, -455),
    "tree-dark M-710 449v-27q40-20 80-4t90-2 90 4H450q50-20 90-4t80-2 90 6v29z",
    row(props.REEDS, 442, 1.8, -680, -640, 640, 684),
  );
}

/** A string of lights across the sky. */
export function festoon() {
  const colours = ["yellow", "rose", "white", "orange"];
  const bulbs = times(48, (count) => {
    const along = ((count % 6) + 0.5) / 6;
    const bulb = `glow o 0 10 15\ncoal r -2.5 0 5 5 1\n${colours[count % 4]} o 0 10 5.5 6.5`;
    return at(bulb, count * 40 - 940, 2 + 120 * along * (1 - along));
  });
  return backdrop("Min", "festoon", "-960 0 1920 60", `--ink/1.2 M-960 2${"q120 60 240 0".repeat(8)}`, bulbs);
}

export function ripples() {
  const marks = times(40, (count) => at(props.RIPPLE, count * 47 - 940, 14 + scatter(count) * 76, 1.2));
  return backdrop(
    "Min",
    "ripples",
    "-960 0 1920 100",
    `water-deep? M-960 0v6${"q15 7 30 0".repeat(64)}V0z`,
    marks,
  );
}

/** A rope from the boat, above, to a post at the jetty's edge. */
export function mooring() {
  const rope = "M96-4Q78 52 22 74";
  return picture(
    "mooring",
    "0 0 100 100",
    `umber/5 ${rope}
     tan/3 ${rope}
     wood-dark M8 101V64q0-8 12-8t12 8v37z
     wood o 20 62 11 5
     tan/4 M8 76q12 6 24-2M8 83q12 6 24-2`,
  );
}

// In both ends of the boat, the hull is the lowest 50 units.

export function bow() {
  return picture(
    "fore-end",
    "0 0 150 200",
    `--livery M151 36 84 150h67z
     yellow M136 78l9 15-9 15-9-15zM114 114l8 13-8 13-8-13z
     coal/3 M36 130V72q0-10 12-10`,
    at(props.LANTERN, 50, 80, 0.9),
    `--hull M10 112q30 36 90 38h52v50H58Q16 176 10 112z
     cream M10 112q30 36 90 38h18v15Q52 164 15 136z
     red o 46 146 5
     blue M64 153l9-5 9 8-9 5z
     green M90 157l9-5 9 6-9 5z
     tan o 9 120 8 13`,
  );
}

const TILLER = "M108 150q20-30 6-48-10-12-40-16l-26-3";

export function stern() {
  return picture(
    "aft-end",
    "0 0 150 200",
    `--livery M-1 44l14 10v96H-1z
     coal/9 ${TILLER}
     yellow/5.5 ${TILLER}
     --red/5.5 M119 126v-5m-10-24-4-3m-22-6-5-1
     coal/7 M58 146q-26 4-24-12
     coal M46 150q-4-24 12-30l-2-14 8 6h8l8-6-1 16q6 14 1 28z
     yellow o 64 119 1.8
     yellow o 74 119 1.8
     --hull M-2 150h126q16 0 14 16l-8 34H-2z
     red M56 150h68q14 0 14 13H56z
     cream M56 163h82l-2 12H56z
     tan o 141 176 8 11`,
  );
}

export function chimney() {
  return picture(
    "chimney",
    "0 0 40 100",
    part("eu-smoke", "cloud o 22 22 8\ncloud o 30 8 6\ncloud o 16 32 5"),
    `coal M10 101V44h20v57zM7 40h26v6H7z
     yellow M10 52h20v4H10zM10 61h20v4H10zM10 70h20v4H10z`,
  );
}

export function flowerTub() {
  return picture(
    "tub",
    "-40 -60 80 60",
    [at(LEAF, 8, -30, 1.5, -30), at(LEAF, -8, -30, -1.5, 30), at(LEAF, 0, -34, 1.3, -96)],
    [at(DAISY, -14, -50, 1.1), at(DAISY, 17, -47, 1)],
    [at(bloom("yellow"), -18, -31, 1.05), at(bloom("white"), 18, -30, 1.05), at(bloom("red"), 0, -37, 1.25)],
    `brown M-30-24h60L26 1h-52z
     yellow/2 M-28-18h56M-26-5h52`,
  );
}

const COIN = "orange o 0 1.5 8\nyellow o 0 0 8\norange!/1.2 M-3.5 0a3.5 3.5 0 1 0 3.5-3.5";
/** The heap, from the first coin to the last. */
const HEAP = [
  [40, 30],
  [26, 30],
  [54, 30],
  [14, 29],
  [66, 29],
  [33, 22],
  [47, 21],
  [21, 21],
  [59, 22],
  [40, 13],
  [28, 12],
  [52, 12],
  [41, 4],
];
const COINS_IN_A_PIECE = 9;

export function coin() {
  return picture("coin", "-9 -9 18 19", COIN);
}

/** An open tin, heaped higher the more it holds. @param {number} coins */
export function tin(coins) {
  const heap = HEAP.slice(0, Math.max(0, Math.ceil(coins / COINS_IN_A_PIECE)));
  return picture(
    "tin",
    "0 0 80 80",
    "slate o 40 31 36 6",
    heap.toReversed().map(([x, y]) => at(COIN, x, y)),
    `blue M4 31q36 11 72 0v44q-36 9-72 0z
     shade M64 34l12-3v44l-12 3z
     grey/3 M4 31q36 11 72 0M4 75q36 9 72 0
     cream r 11 43 58 29 7`,
  );
}

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die's six faces, side by side. */
export function dieFaces() {
  const pips = PIPS.flatMap((places, face) =>
    places.map(
      (place) => `--pip o ${face * 100 + 25 + (place % 3) * 25} ${25 + Math.floor(place / 3) * 25} 9.5`,
    ),
  );
  return picture("faces", "0 0 600 100", pips.join("\n"));
}
