// Ten Locks' hillside: what is painted on its gates, and the tugs that climb it.

import { at, picture, times } from "./paper.js";
import { BLOSSOM, COTTAGE, POPLAR, SHEEP, TREE } from "./props.js";

/** @typedef {{kind: string, size: number}} Group */

/**
 * One card of a group, 10 wide and 14 high round the origin. Cards that match have the same shape, and those of
 * a run climb. None shows a number or a suit's colour, since any will do.
 * @param {string} kind
 * @param {number} place
 * @param {number} size
 */
export function symbol(kind, place, size) {
  const climb = place / (size - 1);
  const drop = "M0-6C6 1 4.5 5.5 0 5.5S-6 1 0-6z";
  if (kind === "set") return "plum! o 0 0 4.2";
  if (kind === "run") return `teal! r -4 ${3.5 - climb * 10} 8 ${3 + climb * 10} 1`;
  if (kind === "color") return `orange! ${drop}`;
  if (kind === "color_run") return at(`orange! ${drop}`, 0, 3 - climb * 6, 0.75);
  return "brown! o 0 -3.2 2.6\nbrown! o 0 3.2 2.6";
}

/**
 * A phase as it is painted on a gate: a row of symbols for each group. With none, it is a flower.
 * @param {Group[]} groups
 */
export function gateCargo(groups) {
  if (!groups.length)
    return picture(
      "cargo",
      "-22 -22 44 44",
      times(6, (n) => at("red! o 0 -11 6", 0, 0, 1, n * 60)),
      "yellow o 0 0 6",
    );
  // A long group alone has the gate to itself, so it takes two rows.
  const rows = groups.flatMap(({ kind, size }) => {
    const symbols = times(size, (place) => symbol(kind, place, size));
    const half = Math.ceil(size / 2);
    return groups.length === 1 && size > 5 && kind !== "run"
      ? [symbols.slice(0, half), symbols.slice(half)]
      : [symbols];
  });
  const width = Math.max(...rows.map((row) => row.length)) * 10;
  const cargo = picture(
    "cargo",
    `${-width / 2} 0 ${width} ${rows.length * 15}`,
    rows.map((row, down) =>
      row.map((each, along) => at(each, (along - (row.length - 1) / 2) * 10, down * 15 + 7.5)),
    ),
  );
  if (rows.length === 1 && groups[0].kind === "run") cargo.setAttribute("preserveAspectRatio", "none");
  return cargo;
}

/** A short boat, 5:3, in the paint that the CSS property `--paint` names. Its skipper stands at the stern. */
export function tug() {
  return picture(
    "tug",
    "0 0 60 36",
    `coal r 42 2 5 10
     yellow r 41.5 4.5 6 2
     --paint M32 22l1-11h18l1 11z
     umber r 31 9 22 3 1.5
     yellow o 43 16.5 3.2
     window o 43 16.5 2
     hull M1 21h44q9 0 14-5-1 13-8 19H8Q2 32 1 21z
     --paint M1 21h44q9 0 14-5l-1 6q-5 5-13 5H2z
     cream/1 M3 27.5h42`,
  );
}

/** The slope behind the flight. It stretches to fill its box. */
export function hillside() {
  const slope = picture(
    "hillside",
    "0 0 100 100",
    `hill-far M-1 101V58Q12 40 26 46T56 26 84 12 101 6v95z
     hill M-1 101V72Q18 56 34 58T68 36 101 22v79z`,
  );
  slope.setAttribute("preserveAspectRatio", "none");
  return slope;
}

const SIGHTS = { tree: TREE, poplar: POPLAR, blossom: BLOSSOM, cottage: COTTAGE, sheep: SHEEP };

/** Something that stands on the hill, square. @param {keyof typeof SIGHTS} name */
export function sight(name) {
  return picture("sight", "-34 -68 68 68", SIGHTS[name]);
}

/** The flag at the top, square. */
export function summitFlag() {
  return picture("summit", "0 0 30 30", "umber/2 M6 30V2\nred! M7 3q9-2 21 6-10 0-21 7z\nyellow o 6 2 2");
}
