// The layers of the canal, and the things that stand beside it. The three bands crop to a box of any width.

import { svg } from "../ui/dom.js";
import { at, backdrop, part, picture, scatter, times } from "./paper.js";
import * as props from "./props.js";

const HOURS = ["morning", "noon", "evening", "dusk"];

/**
 * The sky, with the sun or the moon on its way across.
 * @param {number} [time] From 0, morning, to 1, dusk.
 * @param {[number, number]} [path] Where it rises and sets, in hundredths of the width.
 */
export function sky(time = 0.3, [rise, set] = [8, 92]) {
  const day = Math.min(Math.max(time, 0), 1);
  const hour = Math.min(Math.floor(day * 3), 2);
  const share = Math.round((day * 3 - hour) * 100);
  const fill = `color-mix(in oklab, var(--sky-${HOURS[hour + 1]}) ${share}%, var(--sky-${HOURS[hour]}))`;
  const clouds = times(14, (n) =>
    at(props.CLOUD, n * 175 - 1190, 16 + scatter(n) * 26, 0.45 + scatter(n + 30) * 0.4),
  );
  // The sun is placed by shares of the box, so that cropping never hides it.
  const height = 62 - 38 * Math.sin((0.15 + day * 0.85) * Math.PI);
  const place = {
    x: `${rise + day * (set - rise) - 50}%`,
    y: `${height - 22}%`,
    width: "100%",
    height: "44%",
  };
  return svg(
    "svg",
    { class: "art art-sky art-backdrop", "aria-hidden": true },
    svg("rect", { width: "100%", height: "100%", style: { fill } }),
    svg("svg", { ...place, viewBox: "-22 -22 44 44" }, sunOrMoon()),
    backdrop("Min", "clouds", "-1200 0 2400 100", stars(-1200, 2400, 70), clouds),
  );
}

/** Radius 22. */
export function sunOrMoon() {
  const rays = times(12, (place) => at("sun M-2.5-16 0-22l2.5 6z", 0, 0, 1, place * 30));
  const moon = "glow o 0 0 21\nsun M3-14A14 14 0 1 0 13 6 12 12 0 0 1 3-14z";
  return [part("by-day", rays, "sun o 0 0 13.5"), part("by-night", moon)];
}

/** Stars that only Night shows. @param {number} left @param {number} width @param {number} height */
export function stars(left, width, height) {
  const dots = times(width / 24, (n) => `M${left + n * 24} ${Math.round(scatter(n + 7) * height)}h.1`);
  return `starlight/1.8 ${dots.join("")}`;
}

const { TREE, POPLAR, BLOSSOM, COTTAGE, SHEEP, WINDMILL } = props;
const COUNTRY = [TREE, POPLAR, SHEEP, BLOSSOM, TREE, COTTAGE, POPLAR, SHEEP, TREE];

/**
 * Hills under an open sky.
 * @param {import("../journey/reaches.js").Look | null} [look] A reach's, in place of trees and windmills.
 */
export function hills(look) {
  const { crop = "hill-far", patch = "hill", ground = "grass", tall = COUNTRY } = look ?? {};
  return backdrop(
    "Max",
    "hills",
    "-1500 0 3000 100",
    `${crop} M-1500 100V55${"q90-50 190-12t170-4q70-24 140 16".repeat(6)}v45z`,
    !look && [-900, 110, 1010].map((x) => at(WINDMILL, x, 64, 0.6)),
    `${patch} M-1500 100V70${"q80-26 170-6t130 6".repeat(10)}v30z`,
    times(46, (n) =>
      at(tall[n % tall.length], n * 66 - 1500 + scatter(n) * 30, 90, 0.55 + scatter(n + 9) * 0.25),
    ),
    `${ground} M-1500 101V89${"q75-7 150 0t150 0".repeat(10)}v12z`,
  );
}

