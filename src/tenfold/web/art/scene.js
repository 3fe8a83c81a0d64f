// The picture on the home screen, and Tenfold's mark.

import { narrowboat } from "./boats.js";
import { duck } from "./ducks.js";
import { bloom, LEAF } from "./flowers.js";
import { at, backdrop, picture, scatter, times } from "./paper.js";
import * as props from "./props.js";
import { stars, sunOrMoon } from "./scenery.js";

/** A wide view of the canal. It covers any box; the middle 400 of its 2400 by 300 units tell the story. */
export function canalScene() {
  const { TREE, POPLAR, BLOSSOM, WILLOW, SHEEP, COTTAGE } = props;
  /** @type {(piece: string, y: number, size: number, ...xs: number[]) => import("./paper.js").Piece} */
  const row = (piece, y, size, ...xs) =>
    xs.map((x, n) => at(piece, x, y + (n % 2) * 4, size * (1 - (n % 3) * 0.1)));
  return backdrop(
    "Max",
    "scene",
    "-1200 0 2400 300",
    "sky-morning? r -1200 0 2400 300",
    stars(-1200, 2400, 130),
    at(sunOrMoon(), 246, 84, 1.2),
    [-1000, -720, -440, -205, 300, 520, 830, 1080].map((x, n) =>
      at(props.CLOUD, x, 40 + scatter(n) * 45, 0.9 + scatter(n + 4) * 0.5),
    ),
    row(props.BIRD, 70, 1, -310, -290, 400, 424),
    `hill-far M-1210 220v-80${"q110-60 230-15t200-5q90-30 180 20".repeat(4)}v80z`,
    row(props.WINDMILL, 166, 0.9, -128, 420),
    `wheat M-1210 220v-50${"q200-70 400-10 100 20 210 10".repeat(4)}v50z
     hill M-1210 220v-62${"q90-30 200 0t220 6q100-40 190-6".repeat(4)}v62z`,
    row(POPLAR, 176, 0.75, -700, -680, -660, -330, -310, 30, 48, 470, 490, 900),
    row(SHEEP, 172, 0.9, -560, -520, -80, -50, 560, 600),
    `grass M-1210 230v-40${"q150-16 305 0t305 0".repeat(4)}v40z`,
    row(TREE, 198, 1.15, -1100, -860, -610, 200, 720, 1000, 1130),
    row(COTTAGE, 198, 1.15, 125, -780, 840),
    row(BLOSSOM, 198, 1.05, -190, 530, -950, -470),
    `sand M-1210 203h2420v14h-2420z
     water M-1210 215h2420v90h-2420z
     water-deep? M-1210 215v6${"q15 6 30 0".repeat(81)}v-6z`,
    row(WILLOW, 208, 1.5, -270, 640),
    at(["cave? M-36 0C-36-48 36-48 36 0z", props.BRIDGE], 345, 217, 1.35),
    times(44, (n) => at(props.RIPPLE, n * 55 - 1200, 232 + scatter(n) * 50)),
    at(narrowboat({ rival: "heron", cargo: 5 }), -590, 186, 1.05),
    at(narrowboat({ rival: "fox", mood: "sly", cargo: 2 }), 600, 194, -1.1),
    at(narrowboat({ rival: "vole", mood: "happy", cargo: 3 }), -930, 198, 1.1),
    at(narrowboat({ rival: "otter", paint: "poppy", mood: "happy", cargo: 4 }), -158, 176, 1.55),
    `water? M-170 260${"q8 5 16 0".repeat(18)}v12h-288z`,
    at(duck(1), 158, 259, -0.62),
    [190, 212].map((x) => at(duck(x > 200 ? 2 : 3), x + 8, 266, -0.4)),
    row(props.LILY, 274, 1, -260, -300, 290, 700, -700),
    `tree M-1210 305v-14${"q60-12 120-2t122 2".repeat(10)}v14z`,
    row(props.REEDS, 295, 1.3, -1000, -640, -400, -376, -190, 250, 272, 640, 950),
    row(props.FLOWERS, 296, 1.1, -820, -520, -310, -120, 20, 130, 380, 520, 780),
  );
}

/** A little boat on a painted roundel, square. The app's icons are made from it. */
export function logo() {
  return picture(
    "logo",
    "-50 -50 100 100",
    `pine o 0 0 50
     yellow o 0 0 46
     sky o 0 0 43
     white M-13-29a5 5 0 0 1 8-4 6 6 0 0 1 11 0 4 4 0 0 1 1 8H-11a3 3 0 0 1-2-4z
     coal r -21 -25 7 14
     yellow r -21.5 -22 8 2.5
     red M-30 12l2-24h42l2 24z
     umber M-31-11q0-4 4-4h40q4 0 4 4z
     cream r -23 -7.5 32 16 3`,
    at(props.CRATE, 24, 4, 0.36),
    at(LEAF, -9, 1, -0.65),
    at(LEAF, -5, 1, 0.65),
    at(bloom("red"), -7, 0.5, 0.72),
    `coal M-36 11h54q13 0 21-7-1 17-12 25h-54q-8-6-9-18z
     yellow M-36 11h54q13 0 21-7l-.7 5.5Q30 16 18 16h-53.3z
     teal M-35 25${"q7 5 14 0".repeat(5)}a43 43 0 0 1-70 0z`,
  );
}
