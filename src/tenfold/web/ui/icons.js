import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  back: "M19 12H5m6-6-6 6 6 6",
  cards: "M11 4h7a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM5.5 7.5 3 8.5l3 11",
  chart: "M5 20v-7m7 7V4m7 16V9",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  computer: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zm5 0V4M9 13v2m6-2v2",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM5 15l-1-1V6l2-2h8l1 1",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zm1.5 4.5h.1m3.4 3.5h.1m3.4 3.5h.1",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  edit: "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4",
  flag: "M5 21V4h15l-4 4.5 4 4.5H5",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5.5 1.5 1 2 2 2.5 0-4 0-7 2-10z",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8m0 3.3v.1`,
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zm1 4h4",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  left: "m15 6-6 6 6 6",
  link: "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  minus: "M5 12h14",
  pause: "M8.5 5v14m7-14v14",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3 20c0-6 12-6 12 0m1-14.5c3.5 1 3.5 5 0 6m2 4c2 .7 3 2.3 3 4.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 21c0-7.5 14-7.5 14 0",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zm2 14.5h2",
  play: "M8 5v14l11-7z",
  plus: "M5 12h14m-7-7v14",
  right: "m9 6 6 6-6 6",
  scores: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM4 9.5h16M4 15h16M10 4v16",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5m-6 5v5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  shield: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zm-3.5 9 2.5 2.5 4.5-5",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c1.5 0 2.5-1 3.5-2m4-6c1-1 2-2 3.5-2h4m-3-3 3 3-3 3m0 4 3 3-3 3",
  speech:
    "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-6l-5 4v-4a4 4 0 0 1-3-4V8a4 4 0 0 1 4-4zm1 6.5h.1m3.9 0h.1m3.9 0h.1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  up: "m6 15 6-6 6 6",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