export function water() {
  return backdrop(
    "Min",
    "water",
    "-1500 0 3000 100",
    `water r -1510 0 3020 110
     water-deep? M-1500 0v7${"q15 6 30 0".repeat(100)}V0z`,
    times(70, (n) => at(props.RIPPLE, n * 43 - 1500, 20 + scatter(n) * 72, 0.8 + scatter(n + 3) * 0.5)),
  );
}

/** A landing stage seen from above, 5:6, for a card to lie on. */
export function jetty() {
  return picture(
    "jetty",
    "0 0 100 120",
    "shade r 6 8 92 112 4\nwood-dark r 12 0 8 116\nwood-dark r 80 0 8 116",
    times(7, (n) =>
      at(
        "wood r 0 0 92 14.5 2\nshade/1 M14 5h24M50 10h26\nwood-dark/1.8 M5 7h.1M87 7h.1",
        3 + (n % 2) * 2,
        n * 16 + 1,
      ),
    ),
    [7, 93].map((x) => at("wood-dark o 0 2 7\ntan o 0 0 6\nbrown!/1 o 0 0 3", x, 110)),
  );
}

/** 2:3. @param {number | string} [miles] What is painted on it. */
export function milepost(miles = "") {
  return picture(
    "milepost",
    "0 0 40 60",
    "white M4 58V20a16 17 0 0 1 32 0v38z\nred! M5.5 13a16 17 0 0 1 29 0z\nshade M31 13h3.5L36 20v38h-5z",
    svg("text", { x: 20, y: 40, "font-size": 21, fill: "var(--on-card)" }, String(miles)),
    "tree M0 60l3-10 3 6 3-5 3 6h16l3-7 3 5 4-6 2 11z",
  );
}

/**
 * A pair of gates seen from the water, 3:2. The class `open` swings them.
 * @param {boolean} [open]
 */
export function lockGates(open = false) {
  const side = [
    part(
      "gate",
      `wood r -40 22 40 48
       wood-dark/1.2 M-30 23v46M-20 23v46M-10 23v46
       wood-dark M-40 30H0v5h-40zM-40 55H0v5h-40z
       white M-40 12H0v2.5h-2V22h-2.5v-7.5h-15V22H-22v-7.5h-18z`,
    ),
    `stone r -60 20 21 54 2
     stone-dark!/1.2 M-59 33h19M-59 46h19M-59 59h19M-50 21v12M-46 33v13M-52 46v13
     hull r -43 9 6 62 1
     hull M-38 16l-22-6v6l22 6z
     white M-60 10l8 2.2v6L-60 16z`,
  ];
  const gates = picture(
    "gates",
    "-60 0 120 80",
    "sky-noon? r -40 22 80 30\nhill? M-40 48q20-16 40-4 20-14 40-2v10h-80z\nwater r -40 50 80 22",
    at(props.RIPPLE, 0, 59),
    side,
    at(side, 0, 0, -1),
    `water-deep M-60 69${"q7.5 5 15 0".repeat(8)}v7q0 4-4 4H-56q-4 0-4-4z`,
  );
  gates.classList.toggle("open", open);
  return gates;
}

export function crate() {
  return picture("crate", "-21 -21 42 42", props.CRATE);
}

export function lantern() {
  return picture("lantern", "-22 -23 44 44", props.LANTERN);
}

export function bell() {
  return picture(
    "bell",
    "-22 -22 44 44",
    `brown!/2.5 o 0 -17 3
     umber o 0 16 4.5
     yellow M0-15c15 0 9 19 18 26v4h-36v-4C-9 4-15-15 0-15z
     orange!/1.6 M-14 9h28
     shine/2.4 M-7 2q0-10 4-12`,
  );
}

/** A star that is won, or the place for one. @param {boolean} [earned] */
export function star(earned = true) {
  const won = `orange!/4 ${props.STAR}\nyellow! ${props.STAR}\nshine M0-19V0l-18.5-5.6 12.7-1.9z`;
  return picture("star", "-22 -23 44 44", earned ? won : `shine ${props.STAR}\nline-strong/2 ${props.STAR}`);
}
