// The scenery: the far bank, the fog, the ends of the boat, and the fog on a tile.

import { at, backdrop, picture, scatter, times } from "../art/paper.js";
import * as props from "../art/props.js";
import { stars, sunOrMoon } from "../art/scenery.js";
import { h } from "../ui/dom.js";

/** @type {(piece: string, y: number, size: number, ...places: number[]) => SVGElement[]} */
const row = (piece, y, size, ...places) =>
  places.map((x, count) => at(piece, x, y, count % 2 ? -size : size));

const MOON = "shine o 0 0 20\ncream M3-14A14 14 0 1 0 13 6 12 12 0 0 1 3-14z";

/**
 * Hills, trees, a bridge and a lock cottage. A phone shows only the middle.
 * @param {boolean} night Whether the moon is up, in any look.
 */
export function farBank(night) {
  const bank = backdrop(
    "Max",
    "far-bank",
    "-600 0 1200 400",
    stars(-600, 1200, 190),
    at(night ? MOON : sunOrMoon(), 150, 92, 1.4),
    "hill-far M-610 409V240q110-70 250-26t290-14q130-44 260 10t420-20v219z",
    at(props.WINDMILL, -440, 236, 0.9),
    "hill M-610 409V300q150-50 320-12t330 0 300-6 270-4v131z",
    row(props.POPLAR, 312, 1.2, -540, -505, 95, 125, 520),
    row(props.SHEEP, 318, 1, -60, -22, 250),
    "grass M-610 409v-62q200-22 400-6t420 0 400 2v66z",
    row(props.TREE, 356, 1.7, 215, 470),
    at(props.COTTAGE, 370, 364, 1.9),
    at(props.WILLOW, -195, 366, 2.3),
    row(props.FLOWERS, 366, 1.2, -110, -10, 60, 150, 290, 540),
    `sand M-610 390v-15q300-10 610-2t610-2v19z
     stone M-610 409v-22H610v22z
     stone-dark!/1.5 ${times(34, (count) => `M${count * 36 - 594} 389v11`).join("")}
     water-deep M-500 402c0-100 160-100 160 0z`,
    at(props.BRIDGE, -420, 401, 2.1),
    row(props.REEDS, 404, 1.8, -590, -235, -160, 165, 275, 560),
  );
  return h("div", { class: "words-backdrop pea-land" }, bank);
}

/** The water beside the boat. */
export function canal() {
  const ripples = times(46, (count) =>
    at(props.RIPPLE, count * 27 - 610, 26 + scatter(count) * 360, 1.2 + scatter(count + 3)),
  );
  const water = backdrop(
    "Min",
    "canal",
    "-600 0 1200 400",
    `water-deep? M-610 0v9${"q15 7 30 0".repeat(41)}V0z`,
    ripples,
    row(props.LILY, 92, 2, -505, 440),
    row(props.LILY, 118, 1.4, -455, 492),
  );
  return h("div", { class: "words-backdrop pea-water" }, water);
}

/** The wave that hides the foot of the hull. */
export function wash() {
  const edge = `M-610 8${"q15 10 30 0".repeat(41)}`;
  return backdrop("Min", "wash", "-600 0 1200 40", `water-deep ${edge}v40H-610z\nripple?/2 ${edge}`);
}

const FOG =
  "M14 60a14 14 0 0 1 0-28h34a24 24 0 0 1 40-12 32 32 0 0 1 56 4 22 22 0 0 1 30 8h52a9 9 0 0 1 0 18h-14a5 5 0 0 0 0 10h58a7 7 0 0 1 0 14H70a7 7 0 0 1 0-14z";

/** Each strip's place and size, the seconds that it takes to drift across, and how many of them have gone. */
const FOG_BANKS = [
  { top: "9%", left: "-6%", scale: "1", seconds: 26, gone: 0 },
  { top: "20%", right: "-8%", scale: "-1 1", seconds: 33, gone: 14 },
  { top: "44%", left: "2%", scale: "-0.8 0.8", seconds: 21, gone: 9 },
  { top: "62%", right: "-3%", scale: "0.9", seconds: 29, gone: 0 },
  { top: "2%", left: "46%", scale: "0.6", seconds: 37, gone: 20 },
  { bottom: "13%", left: "24%", scale: "-1.1 0.8", seconds: 19, gone: 4 },
  { bottom: "1%", left: "-9%", scale: "1", seconds: 24, gone: 17 },
];

/** Strips of fog, which the style sheet sets drifting. */
export function fogBanks() {
  const top = `fog ${FOG}\nfog-deep!/2 M96 50h28a11 11 0 1 0-11-11M150 60h30`;
  const strip = () => picture("fog", "-2 0 284 80", at(`fog-deep? ${FOG}`, 0, 4), top);
  const banks = FOG_BANKS.map(({ seconds, gone, ...place }) => {
    const style = { ...place, "animation-duration": `${seconds}s`, "animation-delay": `-${gone}s` };
    return h("div", { class: "pea-fogbank", style }, strip());
  });
  return h("div", { class: "words-backdrop pea-fog" }, banks);
}

const PUFF =
  "M4 10C1 2 11-3 17 2c6-6 17-3 17 4 8 0 10 9 5 13 6 5 4 12 0 14 5 6 1 16-7 14-3 6-13 6-16 1-8 5-17-2-13-10-6-4-5-12 0-14-5-5-3-11 1-14z";

/** The fog on one tile. */
export function puff() {
  const curl = "fog-deep!/2 M9 29h14a6 6 0 1 0-6-6M15 36h16";
  return picture("puff", "-2 -3 46 58", at(`fog-deep? ${PUFF}`, 0, 2), `fog ${PUFF}\n${curl}`);
}

/** The boat's bow, which lies to the left of its cabin. */
export function bow() {
  return picture(
    "bow",
    "0 0 200 160",
    `red M201 4l-78 96h78z
     yellow M186 40l10 16-10 16-10-16zM164 68l9 13-9 13-9-13z
     --hull M14 52q40 44 110 46h78v62H72Q20 130 14 52z
     cream M14 52q40 44 110 46h26v24Q70 120 22 90q-6-16-8-38z
     red o 62 98 8
     blue M86 108l12-8 12 10-12 8z
     green M114 111l12-8 12 8-12 8z
     yellow o 14 48 9`,
  );
}

const TILLER = "M140 112q26-34 8-56-12-14-50-20l-36-4";

/** The boat's stern, with a duck under the tiller. */
export function stern() {
  return picture(
    "stern",
    "0 0 200 160",
    `red M-1 50l16 10v50H-1z
     coal/11 ${TILLER}
     yellow/7 ${TILLER}
     --red/7 M154 84v-5m-12-28-5-3m-26-9-6-1
     white M26 88q14 4 28 0-8-24 10-28 18 0 14 20-2 6 4 12 4 18-22 20-30 0-34-24z
     orange M78 68l14 4-14 6z
     coal o 70 69 2.2
     grey!/2 M44 96q10 10 22 2
     --hull M-2 110h160q16 0 14 18l-8 32H-2z
     red M70 110h88q15 0 14 16H70z
     cream M70 126h102l-3 15H70z`,
  );
}
